"""A table's rows as units, each with the facts that it states and those that it takes from above."""

from dataclasses import dataclass, field, replace

from bookings.reading.tables.columns import read_columns
from bookings.reading.tables.fields import Column, column_for
from bookings.reading.tables.lines import Line
from bookings.reading.tables.marks import STRUCK, Marks, revision_actions, unstruck
from bookings.reading.tables.months import Month
from bookings.reading.tables.plan import Group, Plan
from bookings.reading.tables.remarks import aside_facts, remark_of
from bookings.reading.tables.sections import Table
from bookings.reading.tables.shapes import Shape, Shapes
from bookings.reading.tables.statuses import is_status, status_of
from bookings.reading.tables.surroundings import Surroundings
from bookings.reading.tables.values import number_in
from bookings.reading.tables.words import cell_words, says
from bookings.reading.units import Fact, SourceAction, Unit


@dataclass(slots=True)
class Booking:
    """What a row says of its booking, which the next row may leave unsaid."""

    references: list[Fact] = field(default_factory=list)
    names: list[Fact] = field(default_factory=list)
    stay: list[Fact] = field(default_factory=list)
    statuses: list[SourceAction] = field(default_factory=list)


class RowReader:
    def __init__(self, table: Table, shapes: Shapes, month: Month) -> None:
        self._month = month
        self._shapes = shapes
        self._grammar = shapes.grammar
        self.plan = Plan(read_columns(table, shapes, month), self._grammar, month)
        self._marks = Marks(self.plan, table.rows, self._grammar.context.hotel)
        self._item = next(iter(self.plan.having("item")), None)
        self._item_plans: dict[object, Plan] = {}
        self._remarks = self.plan.having("remark", "service")
        self._worded = self.plan.having("remark", "status")
        self._total = next(iter(self.plan.having("total")), None)
        self._leaves_blanks = any(map(self._only_adds_rooms, table.rows[:200]))
        self._dittos = frozenset(cell_words()["ditto"])
        self._last = Booking()
        self._lines: list[Line] = []

    def begin_section(self) -> None:
        self._last = Booking()

    def read(self, written: Line, around: Surroundings, paragraph: int) -> Unit:
        if around.month != self._month:
            self._month, self.plan = around.month, Plan(self.plan.columns, self._grammar, around.month)
        line = self._without_dittos(written)
        self._lines.append(line)
        has_struck = any([cell.struck for cell in line.cells])  # noqa: C419 - a list is quicker for a few cells
        struck = has_struck and self._marks.is_struck(line)
        if struck:
            line = unstruck(line)
        plan = self._plan_for(line) if self._item else self.plan
        own = Booking(plan.references.facts(line), plan.names.facts(line), plan.stay.facts(line))
        own.statuses = self._marks.statuses(line)
        rooms = plan.rooms.facts(line)
        if not own.stay or not rooms or (own.references and own.references[0].place.end is not None):
            own.statuses += self._marks.stray_statuses(line, own.references)
        if not (own.references or own.names or own.stay or own.statuses) and self._is_no_room_line(rooms, line):
            return Unit(written.row_text(), line.place(), "row", paragraph=paragraph)
        booking = self._last = self._continued(own, line, around)
        if plan.nightly:
            rooms = plan.runs_of_nights(line, rooms)
        facts = [*booking.references, *booking.names, *booking.stay, *rooms, *plan.terms.facts(line)]
        actions = [*booking.statuses, *self._marks.colours(line), *([STRUCK] if struck else ())]
        if around.version == "OLD" or any(status_of(status.detail) == "OLD" for status in booking.statuses):
            facts = [fact if fact.kind == "reference" else replace(fact, old=True) for fact in facts]
        actions += revision_actions(facts, line.cells, plan.columns)
        remark = self._remark(line) if self._remarks else ""
        facts += self._asides(line) if self._worded else ()
        doubt = self._check_total(line, rooms) if self._total else ""
        return Unit(
            written.row_text(), line.place(), "row", tuple(facts), tuple(actions), remark, paragraph, doubt=doubt
        )

    def _is_no_room_line(self, rooms: list[Fact], line: Line) -> bool:
        """A printed form lists every room type, wanted or not; and other matter may follow in the same columns."""
        counts = [line.cell(column.position) for column in self.plan.having("count")]
        if not rooms or not counts or self.plan.nightly or any(room.number is not None for room in rooms):
            return False
        if any(cell.broken or says("undecided", cell.text) or cell.text[:1].isdigit() for cell in counts):
            return False
        return not self.plan.references.columns or not self._grammar.index.resolve(rooms[0].text)

    def _without_dittos(self, line: Line) -> Line:
        dittos = [p for p, cell in enumerate(line.cells) if cell.text.lower() in self._dittos]
        if not dittos:
            return line
        cells = list(line.cells)
        for position in dittos:
            is_a_status = any(column.position == position for column in self._worded) and status_of(
                cells[position].text
            )
            above = next((above for above in reversed(self._lines) if above.cell(position).text), None)
            if above and not is_a_status:
                place = above.place_of(position)
                cells[position] = replace(above.cell(position), merged_from=(place.row, place.column or 0))
        return replace(line, cells=cells)

    def _plan_for(self, line: Line) -> Plan:
        """The plan for a row whose old and new values are of the field that one of its cells names."""
        assert self._item
        label = self._shapes.label(line.cell(self._item.position).text)
        versions = self.plan.having("version")
        shapes = (self._shapes.of(line.cell(column.position)) for column in reversed(versions))
        shape: Shape = next((shape for shape in shapes if shape != "blank"), "blank")
        if (label, shape) not in self._item_plans:
            named = column_for(0, [label], shape, self._shapes)
            if named.field in ("unknown", "other", "remark", "service", "version", "status", "tick"):
                return self.plan
            columns = [
                Column(c.position, named.field, label, shape, c.purpose, named.mention) if c in versions else c
                for c in self.plan.columns
            ]
            self._item_plans[label, shape] = Plan(columns, self._grammar)
        return self._item_plans[label, shape]

    def _continued(self, own: Booking, line: Line, around: Surroundings) -> Booking:
        """Fills in what the row leaves blank because the row above, or the sheet, has said it."""
        last, plan = self._last, self.plan
        if not own.references and self._is_blank(plan.references, line) and self._continues(own, line):
            own.references = last.references
            own.names = own.names or (last.names if self._is_blank(plan.names, line) else [])
        if (not own.stay or not own.statuses) and _texts(own.references) == _texts(last.references):
            same_booking = bool(own.references) or not own.names or _texts(own.names) == _texts(last.names)
            in_a_list = bool(plan.having("room_number"))
            versions = any(status_of(status.detail) in ("OLD", "FRESH") for status in own.statuses + last.statuses)
            if not own.stay and (same_booking or in_a_list) and not versions and not self._item:
                own.stay = last.stay if self._is_blank(plan.stay, line) else []
            if own.stay is last.stay or (own.references is last.references and own.references):
                own.statuses = own.statuses or ([] if versions else last.statuses)
        if not plan.references.columns:
            own.references = around.references
        if not plan.names.columns and not plan.references.columns:
            own.names = around.names
        if around.stay and not plan.nightly and not any(column.field != "nights" for column in plan.stay.columns):
            own.stay = [
                *(f for f in around.stay if f.kind == "date" or not own.stay),
                *(f for f in own.stay if f.kind == "nights" and f not in around.stay),
            ]
        return own

    def _continues(self, own: Booking, line: Line) -> bool:
        last = self._last
        if own.names and own.stay and last.names and not self.plan.having("room_number"):
            return False
        if not own.stay or _texts(own.stay) == _texts(last.stay):
            return True
        if any(status_of(status.detail) == "OLD" for status in last.statuses):
            return True
        # With dates of its own it may be a booking whose reference was forgotten, unless blanks are this table's way.
        serials = self.plan.having("serial")
        return (
            not line.cell(serials[0].position).text
            if serials
            else self._leaves_blanks or not self.plan.references.columns
        )

    def _only_adds_rooms(self, line: Line) -> bool:
        plan = self.plan
        return (
            self._is_blank(plan.references, line) and self._is_blank(plan.stay, line) and bool(plan.rooms.facts(line))
        )

    @staticmethod
    def _is_blank(group: Group, line: Line) -> bool:
        return not any((cell := line.cell(column.position)).text or cell.broken for column in group.columns)

    def _remark(self, line: Line) -> str:
        cells = line.own_cells([column.position for column in self._remarks])
        remarks = (remark_of(column, cell.text) for column, cell in zip(self._remarks, cells, strict=True))
        return "; ".join(filter(None, remarks))

    def _asides(self, line: Line) -> list[Fact]:
        return [
            fact
            for column in self._worded
            if len(text := line.cell(column.position).text) > 3 and (not is_status(text) or not text.isalpha())
            for fact in aside_facts(text, line.place_of(column.position), self._grammar)
        ]

    def _check_total(self, line: Line, rooms: list[Fact]) -> str:
        assert self._total
        stated = number_in(line.cell(self._total.position).text, self._grammar)
        counted = sum(room.number or 0 for room in rooms if not room.old)
        of_rooms = not self._total.label.tags.isdisjoint({"rooms", "count"}) and self.plan.having("room")
        if of_rooms and stated and stated != counted and not any(room.role or room.number is None for room in rooms):
            return f"The row's total is {stated} rooms, but its room types add up to {counted}."
        return ""


def _texts(facts: list[Fact]) -> list[str]:
    return [fact.text for fact in facts]
