"""Updates and cancellations of a booking that exists."""

from bookings.embedded.drafts import Draft
from bookings.embedded.prose.clauses import any_says, facts_of, found_in, units_of
from bookings.embedded.prose.hints import likely
from bookings.embedded.prose.history import earlier_stays
from bookings.embedded.prose.request import Request, Target
from bookings.embedded.prose.stays import Stay
from bookings.embedded.prose.targets import guests_in
from bookings.embedded.prose.updates import fill_update, has_values
from bookings.embedded.prose.updates.dates import is_shift


def decide_update(request: Request) -> list[Draft]:
    drafts = [_update(request, target) for target in request.targets or [(None, None)]]
    topic, draft = request.topic, drafts[0]
    is_mentioned = not request.asked and not any(clause.shows_change for clause in topic.live)
    if request.is_enquiry or (is_mentioned and not _is_about_a_booking(request, draft)):
        return []
    has_other_purpose = any(
        clause.department or clause.listed or clause.act == "ROOMING_LIST" for clause in topic.clauses
    )
    if not draft.target:
        request.raise_risk("UNCLEAR_TARGET")
    elif has_values(draft) or (request.asked and any_says(request.asking, "changeable")):
        if not (draft.arrival or draft.departure) and any(is_shift(*pair) for pair in found_in(topic.live, "nights")):
            request.raise_risk("UNCLEAR_ACTION")
        return drafts
    elif not has_other_purpose and (request.asked or not any(clause.mood for clause in topic.clauses)):
        request.raise_risk("UNCLEAR_ACTION")
    return []


def _update(request: Request, target: Target) -> Draft:
    draft = Draft("UPDATE", units_of(request.asking), *target)
    earlier = earlier_stays(request.mail, target[0])
    fill_update(draft, request.topic.live, earlier[0] if len(earlier) == 1 else Stay())
    if not has_values(draft):
        fill_update(draft, request.topic.shared, Stay())
    return draft


def _is_about_a_booking(request: Request, draft: Draft) -> bool:
    """A change that is only mentioned, with no old value or difference, may be any news at all."""
    said = [clause for asking in request.asking for clause in asking.sentence]
    is_known = bool(draft.reference or guests_in(request.topic.live, sure=True))
    if not has_values(draft):
        is_likely = (
            any(likely(clause.unit, "UPDATE") for clause in request.asking) and not request.mail.has_other_sources
        )
        is_named = not request.guessed and (
            facts_of(request.asking, "reference") or any_says(request.asking, "changeable")
        )
        return is_known and bool(is_likely or is_named)
    if request.guessed:
        return is_known and bool(facts_of(said))
    return is_known or any_says(said, "booking") or any_says(said, "lodging")


def decide_cancellation(request: Request) -> list[Draft]:
    topic = request.topic
    hedged = (
        clause
        for clause in topic.clauses
        if clause.mood in ("NEGATION", "POSSIBILITY")
        or (clause.mood and clause.says("moods.question_mark") and not clause.says("moods.cost_question"))
    )
    if not request.asked and any_says(hedged, "doubting_cancellation"):
        return []
    targets = request.targets
    if len(targets) == 1 and not targets[0][0] and any_says(topic.live, "several"):
        targets = [(None, guest) for guest in guests_in(topic.live, sure=False)] or targets
    if not targets and (
        request.asked
        or any_says(topic.clauses, "booking")
        or any_says(topic.clauses, "lodging")
        or any_says(topic.clauses, "other_booking")
    ):
        request.raise_risk("UNCLEAR_TARGET")
    naming = [clause for clause in topic.live if clause.facts("reference")][:1]
    if (
        targets
        and request.guessed
        and not any(clause.facts("reference", "name") for other in request.asking for clause in other.sentence)
    ):
        request.raise_risk("UNCLEAR_ACTION")
        return []
    return [Draft("CANCEL", units_of([*request.asking, *naming]), *target) for target in targets]
