"""A text's clauses, gathered into topics: each is all that is said in one place about one booking."""

from dataclasses import dataclass, field
from itertools import groupby

from bookings.deciding.compact import CompactFact
from bookings.embedded.prose.clauses import WORDS, Act, Clause, any_says, facts_of
from bookings.embedded.prose.targets import guests_in, key_of, own_references, references_in

_BOOKING_ACTS = ("NEW", "UPDATE", "CANCEL", "ALLOTMENT_HOLD", "ALLOTMENT_RELEASE")


@dataclass(eq=False)
class Topic:
    clauses: list[Clause] = field(default_factory=list)
    lead: list[Clause] = field(default_factory=list)  # Words elsewhere that cover it too: "please cancel these:".
    keys: set[str] = field(default_factory=set)  # Its references, for comparing.

    @property
    def live(self) -> list[Clause]:
        return [clause for clause in self.clauses if not clause.mood and not clause.listed]

    @property
    def references(self) -> list[CompactFact]:
        return references_in(self.clauses)

    @property
    def is_silent(self) -> bool:
        """It gives details, and no word on what to do with them."""
        return not any(
            (clause.act and not clause.guessed) or (clause.mood and clause.facts("reference")) or clause.mood == "NEGATION" and not clause.says("moods.unchanged")
            for clause in self.clauses
        )

    def acting(self, *acts: Act) -> list[Clause]:
        return [clause for clause in (*self.lead, *self.clauses) if clause.act in acts]

    def add(self, clause: Clause) -> None:
        self.clauses.append(clause)
        self.keys.update(map(key_of, own_references(clause)))


def gather(clauses: list[Clause]) -> list[Topic]:
    topics = [Topic()]
    for clause in clauses:
        topic = topics[-1]
        if _names_another(topic, clause):
            topics.append(_reopened(topic, clause))
        elif _asks_for_another(topic, clause):
            topics.append(_reopened(topic, clause))
        topics[-1].add(clause)
    _share_leads(topics)
    return [topic for topic in topics if topic.clauses]


def _names_another(topic: Topic, clause: Clause) -> bool:
    keys = set(map(key_of, own_references(clause)))
    if keys and topic.keys:
        return not keys <= topic.keys and not _is_second_number(topic, clause)
    if keys:
        return _is_settled(topic, clause)
    if clause.listed:
        return False
    guests, earlier = guests_in([clause], sure=False), guests_in(topic.clauses, sure=False)
    if not guests or _same_sentence(topic, clause) and not clause.act or {*map(key_of, guests)} & {*map(key_of, earlier)}:
        return False
    if topic.keys:
        return bool(guests_in([clause], sure=True)) and _opens_item(topic, clause) and bool(topic.acting(*_BOOKING_ACTS)) and not clause.says("names_change") and not _is_field(clause)
    has_details = facts_of(topic.live, "date", "room") or topic.acting("CANCEL")
    is_rename = any_says([*topic.clauses[-2:], clause], "names_change") and topic.acting("UPDATE")
    return bool(earlier and has_details and not is_rename and not clause.department and clause.act != "ROOMING_LIST" and not topic.acting("ROOMING_LIST"))


def _is_field(clause: Clause) -> bool:
    return bool(WORDS("{letters.item}? ?{letters.field}").match(clause.shape))


def _is_second_number(topic: Topic, clause: Clause) -> bool:
    """One form may give a tour code and a voucher number, under different labels."""
    labelled = [other for other in topic.clauses if own_references(other)]
    first = labelled[0]
    labels = [WORDS("{references.label}(?={references.link}*{REFERENCE})").search(each.shape) for each in (first, clause)]
    is_near = first.unit.get("paragraph") == clause.unit.get("paragraph") and not clause.act
    both_fields = _is_field(first) and _is_field(clause)
    return bool(is_near and both_fields and labels[0] and labels[1] and labels[0][0] != labels[1][0])


def _is_settled(topic: Topic, clause: Clause) -> bool:
    """Whether a topic with no reference is a request of its own, so that this reference is not its target."""
    if _same_sentence(topic, clause) and not clause.act:
        return False
    acts = [other for other in topic.clauses if other.act in _BOOKING_ACTS and not other.guessed]
    has_details = facts_of(topic.live, "date", "room") or guests_in(topic.live, sure=True)
    if any(other.mood == "PAYMENT" for other in [clause]) and acts:
        return True
    return bool(acts and ((has_details and (clause.act or clause.mood)) or _opens_item(topic, clause) and has_details and not _is_field(clause)))


