"""What each clause of a sentence asks for. Cues speak first, and the classifier where they are silent or weak."""

import re
from typing import cast

from bookings.deciding.compact import CompactUnit
from bookings.embedded.prose.clauses import WORDS, Act, Clause, Mood, facts_of, split
from bookings.embedded.prose.moods import is_conditional, mood_of
from bookings.embedded.services import department_in
from bookings.embedded.wording import classify

# Each act's verbs, which ask when they are worded as a request, and the words that only mention it.
_VERBS: dict[str, Act] = {
    "cancel": "CANCEL",
    "release": "ALLOTMENT_RELEASE",
    "book": "NEW",
    "accept": "NEW",
    "change": "UPDATE",
    "hold": "ALLOTMENT_HOLD",
}
_MENTIONS: dict[str, Act] = {
    "cancelled": "CANCEL",
    "released": "ALLOTMENT_RELEASE",
    "rooming": "ROOMING_LIST",
    "changed": "UPDATE",
    "new_booking": "NEW",
    "need": "NEW",
    "vague": "VAGUE",
}
_MOODS = ("PAYMENT", "QUESTION", "POSSIBILITY", "NEGATION", "OTHER")
_LIKELY = 0.6  # The classifier's word stands alone from here.
_CERTAIN = 0.85
_UNLIKELY = 0.08


def read_sentence(unit: CompactUnit) -> list[Clause]:
    clauses = split(unit)
    is_question = bool(re.search(r"[?？吗嗎]\W*$", unit["text"]))
    for clause in clauses:
        _find_act(clause)
        _find_service(clause)
        clause.mood = mood_of(clause, is_question=is_question)
    _carry_possibility(clauses)
    for clause in clauses:
        if clause.mood:
            clause.act, clause.asked, clause.department = None, False, None
    _drop_idle_mentions(clauses)
    _consult_classifier(unit, clauses)
    _follow_marks(unit, clauses)
    if not any(clause.act or clause.department for clause in clauses):
        _spread_mood(clauses)
    return clauses


def _find_act(clause: Clause) -> None:
    verbs = [(match, act) for key, act in _VERBS.items() for match in WORDS(f"{{{key}}}").finditer(clause.shape)]
    asked = [(match, act) for match, act in verbs if _is_asked(clause, match)]
    mentions = [(match, act) for key, act in _MENTIONS.items() if (match := WORDS(f"{{{key}}}").search(clause.shape))]
    if asked:
        match, clause.act = min(asked, key=lambda found: found[0].start())
    elif mentions or verbs:
        match, clause.act = min(verbs + mentions, key=lambda found: found[1] in ("NEW", "VAGUE", "ALLOTMENT_HOLD"))
    else:
        return
    clause.asked, clause.act_at = bool(asked), match.start()
    if clause.act == "UPDATE" and not clause.facts("date", "room", "count", "nights", "name") and clause.says("rooming"):
        clause.act = "ROOMING_LIST"
    elif clause.act == "UPDATE" and WORDS(r"\w+ (?:an? |the |this |one |another )*{new_booking}").match(clause.shape, clause.act_at):
        clause.act = "NEW"


def _is_asked(clause: Clause, verb: re.Match[str]) -> bool:
    lead = clause.shape[: verb.start()]
    if not verb[0].isascii():
        is_bare_order = WORDS("{opening}").fullmatch(lead) and WORDS(" ?{FACT}").match(clause.shape, verb.end())
        return bool(is_bare_order or WORDS("{please}|{asking}.{0,3}$").search(lead) or WORDS("[吧掉上]|一下").match(clause.shape, verb.end()))
    if WORDS(r" ?(?:ref|no|number|date|fee|policy)(?![a-z])| of |\w* ?:").match(clause.shape, verb.end()) and not WORDS("{please}").search(lead):
        return False
    return bool(WORDS("{opening}").fullmatch(lead) or WORDS("{asking}(?:,? {adverb})*,? $").search(lead))


