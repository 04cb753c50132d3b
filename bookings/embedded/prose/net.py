"""The safety net: words that ask for something, and that no task or risk accounts for."""

from bookings.embedded.drafts import Draft
from bookings.embedded.prose.clauses import Clause, any_says, facts_of, found_in, units_of
from bookings.embedded.prose.hints import doubts, likely
from bookings.embedded.prose.request import Request


def catch_leftovers(request: Request, made: list[Draft]) -> list[Draft]:
    """Raises the risks, and returns a trace for a request that can only be for a service."""
    topic = request.topic
    accounted = {unit["id"] for item in (*made, *request.drafts.risks[-3:]) for unit in item.units}
    left = [clause for clause in topic.live if clause.unit["id"] not in accounted]
    if made:
        if stray := _strays(request, left, made):
            request.raise_risk("UNCLEAR_ACTION", stray)
        return []
    if len(left) < len(topic.live) or request.is_enquiry:
        return []
    if request.act == "VAGUE" and _is_pressing(request):
        request.raise_risk("UNCLEAR_ACTION")
        return []
    unknown = [clause for clause in left if _asks_for_something_unknown(clause) or clause.shows_change]
    is_about_money = any(clause.mood == "PAYMENT" for clause in topic.clauses)
    if not unknown or not request.targets or request.mail.has_other_sources or is_about_money:
        return []
    if doubts(unknown[0].unit) and not unknown[0].shows_change:
        return []
    if likely(unknown[0].unit, "TRACE"):
        return [Draft("TRACE", units_of(unknown), *target) for target in request.targets]
    request.raise_risk("UNCLEAR_ACTION", unknown)
    return []


def _strays(request: Request, left: list[Clause], made: list[Draft]) -> list[Clause]:
    """Requests that the topic's tasks cannot be an answer to."""
    types = {draft.type for draft in made}
    strays = []
    if types.isdisjoint(("CANCEL", "UPDATE", "ALLOTMENT_RELEASE")):
        strays += [clause for clause in left if clause.act == "CANCEL" and clause.asked]
    if types <= {"CANCEL", "TRACE", "ROOMING_LIST"}:
        strays += [
            clause
            for clause in left
            if clause.asked and clause.act == "NEW" and facts_of(clause.sentence, "date", "room")
        ]
    if types <= {"TRACE", "ROOMING_LIST"}:
        strays += [clause for clause in left if clause.shows_change]
    if "UPDATE" in types:
        strays += [
            clause for clause in request.asking if clause.facts("room") and clause.says_after_verb("unread_number")
        ]
    if "CANCEL" in types:
        strays += [
            clause
            for clause in left
            if clause.department and not clause.guessed and any_says(clause.sentence, "please")
        ]
    if "NEW" in types:
        used = {fact["id"] for draft in made for fact in (draft.arrival, draft.departure) if fact}
        days = [fact.get("days") for fact in facts_of(request.topic.live, "date") if fact["id"] in used]
        unused = (pair for pair in found_in(left, "date") if pair[1].get("role") and pair[1].get("days") not in days)
        strays += [clause for clause, fact in unused if clause.facts("room") and not fact.get("old")]
    return strays


def _is_pressing(request: Request) -> bool:
    topic = request.topic
    if any(clause.mood == "PAYMENT" for other in request.asking for clause in other.sentence):
        return False
    if any(clause.mood in ("PAYMENT", "NEGATION") for clause in topic.clauses) and not any(
        clause.facts("reference") for clause in request.asking
    ):
        return False
    is_about_booking = (
        bool(topic.references or request.references_around())
        or any_says(topic.live, "booking")
        or any_says(topic.live, "allotment")
    )
    return is_about_booking or (not request.guessed and any_says(request.asking, "please"))


def _asks_for_something_unknown(clause: Clause) -> bool:
    return clause.says("please") and not clause.act and not clause.says("harmless")
