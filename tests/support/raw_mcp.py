"""A server process spoken to in plain JSON-RPC: quicker than the SDK's client, and any size."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from itertools import count

SERVE = "import sys; from trade_trace.transports.mcp import main; sys.exit(main())"
HELLO = {
    "protocolVersion": "2025-06-18",
    "capabilities": {},
    "clientInfo": {"name": "test", "version": "1"},
}


class Server:
    def __init__(self, process):
        self.process, self.ids = process, count()

    def post(self, method, *params):
        """Sends a request and gives its id, which comes last as the TypeScript SDK puts it."""
        number = next(self.ids)
        self.write(f'{{"method":"{method}","params":', *params, f',"jsonrpc":"2.0","id":{number}}}')
        return number

    def write(self, *parts):
        self.process.stdin.writelines((*parts, "\n"))
        self.process.stdin.flush()

    def start(self, tool, /, _meta=None, **arguments):
        params = {"name": tool, "arguments": arguments} | ({"_meta": _meta} if _meta else {})
        return self.post("tools/call", json.dumps(params))

    def cancel(self, number):
        notice = {"method": "notifications/cancelled", "params": {"requestId": number}}
        self.write(json.dumps({"jsonrpc": "2.0", **notice}))

    def receive(self):
        return json.loads(self.process.stdout.readline())

    def rest(self):
        """Ends the input, and gives all that the server still says."""
        self.process.stdin.close()
        return [json.loads(line) for line in self.process.stdout]

    def send(self, method, *params):
        number = self.post(method, *params)
        reply = self.receive()
        assert reply["id"] == number
        return reply["result"]

    def call(self, tool, *arguments):
        """The arguments are pieces of JSON text."""
        result = self.send("tools/call", f'{{"name":"{tool}","arguments":', *arguments, "}")
        return result["structuredContent"]


@contextmanager
def raw_server(code=SERVE, stderr=None, **env):
    """Runs `code`, which starts a server with every toolset."""
    env = os.environ | {"MCP_TOOLSETS": "all", "MCP_INCLUDE_EXPERIMENTAL": "1"} | env
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-c", code], env=env, stderr=stderr, **pipes) as process:
        server = Server(process)
        server.send("initialize", json.dumps(HELLO))
        yield server
