"""A real RFC 3161 authority: `openssl ts`, with a root of its own. It tells the machine's time."""

import shutil
import subprocess

OPENSSL = shutil.which("openssl")
_CONFIG = """
[req]
distinguished_name = name
[name]
[root]
basicConstraints = critical,CA:true
keyUsage = keyCertSign
[signer]
extendedKeyUsage = critical,timeStamping
[tsa]
default_tsa = ours
[ours]
certs = middle.pem
serial = serial
signer_cert = signer.pem
signer_key = signer.key
signer_digest = sha256
default_policy = 1.2.3.4
digests = sha256
ess_cert_id_alg = sha256
[choosy]
serial = serial
signer_cert = signer.pem
signer_key = signer.key
signer_digest = sha256
default_policy = 1.2.3.4
digests = sha512
"""
_NEW = "req -x509 -config openssl.cnf -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 9"


class Authority:
    def __init__(self, folder):
        self.folder, self.root = folder, folder / "root.pem"
        (folder / "openssl.cnf").write_text(_CONFIG)
        self.openssl(f"{_NEW} -extensions root -subj /CN=Root -keyout root.key -out root.pem")
        # As a public one has, with the longer certificate first, which is not DER's order.
        for name, kind, issuer in (("middle", "root", "root"), ("signer", "signer", "middle")):
            self.openssl(
                f"{_NEW} -extensions {kind} -subj /CN={name}/O={kind * 9} -keyout {name}.key"
                f" -out {name}.pem -CA {issuer}.pem -CAkey {issuer}.key"
            )

    def openssl(self, words):
        command = [OPENSSL, *words.split()]
        return subprocess.run(command, cwd=self.folder, capture_output=True, check=True).stdout

    def reply(self, query, options=""):
        (self.folder / "query").write_bytes(query)
        return self.openssl(f"ts -reply -config openssl.cnf -queryfile query {options}")

    def token_for(self, digest, options="-cert"):
        return self.reply(self.openssl(f"ts -query -sha256 -digest {digest} {options}"))
