"""A cover note that asks for only some rows, by their position: "the last two are new"."""

from bookings.embedded.tables.meanings import meaning_of
from bookings.embedded.tables.naming import Bookings
from bookings.embedded.tables.notes import TASKS, Note, clauses, has_cue
from bookings.embedded.tables.requests import NOTHING, UNCLEAR, cued_tasks
from bookings.embedded.tables.verdicts import Verdict
from bookings.vocabulary.folding import fold
from bookings.vocabulary.patterns import Patterns

WORDS = Patterns("table_positions")


def select_rows(verdicts: list[Verdict], notes: list[Note], *, is_whole: bool) -> None:
    """Rows that are singled out in a way that cannot be followed, as by bold type, are unclear."""
    rows = [verdict for verdict in verdicts if verdict.record.kind == "row"]
    bookings = list(dict.fromkeys(row.record.target or row for row in rows))
    if len(bookings) < 2 or any(row.marked and row.asks in TASKS for row in rows):
        return
    _keep_only_the_named(rows, notes)
    for note in (note for note in notes if not note.references and not note.is_subject and not note.names_marks):
        parts = clauses(note.text)
        for at, part in enumerate(parts):
            chosen = _by_position(fold(part), len(bookings)) if is_whole else None
            asks = meaning_of(", ".join(parts[at : at + 2]), sure=True) if chosen else ""
            if chosen and asks and not note.states_values:
                _choose(rows, bookings[chosen], asks)
                return
            if has_cue("singling_out", part) and not note.states_values and note.label not in ("TRACE", "PAYMENT"):
                _doubt(rows)


def _keep_only_the_named(rows: list[Verdict], notes: list[Note]) -> None:
    """For a cover note such as "book only the group with this code"."""
    bookings = Bookings([row.record for row in rows])
    for note in notes:
        narrows = note.references and note.says("only") and not note.states_values and not note.says("excepting")
        named = bookings.named_in(note) if narrows and note.label in cued_tasks(note.text) & {"NEW", "CANCEL"} else []
        for row in rows if named else ():
            if row.record.target not in named and row.asks == note.label:
                row.asks = NOTHING


def _by_position(words: str, bookings: int) -> slice | None:
    found = WORDS(
        "(?:(?P<last>{last})|{first}) ?(?:{one}|(?P<two>{two})|(?P<three>{three}))?(?: ?{rows}|(?<=two|ree)\\W*$)"
    ).search(words)
    if not found:
        return None
    count = 2 if found["two"] else 3 if found["three"] else 1
    return (slice(-count, None) if found["last"] else slice(count)) if count < bookings else None


def _choose(rows: list[Verdict], chosen: list[str | Verdict], asks: str) -> None:
    for row in rows:
        if (row.record.target or row) in chosen:
            row.asks, row.doubtful = asks, False
        elif asks == row.asks or row.asks == UNCLEAR:
            row.asks = NOTHING


def _doubt(rows: list[Verdict]) -> None:
    for row in rows:
        if row.asks in ("NEW", "CANCEL") and not row.marked:
            row.asks = UNCLEAR
