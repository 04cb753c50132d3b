"""A client for the measured servers. It is as light as can be, since it shares their processors."""

from http.client import HTTPConnection

from config.benchmark.figures import Spoiled
from config.benchmark.programs import HOST


class Client(HTTPConnection):
    def __init__(self, port: int, headers: dict[str, str]) -> None:
        super().__init__(HOST, port, timeout=120)
        self._headers = headers

    def expect(self, status: int, path: str, body: bytes | None = None) -> bytes:
        self.request("POST" if body else "GET", path, body, self._headers)
        response = self.getresponse()
        if response.status != status:
            raise Spoiled(f"{path} answered {response.status}, not {status}.")
        return response.read()
