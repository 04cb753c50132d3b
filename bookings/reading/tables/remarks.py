"""A row's or a form's free text."""

from collections.abc import Iterator
from dataclasses import replace

from bookings.reading.grammar import Grammar
from bookings.reading.tables.fields import Column
from bookings.reading.tables.words import is_nothing, says
from bookings.reading.units import Fact, Place


def remark_of(column: Column, text: str) -> str:
    """Under a header such as "Extra bed", a value means nothing without it."""
    if not text or text == "0" or is_nothing(text):
        return ""
    if column.field == "service":
        return "" if says("undecided", text) else f"{column.label.text.rstrip(' :：')}: {text}"
    return text


def aside_facts(text: str, place: Place, grammar: Grammar) -> Iterator[Fact]:
    return (replace(fact, aside=True) for fact in grammar.facts(text, place))
