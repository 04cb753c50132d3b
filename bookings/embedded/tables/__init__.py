"""The embedded provider's decisions for tables, and their reconciling with what the prose asks."""

from bookings.embedded.tables.decide import decide_tables

__all__ = ["decide_tables"]
