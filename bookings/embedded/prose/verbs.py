"""The act and the service that a clause's own words name."""

import re

from bookings.embedded.prose.clauses import AMOUNTS, VALUES, WORDS, Act, Clause, facts_of
from bookings.embedded.services import department_in

# Verbs ask when they are worded as a request. The other words only mention an act.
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
_WEAKER: tuple[Act, ...] = ("NEW", "ALLOTMENT_HOLD", "VAGUE")


def find_act(clause: Clause) -> None:
    verbs = [found for found in _matches(clause, _VERBS) if _is_verb(clause, *found)]
    if asked := [found for found in verbs if _is_asked(clause, found[0])]:
        match, clause.act = min(asked, key=lambda found: found[0].start())
    elif mentioned := verbs + _matches(clause, _MENTIONS):
        match, clause.act = min(mentioned, key=lambda found: (found[1] == "VAGUE", found[1] in _WEAKER))
    else:
        return
    clause.asked, clause.verb = bool(asked), match.span()
    if clause.act == "UPDATE":
        clause.act = _sense_of_change(clause)


def _matches(clause: Clause, cues: dict[str, Act]) -> list[tuple[re.Match[str], Act]]:
    return [(match, act) for key, act in cues.items() for match in WORDS(f"{{{key}}}").finditer(clause.shape)]


def _is_verb(clause: Clause, match: re.Match[str], act: Act) -> bool:
    """Neither the noun of "release period" nor the verb of "no need to hold it any longer" asks for its own act."""
    if WORDS.starts("noun_after", clause.shape, match.end()):
        return False
    phrases = WORDS("{cancelled}").finditer(clause.shape) if act == "ALLOTMENT_HOLD" else ()
    return not any(phrase.start() < match.start() < phrase.end() for phrase in phrases)


def _is_asked(clause: Clause, verb: re.Match[str]) -> bool:
    lead = clause.shape[: verb.start()]
    opens = WORDS.is_all("opening", lead)
    if WORDS.is_all("accept", verb[0]) and not verb[0].isascii():
        return True
    if verb[0].isascii() and not WORDS("{HAN}").search(lead):
        return opens or WORDS.ends("asking_lead", lead)
    is_urged = WORDS.has("please", lead) or WORDS.starts("urging", clause.shape, verb.end())
    takes_rooms = clause.facts(*AMOUNTS) and not WORDS.has("moods.existing", clause.shape)
    return (
        is_urged
        or WORDS.ends("asking_lead", lead)
        or bool((opens and clause.facts(*VALUES)) or (takes_rooms and WORDS.ends("prompting", lead)))
    )


def _sense_of_change(clause: Clause) -> Act | None:
    """People also "add" and "update" names, whole new bookings, and things that are no booking at all."""
    if clause.says("rooming") and not clause.facts(*VALUES, "name"):
        return "ROOMING_LIST"
    if clause.says_after_verb("a_new_booking"):
        return "NEW"
    amounts = clause.facts(*AMOUNTS)
    if not clause.asked and not clause.shows_change and amounts and amounts[-1].get("role") == "add":
        return None
    return "UPDATE"


def find_service(clause: Clause) -> None:
    """A verb whose object is a service, as in "add a cot", asks for that service and no more."""
    clause.department = department_in(clause.shape)
    if clause.opens_with("services.labelled"):
        is_empty = WORDS.is_all("services.labelled_nothing", clause.shape) or clause.facts("room", "date")
        clause.department = None if is_empty else clause.department or "FRONT_OFFICE"
    if not clause.department or clause.act in (None, "ROOMING_LIST"):
        return
    moves = clause.act == "UPDATE" and any(fact.get("role") or fact.get("old") for fact in clause.facts("date"))
    if (moves and not clause.says("clock")) or (clause.act == "CANCEL" and clause.says_after_verb("a_booking")):
        clause.department = None
    elif not _is_about_rooms(clause):
        clause.muted_act, clause.act, clause.asked = clause.act, None, False


def _is_about_rooms(clause: Clause) -> bool:
    counted = any("number" in fact for fact in clause.facts(*AMOUNTS))
    if clause.act == "NEW":
        return (
            clause.says_after_verb("some_rooms")
            or clause.says_after_verb("for_someone")
            or (counted and bool(facts_of(clause.sentence, "date")))
        )
    return counted and (clause.shows_change or clause.says_after_verb("some_rooms"))
