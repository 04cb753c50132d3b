"""What the mail and its legends say that colours and strike-through mean."""

from bookings.deciding.compact import CompactUnit
from bookings.embedded.tables.notes import TASKS, Note, clauses, has_cue, likeliest
from bookings.embedded.tables.records import Record
from bookings.embedded.tables.requests import NOTHING
from bookings.reading.tables.colours import INK, NEIGHBOURS
from bookings.reading.tables.legend import clause_status, mark_clauses
from bookings.reading.tables.statuses import action_of

_NO_TASK = ("NEGATION", "POSSIBILITY", "QUESTION", "PAYMENT")


class Meanings:
    def __init__(self, notes: list[Note], legends: list[CompactUnit], records: list[Record]) -> None:
        self._said: dict[str, str] = {}
        for at, note in enumerate(notes):
            following = notes[at + 1 : at + 2] if note.names_marks else []
            for mark, clause in mark_clauses(note.text) if note.names_marks else ():
                meaning = meaning_of(clause) or next((meaning_of(n.text) for n in following if not n.names_marks), "")
                if mark == "struck":
                    meaning = NOTHING if has_cue("dismissing", clause) else ""
                self._said[mark] = self._said.get(mark) or meaning
            for clause in _about_the_rest(note.text):
                self._said.setdefault("none", meaning_of(clause))
        for action in (action for legend in legends for action in legend.get("actions", ())):
            means = action.get("means", "")
            self._said[action["detail"]] = self._said.get(action["detail"]) or (
                NOTHING if means == "UNCHANGED" else means
            )
        self._seen = {_hue(action["detail"]) for record in records for action in record.marked("colour")}

    @property
    def of_the_rest(self) -> str:
        return self._said.get("none", "")

    @property
    def of_striking(self) -> str:
        return self._said.get("struck", "")

    @property
    def speaks_of_colours(self) -> bool:
        return bool(self._said.keys() - {"none", "struck"})

    def of_colours(self, record: Record) -> set[str]:
        """Holds "" for a colour that is spoken of with no clear meaning."""
        names = [action["detail"] for action in record.marked("colour")]
        found = {meaning for name in names if (meaning := self._of_colour(name)) is not None}
        if not found and "any" in self._said and any(name not in ("grey", "grey" + INK) for name in names):
            return {self._said["any"]}
        return found

    def _of_colour(self, name: str) -> str | None:
        for said in (name, _hue(name)):
            if said in self._said:
                return self._said[said]
        unseen = (said for said in self._said if said not in self._seen and _hue(name) in NEIGHBOURS.get(said, ()))
        return next((self._said[said] for said in unseen), None)


def meaning_of(words: str) -> str:
    """What some words ask for the rows that they are about."""
    status, label = clause_status(words), likeliest(words, 0.6)
    if label in ("NEGATION", "POSSIBILITY") or has_cue("excepting", words) and label not in TASKS:
        return NOTHING
    if status in ("UNCHANGED", "TENTATIVE") and label != "NEW":
        return NOTHING
    if label in TASKS and (
        label.startswith("ALLOTMENT") or status in ("", "STANDING", "UNCLEAR", "TENTATIVE", "UNCHANGED")
    ):
        return label
    if status == "NEW" and has_cue("changing", words):
        return "UPDATE"
    if status == "STANDING" or (not status and label in _NO_TASK and len(words) > 12):
        return NOTHING
    action = action_of(status)
    return "" if action in (None, "UNCLEAR") else str(action)


def _about_the_rest(text: str) -> list[str]:
    parts = clauses(text)
    return [", ".join(parts[at:]) for at, part in enumerate(parts) if has_cue("the_rest", part)][:1]


def _hue(name: str) -> str:
    return name.removesuffix(INK)
