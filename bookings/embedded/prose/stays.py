"""The dates and rooms of a new booking or an allotment. One topic may hold several stays."""

from dataclasses import dataclass, field

from bookings.deciding.compact import CompactFact
from bookings.embedded.drafts import Draft, DraftRoom
from bookings.embedded.prose.clauses import WORDS, Clause, facts_of


@dataclass
class Stay:
    clauses: list[Clause] = field(default_factory=list)
    arrival: CompactFact | None = None
    departure: CompactFact | None = None
    nights: CompactFact | None = None
    rooms: list[DraftRoom] = field(default_factory=list)

    @classmethod
    def of(cls, draft: Draft) -> "Stay":
        return cls([], draft.arrival, draft.departure, draft.nights, draft.rooms)

    @property
    def is_whole(self) -> bool:
        return bool(self.arrival and self.rooms)

    def fill(self, draft: Draft) -> Draft:
        draft.arrival, draft.departure, draft.nights = self.arrival, self.departure, self.nights
        draft.rooms = list(self.rooms)
        return draft

    def complete_from(self, other: "Stay") -> None:
        if not self.arrival and not self.departure:
            self.arrival, self.departure = other.arrival, None if self.nights else other.departure
        if not self.departure and not self.nights:
            self.nights = other.nights
        self.rooms = self.rooms or other.rooms


def stays_in(clauses: list[Clause]) -> list[Stay]:
    """At least one. A stay that gives no rooms or length of its own has those of the first that does."""
    stays = [_stay(group, dates) for group, dates in _grouped(clauses)]
    donor = next((stay for stay in stays if stay.rooms), stays[0])
    for stay in stays:
        if stay.arrival:
            stay.complete_from(donor)
    return stays


def _grouped(clauses: list[Clause]) -> list[tuple[list[Clause], list[CompactFact]]]:
    dated = _stay_dates(clauses)
    arrivals = [(clause, fact) for clause, fact, role in dated if role == "arrival"]
    if len(arrivals) < 2:
        return [(clauses, [_as(fact, role) for _, fact, role in dated])]
    first_room = next((index for index, clause in enumerate(clauses) if clause.facts("room", "count")), len(clauses))
    rooms_lead = first_room < clauses.index(arrivals[0][0])
    starts = [0, *(_start(clauses, previous[0], clause, rooms_lead=rooms_lead) for previous, (clause, _) in zip(arrivals, arrivals[1:], strict=False))]
    dates: list[list[CompactFact]] = []
    for _, fact, role in dated:
        if role == "arrival" or not dates:
            dates.append([])
        dates[-1].append(_as(fact, role))
    ends = [*starts[1:], len(clauses)]
    return [(clauses[start : max(end, start + 1)], own) for start, end, own in zip(starts, ends, dates[-len(starts) :], strict=True)]


def _as(fact: CompactFact, role: str) -> CompactFact:
    return {**fact, "role": "arrival" if role == "arrival" else "departure"}


def _start(clauses: list[Clause], previous: Clause, clause: Clause, *, rooms_lead: bool) -> int:
    """Where a later stay begins: at its arrival, or at the rooms before it if that is the writer's order."""
    start, floor = clauses.index(clause), clauses.index(previous) + 1
    while start > floor:
        earlier = clauses[start - 1]
        same_line = earlier.unit["line"] == clause.unit["line"] != previous.unit["line"]
        if not (same_line or (rooms_lead and not earlier.facts("date", "nights"))):
            break
        start -= 1
    return start


def _stay_dates(clauses: list[Clause]) -> list[tuple[Clause, CompactFact, str]]:
    """Each arrival and departure once. Dates with no role count only where the roles leave a gap."""
    found = [(clause, fact) for clause in clauses for fact in clause.facts("date") if not fact.get("old")]
    found = [(clause, fact) for clause, fact in found if not is_deadline(clause, fact)]
    roles = {fact.get("role") for _, fact in found}
    if "arrival" not in roles:
        return _unlabelled(found, has_departure="departure" in roles, clauses=clauses)
    dated: list[tuple[Clause, CompactFact, str]] = []
    for clause, fact in found:
        role = fact.get("role")
        is_open = bool(dated) and dated[-1][2] == "arrival"
        is_repeat = any(role == seen_role and fact.get("days") == seen.get("days") for _, seen, seen_role in dated)
        is_loose = role == "arrival" and dated and (clause.department or not _opens_stay(clause, clauses))
        if role and not is_repeat and not is_loose and (role == "arrival" or is_open or not dated):
            dated.append((clause, fact, role))
    return dated


def _opens_stay(clause: Clause, clauses: list[Clause]) -> bool:
    nearby = [other for other in clauses if other.unit.get("paragraph") == clause.unit.get("paragraph")]
    following = nearby[nearby.index(clause) :]
    return len(facts_of(following, "date", "nights", "room")) > 1


