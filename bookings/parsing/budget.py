"""What one mail may still use of its limits."""

import time

from bookings.parsing.message import Limits

DAMAGED = "the file is damaged or incomplete"


class Unreadable(Exception):
    """Content that cannot be read. The message is the note that staff see, and never quotes the content."""


class Budget:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._deadline = time.monotonic() + limits.seconds
        self._parts = 0
        self._unpacked = 0
        self._text = 0

    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def out_of_time(self) -> Unreadable:
        return Unreadable(f"reading took longer than the limit of {self.limits.seconds:g} seconds")

    def check_time(self) -> None:
        if self.seconds_left() <= 0:
            raise self.out_of_time()

    def check_depth(self, depth: int) -> None:
        if depth > self.limits.depth:
            raise Unreadable(f"nested deeper than the limit of {self.limits.depth} levels")

    def check_size(self, rows: int = 0, columns: int = 0) -> None:
        if rows > self.limits.rows:
            raise Unreadable(f"more than the limit of {self.limits.rows:,} rows")
        if columns > self.limits.columns:
            raise Unreadable(f"more than the limit of {self.limits.columns:,} columns")

    def spend_parts(self, count: int) -> None:
        if self._parts + count > self.limits.parts:
            raise Unreadable(f"more than the limit of {self.limits.parts:,} parts")
        self._parts += count

    def spend_bytes(self, size: int) -> None:
        self._unpacked = self._within_unpacked(self._unpacked + size)

    def spend_text(self, characters: int) -> None:
        self._text = self._within_unpacked(self._text + characters)

    def _within_unpacked(self, total: int) -> int:
        if total > self.limits.unpacked_bytes:
            raise Unreadable(f"unpacks to more than the limit of {megabytes(self.limits.unpacked_bytes)}")
        return total


def megabytes(size: int) -> str:
    return f"{size / 2**20:g} MB" if size >= 2**20 else f"{size:,} bytes"


def cause(error: Exception) -> str:
    """Libraries fail on damaged files in any way at all, and their messages may quote the content."""
    return str(error) if isinstance(error, Unreadable) else DAMAGED
