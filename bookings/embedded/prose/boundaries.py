"""Where one topic ends and the next begins: at another reference, another guest, or an act that cannot be shared."""

from bookings.embedded.prose.clauses import VALUES, WORDS, Act, Clause, any_says, facts_of
from bookings.embedded.prose.targets import guests_in, key_of, own_keys
from bookings.embedded.prose.topic import BOOKING_ACTS, Topic

_ALLOTMENT_ACTS = {"ALLOTMENT_HOLD", "ALLOTMENT_RELEASE"}
_MOST_CLAUSES = 400  # A topic is looked over for each clause that joins it, so this keeps a huge text quick.


def gather(clauses: list[Clause]) -> list[Topic]:
    topics = [Topic()]
    for clause in clauses:
        topic = topics[-1]
        if len(topic.clauses) >= _MOST_CLAUSES and not clause.listed:
            topics.append(Topic())
        elif topic.clauses and _is_boundary(topic, clause):
            topics.append(_reopened(topic, clause))
        topics[-1].add(clause)
    return [topic for topic in topics if topic.clauses]


def _is_boundary(topic: Topic, clause: Clause) -> bool:
    if keys := own_keys(clause):
        if topic.keys:
            return not keys <= topic.keys and not _is_second_number(topic, clause)
        return _stands_alone(topic, clause)
    if clause.listed:
        return False
    if clause.says("other_booking") and any(other.act for other in clause.sentence):
        return bool(topic.keys) or _has_details(topic.clauses)
    return _names_another_guest(topic, clause) or _asks_for_another(topic, clause)


def _is_second_number(topic: Topic, clause: Clause) -> bool:
    """One form may give a tour code and a voucher number, under different labels."""
    first = next(other for other in topic.clauses if own_keys(other))
    labels = [WORDS("{reference_field}").match(each.shape) for each in (first, clause)]
    names = {label[0] for label in labels if label}
    return len(names) == 2 and first.paragraph == clause.paragraph and not clause.act


def _requests(topic: Topic, clause: Clause) -> list[Clause]:
    """The topic's acts so far. A mere mention in the clause's own sentence only leads up to it."""
    acting = (other for other in topic.clauses if other.act in BOOKING_ACTS and not other.guessed)
    return [other for other in acting if other.asked or other.unit is not clause.unit]


def _stands_alone(topic: Topic, clause: Clause) -> bool:
    """Whether a topic with no reference is a request of its own, so that this clause's reference is not for it."""
    requests = _requests(topic, clause)
    last = requests[-1] if requests else None
    if last and last.unit is clause.unit:
        return clause.act not in (None, last.act)
    before = [other for other in topic.clauses if other.unit is not clause.unit]
    own = clause.sentence[clause.sentence.index(clause) :]
    if not before:
        return False
    if last and last.act == "CANCEL" and any(other.act == "NEW" for other in own):
        return True
    if last and _sets_aside(own, last):
        return True
    is_apart = before[-1].paragraph != clause.paragraph or clause.sentence[0].opens_with("moods.digressing")
    act = next((other.act for other in own if other.act in BOOKING_ACTS and not other.guessed), None)
    if last and act:
        is_repeated = facts_of(own, *VALUES) or (is_apart and act == "CANCEL")
        return _has_details(before) and bool(is_repeated) if act == last.act else last.asked or _has_details(before)
    return is_apart and _turns_away(before, last, own, act)


def _sets_aside(own: list[Clause], last: Clause) -> bool:
    """A booking that is named only to be left alone or paid for is not the one that the sentence before it acts on."""
    hedged = [clause for clause in own if clause.mood in ("NEGATION", "POSSIBILITY")]
    is_idle = not any(clause.act for clause in own)
    is_elsewhere = bool(hedged) or own[0].mood == "PAYMENT"
    return is_idle and (own[0] in hedged or (is_elsewhere and last.act != "NEW"))


def _has_details(clauses: list[Clause]) -> bool:
    live = [clause for clause in clauses if not clause.mood]
    return bool(facts_of(live, *VALUES) or guests_in(live, sure=True))


