"""What each record is, from its own marks, those of the rows around it, and the words around the table."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from bookings.embedded.tables.intents import Intents
from bookings.embedded.tables.marks import STANDING, mark_of
from bookings.embedded.tables.meanings import Meanings
from bookings.embedded.tables.notes import TASKS
from bookings.embedded.tables.records import Record
from bookings.embedded.tables.requests import ALLOTMENTS, NOTHING, UNCLEAR
from bookings.embedded.tables.sheets import Sheet

_VIVID = ("yellow", "red", "green", "orange", "pink", "red text")
_NO_STRIPES = ("yellow", "red", "red text")  # Nobody shades every other row so, for ease of reading.


@dataclass(eq=False)
class Verdict:
    record: Record
    asks: str  # A task's type, NOTHING or UNCLEAR.
    marked: bool = False  # The row says so itself.
    doubtful: bool = False  # It gives its task, and a risk item beside it.


class Judge:
    def __init__(self, intents: dict[Sheet, Intents], meanings: Meanings) -> None:
        self._intents, self._meanings = intents, meanings
        sheets = list(intents)
        self._marks = {record: self._mark(record, intents[sheet]) for sheet in sheets for record in sheet.records}
        tables: dict[object, list[Record]] = defaultdict(list)
        for record in self._marks:
            tables[record.table].append(record)
        for records in tables.values():
            self._spread_over_bookings(records)
        self._selective = {table for table, records in tables.items() if self._picks_rows(records)}
        self._selective |= {record.table for sheet in sheets if sheet.marked_elsewhere for record in sheet.records}
        self._selective_files = {
            sheet.file for sheet in sheets if sheet.file and any(r.table in self._selective for r in sheet.records)
        }
        self._coloured = {record for records in tables.values() for record in _oddly_coloured(records)}
        self._partly_ticked = {record.table for record, mark in self._marks.items() if mark == STANDING}
        self._marks_new_rows = not {"NEW", STANDING}.isdisjoint(self._marks.values()) or meanings.explains_colours
        self._marks_are_lost = meanings.speaks_of_unseen_marks and not self._selective and not any(self._marks.values())

    def verdicts(self) -> list[Verdict]:
        verdicts = []
        for sheet, intents in self._intents.items():
            if intents.is_only_information() and not any(record.kind == "guest" for record in sheet.records):
                verdicts += [Verdict(record, NOTHING) for record in sheet.records]
            else:
                verdicts += [_as_allotment(self._verdict(record, sheet, intents), intents) for record in sheet.records]
        return verdicts

    def _mark(self, record: Record, intents: Intents) -> str:
        mark = mark_of(record, self._meanings)
        if mark != "UPDATE" or record.actions or self._meanings.of_keys(record):
            return mark
        if record.asides:  # Among rooms to be booked, "add one single" is one more of them.
            return "" if intents.of(record).asks == "NEW" else mark
        return "" if intents.cancels_whole_bookings(record) else mark  # Under a header such as "Rooms to cancel".

    def _verdict(self, record: Record, sheet: Sheet, intents: Intents) -> Verdict:
        mark = self._marks[record]
        if mark and mark != STANDING:
            return Verdict(record, mark, marked=True)
        verdict = self._unmarked(record, sheet, intents)
        verdict.doubtful |= record in self._coloured and verdict.asks in ("NEW", "CANCEL") and not intents.says_all
        verdict.doubtful |= not mark and verdict.asks == "NEW" and record.table in self._partly_ticked
        if mark == STANDING and verdict.asks in (UNCLEAR, "UPDATE") and not self._marks_are_lost:
            verdict.asks = NOTHING
        return verdict

    def _unmarked(self, record: Record, sheet: Sheet, intents: Intents) -> Verdict:
        intent, rest = intents.of(record), self._meanings.of_the_rest
        beside_marked = record.table in self._selective
        others_marked = beside_marked or sheet.file in self._selective_files or self._meanings.explains_colours
        is_a_stay = intent.asks == "NEW" and record.values.has_stay and (intents.asks_to_book or not record.reference)
        is_cancelled = intent.asks == "CANCEL" and not intent.contested
        if (record.kind == "guest" and not is_a_stay and not is_cancelled) or intent.asks == "ROOMING_LIST":
            return Verdict(record, "ROOMING_LIST")
        if intent.local and not beside_marked:
            return Verdict(record, intent.asks)
        if rest in TASKS and (others_marked or not intent.asks):
            return Verdict(record, rest)
        if others_marked and intents.asks_to_book and not rest and not self._marks_new_rows:
            return Verdict(record, "NEW", doubtful=not intents.says_all)  # Its few marks may be mere corrections.
        if others_marked:
            unexplained = record in self._coloured and not self._meanings.of_colours(record)
            return Verdict(record, UNCLEAR if unexplained else NOTHING, marked=unexplained)
        if self._marks_are_lost:
            return Verdict(record, UNCLEAR)
        is_blank = intents.is_of_remarks and not (record.values.departure or record.values.nights)
        if (record.remarks or is_blank) and not record.values.rooms and intent.asks not in ("CANCEL", "UPDATE", "NEW"):
            if not intent.asks and not intents.has_services:
                return Verdict(record, UNCLEAR)
            return Verdict(record, "TRACE" if intent.asks != NOTHING or record.target else NOTHING)
        return Verdict(record, intent.asks or UNCLEAR, doubtful=intent.contested)

    def _spread_over_bookings(self, records: list[Record]) -> None:
        """A new booking that takes several rows is often marked on the first alone."""
        for first, second in pairwise(records):
            same = first.target and (first.target, first.values.stay) == (second.target, second.values.stay)
            if same and not self._marks[second] and self._marks[first] in ("NEW", "ALLOTMENT_HOLD"):
                self._marks[second] = self._marks[first]

    def _picks_rows(self, records: list[Record]) -> bool:
        """Whether a table marks the rows to act on, so that the others are only there to be seen."""
        picked = [record for record in records if self._marks[record] in (*TASKS, UNCLEAR)]
        compares = any(record.marked("old_and_new") for record in records)
        return (bool(picked) or compares) and len(picked) < len(records)


def _oddly_coloured(records: list[Record]) -> list[Record]:
    coloured = [any(action["detail"] in _VIVID for action in record.marked("colour")) for record in records]
    striped = len(records) > 3 and all(first != second for first, second in pairwise(coloured))
    striped &= not any(action["detail"] in _NO_STRIPES for record in records for action in record.marked("colour"))
    return [] if all(coloured) or striped else [record for record, has in zip(records, coloured, strict=True) if has]


def _as_allotment(verdict: Verdict, intents: Intents) -> Verdict:
    """In a table of allotments, "new" and "cancel" mean hold and release. Rooms "held" for a tour are booked."""
    record = verdict.record
    if verdict.asks == "ALLOTMENT_HOLD" and record.target and not intents.names_allotments:
        verdict.asks = "NEW" if not verdict.marked else UNCLEAR
        return verdict
    of_allotments = intents.of(record).asks in ALLOTMENTS and (intents.names_allotments or not record.target)
    nameless = not record.target and intents.about_allotments and record.values.has_stay
    if not (of_allotments or nameless) or (record.name and verdict.asks not in ALLOTMENTS):
        return verdict
    record.name = None  # It can only be the name of a period or an event.
    directions = {room.mode for room in record.values.rooms if room.number}
    if verdict.asks == "UPDATE":  # A new total cannot be told as rooms to hold or to give back.
        by_direction = {"ADD": "ALLOTMENT_HOLD", "REMOVE": "ALLOTMENT_RELEASE"}
        changes = directions - {"TOTAL"} if record.old.rooms else directions
        verdict.asks = by_direction.get(min(changes), UNCLEAR) if len(changes) == 1 else UNCLEAR
    elif verdict.asks in ("NEW", "CANCEL") and (verdict.marked or intents.names_allotments):
        verdict.asks = "ALLOTMENT_HOLD" if verdict.asks == "NEW" else "ALLOTMENT_RELEASE"
    if verdict.asks in ALLOTMENTS and directions == {"REMOVE"}:
        verdict.asks = "ALLOTMENT_RELEASE"
    return verdict
