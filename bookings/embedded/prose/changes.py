"""Updates and cancellations of a booking that exists."""

from bookings.embedded.drafts import Draft
from bookings.embedded.prose.clauses import VALUES, Clause, any_says, facts_of, found_in, units_of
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
    if not (request.names_a_booking or facts_of(topic.live, *VALUES)):
        return []  # People change, add and remove all sorts of things.
    is_blind_shift = not draft.arrival and any(is_shift(*pair) for pair in found_in(topic.live, "nights"))
    if not draft.target:
        request.raise_risk("UNCLEAR_TARGET")
    elif has_values(draft) or (
        request.asked and any_says(request.asking, "changeable") and not request.mail.options_in(topic.clauses)
    ):
        if is_blind_shift and not draft.departure:
            request.raise_risk("UNCLEAR_ACTION")
        return drafts
    elif not topic.has_attached_request and (request.asked or not _is_hedged(request)):
        request.raise_risk("UNCLEAR_ACTION")
    return []


def _is_hedged(request: Request) -> bool:
    return any(clause.mood not in (None, "OTHER") for clause in request.topic.clauses if not clause.says("the_rest"))


def _update(request: Request, target: Target) -> Draft:
    draft = Draft("UPDATE", units_of(request.asking), *target)
    earlier = earlier_stays(request.mail, target[0])
    asides = [clause for clause in request.topic.clauses if clause.mood and guests_in([clause], sure=True)]
    fill_update(draft, request.topic.live, earlier[0] if len(earlier) == 1 else Stay(), asides)
    if not has_values(draft):
        fill_update(draft, request.topic.shared, Stay())
    return draft


def _is_about_a_booking(request: Request, draft: Draft) -> bool:
    """A change that is only mentioned, with no old value or difference, may be any news at all."""
    said = request.sentences
    is_known = bool(draft.reference or guests_in(request.topic.live, sure=True))
    if has_values(draft):
        return (is_known and bool(facts_of(said))) if request.guessed else is_known or any_says(said, "booked_thing")
    is_likely = any(likely(clause.unit, "UPDATE") for clause in request.asking) and not request.mail.has_other_sources
    is_named = facts_of(request.asking, "reference") or any_says(request.asking, "changeable")
    return is_known and (is_likely or (bool(is_named) and not request.guessed))


def decide_cancellation(request: Request) -> list[Draft]:
    topic, targets = request.topic, request.targets
    if not request.asked and any(map(_doubts_cancellation, topic.clauses)):
        return []
    if any(_takes_back(clause, request.asking[-1]) for clause in request.asking[-1].sentence):
        return []
    if not targets:
        if request.asked or any_says(topic.clauses, "booked_thing"):
            request.raise_risk("UNCLEAR_TARGET")
        return []
    if request.guessed and not facts_of(request.sentences, "reference", "name"):
        request.raise_risk("UNCLEAR_ACTION")
        return []
    if not targets[0][0] and any_says(topic.live, "several"):
        targets = [(None, guest) for guest in guests_in(topic.live, sure=False)] or targets
    naming = [clause for clause in topic.live if clause.facts("reference")][:1]
    return [Draft("CANCEL", units_of([*request.asking, *naming]), *target) for target in targets]


def _takes_back(clause: Clause, asking: Clause) -> bool:
    """As in "the guide said to cancel it, but he was wrong, so do not cancel"."""
    is_later = asking.sentence.index(clause) > asking.sentence.index(asking)
    is_elsewhere = facts_of(asking.sentence[asking.sentence.index(asking) + 1 :]) or any_says(asking.sentence, "part")
    return is_later and clause.mood == "NEGATION" and clause.muted_act == "CANCEL" and not is_elsewhere


def _doubts_cancellation(clause: Clause) -> bool:
    """A question about its cost leaves a cancellation standing. Any other hedge on it does not."""
    asks_whether = clause.mood and clause.says("moods.question_mark") and not clause.says("moods.cost_question")
    return bool(asks_whether or clause.mood in ("NEGATION", "POSSIBILITY")) and clause.says("doubting_cancellation")