def _turns_away(before: list[Clause], last: Clause | None, own: list[Clause], act: Act | None) -> bool:
    """Whether a new paragraph that names a reference is about something else than the text before it."""
    live = [clause for clause in before if not clause.mood]
    has_service = any(clause.department for clause in before)
    if own[0].mood not in (None, "OTHER"):
        return _has_details(before) or has_service or any(clause.asked for clause in before)
    if act:
        return has_service or (act != "NEW" and bool(facts_of(live, "date") and facts_of(live, "room")))
    if last and any(clause.department for clause in own):
        return last.act != "NEW" or bool(guests_in(live, sure=True))
    return bool(last) and _has_details(before) and bool(facts_of(own, "date"))


def _names_another_guest(topic: Topic, clause: Clause) -> bool:
    guests = guests_in([clause], sure=bool(topic.keys))
    if not guests or topic.acting("ROOMING_LIST") or any(other.department for other in clause.sentence):
        return False
    earlier = guests_in(topic.clauses, sure=False)
    acts = {other.act for other in clause.sentence if not other.guessed}
    if "ROOMING_LIST" in acts or {*map(key_of, guests)} & {*map(key_of, earlier)}:
        return False
    is_rename = "UPDATE" in acts and any_says(clause.sentence, "names_change")
    is_apart = topic.clauses[-1].paragraph != clause.paragraph
    has_act = not acts.isdisjoint(BOOKING_ACTS)
    if topic.keys:
        requests = _requests(topic, clause)
        is_second = (
            clause.asked and clause.act in ("CANCEL", "NEW") and all(each.act != clause.act for each in requests)
        )
        is_own_request = (is_apart or is_second) and has_act and not is_rename and not clause.facts("room")
        return (
            bool(requests)
            and (is_own_request or (is_apart and "NEW" in acts))
            and not facts_of(clause.sentence, "reference")
        )
    if not earlier or (topic.clauses[-1].unit is clause.unit and not clause.act):
        return False
    is_complete = facts_of(topic.live, "date", "room") or any(other.asked for other in topic.acting("CANCEL"))
    return bool(is_complete) and (is_apart or not is_rename) and (has_act or not topic.acting("UPDATE"))


def _asks_for_another(topic: Topic, clause: Clause) -> bool:
    earlier = _requests(topic, clause)
    if clause.act not in BOOKING_ACTS or clause.guessed or not earlier:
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
    if own_dates and (last.facts("date") or (has_details and last.asked)):
        return True
    if {last.act, clause.act} == _ALLOTMENT_ACTS and last.asked and clause.asked:
        return True
    is_apart = last.paragraph != clause.paragraph and (has_details or last.asked)
    is_for_allotment = own_dates or not topic.keys or any_says(clause.sentence, "allotment")
    return is_apart and bool(is_for_allotment) and (clause.asked or clause.says("allotment"))


def _reopened(topic: Topic, clause: Clause) -> Topic:
    """The next topic. It takes with it the start of its sentence or paragraph, if the last has no claim on that."""
    claims = [index for index, other in enumerate(topic.clauses) if _is_claim(topic, other, clause)]
    floor = max(claims, default=0)
    start = len(topic.clauses)
    while start - 1 > floor and _leads_into(topic.clauses[start - 1], clause, topic.clauses[floor]):
        start -= 1
    taken, topic.clauses = topic.clauses[start:], topic.clauses[:start]
    return Topic(taken)


def _is_claim(topic: Topic, earlier: Clause, clause: Clause) -> bool:
    if topic.keys:
        return bool(own_keys(earlier))
    is_act = earlier.act and (earlier.paragraph != clause.paragraph or earlier.asked)
    return bool(is_act or (earlier.facts("name", *VALUES) and earlier.unit is not clause.unit))


def _leads_into(earlier: Clause, clause: Clause, claim: Clause) -> bool:
    if earlier.unit is clause.unit:
        return claim.unit is not clause.unit
    is_heading = (
        earlier.sentence[-1].says("heading") and not facts_of(earlier.sentence) and earlier.unit is not claim.unit
    )
    return is_heading or earlier.paragraph == clause.paragraph != claim.paragraph
