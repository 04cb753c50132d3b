"""Reads a table by what its cells hold as well as by its headers."""

from bookings.reading.tables.sheet import read_table

__all__ = ["read_table"]
