"""Where one topic ends and the next begins: at another reference, another guest, or an act that cannot be shared."""

from bookings.embedded.prose.boundaries.acts import asks_for_another, has_details, is_next_item
from bookings.embedded.prose.boundaries.guests import names_another_guest
from bookings.embedded.prose.boundaries.references import is_another_matter, is_second_number, stands_alone
from bookings.embedded.prose.clauses import VALUES, Clause, facts_of
from bookings.embedded.prose.targets import own_keys
from bookings.embedded.prose.topic import Topic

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
            return not keys <= topic.keys and not is_second_number(topic, clause)
        return stands_alone(topic, clause)
    if clause.facts("reference") and is_another_matter(topic, clause):
        return True
    if clause.listed:
        return False
    if clause.says("other_booking") and any(other.act and not other.guessed for other in clause.sentence):
        return bool(topic.keys) or has_details(topic.clauses)
    return is_next_item(topic, clause) or names_another_guest(topic, clause) or asks_for_another(topic, clause)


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
    is_dated_above = any(other.facts("date") for other in topic.clauses if other.paragraph != clause.paragraph)
    is_detail = earlier.unit is not clause.unit and not (earlier.paragraph == clause.paragraph and is_dated_above)
    is_target = earlier.facts("reference") and earlier.unit is not clause.unit
    return bool(is_act or is_target or (earlier.facts("name", *VALUES) and is_detail))


def _leads_into(earlier: Clause, clause: Clause, claim: Clause) -> bool:
    if earlier.unit is clause.unit:
        return claim.unit is not clause.unit
    is_heading = (
        earlier.sentence[-1].says("heading") and not facts_of(earlier.sentence) and earlier.unit is not claim.unit
    )
    return is_heading or earlier.paragraph == clause.paragraph != claim.paragraph
