"""The compact input's prose, sorted by where it stands."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from bookings.deciding.compact import CompactFact, CompactInput, CompactRooming, CompactUnit
from bookings.embedded.prose.acts import read_sentence
from bookings.embedded.prose.clauses import WORDS, Clause, split
from bookings.embedded.prose.stays import Stay, stays_in
from bookings.embedded.prose.targets import distinct, guests_in, key_of, references_in
from bookings.embedded.services import department_in
from bookings.vocabulary.folding import fold


class Mail:
    def __init__(self, compact: CompactInput) -> None:
        self.compact = compact
        owners = {block["id"]: block.get("of", "") for block in compact.get("blocks", [])}
        self._units: dict[str, list[CompactUnit]] = defaultdict(list)
        for unit in compact["source_units"]:
            self._units[owners.get(unit["block"]) or unit["source"]].append(unit)
        self._clauses: dict[str, list[Clause]] = {}
        prose = {unit["id"] for unit in compact["source_units"] if unit["kind"] == "prose"}
        self.options = [option for option in compact.get("rooming_options", []) if set(option["units"]) <= prose]
        self.files = [file["id"] for file in compact.get("attachments", [])]
        self.history = [entry["id"] for entry in compact.get("history", [])]

    def clauses(self, part: str) -> list[Clause]:
        """Of "subject", "body", an attachment or an earlier mail."""
        if part not in self._clauses:
            listed = {unit for option in self.options for unit in option["units"]}
            prose = (unit for unit in self._units[part] if unit["kind"] == "prose")
            self._clauses[part] = [
                clause for unit in prose for clause in (_name_line(unit) if unit["id"] in listed else read_sentence(unit))
            ]
        return self._clauses[part]

    def options_in(self, clauses: list[Clause]) -> list[CompactRooming]:
        units = {clause.unit["id"] for clause in clauses}
        return [option for option in self.options if option["units"][0] in units]

    @cached_property
    def is_reply(self) -> bool:
        return bool(WORDS(r"\W*{reply}").match(fold(self.compact["subject"])))

    @cached_property
    def forwarded(self) -> str | None:
        """The earlier mail that this one passes on."""
        entries = self.compact.get("history", [])
        is_forward = WORDS(r"\W*{forward}").match(fold(self.compact["subject"]))
        return entries[0]["id"] if entries and (entries[0].get("forwarded") or is_forward) else None

    @cached_property
    def has_other_sources(self) -> bool:
        """Whether a table or a file may hold what a cover note asks for."""
        units = self.compact["source_units"]
        has_files = any(file.get("unreadable") for file in self.compact.get("attachments", []))
        return has_files or any(unit["source"] == "attachment" or (unit["source"] == "body" and unit["kind"] != "prose") for unit in units)

    def references_around(self, part: str) -> list[CompactFact]:
        """For text that names no booking: the references of the nearest place that has any."""
        for other in dict.fromkeys(("subject", part, "body")):
            if found := references_in(self.clauses(other)) if other != part else []:
                return found
        elsewhere = (unit for unit in self.compact["source_units"] if unit["source"] in ("body", "attachment") and (unit["kind"] != "prose" or unit["source"] != "body"))
        if found := _references(elsewhere):
            return found
        earlier = [self._earlier_references(entry) for entry in self.history if entry != part]
        own = [found for found in earlier if found and found[0].get("role") != "confirmation_number"]
        return next(iter(own or filter(None, earlier)), [fact for fact in self.compact.get("other_facts", []) if fact["kind"] == "reference"])

    def _earlier_references(self, entry: str) -> list[CompactFact]:
        return references_in(self.clauses(entry)) or _references(unit for unit in self._units[entry] if unit["kind"] != "prose")

    def guests_around(self) -> list[CompactFact]:
        found = (guests_in(self.clauses(part), sure=part != "subject") for part in ("subject", *self.history))
        return next(filter(None, found), [])

    def earlier_stays(self, reference: CompactFact | None) -> list[Stay]:
        """What the newest earlier mail with dates or rooms says of this booking. Older mails fill its gaps."""
        stays: list[Stay] = []
        for entry in self.history:
            clauses = [clause for clause in self._details(entry) if not clause.says("unavailable")]
            keys = {key_of(fact) for fact in references_in(clauses)}
            if reference and len(keys) > 1:
                clauses = _about(clauses, key_of(reference))
            found = [stay for stay in stays_in(clauses) if stay.arrival or stay.rooms]
            for stay in stays if len(found) == 1 else ():
                stay.complete_from(found[0])
            stays = stays or found
        return stays

    def _details(self, entry: str) -> list[Clause]:
        return [clause for unit in self._units[entry] if unit["kind"] in ("prose", "field", "row") for clause in _plain(unit)]


def _plain(unit: CompactUnit) -> list[Clause]:
    if unit["kind"] == "prose":
        return split(unit)
    return [Clause(unit, "", "", [(0, fact) for fact in unit.get("facts", [])])]


def _name_line(unit: CompactUnit) -> list[Clause]:
    clauses = split(unit)
    for clause in clauses:
        clause.listed, clause.department = True, department_in(clause.shape)
    return clauses


def _references(units: Iterable[CompactUnit]) -> list[CompactFact]:
    found = [fact for unit in units for fact in unit.get("facts", []) if fact["kind"] == "reference"]
    return distinct([fact for fact in found if not fact.get("role")] or found)


def _about(clauses: list[Clause], key: str) -> list[Clause]:
    kept, current = [], ""
    for clause in clauses:
        current = next(map(key_of, references_in([clause])), current)
        if current == key:
            kept.append(clause)
    return kept
