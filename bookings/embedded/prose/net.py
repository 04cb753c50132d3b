"""The safety net: words that ask for something, and that no task or risk accounts for."""

from bookings.embedded.drafts import Draft
from bookings.embedded.prose.clauses import Clause, any_says, units_of
from bookings.embedded.prose.hints import likeliest
from bookings.embedded.prose.request import Request

_ACTS = ("NEW", "UPDATE", "CANCEL", "TRACE", "VAGUE")


def catch_leftovers(request: Request, made: list[Draft]) -> list[Draft]:
    """Raises the risks, and returns a trace for a request that can only be for a service."""
    topic = request.topic
    accounted = {unit["id"] for item in (*made, *request.drafts.risks[-3:]) for unit in item.units}
    left = [clause for clause in topic.live if clause.unit["id"] not in accounted]
    if made:
        if stray := [clause for clause in left if _is_stray(clause, made)]:
            request.raise_risk("UNCLEAR_ACTION", stray)
        return []
    if len(left) < len(topic.live) or request.is_enquiry:
        return []
    if request.act == "VAGUE" and _is_pressing(request):
        request.raise_risk("UNCLEAR_ACTION")
        return []
    unknown = [clause for clause in left if _asks_for_something_unknown(clause)]
    if not unknown or not topic.references or request.mail.has_other_sources or any(clause.mood for clause in topic.clauses):
        return []
    if likeliest(unknown[0].unit, *_ACTS) == "TRACE":
        return [Draft("TRACE", units_of(unknown), *target) for target in request.targets]
    request.raise_risk("UNCLEAR_ACTION", unknown)
    return []


def _is_stray(clause: Clause, made: list[Draft]) -> bool:
    """A cancellation beside other tasks, or a whole order beside a cancellation."""
    types = {draft.type for draft in made}
    if clause.act == "CANCEL" and clause.asked:
        return types.isdisjoint(("CANCEL", "UPDATE", "ALLOTMENT_RELEASE"))
    return clause.act == "NEW" and clause.asked and bool(clause.facts("date", "room")) and types <= {"CANCEL", "TRACE"}


def _is_pressing(request: Request) -> bool:
    topic = request.topic
    if any(clause.mood == "PAYMENT" for other in request.asking for clause in other.sentence):
        return False
    if any(clause.mood in ("PAYMENT", "NEGATION") for clause in topic.clauses) and not any(clause.facts("reference") for clause in request.asking):
        return False
    is_about_booking = bool(topic.references or request.references_around()) or any_says(topic.live, "booking") or any_says(topic.live, "allotment")
    return is_about_booking or (not request.guessed and any_says(request.asking, "please"))


def _asks_for_something_unknown(clause: Clause) -> bool:
    return clause.says("please") and not clause.act and not clause.says("harmless")
