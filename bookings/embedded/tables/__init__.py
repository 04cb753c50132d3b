"""The embedded provider's decisions for tables, and their reconciling with what the prose asks."""

from bookings.embedded.tables.decide import with_tables

__all__ = ["with_tables"]
