"""A text being read. Each finder blanks out what it takes, so that no later finder reads it again."""

import re
from dataclasses import replace
from typing import Any

from bookings.reading.units import Fact, FactKind, Place
from bookings.vocabulary.folding import fold
from bookings.vocabulary.patterns import MARKS

_REACH = 80  # How far to the left a cue may stand. It keeps the work linear in a very long line.


class Scan:
    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = fold(text)
        self.rest = self.folded  # With a run of one mark in place of each thing found.
        self.facts: list[Fact] = []

    def blank(self, start: int, end: int, mark: str) -> None:
        self.rest = self.rest[:start] + MARKS[mark] * (end - start) + self.rest[end:]

    def add(self, kind: FactKind, start: int, end: int, **values: Any) -> None:
        self.facts.append(Fact(kind, self.text[start:end], Place("body", start=start, end=end), **values))
        self.blank(start, end, kind.upper())

    def revise(self, fact: Fact, **values: Any) -> Fact:
        revised = replace(fact, **values)
        self.facts[self.facts.index(fact)] = revised
        return revised

    def of_kind(self, *kinds: FactKind) -> list[Fact]:
        """In text order. With no kinds, every fact."""
        return sorted((fact for fact in self.facts if not kinds or fact.kind in kinds), key=span)

    def before(self, pattern: re.Pattern[str], position: int, floor: int = 0) -> re.Match[str] | None:
        """A match of a pattern that ends in `$`, which then means `position`."""
        return pattern.search(self.rest, max(floor, position - _REACH), position)

    def after(self, pattern: re.Pattern[str], position: int) -> re.Match[str] | None:
        return pattern.match(self.rest, position)

    def between(self, first: Fact, second: Fact) -> str:
        return self.rest[span(first)[1] : span(second)[0]]


def span(fact: Fact) -> tuple[int, int]:
    return fact.place.start, fact.place.end or fact.place.start
