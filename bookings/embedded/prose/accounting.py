"""What a topic's tasks leave unexplained. A task is probably wrong if a value or a request beside it went unused."""

import re

from bookings.embedded.drafts import Draft
from bookings.embedded.prose.clauses import VALUES, WORDS, Clause, any_says, facts_of, found_in
from bookings.embedded.prose.hints import is_sentence, likely
from bookings.embedded.prose.request import Request
from bookings.embedded.prose.room_totals import room_key
from bookings.embedded.prose.stays import is_deadline
from bookings.embedded.prose.updates import describes

_STAYS = {"NEW", "ALLOTMENT_HOLD"}
_RIVALS = {
    "CANCEL": ("NEW", "UPDATE", "NEGATION", "POSSIBILITY", "QUESTION"),
    "ALLOTMENT_HOLD": ("ALLOTMENT_RELEASE",),
    "ALLOTMENT_RELEASE": ("ALLOTMENT_HOLD",),
}


def unexplained(request: Request, left: list[Clause], made: list[Draft]) -> list[Clause]:
    """`left` holds the clauses of sentences that no task cites."""
    types: set[str] = {draft.type for draft in made}
    live = request.topic.live
    found = _other_requests(left, types) + [clause for clause in live if _has_unread_reference(clause)]
    found += _disputed(request, types)
    if types & _STAYS:
        found += _unused_by_stays(live, made) + _counted_twice(live, made)
    if types & {*_STAYS, "UPDATE", "ALLOTMENT_RELEASE"}:
        found += [clause for clause in live if _has_unread_count(clause)]
    if types == {"TRACE"}:
        found += _whole_stay(request)
    if "UPDATE" in types:
        found += _unused_by_update(request, made)
    if "CANCEL" in types:
        found += _beside_cancellation(request, left)
    return found


def _disputed(request: Request, types: set[str]) -> list[Clause]:
    """Cancelling, holding and releasing are costly to get wrong, so the classifier must not read them otherwise."""
    rivals = [rival for task_type in types for rival in _RIVALS.get(task_type, ())]
    if not rivals or request.asked:
        return []
    sentences = [clause for clause in request.asking if len(facts_of(clause.sentence, "reference")) < 2]
    plain = [
        clause
        for clause in sentences
        if all(other.act in (None, clause.act) and not other.mood for other in clause.sentence)
    ]
    disputed = [clause for clause in plain if is_sentence(clause.sentence) and likely(clause.unit, *rivals)]
    return disputed if len(disputed) == len(request.asking) else []


def _other_requests(left: list[Clause], types: set[str]) -> list[Clause]:
    asked = [clause for clause in left if clause.asked]
    found = []
    if types.isdisjoint(("CANCEL", "UPDATE", "ALLOTMENT_RELEASE")):
        found += [clause for clause in asked if clause.act == "CANCEL"]
    elif "CANCEL" not in types:
        found += [clause for clause in asked if clause.act == "CANCEL" and clause.says_after_verb("a_booking")]
    vague = (clause for clause in left if clause.act == "VAGUE" and not clause.guessed)
    found += [
        clause
        for clause in vague
        if clause.sentence[0].opens_with("moods.digressing") and any_says(clause.sentence, "tour")
    ]
    if types <= {"CANCEL", "TRACE", "ROOMING_LIST"}:
        found += [clause for clause in asked if clause.act == "NEW" and facts_of(clause.sentence, "date", "room")]
    if types <= {"TRACE", "ROOMING_LIST"}:
        found += [clause for clause in left if clause.shows_change and not clause.department]
    return found


def _whole_stay(request: Request) -> list[Clause]:
    """Dates and rooms beside a service may be a new booking, unless they are given as the booking that stands."""
    live = request.topic.live
    stated = [clause for clause, fact in found_in(live, *VALUES) if not describes(clause, fact)]
    is_whole = len(facts_of(stated, "date", "nights")) > 1 and any(
        "number" in fact for fact in facts_of(stated, "room")
    )
    is_known = request.mail.history or request.mail.has_other_sources or any_says(live, "bracketed")
    return stated if is_whole and not is_known and not any_says(live, "moods.existing") else []


def _has_unread_reference(clause: Clause) -> bool:
    """As in "AB-4107 and 4108"."""
    return bool(clause.facts("reference")) and WORDS.has(
        "unread_reference", " ".join(each.shape for each in clause.sentence)
    )


def _has_unread_count(clause: Clause) -> bool:
    """Whether a number stands among the room mentions, and no fact has it."""
    is_correction = clause.says("correction") and facts_of(clause.sentence, "room")
    if is_correction and re.search(r"\d", clause.shape):
        return True
    if not clause.facts("room") or clause.department:
        return False
    read = {fact.get("number") for fact in facts_of(clause.sentence)}
    return any(int(match[0]) not in read for match in WORDS("{unread_number}").finditer(clause.shape, 1))


