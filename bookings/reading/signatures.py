"""The people who write and receive a mail are not its guests, and a signature's numbers are not references."""

from dataclasses import replace

from bookings.reading.sentences import WORDS
from bookings.reading.units import Fact, Place, Unit
from bookings.vocabulary.folding import fold

_LONGEST_SIGNATURE_LINE = 70


def without_correspondents(units: list[Unit], sender_name: str, listed: set[Place]) -> list[Unit]:
    """`listed` holds the lines of rooming lists, which keep their names."""
    cleaned, signing = [], False
    for unit in units:
        folded = fold(unit.text)
        is_last_paragraph = unit.paragraph == units[-1].paragraph != units[0].paragraph
        signs = (signing or is_last_paragraph) and _could_sign(unit, folded)
        facts = tuple(fact for fact in unit.facts if not _is_correspondent(fact, folded, sender_name, signs=signs))
        cleaned.append(unit if unit.place in listed else replace(unit, facts=facts))
        signing = signs or bool(WORDS("{farewell}(?:[ &,!.。~/]|and|{farewell})*$").match(folded))
    return cleaned


def _could_sign(unit: Unit, folded: str) -> bool:
    is_about_a_stay = any(fact.kind in ("date", "room", "count", "nights") for fact in unit.facts)
    asks = WORDS("{postscript}|{item}").match(folded) or WORDS(r"{names.label} ?:|{names.naming}|{references.label}|{asking}").search(folded)
    return len(folded) < _LONGEST_SIGNATURE_LINE and not is_about_a_stay and not asks


def _is_correspondent(fact: Fact, folded: str, sender_name: str, *, signs: bool) -> bool:
    if fact.kind == "reference":
        return signs and fact.text.isdigit()
    if fact.kind != "name":
        return False
    name = fold(fact.text)
    lead = folded.partition(name)[0]
    if WORDS(r"(?:{names.label}|{names.naming}|for)[ :]*(?:{names.title} ?)?$").search(lead):
        return False
    addressed = WORDS(r"{greeting}[ ,]*(?:{names.title} ?)?").fullmatch(lead) or (not lead and WORDS("{addressing}").match(folded))
    other = WORDS(r"(?:{not_a_guest}|{farewell})[ :,]*(?:{names.title} ?)?$").search(lead)
    return bool(signs or addressed or other or name in fold(sender_name))
