"""Rows of names as rooming lists: who is in which room, for each booking."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bookings.reading.grammar import Grammar, fold
from bookings.reading.tables.fields import DATE_FIELDS, Column
from bookings.reading.tables.lines import Line
from bookings.reading.tables.plan import Plan
from bookings.reading.tables.words import says
from bookings.reading.units import Fact, Guest, Place, RoomingOption, Unit

Rows = Sequence[tuple[Line, Unit]]


def is_name_list(plan: Plan, rows: Rows) -> bool:
    """Whether the rows can only be guests, and not bookings that have a name each."""
    if not plan.names.columns or (plan.having("status", "tick") and not plan.having("room_number")):
        return False
    several_rooms = any(fact.kind == "room" and (fact.number or 0) > 1 for _, unit in rows for fact in unit.facts)
    if several_rooms or _each_its_own_booking(rows) or any(column.purpose == "old" for column in plan.names.columns):
        return False
    return bool(plan.having("room_number", "personal")) or not plan.having(*DATE_FIELDS)


def rooming_options(plan: Plan, rows: Rows, grammar: Grammar) -> list[RoomingOption]:
    if not plan.names.columns or (plan.having(*DATE_FIELDS) and _each_its_own_booking(rows)):
        return []
    lists: dict[str, _List] = {}
    rooms = _Rooms(plan, rows, grammar)
    for line, unit in rows:
        targets = tuple(fact for fact in unit.facts if fact.kind == "reference" and not fact.aside)
        listed = lists.setdefault(targets[0].text if targets else "", _List(targets))
        listed.units.append(unit.place)
        names = [name for name in _names(unit) if _is_in(name, line) and not says("guest_notes", name.text)]
        room = rooms.of(line, unit, len(names))
        if all(action.means != "CANCEL" for action in unit.actions):
            listed.add(names, room)
    return [RoomingOption(tuple(one.guests), tuple(one.units), one.targets) for one in lists.values() if one.guests]


def form_option(fields: Sequence[Unit]) -> list[RoomingOption]:
    """A form's names, with a room for each line that has any."""
    named = [(unit, _names(unit)) for unit in fields if _names(unit)]
    guests = tuple(
        Guest(name.text, str(room), name.place) for room, (_, names) in enumerate(named, 1) for name in names
    )
    targets = tuple(fact for unit in fields for fact in unit.facts if fact.kind == "reference" and not fact.aside)
    return [RoomingOption(guests, tuple(unit.place for unit, _ in named), targets)] if len(guests) > 1 else []


def _names(unit: Unit) -> list[Fact]:
    return [fact for fact in unit.facts if fact.kind == "name" and not fact.old and not fact.aside]


@dataclass
class _List:
    targets: tuple[Fact, ...]
    guests: list[Guest] = field(default_factory=list)
    units: list[Place] = field(default_factory=list)
    parties: set[frozenset[str]] = field(default_factory=set)

    def add(self, names: list[Fact], room: str) -> None:
        party = frozenset(" ".join(sorted(re.findall(r"\w+", fold(name.text)))) for name in names)
        if len(party) < 2 or party not in self.parties:  # Two who share are often listed under each other.
            self.parties.add(party)
            self.guests += [Guest(name.text, room, name.place) for name in names]


class _Rooms:
    """Tells, row by row, which room the guests are in."""

    def __init__(self, plan: Plan, rows: Rows, grammar: Grammar) -> None:
        self._grammar = grammar
        self._type = next(iter(plan.having("room_type")), None)
        self._number = next(iter(plan.having("room_number")), None)
        if self._number and not any(line.cell(self._number.position).text for line, _ in rows):
            self._number = None  # Left for the hotel to fill in.
        spanning = (column for column in plan.having("serial", "room_type", "count") if _spans_rows(column, rows))
        self._marker = self._number or next(spanning, None)
        self._room_per_row = any(len(_names(unit)) > 1 for _, unit in rows)
        self._ticked = [column.position for column in plan.having("room")]
        self._labels: dict[tuple[str, str], str] = {}
        self._room = ""
        self._kind = ""
        self._sleeping = 0
        self._count = 0

    def of(self, line: Line, unit: Unit, guests: int) -> str:
        kind = line.cell(self._type.position).text if self._type else ""
        cell = line.cell(self._marker.position) if self._marker else None
        written = cell.text if cell and not says("ditto", cell.text) else ""
        if (
            self._marker
            and self._marker.field != "room_type"
            and written
            and self._marker.field not in ("room", "count")
        ):
            self._room = self._labelled(written, kind)
        elif self._starts_a_room(line, kind, written):
            self._count += 1
            self._room, self._sleeping = f"{self._count}" if not self._labels else f"+{self._count}", 0
        self._kind = kind or self._kind
        self._sleeping += guests
        return self._room

    def _labelled(self, written: str, kind: str) -> str:
        """Numbers may start again for each room type."""
        if written == self._room or self._room.endswith(f" {written}") and kind in ("", self._kind):
            return self._room if kind in ("", self._kind) or not self._is_full() else f"{kind} {written}"
        taken = any(number == written and other not in ("", kind) for number, other in self._labels) and kind
        self._sleeping = 0
        return self._labels.setdefault((written, kind), f"{kind} {written}" if taken else written)

    def _starts_a_room(self, line: Line, kind: str, written: str) -> bool:
        if not self._room:
            return True
        if self._ticked and not self._number:
            return any(line.cell(position).text and not line.hangs(position) for position in self._ticked)
        if self._marker:
            own_kind = self._type and kind and not line.hangs(self._type.position) and kind != self._kind
            return bool(own_kind) or (bool(written) and not line.hangs(self._marker.position))
        return self._room_per_row or not kind or kind != self._kind or self._is_full()

    def _is_full(self) -> bool:
        code = self._grammar.index.resolve(self._kind)
        room_types = self._grammar.context.hotel.room_types
        return self._sleeping >= next((room.sleeps for room in room_types if room.code == code), 2)


def _spans_rows(column: Column, rows: Rows) -> bool:
    """Whether a column has one value for each room: merged, left blank, or numbered alike for those who share."""
    texts = [line.cell(column.position).text for line, _ in rows]
    if any(line.hangs(column.position) for line, _ in rows) or (texts[0] and not all(texts)):
        return True
    return (
        column.field == "serial"
        and len(set(texts)) < len(texts)
        and any(a == b for a, b in zip(texts, texts[1:], strict=False))
    )


def _each_its_own_booking(rows: Rows) -> bool:
    references = [unit.facts[0].text for _, unit in rows if unit.facts and unit.facts[0].kind == "reference"]
    own = any(unit.facts and _is_in(unit.facts[0], line) for line, unit in rows[:1])
    return own and len(set(references)) > len(rows) / 2


def _is_in(fact: Fact, line: Line) -> bool:
    return (fact.place.column if line.turned else fact.place.row) == line.index