def _asks_for_another(topic: Topic, clause: Clause) -> bool:
    """An act that cannot be meant for the same booking as the acts so far."""
    if clause.act not in _BOOKING_ACTS or clause.guessed:
        return False
    earlier = [other for other in topic.clauses if other.act in _BOOKING_ACTS and not other.guessed]
    earlier = [other for other in earlier if other.asked or other.unit is not clause.unit]
    if clause.says("other_booking") and topic.keys and not clause.facts("reference"):
        return True
    if not earlier or earlier[-1].act == clause.act:
        return False
    acts = {earlier[-1].act, clause.act}
    has_details = bool(facts_of(topic.live, "date", "room", "count") or topic.keys)
    if "ALLOTMENT_RELEASE" in acts or "ALLOTMENT_HOLD" in acts:
        repeats = facts_of(topic.live, "date") and (clause.facts("date") or _dates_precede(topic, clause))
        apart = not _same_sentence(topic, clause) and clause.unit.get("paragraph") != earlier[-1].unit.get("paragraph")
        return bool(repeats or ((apart or acts >= {"ALLOTMENT_RELEASE", "ALLOTMENT_HOLD"} and clause.asked) and (has_details or earlier[-1].asked) and (clause.asked or clause.says("allotment"))))
    return acts == {"NEW", "CANCEL"} and earlier[-1].asked and clause.asked and not clause.facts("reference") or (acts == {"NEW", "CANCEL"} and not topic.keys and earlier[-1].asked and bool(clause.facts("reference")))


def _dates_precede(topic: Topic, clause: Clause) -> bool:
    own = [other for other in topic.clauses if other.unit is clause.unit]
    return bool(facts_of(own, "date")) and not any(other.act for other in own)


def _same_sentence(topic: Topic, clause: Clause) -> bool:
    return bool(topic.clauses) and topic.clauses[-1].unit is clause.unit


def _opens_item(topic: Topic, clause: Clause) -> bool:
    return bool(topic.clauses) and topic.clauses[-1].unit.get("paragraph") != clause.unit.get("paragraph")


def _reopened(topic: Topic, clause: Clause) -> Topic:
    """The next topic. It takes with it the start of its sentence or paragraph, if the last one has no claim on it."""
    claims = [index for index, other in enumerate(topic.clauses) if _anchors(topic, other)]
    start = len(topic.clauses)
    while start - 1 > max(claims, default=0) and _leads_into(topic.clauses[start - 1], clause, topic.clauses[max(claims, default=0)]):
        start -= 1
    taken, topic.clauses = topic.clauses[start:], topic.clauses[:start]
    return Topic(taken)


def _anchors(topic: Topic, clause: Clause) -> bool:
    if topic.keys:
        return bool(own_references(clause))
    return bool(clause.facts("name")) or clause is next((other for other in topic.clauses if other.act), None)


def _leads_into(earlier: Clause, clause: Clause, anchor: Clause) -> bool:
    if earlier.unit is clause.unit:
        return anchor.unit is not clause.unit
    if earlier.shape.rstrip().endswith(":") and not earlier.facts():
        return True
    paragraph = (clause.unit["block"], clause.unit.get("paragraph"))
    return (earlier.unit["block"], earlier.unit.get("paragraph")) == paragraph != (anchor.unit["block"], anchor.unit.get("paragraph"))


def _share_leads(topics: list[Topic]) -> None:
    """Topics that only list bookings take the act that introduces the list, or failing that the one that ends it."""
    silent = {topic: topic.is_silent and bool(topic.clauses) for topic in topics}
    position = 0
    for is_silent, group in groupby(topics, key=silent.__getitem__):
        run = list(group)
        before, position = topics[:position], position + len(run)
        if is_silent:
            lead = _introduction(before[-1], run[0]) if before else []
            for topic in run:
                topic.lead = lead or (_conclusion(topics[position], run[-1]) if position < len(topics) else [])


def _introduction(previous: Topic, first: Topic) -> list[Clause]:
    speaking = [clause for clause in previous.clauses if (clause.act and not clause.guessed) or clause.mood not in (None, "OTHER")]
    in_sentence = [clause for clause in speaking if clause.unit is first.clauses[0].unit]
    if in_sentence and first.clauses[0].unit is previous.clauses[-1].unit:
        return in_sentence[-1:]
    start = next((index for index, clause in enumerate(previous.clauses) if clause.facts("reference", "name")), len(previous.clauses))
    opening = [clause for clause in speaking if clause in previous.clauses[:start]]
    return [clause for clause in opening if clause.asked] or [clause for clause in opening if clause.act] or opening


def _conclusion(following: Topic, last: Topic) -> list[Clause]:
    closing = [clause for clause in following.clauses if clause.act or clause.mood]
    same_sentence = [clause for clause in closing if clause.unit is last.clauses[-1].unit]
    return same_sentence[:1] or [clause for clause in closing if clause.act and not clause.facts("reference") and WORDS("{same_rooms}|these|them|以上|上述").search(clause.shape)]
