"""The one interface between planning and the risk rules. `RISK_ENGINE` names the function that implements it."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from django.conf import settings
from django.utils.module_loading import import_string


@dataclass(frozen=True)
class Facts:
    action: str
    price_difference: Decimal
    currency: str
    irreversible: bool
    logged_in: bool
    flagged: bool
    rooms: int


@dataclass(frozen=True)
class Assessment:
    level: str
    reasons: list[str]
    version: str


def assess(facts: Facts) -> Assessment:
    engine: Callable[[Facts], Assessment] = import_string(settings.RISK_ENGINE)
    return engine(facts)
