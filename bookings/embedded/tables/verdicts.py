"""What each record is: a task of some type, nothing, or unclear."""

from collections import defaultdict
from dataclasses import dataclass

from bookings.embedded.tables.intents import ALLOTMENTS, Intents
from bookings.embedded.tables.meanings import Meanings, meaning_of
from bookings.embedded.tables.notes import TASKS, clauses, has_cue, likeliest
from bookings.embedded.tables.records import Record
from bookings.embedded.tables.requests import NOTHING
from bookings.embedded.tables.sheets import Sheet
from bookings.embedded.tables.statements import stated_values
from bookings.reading.tables.statuses import is_status, status_of

UNCLEAR = "UNCLEAR"
_STANDING = "STANDING"
_VIVID = ("yellow", "red", "green", "orange", "pink", "red text")


@dataclass(eq=False)
class Verdict:
    record: Record
    asks: str  # A task's type, NOTHING or UNCLEAR.
    marked: bool = False  # The row says so itself.
    doubtful: bool = False  # It gives its task, and a risk item beside it.


def judge(sheets: list[Sheet], intents: dict[Sheet, Intents], meanings: Meanings) -> list[Verdict]:
    marks = {record: _mark(record, meanings) for sheet in sheets for record in sheet.records}
    tables: dict[object, list[Record]] = defaultdict(list)
    for record in marks:
        tables[record.table].append(record)
    for records in tables.values():
        _spread_over_bookings(records, marks)
    selective = {table for table, records in tables.items() if _picks_rows(records, marks)}
    selective |= {record.table for sheet in sheets if sheet.marked_elsewhere for record in sheet.records}
    coloured = {record for records in tables.values() for record in _oddly_coloured(records)}
    files = {
        sheet.file for sheet in sheets if sheet.file and any(record.table in selective for record in sheet.records)
    }
    verdicts = []
    for sheet in sheets:
        informs = intents[sheet].is_only_information()
        for record in sheet.records:
            mark = marks[record]
            if informs:
                verdict = Verdict(record, NOTHING)
            elif mark and mark != _STANDING:
                verdict = Verdict(record, mark, marked=True)
            else:
                others_marked = record.table in selective or sheet.file in files or meanings.speaks_of_colours
                verdict = _unmarked(record, intents[sheet], meanings, others_marked, record.table in selective)
                verdict.doubtful |= record in coloured and verdict.asks in TASKS and not intents[sheet].says_all
                if mark == _STANDING and verdict.asks in (UNCLEAR, "UPDATE"):
                    verdict.asks = NOTHING
            verdicts.append(_as_allotment(verdict, intents[sheet]))
    return verdicts


def _unmarked(
    record: Record, intents: Intents, meanings: Meanings, others_marked: bool, beside_marked: bool
) -> Verdict:
    intent = intents.of(record)
    if record.kind == "guest" and intent.asks in ("", "UPDATE", "TRACE", "ROOMING_LIST", NOTHING):
        return Verdict(record, "ROOMING_LIST")
    if intent.asks == "ROOMING_LIST" or (intent.local and not beside_marked):
        return Verdict(record, intent.asks)
    if meanings.of_the_rest in TASKS and (others_marked or not intent.asks):
        return Verdict(record, meanings.of_the_rest)
    if others_marked:
        return Verdict(record, NOTHING)
    if record.remarks and not record.values.rooms and intent.asks not in ("CANCEL", "UPDATE", "NEW"):
        return Verdict(record, "TRACE")
    return Verdict(record, intent.asks or UNCLEAR, doubtful=intent.contested and intent.asks != NOTHING)


def _mark(record: Record, meanings: Meanings) -> str:
    """What the row's own marks say, or ""."""
    if record.kind == "guest":
        return ""
    status = _status(record)
    others = {meaning or UNCLEAR for meaning in meanings.of_colours(record)}
    if record.marked("struck"):
        others = {NOTHING if meanings.of_striking == NOTHING else "CANCEL"}
    elif _has_changed(record) and status not in ("NEW", "CANCEL", *ALLOTMENTS):
        others = others & {"CANCEL"} or {"UPDATE"}
    if status in TASKS:
        clash = {status, *others} >= {"CANCEL", "NEW"} or {status, *others} >= {"CANCEL", "UPDATE"} and not record.old
        return UNCLEAR if clash and status != "UPDATE" else status
    if others and status == NOTHING and others & set(TASKS) and not record.marked("struck"):
        return UNCLEAR
    if len(others) > 1:
        others -= {NOTHING}
    return (others.pop() if len(others) == 1 else UNCLEAR) if others else status


def _status(record: Record) -> str:
    said = [_status_words(action.get("means"), action.get("detail", "")) for action in record.marked("status")]
    if not said or set(said) == {_STANDING}:
        said += [status for unit in record.remarks if (status := _remark_status(unit["remark"], record))]
    tasks = {status for status in said if status in TASKS}
    if len(tasks) > 1:
        return "CANCEL" if tasks == {"NEW", "CANCEL"} else UNCLEAR
    return tasks.pop() if tasks else next((s for s in (NOTHING, _STANDING, UNCLEAR) if s in said), "")


