"""An update's new values, told apart from the old ones and from those that only identify the booking."""

from bookings.deciding.compact import CompactFact, NightsMode, RoomMode
from bookings.embedded.drafts import Draft, DraftRoom
from bookings.embedded.prose.clauses import WORDS, Clause, any_says, facts_of
from bookings.embedded.prose.stays import Stay, is_deadline, room_key

_MODES: dict[str | None, RoomMode] = {"add": "ADD", "remove": "REMOVE", None: "TOTAL"}

Found = list[tuple[Clause, CompactFact]]


def shows_change(clause: Clause) -> bool:
    return any(fact.get("old") or fact.get("role") in ("add", "remove") for fact in clause.facts())


def has_values(draft: Draft) -> bool:
    return any((draft.arrival, draft.departure, draft.last_night, draft.nights, draft.rooms, draft.new_guest_name))


def fill_update(draft: Draft, clauses: list[Clause], booked: Stay) -> None:
    """`booked` is the stay as the earlier mails give it."""
    found = [(clause, fact) for clause in clauses for fact in clause.facts("date", "nights", "room", "count")]
    found = [(clause, fact) for clause, fact in found if not (fact["kind"] == "date" and is_deadline(clause, fact)) and (clause.act or not clause.department)]
    fresh = _fresh(found, clauses)
    stated = [pair for pair in found if pair not in fresh]
    _fill_dates(draft, [pair for pair in fresh if pair[1]["kind"] == "date"], stated)
    _fill_nights(draft, fresh, stated, booked)
    rooms = [pair for pair in found if pair[1]["kind"] in ("room", "count")]
    draft.rooms = _room_lines(rooms, fresh, booked)
    _fill_rename(draft, clauses)


def _fresh(found: Found, clauses: list[Clause]) -> Found:
    """What is said from the first word of change onwards. What stands before it describes the booking as it is."""
    current = [(clause, fact) for clause, fact in found if not fact.get("old") and not _describes(clause, fact)]
    changing = [clause for clause in clauses if clause.act in ("UPDATE", "CANCEL") or shows_change(clause)]
    if not changing:
        return current
    asking = [clause for clause in changing if clause.asked or clause.facts("date", "nights", "room", "count")] or changing
    start = clauses.index(asking[0])
    return [pair for pair in current if clauses.index(pair[0]) >= start] or current


def _describes(clause: Clause, fact: CompactFact) -> bool:
    if fact.get("role") in ("add", "remove"):
        return False
    lead = clause.before(fact)
    in_brackets = WORDS(r"{REFERENCE} ?\([^)]*$").search(lead)
    is_existing = WORDS("{moods.existing}").search(lead) and not WORDS("{change}|{changed}").search(lead)
    is_subject = fact["kind"] == "date" and clause.act == "UPDATE" and len(lead) < clause.act_at and any(start > clause.act_at and not other.get("old") for start, other in clause.located)
    return bool(in_brackets or is_existing or is_subject)


def _fill_dates(draft: Draft, dates: Found, stated: Found) -> None:
    for clause, fact in dates:
        if _is_one_night(clause, fact):
            _fill_one_night(draft, clause, fact)
        elif (role := fact.get("role") or _implied_role(clause, fact, dates, stated)) == "arrival":
            draft.arrival = fact
        elif role == "departure":
            draft.departure = fact
    if draft.departure:
        draft.last_night = None


def _is_one_night(clause: Clause, fact: CompactFact) -> bool:
    if fact.get("role") and not (fact.get("last_night") and clause.act == "CANCEL"):
        return False
    return len(clause.facts("date")) == 1 and bool(clause.says("night_of") or (clause.facts("nights") and any(n.get("role") for n in clause.facts("nights")) and not WORDS("{roles.to} $").search(clause.before(fact))))


def _fill_one_night(draft: Draft, clause: Clause, night: CompactFact) -> None:
    """A night that is added or dropped, named by its date."""
    dropped = clause.act == "CANCEL" or any(fact.get("role") == "remove" for fact in clause.facts("nights")) or clause.says("roles.remove")
    at_start = WORDS("{earlier}").search(clause.text)
    if dropped and at_start:
        draft.nights_base = night
    elif dropped:
        draft.departure = draft.departure or ({**night, "last_night": False} if not night.get("last_night") else None)
    elif at_start:
        draft.arrival = night
    else:
        draft.last_night = night


