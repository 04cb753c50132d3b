"""The people in a cell that is known to hold names."""

import re
from dataclasses import replace

from bookings.reading.grammar import Grammar
from bookings.reading.tables.words import HAN, cell_terms, cell_words, letters, says
from bookings.reading.units import Fact, Place

_NO_NAMES = [
    word for topic in ("titles", "guest_notes", "undecided", "unchanged", "ditto") for word in cell_words()[topic]
]
NOT_ONLY_A_NAME = "(?:{})".format(
    "|".join(rf"\b{re.escape(word)}\b" if word.isascii() else word for word in _NO_NAMES if letters(word) > 1)
)
_WORD = rf"[^\W\d_{HAN}]+(?:['’-][^\W\d_{HAN}]+)*\.?"
# "Müller, Hans Peter", "van Dijk, Anna", "May Long": one person, whatever else the words can mean.
_ONE_PERSON = re.compile(rf"(?:[a-z]{{2,3}} ){{0,2}}{_WORD}, ?{_WORD}(?: {_WORD}){{0,2}}|{_WORD}(?:[ /]{_WORD}){{1,2}}")
_TITLE = re.compile(rf"\b(?:{'|'.join(filter(str.isascii, cell_words()['titles']))})\.", re.IGNORECASE)  # "Mr."
_HAN = re.compile(f"[{HAN}]")


def people_in(text: str, place: Place, grammar: Grammar) -> tuple[Fact, ...]:
    if says("guest_notes", text):
        return ()
    if _ONE_PERSON.fullmatch(text) and not re.search(f"{NOT_ONLY_A_NAME}| and | with ", text, re.IGNORECASE):
        return (Fact("name", text, place),)
    people: list[Fact] = []
    untitled = _TITLE.sub(lambda title: " " * len(title[0]), text)
    for name in grammar.names(untitled, place):
        if says("undecided", name.text) or not letters(cell_terms("guest_notes").without(name.text)):
            continue
        if people and _is_other_spelling(people[-1], name, text, place):
            whole = replace(people[-1].place, end=name.place.end)
            people[-1] = replace(name, text=f"{people[-1].text} {name.text}", place=whole)
        else:
            people.append(name)
    return tuple(people)


def _is_other_spelling(first: Fact, second: Fact, text: str, place: Place) -> bool:
    """A name in Chinese beside the same name in Latin letters."""
    between = text[(first.place.end or 0) - place.start : second.place.start - place.start]
    chinese = [bool(_HAN.search(name.text)) for name in (first, second)]
    is_whole = chinese[0] and not first.text.isalpha()
    return chinese[0] != chinese[1] and not is_whole and not between.strip(" /\n")
