"""An act that the topic so far cannot share."""

from bookings.embedded.prose.clauses import VALUES, WORDS, Clause, any_says, facts_of
from bookings.embedded.prose.hints import likely
from bookings.embedded.prose.targets import guests_in, own_keys
from bookings.embedded.prose.topic import BOOKING_ACTS, Topic

_ALLOTMENT_ACTS = {"ALLOTMENT_HOLD", "ALLOTMENT_RELEASE"}


def requests_before(topic: Topic, clause: Clause) -> list[Clause]:
    """The topic's acts so far. A mere mention in the clause's own sentence only leads up to it."""
    acting = (other for other in topic.clauses if other.act in BOOKING_ACTS and is_firm(other))
    return [other for other in acting if other.asked or other.unit is not clause.unit]


def is_firm(clause: Clause) -> bool:
    """A guess counts where its sentence shows a change, or has a stay of its own."""
    if clause.act == "UPDATE":
        return not clause.guessed or any(other.shows_change for other in clause.sentence)
    return not clause.guessed or len(facts_of(clause.sentence, "date", "nights")) > 1


def has_details(clauses: list[Clause]) -> bool:
    live = [clause for clause in clauses if not clause.mood]
    return bool(facts_of(live, *VALUES) or guests_in(live, sure=True))


def is_next_item(topic: Topic, clause: Clause) -> bool:
    """In a numbered list, a cancellation is not of the booking that the item before it changes."""
    cancels = clause is clause.sentence[0] and any(
        each.act == "CANCEL" and not each.facts() for each in clause.sentence
    )
    items = (each for each in topic.clauses if own_keys(each))
    return cancels and is_item(clause) and any(is_item(each.sentence[0]) for each in items)


def is_item(clause: Clause) -> bool:
    return WORDS.starts("numbered_item", clause.text)


def asks_for_another(topic: Topic, clause: Clause) -> bool:
    earlier = requests_before(topic, clause)
    if clause.act not in BOOKING_ACTS or not is_firm(clause) or not earlier:
        return False
    if earlier[-1].act == clause.act:
        is_further = clause.sentence[0].opens_with("moods.digressing") and earlier[-1].unit is not clause.unit
        return is_further and clause.act == "CANCEL" and clause.asked and not clause.facts(*VALUES)
    last, acts = earlier[-1], {earlier[-1].act, clause.act}
    if acts & _ALLOTMENT_ACTS:
        return _is_another_allotment(topic, last, clause)
    if acts == {"NEW", "CANCEL"}:
        return clause.asked and (last.asked or (last.act == "NEW" and bool(facts_of(topic.live, *VALUES))))
    is_apart = last.paragraph != clause.paragraph
    return acts == {"NEW", "UPDATE"} and is_apart and last.asked and clause.says("new_booking")


def _is_another_allotment(topic: Topic, last: Clause, clause: Clause) -> bool:
    """An allotment seldom has a reference, so its own dates or its own paragraph set it apart."""
    has_values = bool(facts_of(topic.live, "date", "room"))
    has_details = has_values or bool(topic.keys)
    own_dates = facts_of(clause.sentence if last.unit is not clause.unit else [clause], "date")
    if topic.keys and not has_values and not any_says([*topic.clauses, clause], "allotment"):
        return False
    is_ordered = last.asked or likely(last.unit, str(last.act)) or clause.sentence[0].opens_with("moods.digressing")
    if own_dates and (last.facts("date") or (has_details and is_ordered)):
        return True
    if {last.act, clause.act} == _ALLOTMENT_ACTS and last.asked and clause.asked:
        return True
    is_apart = last.paragraph != clause.paragraph and (has_details or last.asked)
    is_for_allotment = own_dates or not topic.keys or any_says(clause.sentence, "allotment")
    return is_apart and bool(is_for_allotment) and (clause.asked or clause.says("allotment"))
