"""Tables in earlier mails, which count only where the current text asks the desk to act on them."""

from bookings.embedded.drafts import Drafts
from bookings.embedded.tables.notes import TASKS, Note
from bookings.embedded.tables.sheets import Mail, Sheet


def tables_in_history(mail: Mail, prose: Drafts) -> tuple[list[Sheet], list[Note]]:
    """The tables to act on, with any earlier words that count as their cover note."""
    sheets = mail.sheets(earlier=True)
    written = [note for note in mail.notes if note.unit["source"] == "body"]
    if mail.forwarded and _acts_on_forward(written):
        forward = mail.forwarded[:1]
        return [sheet for sheet in sheets if sheet.file in forward], mail.earlier_notes(forward)
    accepts_an_offer = any(task.type in ("NEW", "ALLOTMENT_HOLD") for task in prose.tasks)
    if accepts_an_offer and sheets and not mail.sheets() and not any(note.states_values for note in written):
        return [sheet for sheet in sheets if sheet.file == sheets[0].file], []
    return [], []


def asks_to_act(note: Note) -> bool:
    return note.label in (*TASKS, "VAGUE") or note.says("acting")


def _acts_on_forward(written: list[Note]) -> bool:
    if any(note.says("informing") or note.label in ("NEGATION", "QUESTION") for note in written):
        return False
    return not written or any(map(asks_to_act, written))
