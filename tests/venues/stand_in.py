"""An HTTP server on loopback that plays a venue. No test talks to anything else."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit


@dataclass
class Answer:
    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    hang: bool = False
    seconds_per_byte: float = 0

    def encoded(self):
        return self.body if isinstance(self.body, bytes) else json.dumps(self.body).encode()


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.stopping = threading.Event()
        self._routes = {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stopping.set()
        self.shutdown()
        self.server_close()

    def serve(self, path, *answers):
        """Give the answers in turn and repeat the last: each a body, an Answer or a function."""
        self._routes[path] = list(answers)

    @property
    def paths(self):
        return [request.path for request in self.requests]

    def answer(self, request):
        self.requests.append(request)
        answers = self._routes.get(request.path, [Answer({"error": "not found"}, 404)])
        answer = answers.pop(0) if len(answers) > 1 else answers[0]
        if callable(answer):
            answer = answer(request)
        return answer if isinstance(answer, Answer) else Answer(answer)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        target = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        query = {key: ",".join(values) for key, values in parse_qs(target.query).items()}
        answer = self.server.answer(
            Request(self.command, target.path, query, dict(self.headers), body)
        )
        if answer.hang:
            self.server.stopping.wait()
            return
        with suppress(ConnectionError):  # the client may give up first
            self._send(answer)

    do_POST = do_GET

    def _send(self, answer):
        body = answer.encoded()
        self.send_response(answer.status)
        for name, value in {"Content-Length": len(body), **answer.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if not answer.seconds_per_byte:
            self.wfile.write(body)
            return
        for byte in body:
            self.wfile.write(bytes([byte]))
            self.server.stopping.wait(answer.seconds_per_byte)

    def log_message(self, *_):
        pass
