"""Making a review from a task, and applying staff's corrections to it."""

from collections.abc import Mapping
from typing import Any, cast

from bookings.assembling.candidate import TaskValues
from bookings.catalogue.stored import current_catalogue
from bookings.confirming.corrections import clean_corrections
from bookings.ledger.values import name_key, reference_key
from bookings.models import Mail, Review
from bookings.resolving.rates import pick_rate, rate_basis
from bookings.validating.gate import missing_fields

# Correcting any field of a group settles what the mail left open about the others.
_GROUPS = ({"rooms", "room_changes"}, {"departure", "nights", "nights_change"})


def new_review(mail: Mail, task_id: str, position: int, task: Mapping[str, Any], missing: list[str]) -> Review:
    values = {field: task.get(field) for field in TaskValues.__annotations__}
    review = Review(mail=mail, task_id=task_id, position=position, values=values, missing=missing)
    _index(review)
    return review


def apply_corrections(review: Review, corrections: object) -> dict[str, Any]:
    """Change the review in memory, and return the corrections that made a difference."""
    mail, catalogue = review.mail, current_catalogue()
    assert mail.hotel and mail.partner
    rates = catalogue.rates(mail.hotel.code, mail.partner.code)
    cleaned = clean_corrections(corrections, catalogue.hotels[mail.hotel.code], rates)
    # Giving a doubted value again says that it is right.
    vouched = {field for field in review.missing if cleaned.get(field)}
    changed = {field: value for field, value in cleaned.items() if value != review.values[field] or field in vouched}
    values = cast(TaskValues, review.values | changed)
    chosen_by_staff = values["rate_code"] and ("rate_code" in changed or "rate_code" in review.corrected)
    if values["type"] == "NEW" and not chosen_by_staff and changed.keys() & {"type", "arrival", "rooms"}:
        values["rate_code"] = pick_rate(rates, *rate_basis(values), named=values["rate_code"])
    if "type" in changed and values["type"] != "NEW" and not chosen_by_staff:
        values["rate_code"] = None

    # An update with an ambiguous date passes the gate on its other values, and must still wait for that date.
    ambiguous = set(review.missing) - set(missing_fields(review.values)) if "type" not in changed else set()
    settled = set(changed).union(*(group for group in _GROUPS if group & changed.keys()))
    review.correct(values, sorted({*missing_fields(values), *(ambiguous - settled)}), list(changed))
    _index(review)
    return changed


def _index(review: Review) -> None:
    review.reference_key = reference_key(review.values["reference"])
    review.guest_key = name_key(review.values["guest_name"])
