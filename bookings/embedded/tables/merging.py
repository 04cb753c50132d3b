"""Joins the tables' drafts to those of the prose, which were made as if there were no tables."""

from bookings.deciding.compact import CompactUnit
from bookings.embedded.drafts import Draft, Drafts, Risk
from bookings.embedded.tables.notes import TASKS, Note
from bookings.embedded.tables.records import Record, days_of
from bookings.resolving.resolution import squeeze


def merge(prose: Drafts, tables: Drafts, records: list[Record], spoken_for: set[str]) -> Drafts:
    """`spoken_for` are the targets whose rows have taken in what the body says of them."""
    merger = _Merger(prose, tables, records, spoken_for)
    kept = [task for task in prose.tasks if not merger.replaces(task)]
    for task in kept:
        task.linked = task.linked if task.linked in kept else None
        merger.take_as_left_out(task)
    risks = [risk for risk in prose.risks if not merger.answers(risk)]
    return Drafts(kept + tables.tasks + merger.traces, risks + tables.risks, prose.unclassified + tables.unclassified)


def target_of(task: Draft) -> str:
    return squeeze(task.target["text"]) if task.target else ""


class _Merger:
    def __init__(self, prose: Drafts, tables: Drafts, records: list[Record], spoken_for: set[str]) -> None:
        self._spoken_for = spoken_for
        self._types = {task.type for task in tables.tasks}
        self._bookings = {target_of(task): task for task in tables.tasks if task.target and task.type != "CANCEL"}
        self._lists = {target_of(task) for task in tables.tasks if task.type == "ROOMING_LIST"}
        self._traced = {target_of(task) for task in tables.tasks if task.type == "TRACE"}
        self._arrivals = {days_of(record.values.arrival) for record in records}
        self._names = {
            squeeze(record.name["text"]) for record in records if record.name and record.target in spoken_for
        }
        self._targets = {record.target for record in records}
        asked = (task for task in prose.tasks if any(Note(unit).references for unit in task.units))
        self._in_prose = {target_of(task) for task in asked} - self._targets
        self.traces: list[Draft] = []

    def replaces(self, task: Draft) -> bool:
        target = target_of(task)
        notes = [Note(unit) for unit in task.units if unit["source"] != "history"]
        has_values = bool(task.rooms or task.departure or task.nights or task.new_guest_name)
        if task.type == "TRACE":
            if notes and all(map(self._introduces_requests, notes)):
                return True
            if not notes or any(note.references or note.names_someone for note in notes) or target in self._in_prose:
                return False
            return (target not in self._targets or notes[0].says("everything")) and self._trace(notes[0], task.units)
        if task.type == "ROOMING_LIST":
            return not (task.rooming_options or task.guests) and (bool(self._lists) or target in self._spoken_for)
        if target in self._spoken_for or target in self._names:
            return True
        if task.type == "NEW" and not has_values and (target in self._targets or (not task.arrival and self._types)):
            return True
        if task.type == "UPDATE" and target in self._lists and not has_values and not task.arrival:
            return True
        if target and any(note.references for note in notes) and not all(note.is_subject for note in notes):
            is_series = not has_values and task.type in self._types and any(note.points_at_table for note in notes)
            return is_series and task.type != "CANCEL" and target not in self._targets
        repeats = task.type in self._types and days_of(task.arrival) in self._arrivals
        if has_values:
            return repeats if task.arrival else task.type in self._types and all(map(self._is_cover, notes[:1]))
        return all(map(self._is_cover, notes[:1]))

    def take_as_left_out(self, task: Draft) -> None:
        """ "One more that is not in the sheet" is of the same kind as the sheet's rows."""
        left_out = any(Note(unit).says("not_listed") for unit in task.units)
        if left_out and self._types == {"NEW"} and task.type == "UPDATE" and task.arrival and task.rooms:
            task.type = "NEW"

    def answers(self, risk: Risk) -> bool:
        """Whether the tables have told what the prose alone could not."""
        notes = [Note(unit) for unit in risk.units if unit["source"] != "history"]
        if risk.reason not in ("UNCLEAR_ACTION", "UNCLEAR_TARGET") or not notes:
            return False
        if notes[0].label == "TRACE" and not self._introduces_requests(notes[0]):
            return self._trace(notes[0], risk.units)
        named = {squeeze(fact["text"]) for note in notes for fact in note.references}
        if named and not notes[0].points_at_table:
            return named <= self._spoken_for | self._lists and notes[0].label != "VAGUE"
        return self._is_cover(notes[0])

    def _is_cover(self, note: Note) -> bool:
        if note.is_subject or note.points_at_table or note.says("the_rest") or note.says("body_is_right"):
            return True
        return not note.says("another") and (
            note.label in self._types
            or note.label not in ("CANCEL", "UPDATE")
            or (not note.states_values and note.label not in TASKS)
        )

    def _introduces_requests(self, note: Note) -> bool:
        is_all_there_is = self._types == {"TRACE"} and not note.references and not note.says("another")
        return bool(self._traced) and (note.is_subject or note.points_at_table or is_all_there_is)

    def _trace(self, note: Note, units: list[CompactUnit]) -> bool:
        """A request that names no booking is for the table's only one, or for all of them if it says so."""
        if len(self._bookings) != 1 and not (self._bookings and note.says("everything")):
            return False
        self.traces += [Draft("TRACE", units, task.reference, task.guest_name) for task in self._bookings.values()]
        return True
