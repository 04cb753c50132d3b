"""The safety net: words that ask for something, and that no task or risk accounts for."""

from bookings.embedded.drafts import Draft
from bookings.embedded.prose.accounting import unexplained
from bookings.embedded.prose.clauses import Clause, any_says, facts_of, units_of
from bookings.embedded.prose.hints import doubts, is_sentence, likely
from bookings.embedded.prose.history import earlier_stays
from bookings.embedded.prose.request import Request

_REQUESTS = ("NEW", "UPDATE", "CANCEL", "TRACE", "VAGUE", "ALLOTMENT_HOLD", "ALLOTMENT_RELEASE")


def catch_leftovers(request: Request, made: list[Draft]) -> list[Draft]:
    """Raises the risks, and returns a trace for a request that can only be for a service."""
    live = request.topic.live
    cited = [*(draft.units for draft in made), *(risk.units for risk in request.risks)]
    accounted = {unit["id"] for units in cited for unit in units}
    left = [clause for clause in live if clause.unit["id"] not in accounted]
    if made:
        if found := unexplained(request, left, made):
            request.raise_risk("UNCLEAR_ACTION", found)
    elif not request.risks and not request.is_enquiry:
        if _is_pressing(request) or _is_dropped_order(request):
            request.raise_risk("UNCLEAR_ACTION")
        elif request.targets and not request.mail.has_other_sources:
            return _unknown_requests(request, left)
    return []


def _is_pressing(request: Request) -> bool:
    """Whether vague words press for something to be done to a booking."""
    topic = request.topic
    if request.act != "VAGUE" or any(other.mood == "PAYMENT" for clause in request.asking for other in clause.sentence):
        return False
    is_explained = any(clause.mood in ("PAYMENT", "NEGATION") for clause in topic.clauses)
    if is_explained and not facts_of(request.asking, "reference"):
        return False
    is_about_booking = topic.references or request.references_around() or any_says(topic.live, "booked_thing")
    return bool(is_about_booking or earlier_stays(request.mail, None)) or (
        not request.guessed and any_says(request.asking, "please")
    )


def _is_dropped_order(request: Request) -> bool:
    """Whether an allotment's dates were asked about in so many words, and yet nothing came of it."""
    is_for_allotment = request.act in ("ALLOTMENT_HOLD", "ALLOTMENT_RELEASE") and not request.guessed
    return is_for_allotment and bool(facts_of(request.topic.live, "date")) and not request.mail.has_other_sources


def _unknown_requests(request: Request, left: list[Clause]) -> list[Draft]:
    """A "please" with no verb that we know, a bare change, or an item of a list whose other items are tasks."""
    clauses = request.topic.clauses
    is_item = not request.is_alone and not any(clause.mood for clause in (*clauses, *request.topic.lead))
    unknown = [
        clause
        for clause in left
        if clause.shows_change
        or (not _reads_as_no_request(clause) and not clause.says("harmless") and _could_ask(clause, is_item=is_item))
    ]
    if not unknown or any(clause.mood == "PAYMENT" for clause in clauses):
        return []
    if likely(unknown[0].unit, "TRACE"):
        return [Draft("TRACE", units_of(unknown), *target) for target in request.targets]
    request.raise_risk("UNCLEAR_ACTION", unknown)
    return []


def _reads_as_no_request(clause: Clause) -> bool:
    """A "please" beside a reference is no mere chat, whatever else the sentence holds."""
    if clause.says("please") and facts_of(clause.sentence, "reference"):
        return likely(clause.unit, "PAYMENT", "QUESTION", "POSSIBILITY", "NEGATION")
    return doubts(clause.unit)


def _could_ask(clause: Clause, *, is_item: bool) -> bool:
    if clause.says("please") and not clause.act:
        return True
    is_plain = is_sentence(clause.sentence) and not any(
        other.mood or other.says("moods.existing") for other in clause.sentence
    )
    has_facts = bool(clause.facts("reference", "date", "room"))
    return (is_item and bool(clause.facts("reference"))) or (is_plain and has_facts and likely(clause.unit, *_REQUESTS))
