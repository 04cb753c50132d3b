"""Topics that only list bookings take the act that introduces the list, or failing that the one that ends it."""

from itertools import groupby

from bookings.embedded.prose.clauses import Clause, facts_of
from bookings.embedded.prose.hints import is_sentence
from bookings.embedded.prose.topic import Topic


def share_leads(topics: list[Topic]) -> None:
    position = 0
    for is_silent, group in groupby(topics, key=lambda topic: topic.is_silent):
        run = list(group)
        previous = topics[position - 1] if position else None
        position += len(run)
        if not is_silent:
            continue
        lead = _introduction(previous, run[0]) if previous else []
        if previous and lead:
            _share_details(previous, lead, run)
        elif position < len(topics):
            lead = _conclusion(topics[position], run[-1])
        for topic in run:
            topic.lead = lead


def _voiced(clauses: list[Clause]) -> list[Clause]:
    acting = (each for each in clauses if each.act and (not each.guessed or each.sentence[-1].says("heading")))
    return sorted({*acting, *(each for each in clauses if each.mood not in (None, "OTHER"))}, key=clauses.index)


def _opening(topic: Topic) -> list[Clause]:
    """What a topic says before it names a booking."""
    named = (index for index, clause in enumerate(topic.clauses) if clause.facts("reference", "name"))
    return topic.clauses[: next(named, len(topic.clauses))]


def _introduction(previous: Topic, first: Topic) -> list[Clause]:
    in_sentence = [clause for clause in previous.clauses if clause.unit is first.clauses[0].unit]
    if _voiced(in_sentence):
        return _voiced(in_sentence)[-1:]
    opening = _voiced(_opening(previous))
    introduces = any(each.says(key) for each in _opening(previous) for key in ("heading", "pointer", "several"))
    if not introduces and is_sentence(first.clauses) and any(clause.guessed for clause in first.clauses):
        return []  # It has words of its own, though no cue knows them.
    return [clause for clause in opening if clause.asked] or [clause for clause in opening if clause.act] or opening


def _share_details(previous: Topic, lead: list[Clause], run: list[Topic]) -> None:
    is_one_sentence = lead[0].unit is run[0].clauses[0].unit
    shared = previous.live if is_one_sentence else [clause for clause in _opening(previous) if not clause.mood]
    for topic in run:
        topic.shared = shared
    is_whole = facts_of(previous.live, "date") and facts_of(previous.live, "room")
    previous.is_heading = not facts_of(previous.clauses, "reference", "name") and not is_whole


def _conclusion(following: Topic, last: Topic) -> list[Clause]:
    closing = _voiced(following.clauses)
    in_sentence = [clause for clause in closing if clause.unit is last.clauses[-1].unit]
    for_all = [clause for clause in closing if clause.act and clause.says("several") and not clause.facts("reference")]
    if in_sentence and in_sentence[0].act == "UPDATE" and not facts_of(last.clauses, "date", "room"):
        last.shared = following.live if in_sentence[0].says("several") else []
    return in_sentence[:1] or for_all
