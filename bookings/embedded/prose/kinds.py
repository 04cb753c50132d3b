"""Which task a topic asks for, from its acts and from what its facts show."""

from bookings.embedded.prose.clauses import WORDS, Act, Clause, any_says, facts_of
from bookings.embedded.prose.targets import guests_in
from bookings.embedded.prose.topics import Topic
from bookings.embedded.prose.updates import shows_change

_PRECEDENCE: tuple[Act, ...] = ("ALLOTMENT_RELEASE", "CANCEL", "UPDATE", "ALLOTMENT_HOLD", "NEW", "VAGUE")


def kind_of(topic: Topic, subject: list[Clause]) -> tuple[Act | None, list[Clause]]:
    """The act, and the clauses that ask for it."""
    clauses = _strongest(topic)
    act = clauses[0].act if clauses else None
    if act == "CANCEL" and not any(clause.asked for clause in clauses) and any_says(clauses, "one_guest"):
        act = "VAGUE"
    if act in (None, "VAGUE") or clauses[0].guessed:
        if changes := [clause for clause in topic.live if shows_change(clause)]:
            act, clauses = (act, clauses) if act in ("ALLOTMENT_RELEASE", "ALLOTMENT_HOLD") else ("UPDATE", changes)
    if act is None or act == "VAGUE":
        return act, clauses
    if _is_about_allotment(topic, act, subject):
        return _for_allotment(topic, act), clauses
    return _for_booking(topic, act, clauses), clauses


def _strongest(topic: Topic) -> list[Clause]:
    """A request outranks a mention and a mention a guess, unless the request is vague."""
    def strength(clause: Clause) -> tuple[bool, bool, bool, bool, int]:
        act = clause.act or "VAGUE"
        is_empty_change = act == "UPDATE" and not _has_values(topic)
        return act == "VAGUE" and not clause.guessed and False, is_empty_change or act == "VAGUE", not clause.asked, clause.guessed, _PRECEDENCE.index(act)

    acting = sorted(topic.acting(*_PRECEDENCE), key=strength)
    return [clause for clause in acting if clause.act == acting[0].act]


def _has_values(topic: Topic) -> bool:
    return bool(facts_of(topic.live, "date", "nights", "room", "count", "name"))


def _is_about_allotment(topic: Topic, act: Act, subject: list[Clause]) -> bool:
    clauses = [*topic.lead, *topic.clauses]
    is_named = any_says(clauses, "allotment") or (not topic.references and any_says(subject, "allotment"))
    has_tour = any(WORDS("{tour}.{0,12}{REFERENCE}|{REFERENCE}.{0,3}团").search(clause.shape) for clause in clauses)
    has_guest = bool(guests_in(topic.live, sure=True))
    if act == "ALLOTMENT_RELEASE":
        return (is_named and not has_tour) or not (has_tour or has_guest or _drops_from_booking(topic))
    if act == "ALLOTMENT_HOLD":
        return not has_tour and not has_guest and (is_named or any_says(clauses, "no_tour_yet") or not topic.references)
    if act == "NEW":
        return is_named and not topic.references and not has_guest and not any_says(clauses, "drawing")
    return is_named and not has_tour and not has_guest and any(clause.says("allotment") for clause in topic.live or clauses)


def _drops_from_booking(topic: Topic) -> bool:
    return bool(topic.references) and bool(topic.acting("CANCEL", "UPDATE")) and not any_says(topic.clauses, "allotment")


def _for_allotment(topic: Topic, act: Act) -> Act:
    if act != "UPDATE":
        return "ALLOTMENT_RELEASE" if act in ("CANCEL", "ALLOTMENT_RELEASE") else "ALLOTMENT_HOLD"
    roles = {fact.get("role") for fact in facts_of(topic.live, "room", "count") if "number" in fact}
    if "add" in roles and "remove" not in roles:
        return "ALLOTMENT_HOLD"
    return "ALLOTMENT_RELEASE" if "remove" in roles and "add" not in roles else "VAGUE"


