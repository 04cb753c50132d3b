"""Other people's servers, each started for one test on loopback."""

import shutil
import socket
import subprocess
from contextlib import contextmanager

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