def _status_words(means: str | None, words: str) -> str:
    status = status_of(words)
    if means == "UNCHANGED" or status == "TENTATIVE":
        return NOTHING
    if not is_status(words) and likeliest(words, 0.8) in ("NEGATION", "POSSIBILITY"):
        return NOTHING
    if means == "NEW" and not is_status(words) and likeliest(words, 0.6) == "UPDATE":
        return "UPDATE"  # "Add two twins"
    return means or (_STANDING if status == _STANDING else meaning_of(words) or UNCLEAR)


def _remark_status(remark: str, record: Record) -> str:
    """A remark is the row's status where it begins with one, or plainly asks to cancel or change."""
    first = next(iter(clauses(remark.replace("(", ",").replace("（", ","))), "")
    status = status_of(first)
    if is_status(first) and status in ("NEW", "UPDATE", "CANCEL", *ALLOTMENTS):
        return status
    if is_status(first) and status in ("UNCHANGED", "TENTATIVE") and likeliest(remark) != "PAYMENT":
        return NOTHING
    label = likeliest(remark, 0.8)
    if has_cue("becoming", remark) and stated_values(record.asides) and label not in ("TRACE", "POSSIBILITY"):
        return "UPDATE"
    if label == "CANCEL" and status_of(remark) == "CANCEL":
        return label
    if label == "UPDATE" and (status_of(remark) == "UPDATE" or any(fact.get("old") for fact in record.asides)):
        return label
    if label == "NEW" and status_of(remark) == "NEW":
        return label
    return NOTHING if label in ("POSSIBILITY", "NEGATION") and status_of(remark) in ("TENTATIVE", "UNCHANGED") else ""


def _has_changed(record: Record) -> bool:
    if not record.marked("struck_value") and not record.marked("old_and_new"):
        return any(room.mode != "TOTAL" and room.number for room in record.values.rooms) and _is_signed(record)
    old, new = record.old, record.values
    if any(room.mode != "TOTAL" and room.number for room in new.rooms):
        return True
    if record.marked("old_and_new") and not new and not record.name:
        return False
    moved = any(was and now and was != now for was, now in zip(old.stay, new.stay, strict=True))
    recounted = bool(old.rooms) and (bool(new.rooms) or bool(record.marked("struck_value"))) and old.tally != new.tally
    return (
        moved or recounted or bool(record.old_name) or not old or (new.has_stay and not old.has_stay and not old.rooms)
    )


def _is_signed(record: Record) -> bool:
    return any(room.mode == "REMOVE" for room in record.values.rooms) or not record.values.has_stay


def _spread_over_bookings(records: list[Record], marks: dict[Record, str]) -> None:
    """A new booking that takes several rows is often marked on the first alone."""
    for first, second in zip(records, records[1:], strict=False):
        same = first.target and (first.target, first.values.stay) == (second.target, second.values.stay)
        if same and not marks[second] and marks[first] in ("NEW", "ALLOTMENT_HOLD"):
            marks[second] = marks[first]


def _picks_rows(records: list[Record], marks: dict[Record, str]) -> bool:
    """Whether a table marks the rows to act on, so that the others are only there to be seen."""
    picked = [record for record in records if marks[record] in (*TASKS, UNCLEAR)]
    compares = any(record.marked("old_and_new") for record in records)
    return (bool(picked) or compares) and len(picked) < len(records)


def _oddly_coloured(records: list[Record]) -> list[Record]:
    coloured = [any(action["detail"] in _VIVID for action in record.marked("colour")) for record in records]
    striped = len(records) > 3 and all(first != second for first, second in zip(coloured, coloured[1:], strict=False))
    return [] if all(coloured) or striped else [r for r, has in zip(records, coloured, strict=True) if has]


def _as_allotment(verdict: Verdict, intents: Intents) -> Verdict:
    """In a table of allotments, "new" and "cancel" mean hold and release."""
    record = verdict.record
    general = intents.of(record).asks
    nameless = not record.target and intents.about_allotments and record.values.has_stay
    if record.name or not (general in ALLOTMENTS or (nameless and (verdict.marked or verdict.asks != "NEW"))):
        return verdict
    directions = {room.mode for room in record.values.rooms if room.number}
    if verdict.asks == "UPDATE":
        by_direction = {"ADD": "ALLOTMENT_HOLD", "REMOVE": "ALLOTMENT_RELEASE"}
        verdict.asks = by_direction.get(min(directions), UNCLEAR) if len(directions) == 1 else UNCLEAR
    elif verdict.asks in ("NEW", "CANCEL") and (not record.target or general in ALLOTMENTS):
        verdict.asks = "ALLOTMENT_HOLD" if verdict.asks == "NEW" else "ALLOTMENT_RELEASE"
    if verdict.asks in ALLOTMENTS and directions == {"REMOVE"}:
        verdict.asks = "ALLOTMENT_RELEASE"
    return verdict
