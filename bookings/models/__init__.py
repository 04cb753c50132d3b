from bookings.models.allotments import Allotment, AllotmentNight, InventoryNight, Pickup
from bookings.models.catalogue import CatalogueStamp, Hotel, Partner, Rate, RatePrice, RoomType
from bookings.models.desk import DayFigures, Presence
from bookings.models.mail import Candidate, Execution, ExecutionInput, Mail, PartDecision
from bookings.models.reservations import Department, OrderKey, Reservation, ReservedRoom, RoomGuest, Trace
from bookings.models.review import Decision, Review, TaskType
from bookings.models.writes import LedgerWrite

__all__ = [
    "Allotment",
    "AllotmentNight",
    "Candidate",
    "CatalogueStamp",
    "DayFigures",
    "Decision",
    "Department",
    "Execution",
    "ExecutionInput",
    "Hotel",
    "InventoryNight",
    "LedgerWrite",
    "Mail",
    "OrderKey",
    "PartDecision",
    "Partner",
    "Pickup",
    "Presence",
    "Rate",
    "RatePrice",
    "Reservation",
    "ReservedRoom",
    "Review",
    "RoomGuest",
    "RoomType",
    "TaskType",
    "Trace",
]
