"""Days of the month written alone, under a title that names the month."""

import re
from dataclasses import replace
from datetime import date

from bookings.reading.grammar import Grammar, fold
from bookings.reading.tables.shapes import NOWHERE
from bookings.reading.tables.words import HAN
from bookings.reading.units import Fact
from bookings.vocabulary.patterns import Patterns

Month = tuple[date, ...]  # Its middle, as the grammar's anchor; empty if no month is named.

_BARE_DAY = re.compile(rf"\d{{1,2}}(?: ?[{HAN}](?<!月)|st|nd|rd|th|\.)?(?![\d./{HAN}]| ?[a-z]{{3}})")
_CHINESE_MONTH = re.compile(r"(?<![\d\-、~至到])(?:\d{4}年)?(?:\d{1,2}|[一二三四五六七八九十]{1,2})月(?!\d)")
_NAMED_MONTH = Patterns("dates")(r"(?<![a-z])(?:{months})(?![a-z])(?: \d{4})?")


def month_in(title: str, grammar: Grammar) -> Month:
    folded = fold(title)
    firsts = [f"{month}1日" for month in _CHINESE_MONTH.findall(folded)]
    firsts += [f"1 {month[0]}" for month in _NAMED_MONTH.finditer(folded)]
    found = grammar.dates(firsts[0], NOWHERE) if len(firsts) == 1 else ()
    return tuple(day.replace(day=15) for fact in found[:1] for day in fact.days)


def counted_from(anchor: tuple[date, ...], fact: Fact, grammar: Grammar) -> Fact:
    """A bare day as such a day near the anchor. Any other date stays as it is."""
    bare = _BARE_DAY.fullmatch(fold(fact.text)) if anchor and fact.kind == "date" else None
    again = grammar.dates(fact.text, NOWHERE, anchor) if bare else ()
    return replace(fact, days=again[0].days, doubt="") if again else fact