def _for_booking(topic: Topic, act: Act, clauses: list[Clause]) -> Act:
    if act in ("CANCEL", "ALLOTMENT_RELEASE"):
        return "UPDATE" if _is_partial(topic, clauses) else "CANCEL"
    if act == "UPDATE":
        return "NEW" if _adds_a_booking(topic, clauses) else "UPDATE"
    return "UPDATE" if _alters_a_booking(topic) else "NEW"


def _is_partial(topic: Topic, clauses: list[Clause]) -> bool:
    """Whether only some rooms or nights go."""
    if any(WORDS("{whole} ?(?:{booking}|rooms|{COUNT})|整[团单]|all {ROOM}(?! (?:from|in|of))").search(clause.shape) for clause in clauses):
        return False
    for clause in clauses:
        dropped = [fact for fact in clause.facts("room", "count", "nights") if _is_object(clause, fact["text"], fact.get("role"), clause.before(fact), clause.after(fact))]
        if clause.says("night_of") and not facts_of(clauses, "room", "count", "name") or (WORDS("{last_night}|{later_start}").search(clause.text) and clause.facts("nights", "date")):
            return True
        is_the_booking = WORDS(r"(?:the|my|our|all|his|her|their|both) (?:{ROOM}|{COUNT})").search(clause.shape) and (clause.facts("date") or not topic.references)
        if dropped and (WORDS("{part}").search(clause.text) or not (is_the_booking or (not topic.references and clause.facts("date")))):
            return True
    changes = [clause for clause in topic.acting("UPDATE") if clause.asked and clause.facts("date", "room", "count")]
    return bool(changes) and not any(clause.asked for clause in clauses) or any(clause.facts("date") for clause in changes)


def _is_object(clause: Clause, text: str, role: str | None, before: str, after: str) -> bool:
    if role == "remove":
        return True
    follows = WORDS("(?:{cancel}|{release}|{cancelled}|{roles.remove})(?: (?:the|all|our|just|only|of)|{REFERENCE}|的|其中| )*{ROOM}?$").search(before)
    return bool(follows or WORDS(r"(?:[^,]{0,6}| (?:in|of|from|for|on) \S+(?: \S+)? )(?:(?:is|are|has been|have been) )?(?:{cancel}|{cancelled})").match(after))


def _adds_a_booking(topic: Topic, clauses: list[Clause]) -> bool:
    """"Please add group X, 4 to 6 May, ten twins" changes the hotel's list, and no booking."""
    is_whole = len(facts_of(topic.live, "date", "nights")) > 1 and bool(facts_of(topic.live, "room"))
    adds = any(WORDS(r"(?:add|新?增加?|追加|加订?) ?(?:an? |the |this |one |another |following |new |一?个)*(?:{booking}|团)").search(clause.shape) for clause in clauses)
    is_weak = not any(clause.asked for clause in clauses) and bool(topic.acting("NEW")) and not any(clause.facts() for clause in clauses)
    return is_whole and (adds or is_weak) and not any(map(shows_change, topic.live))


def _alters_a_booking(topic: Topic) -> bool:
    """"Please book two more twins for X" is a change to X."""
    if any(fact.get("old") for fact in facts_of(topic.live, "date", "room", "count")) and not any(c.asked for c in topic.acting("NEW")):
        return True
    amounts = [fact for fact in facts_of(topic.live, "room", "count", "nights") if "number" in fact]
    first = amounts[0] if amounts else None
    is_more = bool(first and first.get("role") == "add") or any(f["kind"] == "nights" and f.get("role") == "add" for f in amounts)
    has_stay = len(facts_of(topic.live, "date", "nights")) > 1
    is_new = any_says(topic.live, "new_booking") or (has_stay and not topic.references)
    says_more = any(WORDS("{roles.more}|加").search(clause.text) for clause in topic.live)
    return is_more and not is_new and (not has_stay or says_more)