def _implied_role(clause: Clause, fact: CompactFact, dates: Found, stated: Found) -> str | None:
    cue = WORDS("(?P<departure>{roles.departure}|{roles.lengthening}|{longer})|{roles.arrival}|{roles.moving}").search(clause.text)
    if cue:
        return "departure" if cue["departure"] else "arrival"
    if not clause.act and (lead := next((other for other in clause.sentence if other.act), None)) and not lead.facts("date"):
        return _implied_role(lead, fact, dates, stated)
    if any(other.get("role") for _, other in dates) or not (clause.act or shows_change(clause)):
        return None
    if clause.facts("room", "count") and not any(other.get("old") for other in clause.facts("date")):
        return None
    roles = {other.get("role") for _, other in stated if other["kind"] == "date"}
    return "departure" if roles == {"departure"} else "arrival"


def _fill_nights(draft: Draft, fresh: Found, stated: Found, booked: Stay) -> None:
    lengths = [(clause, fact) for clause, fact in fresh if fact["kind"] == "nights"]
    totals = [fact for clause, fact in lengths if _nights_mode(clause, fact) == "TOTAL" and not clause.says("moods.unchanged")]
    differences = [(clause, fact) for clause, fact in lengths if _nights_mode(clause, fact) != "TOTAL"]
    if not differences or (totals and draft.arrival):
        has_both = draft.departure and (draft.arrival or differences)
        draft.nights = totals[-1] if totals and not (draft.departure and not has_both) else None
        if draft.nights and not draft.arrival and not draft.departure:
            draft.arrival = _dated(stated, "arrival") or booked.arrival
        return
    clause, draft.nights = differences[0]
    draft.nights_mode = _nights_mode(clause, draft.nights)
    if draft.last_night:
        draft.nights, draft.nights_mode = None, "TOTAL"
    elif draft.nights_mode.endswith("BEFORE"):
        draft.nights_base = draft.nights_base or _dated(stated, "arrival") or booked.arrival
    else:
        draft.nights_base = _dated(stated, "departure") or booked.departure


def _dated(stated: Found, role: str) -> CompactFact | None:
    return next((fact for _, fact in stated if fact["kind"] == "date" and fact.get("role") == role), None)


def _nights_mode(clause: Clause, nights: CompactFact) -> NightsMode:
    role, text = nights.get("role"), clause.text
    leaves = WORDS("{roles.departure}").search(text)
    if WORDS("{later_start}").search(text) and not leaves and role != "add":
        return "REMOVE_BEFORE"
    if WORDS("{earlier}").search(text) and not WORDS("{last_night}").search(text):
        return "REMOVE" if leaves or role == "remove" else "ADD_BEFORE"
    if role == "remove" or (clause.act == "CANCEL" and not role):
        return "REMOVE"
    return "ADD" if role == "add" or (leaves and WORDS("later|晚|推迟|延").search(clause.shape)) else "TOTAL"


def _room_lines(rooms: Found, fresh: Found, booked: Stay) -> list[DraftRoom]:
    if swap := _swap(rooms):
        return swap
    lines: list[DraftRoom] = []
    subject = _only_type([fact for _, fact in rooms if fact["kind"] == "room"] or [line.room for line in booked.rooms if line.room])
    for index, (clause, fact) in enumerate(rooms):
        following = rooms[index + 1][1] if index + 1 < len(rooms) else None
        subject = fact if fact["kind"] == "room" else subject
        if (clause, fact) not in fresh:
            continue
        mode = _mode(clause, fact)
        if fact["kind"] == "count":
            if not _is_grand_total(clause, fact, lines):
                lines.append(DraftRoom(subject, fact, mode))
        elif "number" in fact:
            lines.append(DraftRoom(fact, mode=mode))
        elif _is_dropped(clause, fact) and not (following and following["kind"] == "count" and following in clause.facts()):
            lines.append(DraftRoom(fact, mode="ZERO"))
    return _last_totals(lines)


