"""The classifier's part: it confirms a weak cue, overrules one, or speaks where the cues are silent."""

import re
from functools import lru_cache
from typing import cast

from bookings.deciding.compact import CompactUnit
from bookings.embedded.prose.clauses import VALUES, Act, Clause, Mood, any_says, facts_of
from bookings.embedded.wording import classify

_MOODS = ("PAYMENT", "QUESTION", "POSSIBILITY", "NEGATION", "OTHER")
_CERTAIN = 0.85
_LIKELY = 0.6
_UNLIKELY = 0.1
_FEWEST_WORDS = 3  # Besides its facts. The classifier learnt from sentences, and a fragment is none.


@lru_cache(maxsize=512)
def _odds(text: str) -> dict[str, float]:
    return classify(text)


def likeliest(unit: CompactUnit, *labels: str) -> str:
    odds = _odds(unit["text"])
    return max(labels or odds, key=odds.__getitem__)


def doubts(unit: CompactUnit) -> bool:
    """Whether the sentence reads as no request at all."""
    return sum(_odds(unit["text"])[label] for label in _MOODS) >= _CERTAIN


def is_sentence(clauses: list[Clause]) -> bool:
    words = re.findall(r"[a-z]{2,}|[\u3400-\u9fff]{1,2}", " ".join(clause.shape for clause in clauses))
    return len(words) >= _FEWEST_WORDS


def consult(clauses: list[Clause]) -> None:
    if not is_sentence(clauses):
        return
    odds = _odds(clauses[0].unit["text"])
    label = likeliest(clauses[0].unit)
    for clause in clauses:
        if clause.act and label in _MOODS and odds[clause.act] < _UNLIKELY and odds[label] >= _needed_against(clause):
            clause.act, clause.asked = None, False
    live = [clause for clause in clauses if not clause.mood]
    if not live or any(clause.act or clause.department for clause in clauses):
        return
    if odds[label] < (_LIKELY if len(live) == len(clauses) and label not in _MOODS else _CERTAIN):
        return
    if label not in _MOODS:
        _guess(live, label)
    elif label != "OTHER" and len(live) == len(clauses) and not any(clause.shows_change for clause in live):
        live[0].mood = cast(Mood, label)


def _needed_against(clause: Clause) -> float:
    """How sure the classifier must be to overrule a cue. Facts that bear the cue out put it beyond its reach."""
    has_target = bool(facts_of(clause.sentence, "reference"))
    has_values = bool(facts_of(clause.sentence, *VALUES))
    if clause.shows_change or (has_target and (has_values or clause.asked)):
        return 2
    if clause.asked:
        return 2 if has_values or clause.says("please") or clause.says_after_verb("a_booking") else _LIKELY
    return _CERTAIN if has_target or has_values else _LIKELY


def _guess(live: list[Clause], label: str) -> None:
    clause = max(live, key=lambda each: len(each.shape))
    if label == "TRACE":
        clause.department, clause.guessed = "FRONT_OFFICE", True
    elif _has_footing(live, label):
        clause.act, clause.guessed = cast(Act, label), True


def _has_footing(live: list[Clause], label: str) -> bool:
    if label == "ROOMING_LIST":
        return len(facts_of(live, "name")) > 1
    if label == "UPDATE":
        return bool(facts_of(live, *VALUES) or any_says(live, "names_change"))
    if label == "NEW":
        return any_says(live, "lodging") or any_says(live, "booking") or bool(facts_of(live, "nights"))
    return True
