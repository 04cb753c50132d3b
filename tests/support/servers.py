"""Other people's servers, each started for one test on loopback."""

import shutil
import socket
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.installation import wait_for


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(program, arguments, port, folder, env=None):
    """Skips the test if the program is not installed."""
    if not shutil.which(program):
        pytest.skip(f"needs {program} on PATH")
    log = folder / f"{program}.log"
    with log.open("ab") as output:
        process = subprocess.Popen([program, *map(str, arguments)], stdout=output, stderr=output, cwd=folder, env=env)
    try:
        wait_for(lambda: process.poll() is not None or is_listening(port), 120)
        assert process.poll() is None, log.read_text()
        yield process
    finally:
        process.kill()
        process.wait()


class LoopbackServer(ThreadingHTTPServer):
    """An HTTP server in this process, which serves for the length of a `with`."""

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.url, self.requests = f"http://127.0.0.1:{self.server_port}", []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients time out and hang up on purpose here."""


class JsonHandler(BaseHTTPRequestHandler):
    def read_request(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        return headers, self.rfile.read(int(headers.get("content-length", 0)))

    def send_head(self, status, content, headers):
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json", "Content-Length": len(content)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass
