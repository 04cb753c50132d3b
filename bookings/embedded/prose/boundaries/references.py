"""A reference that may belong to the topic so far, or may begin the next."""

from bookings.embedded.prose.boundaries.acts import has_details, requests_before
from bookings.embedded.prose.clauses import VALUES, WORDS, Act, Clause, any_says, facts_of
from bookings.embedded.prose.targets import guests_in, own_keys
from bookings.embedded.prose.topic import BOOKING_ACTS, Topic


def is_second_number(topic: Topic, clause: Clause) -> bool:
    """One form may give a tour code and a voucher number, under different labels."""
    first = next(other for other in topic.clauses if own_keys(other))
    labels = [WORDS("{reference_field}").match(each.shape) for each in (first, clause)]
    names = {label[0] for label in labels if label}
    return len(names) == 2 and first.paragraph == clause.paragraph and not clause.act


def is_another_matter(topic: Topic, clause: Clause) -> bool:
    """Whether our confirmation number comes with a request of its own, after a change for a guest."""
    before = [other for other in topic.live if other.unit is not clause.unit]
    is_renamed = len(facts_of(before, "name")) > 1 and any(other.act == "UPDATE" for other in before)
    return is_renamed and not topic.references and any(other.act in BOOKING_ACTS for other in clause.sentence)


def stands_alone(topic: Topic, clause: Clause) -> bool:
    """Whether a topic with no reference is a request of its own, so that this clause's reference is not for it."""
    requests = requests_before(topic, clause)
    last = requests[-1] if requests else None
    if last and last.unit is clause.unit:
        return clause.act not in (None, last.act)
    before = [other for other in topic.clauses if other.unit is not clause.unit]
    own = clause.sentence[clause.sentence.index(clause) :]
    if not before:
        return False
    is_change = any(other.shows_change for other in own)
    act = next((other.act for other in own if other.act in BOOKING_ACTS and (is_change or not other.guessed)), None)
    if (last and _cannot_follow(own, last)) or _has_own_target(before, own, act):
        return True
    is_apart = before[-1].paragraph != clause.paragraph or clause.sentence[0].opens_with("moods.digressing")
    if last and act:
        is_repeated = facts_of(own, *VALUES, "name") or (is_apart and act == "CANCEL")
        return has_details(before) and bool(is_repeated) if act == last.act else last.asked or has_details(before)
    return is_apart and _turns_away(before, last, own, act)


def _cannot_follow(own: list[Clause], last: Clause) -> bool:
    """A cancelled booking is not then booked, and an allotment needs no service."""
    if last.act == "CANCEL":
        is_other = any(other.act == "NEW" for other in own) or own[0].sentence[0].opens_with("moods.digressing")
    else:
        is_other = str(last.act).startswith("ALLOTMENT") and any(other.department for other in own)
    return is_other or _sets_aside(own, last)


def _has_own_target(before: list[Clause], own: list[Clause], act: Act | None) -> bool:
    """Whether the text before is for a guest, or for "this group", and the reference comes with another matter."""
    if act and any(other.department for other in before) and any_says(before, "this_booking"):
        return True
    if not guests_in(before, sure=True):
        return False
    if any(other.listed or other.act == "ROOMING_LIST" for other in own):
        return any(other.act in BOOKING_ACTS for other in before) and bool(facts_of(before, "date"))
    return own[0].mood not in (None, "OTHER") and any(other.act in ("UPDATE", "CANCEL") for other in before)


def _sets_aside(own: list[Clause], last: Clause) -> bool:
    """A booking that is named only to be left alone or paid for is not the one that the sentence before it acts on."""
    hedged = [clause for clause in own if clause.mood in ("NEGATION", "POSSIBILITY")]
    is_idle = not any(clause.act for clause in own)
    is_elsewhere = bool(hedged) or own[0].mood == "PAYMENT"
    return is_idle and (own[0] in hedged or (is_elsewhere and last.act != "NEW"))


def _turns_away(before: list[Clause], last: Clause | None, own: list[Clause], act: Act | None) -> bool:
    """Whether a new paragraph that names a reference is about something else than the text before it."""
    live = [clause for clause in before if not clause.mood]
    has_service = any(clause.department for clause in before)
    if own[0].mood not in (None, "OTHER"):
        return has_details(before) or has_service or any(clause.asked for clause in before)
    if act:
        return has_service or (act != "NEW" and bool(facts_of(live, "date") and facts_of(live, "room")))
    if last and any(clause.department for clause in own):
        return last.act != "NEW" or bool(guests_in(live, sure=True))
    return bool(last) and has_details(before) and bool(facts_of(own, "date"))
