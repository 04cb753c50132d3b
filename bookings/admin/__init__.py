from bookings.admin import catalogue, mail, orders, stock, traces

__all__ = ["catalogue", "mail", "orders", "stock", "traces"]
