"""Current text that looks like a booking, change or cancellation, and that nothing in the candidate accounts for.

It shares no judgement with any provider, so that what one overlooks can still be caught.
"""

import re
from collections import defaultdict
from functools import cache

from bookings import vocabulary
from bookings.assembling.candidate import CandidateDocument, Finding
from bookings.assembling.evidence import evidence_for, place_of
from bookings.deciding.prepared import Prepared
from bookings.deciding.references import BlockKey, block_key, is_current
from bookings.reading.units import Fact, Unit
from bookings.resolving.resolution import squeeze

_Passage = tuple[BlockKey, int]


@cache
def _cue(name: str) -> re.Pattern[str]:
    return re.compile("|".join(vocabulary.load("safety_net")[name]), re.IGNORECASE | re.ASCII)


def unaccounted_text(prepared: Prepared, candidate: CandidateDocument) -> list[Finding]:
    """One finding for each table or text that has any."""
    evidence = [*(task["evidence"] for task in candidate["tasks"]), *(r["evidence"] for r in candidate["risk_items"])]
    accounted = {place_of(item["location"]) for items in evidence for item in items}
    units = [unit for unit in prepared.reading.units if is_current(unit)]
    is_reply = bool(prepared.message.history or prepared.message.envelope.thread_ids)
    net = _Net(units, [unit for unit in units if unit.place in accounted], candidate, is_reply=is_reply)
    caught: dict[BlockKey, list[Unit]] = defaultdict(list)
    for unit in units:
        if unit.place not in accounted and net.catches(unit):
            caught[block_key(unit.place)].append(unit)
    return [
        {
            "code": "UNACCOUNTED_TEXT",
            "task": None,
            "blocking": False,
            "text": "This looks like a booking, change or cancellation, and no task accounts for it.",
            "evidence": evidence_for(prepared.message, found),
        }
        for found in caught.values()
    ]


class _Net:
    def __init__(
        self, units: list[Unit], accounted: list[Unit], candidate: CandidateDocument, *, is_reply: bool
    ) -> None:
        named = (task["reference"] or task["guest_name"] for task in candidate["tasks"])
        self._handled = {squeeze(target) for target in named if target}
        self._handled.update(target for unit in accounted for target in _targets(unit.facts))
        idle = not candidate["tasks"] and not candidate["risk_items"]
        self._subject_counts = idle and not is_reply  # A reply's subject is the earlier mail's.
        self._marked_tables = {block_key(unit.place) for unit in units if unit.kind == "row" and unit.actions}
        excuses = [unit for unit in units if unit.kind != "row" and _cue("not_requests").search(unit.text)]
        self._excused: set[_Passage] = {(block_key(unit.place), unit.paragraph) for unit in excuses}
        # The rows of a statement of account, or of a request for a quote, look like bookings.
        self._tables_excused = idle and bool(excuses)

    def catches(self, unit: Unit) -> bool:
        if unit.kind == "row":
            return self._catches_row(unit)
        if unit.kind not in ("prose", "field") or _cue("not_requests").search(unit.text):
            return False
        targets = _targets(unit.facts)
        if unit.place.source == "subject" and not self._subject_counts:
            return False
        if _cue("requests").search(unit.text):
            values = any(fact.kind in ("room", "nights") and fact.number for fact in unit.facts)
            return values or bool((targets or _targets(unit.targets[:1])) - self._handled)
        return (
            _has_stay(unit)
            and (block_key(unit.place), unit.paragraph) not in self._excused
            and not (targets and targets <= self._handled)
        )

    def _catches_row(self, unit: Unit) -> bool:
        if any(action.means not in (None, "UNCHANGED") for action in unit.actions):
            return True
        return block_key(unit.place) not in self._marked_tables and not self._tables_excused and _has_stay(unit)


def _targets(facts: tuple[Fact, ...]) -> set[str]:
    references = {squeeze(fact.text) for fact in facts if fact.kind == "reference"}
    return references or {squeeze(fact.text) for fact in facts if fact.kind == "name"}


def _has_stay(unit: Unit) -> bool:
    has_rooms = any(fact.kind in ("room", "count") and fact.number for fact in unit.facts)
    return has_rooms and any(fact.kind == "date" for fact in unit.facts)