def _find_service(clause: Clause) -> None:
    """A verb whose object is a service, as in "add a cot", asks for that service and no more."""
    clause.department = department_in(clause.shape)
    if label := WORDS("{services.request_label} ?: ?(?=.)").match(clause.shape):
        is_empty = WORDS(r"{services.nothing}\W*").fullmatch(clause.shape, label.end())
        clause.department = None if is_empty or clause.facts("room", "date") else clause.department or "FRONT_OFFICE"
    if not clause.department or clause.act in (None, "ROOMING_LIST"):
        return
    counted = [fact for fact in clause.facts("room", "count", "nights") if "number" in fact]
    books_rooms = clause.act == "NEW" and WORDS(r"\w+ (?:\w+ ){0,2}(?:{ROOM}|{COUNT}|hotel)").match(clause.shape, clause.act_at)
    ends_booking = clause.act == "CANCEL" and WORDS(r"\w+ (?:\w+ ){0,2}{booking}").match(clause.shape, clause.act_at)
    moves = clause.act == "UPDATE" and any(fact.get("role") or fact.get("old") for fact in clause.facts("date"))
    if ends_booking or (moves and not WORDS("{NOISE}").search(clause.shape)):
        clause.department = None
    elif not (books_rooms or moves or (counted and (clause.act != "NEW" or clause.facts("date")))):
        clause.act, clause.asked = None, False


def _carry_possibility(clauses: list[Clause]) -> None:
    """What follows "if" or "we may" in a sentence is as uncertain as they are."""
    governing: Clause | None = None
    for clause in clauses:
        turns = WORDS(" *(?:but|however|so|但|不过|所以)").match(clause.shape) or (clause.facts("reference") and governing and governing.facts("reference"))
        if governing and not turns and not clause.mood:
            if is_conditional(governing) or WORDS(" *(?:and|then|就|则)").match(clause.shape):
                clause.mood = "POSSIBILITY"
        elif clause.mood == "POSSIBILITY":
            governing = clause


def _consult_classifier(unit: CompactUnit, clauses: list[Clause]) -> None:
    if any(clause.asked for clause in clauses) or not clauses:
        return
    odds = classify(unit["text"])
    label = max(odds, key=odds.__getitem__)
    mentioned = [clause for clause in clauses if clause.act]
    for clause in mentioned:
        has_values = any(fact.get("old") or fact.get("role") in ("add", "remove") for fact in clause.facts())
        has_values = has_values or bool(clause.facts("reference") and facts_of(clauses, "date", "room"))
        if label in _MOODS and odds[label] >= _CERTAIN and odds[clause.act or ""] < _UNLIKELY and not has_values:
            clause.act = None
    live = [clause for clause in clauses if not clause.mood]
    if any(clause.act or clause.department for clause in clauses) or not live or odds[label] < _LIKELY:
        return
    if label in _MOODS:
        if label != "OTHER" and odds[label] >= _CERTAIN and len(live) == len(clauses):
            live[0].mood = cast(Mood, label)
    elif WORDS("{letters.field}").match(live[0].shape) and label != "TRACE" and not facts_of(live, "reference"):
        return
    elif label == "ROOMING_LIST" and len(facts_of(live, "name")) < 2:
        return
    elif label == "UPDATE" and not facts_of(live, "date", "nights", "room", "count", "name"):
        return
    elif len(live) == len(clauses) or odds[label] >= _CERTAIN:
        _guess(max(live, key=lambda clause: len(clause.shape)), label)


def _guess(clause: Clause, label: str) -> None:
    clause.guessed = True
    if label == "TRACE":
        clause.department = "FRONT_OFFICE"
    else:
        clause.act = cast(Act, label)


def _follow_marks(unit: CompactUnit, clauses: list[Clause]) -> None:
    """A struck-out line that names a booking cancels it, and any other struck-out line says nothing."""
    if not any(action["basis"] == "struck" for action in unit.get("actions", [])):
        return
    for clause in clauses:
        names_booking = bool(clause.facts("reference"))
        clause.act, clause.mood = ("CANCEL", None) if names_booking else (None, "OTHER")
        clause.asked, clause.department = names_booking, None


def _spread_mood(clauses: list[Clause]) -> None:
    """In a sentence that only asks a question or reports a payment, the details belong to that."""
    moods = [clause.mood for clause in clauses if clause.mood in ("PAYMENT", "QUESTION", "POSSIBILITY")]
    for clause in clauses if moods else ():
        if moods[0] != "PAYMENT" or not any(fact.get("old") or fact.get("role") in ("add", "remove") for fact in clause.facts()):
            clause.mood = clause.mood or moods[0]


def _drop_idle_mentions(clauses: list[Clause]) -> None:
    """"Our plans have changed" is a reason. A word of change counts only beside what changes."""
    has_facts = bool(facts_of(clauses))
    is_asked = any(clause.asked for clause in clauses)
    for clause in clauses:
        if clause.act == "UPDATE" and not clause.asked and not clause.facts():
            if is_asked or not (has_facts or clause.says("changeable") or clause.says("booking") or clause.says("pointer") or len(clause.shape) < 20):
                clause.act = None
