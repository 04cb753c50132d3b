"""Which department a request for a service goes to."""

from bookings.assembling.candidate import Department
from bookings.embedded.prose.clauses import shape_of
from bookings.vocabulary.patterns import Patterns

WORDS = Patterns("services")

_DEPARTMENTS: tuple[Department, ...] = ("FOOD_AND_BEVERAGE", "HOUSEKEEPING", "CONCIERGE", "FRONT_OFFICE")


def department_for(text: str) -> Department | None:
    """None if the text names no service."""
    return department_in(shape_of(text, []))


def department_in(shape: str) -> Department | None:
    return next((department for department in _DEPARTMENTS if WORDS.has(department, shape)), None)
