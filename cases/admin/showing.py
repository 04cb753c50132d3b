"""How cases and plans are shown on more than one page."""

from django.utils.translation import gettext as _

from agents.admin import display
from agents.admin.display import Tone
from agents.schemas import Json
from bookings.catalogue.stored import current_catalogue
from cases.models import Case, Plan

_STATUS_TONES: dict[str, Tone] = {
    Case.Status.UNDER_REVIEW: "warn",
    Case.Status.AWAITING_CONFIRMATION: "info",
    Case.Status.IN_PROGRESS: "info",
    Case.Status.RESOLVED: "good",
    Case.Status.WITH_STAFF: "bad",
}
_LEVEL_TONES: dict[str, Tone] = {"L2": "info", "L3": "warn", "L4": "bad"}


def status_badge(case: Case) -> str:
    return display.badge(Case.Status(case.status).label, _STATUS_TONES.get(case.status, "plain"))


def level_badge(level: str) -> str:
    return display.badge(level, _LEVEL_TONES.get(level, "plain"))


def grounds(reasons: list[str]) -> str:
    """The default rules' reasons have translations. Staff's own are shown as written."""
    return "; ".join(_(reason) for reason in reasons)


def problem(plan: Plan) -> str:
    return str(plan.exception) if plan.exception else _("The guest's own wish")


def changes(before: Json, after: Json) -> list[tuple[str, str, str]]:
    """Each term's label, old value and new value. The old one is blank where nothing changes."""
    labels = {
        "hotel": _("hotel"),
        "rooms": _("rooms"),
        "arrival": _("arrival"),
        "departure": _("departure"),
        "total": _("total"),
        "status": _("status"),
        "refund_owed": _("refund owed"),
    }
    hotels = {code: hotel.name for code, hotel in current_catalogue().hotels.items()}
    shown = [(field, _term(field, before, hotels), _term(field, after, hotels)) for field in labels]
    return [
        (labels[field], "" if old == new else old, new)
        for field, old, new in shown
        if old != new or field not in ("status", "refund_owed")
    ]


def _term(field: str, order: Json, hotels: dict[str, str]) -> str:
    value = order.get(field, "")
    if field == "rooms":
        return ", ".join(f"{line['count']} × {line['room_type']}" for line in value)
    if field == "status":
        return _("Cancelled") if value == "cancelled" else _("Confirmed")
    return str(hotels.get(value, value) if field == "hotel" else value)
