"""What each column of a table holds, decided once from its header, a sample of its cells and its neighbours."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bookings.reading.tables.fields import DATE_FIELDS, NAME_FIELDS, Column, column_for
from bookings.reading.tables.headers import heads_nights
from bookings.reading.tables.labels import Label
from bookings.reading.tables.lines import Line
from bookings.reading.tables.months import Month, counted_from
from bookings.reading.tables.sections import Table
from bookings.reading.tables.shapes import Shape, Shapes, unknown_room
from bookings.reading.tables.statuses import is_status
from bookings.reading.tables.values import dates_in, number_in
from bookings.reading.tables.words import cell_terms, says

_SAMPLE = 40
_LOWEST_PRICE = 60
_DAYS_OF_NOTICE = {14, 21, 28, 30, 45, 60, 90}


def read_columns(table: Table, shapes: Shapes, month: Month) -> list[Column]:
    return _Columns(table, shapes, month).decide()


class _Columns:
    def __init__(self, table: Table, shapes: Shapes, month: Month) -> None:
        self._month = month
        self._nightly = bool(table.header) and heads_nights(table.header[0], shapes)
        self._shapes = shapes
        self._header = table.header
        self._sample = table.rows[:_SAMPLE] + table.rows[_SAMPLE :: max(len(table.rows) // _SAMPLE, 1)]
        width = max(len(line.cells) for line in table.header + table.rows)
        self._all = [column for position in range(width) if (column := self._column(position))]

    def decide(self) -> list[Column]:
        self._settle_versions()
        self._settle_dates()
        self._settle_targets()
        self._settle_room_numbers()
        self._settle_numbers()
        self._settle_purposes()
        self._settle_lone_old()
        return self._all

    def _column(self, position: int) -> Column | None:
        cells = [line.cell(position) for line in self._sample if not line.spills(position)]
        shape = _usual(self._shapes.count(cell for cell in cells if cell.text))
        if shape == "blank" and (not self._header or self._header[-1].spills(position)):
            return None
        labels = list(self._labels(position))
        column = column_for(position, labels, shape, self._shapes)
        if self._nightly and self._shapes.of(self._header[0].cell(position)) in ("date", "number"):
            self._make_nightly(column, self._header[0])
        return column

    def _make_nightly(self, column: Column, heading: Line) -> None:
        grammar = self._shapes.grammar
        for fact in dates_in(heading.cell(column.position), grammar)[:1]:
            night = counted_from(self._month, fact, grammar)
            self._month = night.days
            column.field, column.mention, column.purpose = "count", "", ""
            column.night = replace(night, place=heading.place_of(column.position))

    def _labels(self, position: int) -> Iterator[Label]:
        seen = {""}
        for line in self._header:
            text = line.cell(position).text
            if not text and line is not self._header[-1] and self._header[-1].cell(position).text:
                text = self._unmerged_parent(line, position)
            if text not in seen:
                seen.add(text)
                yield self._shapes.label(text)

    def _unmerged_parent(self, line: Line, position: int) -> str:
        """The header to the left, which would span this column if the file had kept its merged cells."""
        left = max((filled for filled in line.filled() if filled < position), default=None)
        has_children = left is not None and self._header[-1].cell(left).text and not self._header[-1].hangs(left)
        return line.cell(left).text if has_children and left is not None else ""

    def _having(self, *fields: str) -> list[Column]:
        return [column for column in self._all if column.field in fields]

    def _numbers(self, column: Column) -> list[int]:
        numbers = (number_in(line.cell(column.position).text, self._shapes.grammar) for line in self._sample)
        return [number for number in numbers if number is not None]

    def _settle_versions(self) -> None:
        """A bare "Old" or "New" column is of the field that its cells all look like, if they do."""
        versioned = any(column.label.tags & {"old", "from"} for column in self._all)
        for column in self._having("item") if not versioned else ():
            column.field = "remark"
        if self._having("item"):
            for column in self._all:
                if column.field != "item" and column.label.tags & {"old", "new", "from", "to"}:
                    column.field = "version"
                    column.purpose = column.purpose or ("old" if "from" in column.label.tags else "new")
        for column in self._having("status", "version", "unknown", "count"):
            texts = {line.cell(column.position).text for line in self._sample} - {""}
            if is_status(column.label.text) and texts and all(says("ticks", text) for text in texts):
                column.field = "tick"
        for column in self._having("version"):
            if column.shape == "number" and not self._having("item"):
                column.field = "count"
        if self._having("version"):
            for column in self._having("status", "unknown", "remark"):
                texts = [line.cell(column.position).text for line in self._sample]
                if all(self._shapes.label(text).names_field for text in texts if text) and column.shape != "status":
                    column.field = "item"

    def _settle_dates(self) -> None:
        for column in self._having("stay"):
            if column.shape == "number" and self._having("arrival"):
                column.field = "nights"
        for old in (True, False):
            self._pair_dates([c for c in self._having(*DATE_FIELDS) if (c.purpose == "old") == old])
        dated = self._having(*DATE_FIELDS)
        if len(dated) == 1 and dated[0].field == "stay" and self._lists_nights(dated[0]):
            dated[0].field = "night"

    def _pair_dates(self, dated: list[Column]) -> None:
        vague = [column for column in dated if column.field == "stay"]
        arrivals = [column for column in dated if column.field == "arrival"]
        departures = [column for column in dated if column.field in ("departure", "last_night")]
        if arrivals and len(departures) > len(arrivals):  # The day that the tour itself departs.
            departures[0].field = "other"
        ranges = [column for column in vague if self._holds_ranges(column)]
        for column in vague:
            column.field = "other"
        if ranges and not (arrivals and departures):
            ranges[0].field = "stay"
        elif arrivals and not departures and vague and vague[-1].position > arrivals[0].position:
            vague[-1].field = "departure"
        elif not arrivals and (departures or len(vague) == 1) and vague:
            vague[-1].field = "arrival" if departures else "stay"
        elif not arrivals and vague:
            vague[-2].field, vague[-1].field = "arrival", "departure"

    def _holds_ranges(self, column: Column) -> bool:
        cells = (line.cell(column.position) for line in self._sample[:5])
        return any(sum(not f.old for f in dates_in(cell, self._shapes.grammar)) > 1 for cell in cells)

    def _lists_nights(self, column: Column) -> bool:
        if self._having("nights") or self._holds_ranges(column):
            return False
        found = (dates_in(line.cell(column.position), self._shapes.grammar) for line in self._sample)
        days = {day.toordinal() for facts in found for fact in facts for day in fact.days[:1]}
        references = {line.cell(c.position).text for c in self._having("reference") for line in self._sample}
        runs = sum(day + 1 in days for day in days) and len(references) < len(days)
        return bool(runs) or "nights" in column.label.tags

    def _settle_targets(self) -> None:
        unknown = self._having("unknown")
        named_so = [
            c for c in self._having("other", "remark") if c.shape == "code" and c.label.tags & {"booking", "serial"}
        ]
        unknown += [
            column for column in named_so if "money" not in column.label.tags and not self._having("room_number")
        ]
        if not self._having("reference"):
            for column in [c for c in unknown if c.shape == "code"][:1] or [c for c in unknown if c.shape == "digits"][
                :1
            ]:
                column.field = "reference"
        people = [column for column in unknown if column.shape == "person"]
        named = self._having(*NAME_FIELDS)
        for column in people:
            follows_a_name = named and not column.label.text and column.position == named[-1].position + 1
            if follows_a_name or not (named or self._having("reference")) or not self._header:
                column.field = "name"
                named.append(column)
        for column in self._having("name") if len(self._having("surname")) > len(self._having("given")) else ():
            if any(self._completes(surname, column) for surname in self._having("surname")):
                column.field = "given"
        if not self._having("reference", "confirmation", *NAME_FIELDS):
            for column in self._having("group_name")[:1]:
                column.field = "name"
        for column in self._having("unknown"):
            if column.shape == "text" and (not column.label.text or column is self._all[-1] or column.purpose):
                column.field = "remark"

    def _completes(self, surname: Column, name: Column) -> bool:
        """Beside "Surname", a column headed "Name" has the given name, if it is in the same script."""
        scripts = {self._sample[0].cell(column.position).text[:1] < "⺀" for column in (surname, name)}
        return abs(name.position - surname.position) == 1 and len(scripts) == 1

    def _settle_room_numbers(self) -> None:
        """Beside names, "Room" holds the room's number and not a number of rooms."""
        names = self._having(*NAME_FIELDS)
        for column in self._having("count") if names else ():
            numbers = self._numbers(column)
            if "count" in column.label.tags or not numbers or column.purpose:
                continue
            rising = numbers == sorted(numbers) and numbers[0] == 1 and numbers[-1] > 1
            leads = column.position < names[0].position
            if min(numbers) > 99 or (rising and leads) or not self._having(*DATE_FIELDS):
                column.field = "room_number"

    def _settle_numbers(self) -> None:
        """Columns of small numbers under a header that says nothing that we know."""
        for column in self._having("count"):
            if column.label.tags == {"release"} and self._holds_days(column):
                column.field = "other"
        for column in self._having("room"):
            if self._holds_prices(column):
                column.field = "other"
            elif self._having("room_type") and not self._shapes.room_named(column.mention) and column.label.tags:
                column.field, column.mention = "count", ""
        for column in self._having("unknown"):
            if column.shape == "number":
                self._settle_number(column)
        counts = [column for column in self._having("count") if not column.night]
        for column in counts:
            sums_up = "total" in column.label.tags and len(counts) > 1 and not column.purpose
            if sums_up or (self._having("room") and not self._having("room_type")):
                column.field = "total"
        if not self._having("room", "count"):
            for column in self._having("total") if self._having("room_type") else ():
                column.field = "count"

    def _settle_number(self, column: Column) -> None:
        numbers = self._numbers(column)
        at = self._all.index(column)
        beside = {other.field for other in self._all[max(at - 1, 0) : at + 2]}
        open_ended = self._having("arrival", "stay") and not self._having("departure", "nights", "last_night")
        after_arrival = at and self._all[at - 1].field in DATE_FIELDS and not self._holds_ranges(self._all[at - 1])
        if at == 0 and numbers == sorted(numbers) and self._all[1:] and self._all[1].field != "room_type":
            column.field = "serial"
        elif at == 0 and self._having(*NAME_FIELDS):
            column.field = "serial"
        elif open_ended and after_arrival and any(c.shape in ("number", "rooms") for c in self._all[at + 1 :]):
            column.field = "nights"
        elif self._having("room_type"):
            column.field = "count" if "room_type" in beside and not self._having("count") else "other"
        elif self._having("room") and ("room" not in beside or self._sums_the_rooms(column)):
            column.field = "other"
        elif self._having(*DATE_FIELDS, "reference", "room") and not self._having("count"):
            column.field, column.mention = (
                ("room", unknown_room(column.label.text)) if column.label.text else ("count", "")
            )

    def _holds_days(self, column: Column) -> bool:
        """Under a bare "Release", days of notice and not rooms."""
        texts = [line.cell(column.position).text for line in self._sample]
        worded = any(cell_terms("days").tags(text) for text in texts)
        beside_sales = any(other.purpose in ("used", "unused") for other in self._all)
        return worded or (set(self._numbers(column)) <= _DAYS_OF_NOTICE and not beside_sales)

    def _holds_prices(self, column: Column) -> bool:
        numbers = self._numbers(column)
        code = self._shapes.grammar.index.resolve(column.mention)
        stock = next((room.rooms for room in self._shapes.grammar.context.hotel.room_types if room.code == code), 0)
        return column.shape == "digits" or (bool(numbers) and min(numbers) > max(2 * stock, _LOWEST_PRICE))

    def _sums_the_rooms(self, column: Column) -> bool:
        """Whether a column is never less than the row's rooms, as a total or a number of people is."""
        grammar, rooms = self._shapes.grammar, self._having("room")
        return len(rooms) > 1 and all(
            (number_in(line.cell(column.position).text, grammar) or 0)
            >= sum(number_in(line.cell(room.position).text, grammar) or 0 for room in rooms)
            for line in self._sample
        )

    def _settle_purposes(self) -> None:
        counts = self._having("room", "count", "room_type")
        purposes = {column.purpose for column in counts}
        texts = [line.cell(column.position).text for column in counts for line in self._sample]
        signs = {text[0] for text in texts if text[1:].isdigit()}
        giving_back = purposes & {"release", "unused"} or {"hold", "remove"} <= purposes
        for column in counts:
            if column.field == "room_type" and column.purpose != "old":
                continue
            if giving_back:
                column.purpose = self._purpose_in_a_release(column, counts)
            elif column.purpose == "used" or ("used" in purposes and column.purpose == "hold"):
                column.purpose = "old"
            elif not column.purpose and "-" in signs and "+" not in signs and "difference" not in purposes:
                column.purpose = "difference"

    def _settle_lone_old(self) -> None:
        """With nothing newer beside them, "rooms booked" are simply the rooms."""
        valued = self._having("room", "count", "room_type", "nights", "version", *DATE_FIELDS, *NAME_FIELDS)
        if any(column.purpose not in ("", "old") or "used" in column.label.tags for column in valued):
            return
        for family in (self._having("room", "count"), self._having(*DATE_FIELDS), self._having("room_type")):
            if all(column.purpose == "old" for column in family):
                for column in family:
                    column.purpose = ""

    def _purpose_in_a_release(self, column: Column, counts: list[Column]) -> str:
        """Beside what is given back, what was held and what was sold are only how that was worked out."""
        releases = [other for other in counts if other.purpose in ("release", "remove")]
        if column.purpose in ("release", "remove"):
            return "release"
        if column.purpose == "unused" and not releases:
            return "unused"
        grammar = self._shapes.grammar
        both = any(
            number_in(line.cell(column.position).text, grammar) and number_in(line.cell(other.position).text, grammar)
            for line in self._sample
            for other in releases
        )
        return "hold" if column.purpose == "add" or (column.purpose == "hold" and releases and not both) else "old"


def _usual(counts: Counter[Shape]) -> Shape:
    if not counts:
        return "blank"
    values = Counter({shape: n for shape, n in counts.items() if shape not in ("text", "status")})
    if values and 2 * values.total() >= counts.total():
        return values.most_common(1)[0][0]
    return counts.most_common(1)[0][0]