def _mode(clause: Clause, fact: CompactFact) -> RoomMode:
    role = fact.get("role")
    is_total = WORDS("(?:{total}|{roles.to}|{roles.becomes}|keep|保留|剩)[ a-z]{0,8}$").search(clause.text[: clause.start_of(fact)].rstrip("0123456789 "))
    if not role and clause.act == "CANCEL" and not is_total:
        return "REMOVE"
    return _MODES[role if role in _MODES else None]


def _only_type(rooms: list[CompactFact]) -> CompactFact | None:
    return rooms[0] if len({room_key(room) for room in rooms}) == 1 else None


def _is_grand_total(clause: Clause, count: CompactFact, lines: list[DraftRoom]) -> bool:
    """A count after lines of several types, or one that is no new value at all: "one room needs a cot"."""
    types = {room_key(line.room) for line in lines if line.room}
    is_apart = not clause.facts("room") and not count.get("role")
    return is_apart and (len(types) > 1 or any(line.mode == "TOTAL" for line in lines))


def _is_dropped(clause: Clause, room: CompactFact) -> bool:
    before = WORDS("(?:{roles.remove}|{cancelled}|no more|no|without)(?: (?:all|the|our|both|of))* ?$").search(clause.before(room))
    return bool(before or WORDS("(?: |全部|都)*(?:{roles.fewer}|{cancelled})").match(clause.after(room)))


def _swap(rooms: Found) -> list[DraftRoom]:
    """Rooms that change type: "two of the twins to doubles", "a king instead of a twin"."""
    mentions = [(clause, fact) for clause, fact in rooms if fact["kind"] == "room"]
    if len(mentions) != 2 or room_key(mentions[0][1]) == room_key(mentions[1][1]):
        return []
    (clause, first), (_, second) = mentions
    turns = WORDS(r"(?:[^\ue000-\ue00f]{0,6}|{REFERENCE}| (?:of|in|on|for) \S+(?: \S+)?) ?(?:{roles.becomes}|{roles.to}|for|with|by) ?(?:an? )?{ROOM}").match(clause.after(first))
    if second.get("old") and not first.get("old"):
        first, second = second, first
    elif second.get("old") or not (first.get("old") or turns):
        return []
    counts = [fact for _, fact in rooms if fact["kind"] == "count"]
    given = first if "number" in first else next(iter(counts), second)
    if "number" not in given:
        return [DraftRoom(first, mode="ZERO"), DraftRoom(second)]
    taken = second if "number" in second else given
    return [DraftRoom(first, given, "REMOVE"), DraftRoom(second, taken, "ADD")]


def _last_totals(lines: list[DraftRoom]) -> list[DraftRoom]:
    """Of two totals for one room type, the later is the new one. A difference said twice counts once."""
    kept: dict[tuple[str, bool], DraftRoom] = {}
    for line in lines:
        kept[room_key(line.room) if line.room else "", line.mode in ("ADD", "REMOVE")] = line
    return list(kept.values())


def _fill_rename(draft: Draft, clauses: list[Clause]) -> None:
    names = facts_of(clauses, "name")
    old = [name for name in names if name.get("old")]
    if not old and not any(WORDS("{names_change}").search(clause.text) for clause in clauses):
        return
    fresh = [name for name in names if not name.get("old") and not any(name["text"] == other["text"] for other in old)]
    if not old and len(fresh) > 1:
        takes_over = any_says(clauses, "takes_over") and not any(WORDS("{names.label}").search(c.shape) for c in clauses)
        old = [fresh.pop(-1 if takes_over and _names_both(clauses) else 0)]
    if fresh and (old or (draft.reference and not has_values(draft))):
        draft.new_guest_name = fresh[-1] if not old or names.index(old[0]) == 0 else fresh[0]
        draft.guest_name = old[0] if old else None


def _names_both(clauses: list[Clause]) -> bool:
    return any(len(clause.facts("name")) > 1 and clause.says("takes_over") for clause in clauses)
