"""Which values are being replaced, and which numbers are differences."""

from itertools import pairwise

from bookings.reading.grammar.scan import Scan, span
from bookings.reading.units import Fact, Role
from bookings.vocabulary.patterns import Patterns

WORDS = Patterns("roles")

Extents = dict[int, tuple[int, int]]

_JOINED = r"(?:[ ,.、+&/()~-]|and|{dates.range}|{arrival}|{departure}|{arrival_after}|{departure_after}|on|for|with|和|及|共|{room_mentions.counter})*"


def mark_old(scan: Scan, extents: Extents) -> None:
    runs = _runs(scan, extents)
    for index, run in enumerate(runs):
        start, end = _extent(run[0], extents)[0], _extent(run[-1], extents)[1]
        following = runs[index + 1] if index + 1 < len(runs) else []
        called_old = scan.before(WORDS("{old}{old_filler}*+$"), start) or scan.after(WORDS("[ ,(]*{old_after}"), end)
        if called_old or (following and _is_replaced(scan, run, following, extents)):
            for fact in run:
                scan.revise(fact, old=True)


def _extent(fact: Fact, extents: Extents) -> tuple[int, int]:
    return extents.get(fact.place.start, span(fact))


def _family(fact: Fact) -> str:
    return {"count": "room", "nights": "date"}.get(fact.kind, fact.kind)


def _runs(scan: Scan, extents: Extents) -> list[list[Fact]]:
    """Facts that are said in one breath, and so are old or new together: "14 to 16 March", "8 twins and a single"."""
    facts = [fact for fact in scan.of_kind("date", "nights", "room", "count", "name") if not fact.old]
    runs = [[fact] for fact in facts[:1]]
    for first, second in pairwise(facts):
        gap = scan.rest[_extent(first, extents)[1] : _extent(second, extents)[0]]
        same = _family(first) == _family(second)
        is_step = (
            same and WORDS.is_all("to", gap.strip(" .间")) and (first.role, second.role) != ("arrival", "departure")
        )
        restarts = second.role == "arrival" and any(fact.role == "arrival" for fact in runs[-1])
        is_bare = first.kind == "room" and first.number is None
        leaves_aside = ")" in gap and bool(scan.before(WORDS(r"\( ?{old}[^()]*$"), span(first)[0]))
        is_break = is_step or restarts or is_bare or leaves_aside or (first.kind == "name") != (second.kind == "name")
        if WORDS(_JOINED).fullmatch(gap) and not is_break:
            runs[-1].append(second)
        else:
            runs.append([second])
    return runs


def _is_replaced(scan: Scan, run: list[Fact], following: list[Fact], extents: Extents) -> bool:
    last, first = run[-1], following[0]
    if _family(last) != _family(first) or (last.kind == "room" and last.number is None):
        return False
    gap = scan.rest[_extent(last, extents)[1] : _extent(first, extents)[0]]
    if WORDS(
        r"(?:[ ,.)的]|{arrival_after}|{departure_after}|{room_mentions.counter})*{becomes}(?:{old_filler})*"
    ).fullmatch(gap):
        return True
    is_step = WORDS(r"[ .)]*{to} (?:{old_filler})*").fullmatch(gap)
    leads = scan.before(WORDS("{from}{old_filler}*$"), _extent(run[0], extents)[0]) or WORDS.has("changing", scan.rest)
    return bool(is_step and leads)


def mark_differences(scan: Scan, extents: Extents) -> None:
    previous: Fact | None = None
    for fact in scan.of_kind("room", "count", "nights"):
        role = fact.role or (None if fact.old or fact.number is None else _difference(scan, fact, extents))
        if role is None and previous and previous.role and _family(previous) == _family(fact) and not fact.old:
            gap = scan.rest[_extent(previous, extents)[1] : _extent(fact, extents)[0]]
            role = previous.role if WORDS("(?:[ ,、+&]|and|[和及与间])*").fullmatch(gap) else None
        previous = scan.revise(fact, role=role)


def _difference(scan: Scan, fact: Fact, extents: Extents) -> Role | None:
    start, end = _extent(fact, extents)
    inside = scan.folded[start:end]
    if WORDS("{fewer}|{remove}").search(inside) or scan.after(WORDS(" ?{fewer}"), end):
        return "remove"
    if WORDS(r"{more}|{add}|(?<= )\+\d").search(inside) or scan.after(WORDS(" ?{more}(?! ?{FACT}| (?:bed|for))"), end):
        return "add"
    cue = scan.before(WORDS(r"(?:(?P<add>{add})|(?P<remove>{remove})){difference_filler}*$"), start)
    if cue:
        return "add" if cue["add"] else "remove"
    sign = scan.before(WORDS(r"(?:^|[:,(]|{REFERENCE}|and|/) ?([+-])$"), start)
    return None if not sign or (sign[1] == "-" and sign.start() == 0) else "add" if sign[1] == "+" else "remove"
