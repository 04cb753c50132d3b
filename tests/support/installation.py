"""A whole installation, driven from outside: real commands, web server, worker, scheduler and broker."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

ROOT = Path(__file__).resolve().parents[2]
_loopback = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def wait_for(probe, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        assert time.monotonic() < deadline, f"waited {seconds} s"
        time.sleep(0.1)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Installation:
    def __init__(self, folder, **settings):
        self.home, self.log = folder / "home", folder / "serve.log"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("STAYDESK_", "DJANGO_", "DATABASE_URL"))}
        self.env = {**inherited, "STAYDESK_HOME": str(self.home), **settings}
        self._server = urlsplit(os.environ.get("TEST_DATABASE_URL", ""))
        self._database = f"staydesk_{uuid.uuid4().hex}"
        self._tokens = {}
        self.program = [sys.executable, ROOT / "manage.py"]
        self.url = ""

    def __enter__(self):
        if self._server.scheme:
            self._on_server(f"CREATE DATABASE {self._database}")
            self.env["DATABASE_URL"] = self._server._replace(path=self._database).geturl()
        if broker := os.environ.get("TEST_BROKER_URL"):
            self.env |= {"CELERY_BROKER_URL": broker, "STAYDESK_BROKER_PREFIX": self._database}
        return self

    def __exit__(self, *_):
        if self._server.scheme:
            self._on_server(f"DROP DATABASE {self._database} WITH (FORCE)")

    def manage(self, *arguments, check=True):
        command = [*self.program, *map(str, arguments)]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True)
        assert not check or done.returncode == 0, done.stderr
        return done

    def call(self, role, path, body=None):
        """GET, or POST when there is a body: raw mail for bytes, and JSON otherwise."""
        if role and role not in self._tokens:
            self._tokens[role] = self.manage("create_token", role, "--role", role).stdout.strip()
        headers = {"Authorization": f"Bearer {self._tokens[role]}"} if role else {}
        headers["Content-Type"] = "message/rfc822" if isinstance(body, bytes) else "application/json"
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        try:
            response = _loopback.open(urllib.request.Request(self.url + path, data, headers), timeout=60)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return response.status, json.loads(response.read())

    @contextmanager
    def serving(self, *flags):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        command = [*self.program, "serve", "--port", str(port), *flags]
        with self.log.open("wb") as log:
            server = subprocess.Popen(command, env=self.env, stdout=log, stderr=log, start_new_session=True)
        try:
            wait_for(lambda: server.poll() is not None or self.url in self.log.read_text(), 180)
            assert server.poll() is None, self.log.read_text()
            yield server
        finally:
            server.terminate()
            with suppress(subprocess.TimeoutExpired):
                server.wait(30)
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)

    def _on_server(self, statement):
        with psycopg.connect(self._server._replace(path="postgres").geturl(), autocommit=True) as connection:
            connection.execute(statement)