def _unlabelled(found: list[tuple[Clause, CompactFact]], *, has_departure: bool, clauses: list[Clause]) -> list[tuple[Clause, CompactFact, str]]:
    plain = [(clause, fact) for clause, fact in found if not fact.get("role")]
    departures = [(clause, fact, "departure") for clause, fact in found if fact.get("role")][:1]
    plain = [pair for pair in plain if not pair[0].department] or plain
    if len(plain) > 1:
        beside = [pair for pair in plain if facts_of([c for c in clauses if c.unit is pair[0].unit], "nights", "room", "count")]
        plain = beside or plain
    if len(plain) > 1 and len(facts_of(clauses, "nights")) == len(plain):
        return [(clause, fact, "arrival") for clause, fact in plain]
    if len(plain) == 2 and not has_departure and plain[0][0].unit is plain[1][0].unit and plain[0][1].get("days", []) < plain[1][1].get("days", []) and not WORDS("or|或").search(plain[0][0].after(plain[0][1])[:4]):
        return [(*plain[0], "arrival")] if WORDS(r"\W*(?:and|&|和|、)").match(plain[0][0].after(plain[0][1])) or plain[0][0] is not plain[1][0] else [(*plain[0], "arrival"), (*plain[1], "departure")]
    return [(clause, fact, "arrival") for clause, fact in plain if len(plain) == 1] + departures


def is_deadline(clause: Clause, fact: CompactFact) -> bool:
    return bool(WORDS("{deadline_before}[ :]*$").search(clause.before(fact)) or WORDS("{deadline_after}").match(clause.after(fact)))


def _stay(clauses: list[Clause], dates: list[CompactFact]) -> Stay:
    arrival = next((fact for fact in dates if fact["role"] == "arrival"), None)
    departure = next((fact for fact in dates if fact["role"] == "departure"), None)
    nights = [fact for fact in facts_of(clauses, "nights") if not fact.get("old") and fact.get("role") != "remove"]
    return Stay(clauses, arrival, departure, nights[0] if nights else None, room_totals(clauses))


def room_totals(clauses: list[Clause]) -> list[DraftRoom]:
    """Each room type once. A mention with no count takes a count that stands alone, as in a form."""
    found = [(clause, fact) for clause in clauses for fact in clause.facts("room", "count") if not fact.get("old")]
    found = [pair for pair in found if not _only_refers(*pair, found)]
    counted = [fact for _, fact in found if fact["kind"] == "room" and "number" in fact]
    types = {room_key(fact) for fact in counted}
    bare = list({room_key(fact): fact for _, fact in found if fact["kind"] == "room" and "number" not in fact and room_key(fact) not in types}.values())
    counts = [fact for _, fact in found if fact["kind"] == "count"]
    if counted:
        is_total = len(counts) == 1 and counts[0].get("number") == sum(fact["number"] for fact in counted)
        extra = [DraftRoom(None, fact) for clause, fact in found if fact["kind"] == "count" and _is_further(clause, fact) and not is_total]
        paired = [DraftRoom(room, count) for room, count in zip(bare, counts, strict=True)] if len(bare) == len(counts) else extra
        return [DraftRoom(fact) for fact in counted] + paired
    if len(bare) == len(counts) or len(bare) == 1 and counts:
        return [DraftRoom(room, count) for room, count in zip(bare, counts, strict=False)]
    return [DraftRoom(room) for room in bare] or [DraftRoom(None, count) for count in counts[-1:]]


def _is_further(clause: Clause, count: CompactFact) -> bool:
    """A room of no stated type beside the typed ones, as in "and one room for the driver"."""
    return bool(WORDS("{staff}").search(clause.shape)) and not clause.facts("room")


def _only_refers(clause: Clause, fact: CompactFact, found: list[tuple[Clause, CompactFact]]) -> bool:
    """"A cot in one of the doubles" and "of which two twins" speak of rooms that are already counted."""
    earlier = found[: found.index((clause, fact))]
    if not earlier:
        return False
    is_repeat = any(room_key(other) == room_key(fact) and "number" in other for _, other in earlier)
    same = any(room_key(other) == room_key(fact) and other.get("number") == fact.get("number") and seen.unit is not clause.unit for seen, other in earlier)
    points_back = WORDS("{among}").search(clause.text)
    is_more = WORDS("{staff}|{roles.more}|{roles.add}|plus").search(clause.text)
    return (is_repeat and bool(clause.department or points_back)) or (same and not is_more and not clause.facts("name")) or (fact["kind"] == "count" and bool(clause.department))


def room_key(fact: CompactFact) -> str:
    return fact.get("room_type") or fact["text"].lower()