def _days_used(made: list[Draft]) -> set[str]:
    dates = (fact for draft in made for fact in (draft.arrival, draft.departure, draft.last_night, draft.nights_base))
    return {day for fact in dates if fact for day in fact.get("days", [])}


def _unused_by_stays(live: list[Clause], made: list[Draft]) -> list[Clause]:
    """An arrival, a departure or counted rooms that are in none of the stays."""
    days = _days_used(made)
    lines = [line for draft in made for line in draft.rooms]
    types = {room_key(line.room) for line in lines}
    numbers = {line.number for line in lines}
    sums = {sum(line.number or 0 for line in draft.rooms) for draft in made}
    unused = []
    for clause, fact in found_in((clause for clause in live if not clause.department), "date", "room", "count"):
        if fact.get("old") or is_deadline(clause, fact):
            continue
        if fact["kind"] == "date":
            is_of_a_stay = fact.get("role") and fact.get("days") and len(facts_of(clause.sentence, *VALUES)) > 1
            is_unused = bool(is_of_a_stay) and days.isdisjoint(fact.get("days", []))
        elif fact["kind"] == "room":
            is_unused = room_key(fact) not in types and ("number" in fact or bool(clause.facts("date")))
        else:
            fair = numbers if clause.facts("room") and any_says(clause.sentence, "correction") else numbers | sums
            is_unused = fact.get("number", 0) > 1 and fact["number"] not in fair and not clause.spells("among")
        unused += [clause] * is_unused
    return unused


def _counted_twice(live: list[Clause], made: list[Draft]) -> list[Clause]:
    """Two counts of one type are added up, though the second may be a correction, or for another stay."""
    twice = []
    for draft in made:
        rooms = [line.room for line in draft.rooms if line.room and not line.room.get("role")]
        twice += [room for index, room in enumerate(rooms) if room_key(room) in map(room_key, rooms[:index])]
    again = (clause for clause, fact in found_in(live, "room") if fact in twice and fact.get("number", 0) > 2)
    return [
        clause for clause in again if not any(each.spells("besides") or each.facts("name") for each in clause.sentence)
    ]


def _unused_by_update(request: Request, made: list[Draft]) -> list[Clause]:
    """A date or counted rooms after the word of change, which are neither old nor among the new values."""
    days = _days_used(made)
    types = {room_key(line.room) for draft in made for line in draft.rooms}
    unused = []
    for clause, fact in found_in((clause for clause in request.asking if not clause.listed), "date", "room"):
        is_after_verb = clause.start_of(fact) >= clause.verb[1]
        if not is_after_verb or fact.get("old") or describes(clause, fact) or is_deadline(clause, fact):
            continue
        if fact["kind"] == "date":
            is_told = "role" in fact or any(other.get("old") for other in clause.facts("date"))
            is_for_rooms = bool(clause.facts("room", "count")) and not clause.says("night_of")
            unused += [clause] * (days.isdisjoint(fact.get("days", [])) and not is_for_rooms and (not days or is_told))
        else:
            unused += [clause] * ("number" in fact and room_key(fact) not in types)
    if request.guessed and any(line.mode == "TOTAL" for draft in made for line in draft.rooms):
        # With no verb that we know, a count may as well be a difference as a new total.
        rooms = found_in(request.topic.live, "room", "count")
        if not any(
            fact.get("old") or clause.says_before("new_total", fact) or fact["kind"] == "count"
            for clause, fact in rooms
        ):
            unused += request.asking
    unused += [clause for clause in request.asking if _has_rival_totals(clause)]
    is_renamed = any(draft.new_guest_name for draft in made)
    renaming = (clause for clause in request.asking if clause.says("names_change") and clause.facts("name"))
    return unused + ([] if is_renamed else list(renaming))


def _has_rival_totals(clause: Clause) -> bool:
    """Two counts of one type, with no word that we know on which is the new one."""
    counts = [fact for fact in clause.facts("room", "count") if "number" in fact]
    if [fact["kind"] for fact in counts] != ["room", "count"] or any(f.get("old") or f.get("role") for f in counts):
        return False
    return counts[0]["number"] != counts[1]["number"] and not clause.says_before("new_total", counts[1])


def _beside_cancellation(request: Request, left: list[Clause]) -> list[Clause]:
    """A booking that is wholly cancelled needs no service, and has no rooms or nights more or fewer."""
    services = [clause for clause in left if clause.department and not clause.guessed]
    changes = [
        clause
        for clause in left
        if clause.shows_change or (clause.act == "UPDATE" and (clause.asked or clause.facts(*VALUES)))
    ]
    apart = (clause for clause in request.topic.acting("UPDATE") if clause not in request.sentences)
    changes += [clause for clause in apart if clause.facts(*VALUES)]
    return [clause for clause in services if any_says(clause.sentence, "please")] + changes
