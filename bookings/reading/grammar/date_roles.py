"""What each date of a sentence is for: an arrival, a departure, a last night, or a date being replaced."""

from dataclasses import dataclass
from itertools import pairwise

from bookings.reading.grammar.date_forms import Written
from bookings.reading.grammar.scan import Scan
from bookings.reading.units import Role
from bookings.vocabulary.patterns import Patterns

WORDS = Patterns("roles")

_LEADING = (
    "(?:(?P<last>{last_night})|(?P<arrival>{arrival})|(?P<departure>{departure})){filler}*+$"
    r"|(?:(?P<bare_arrival>{bare_arrival})|(?P<bare_departure>{bare_departure}))(?: on)?[ :.]*$"
)
_TRAILING = r"(?:[ (]|{NOISE}|晚上?|[上中下]午|当天|再|才|就|办理|左右|is the |as the |for )*(?:(?P<arrival>{arrival_after})|(?P<departure>{departure_after}))\)?"
_RANGE = r"[ .]*(?:\(?{arrival_after}\)?)?[ ,]*{dates.range} ?"


@dataclass
class Use:
    role: Role | None = None
    named: bool = False  # Its role is spelt out, as check-in or check-out.
    continues: bool = False  # It follows the date before it in a range or list.
    revises: bool = False  # It has the role of the date before it, so it replaces that date or the other way round.
    old: bool = False
    last_night: bool = False


def date_uses(scan: Scan, found: list[Written], *, last_date_is_night: bool) -> list[Use]:
    uses = _cued(scan, found)
    gaps = [scan.rest[first.end : second.start] for first, second in pairwise(found)]
    _lists_of_nights(scan, found, uses, gaps)
    ranged = [
        bool(WORDS(_RANGE).fullmatch(gap) or (gap == " and " and scan.before(WORDS("{between} $"), written.start)))
        for gap, written in zip(gaps, found, strict=False)
    ]
    for index, is_range in enumerate(ranged):
        first, second = uses[index : index + 2]
        if not is_range or first.continues:
            continue
        if sum(ranged) == 1 and _is_move(scan, found[index], gaps[index], first, second):
            _move(scan, first, second)
        else:
            _stay(scan, found[index], found[index + 1], first, second, last_date_is_night)
    for (first, second), gap in zip(pairwise(uses), gaps, strict=True):
        if (
            second.role is None
            and not first.continues
            and WORDS(r"[ ,(]*(?:{becomes}|{old}|but){old_filler}*").fullmatch(gap)
        ):
            second.role = first.role
        second.revises = first.role == second.role
    return uses


def _cued(scan: Scan, found: list[Written]) -> list[Use]:
    """A role's word stands before its date or after it, and serves only one date."""
    uses, taken = [], 0
    for written in found:
        leading = scan.before(WORDS(_LEADING), written.start, taken)
        trailing = scan.after(WORDS(_TRAILING), written.end)
        if trailing and leading and scan.after(WORDS("{filler}*{DATE}"), trailing.end()):
            is_bare = (leading.lastgroup or "").startswith("bare") and not trailing[0].isascii()
            trailing = trailing if is_bare or trailing[0].endswith(")") else None
        cue = trailing or leading
        taken = trailing.end() if trailing else written.end
        name = (cue and cue.lastgroup) or ""
        role: Role | None = "arrival" if "arrival" in name else "departure" if name else None
        spelt_out = not name.startswith("bare") or bool(cue and cue[0].startswith("out"))
        uses.append(Use(role, named=bool(name) and spelt_out, last_night=name == "last"))
    return uses


def _lists_of_nights(scan: Scan, found: list[Written], uses: list[Use], gaps: list[str]) -> None:
    """ "The nights of 14, 15 and 16 March" is a stay from the first to the morning after the last."""
    start = 0
    for index, written in enumerate(found):
        if index < len(gaps) and WORDS(" ?{dates.list} ?").fullmatch(gaps[index]):
            continue
        listed, first, start = uses[start : index + 1], found[start], index + 1
        counted = scan.after(WORDS("[ ,(这共]*(?:{numbers.number} ?)?{numbers.nights}"), written.end)
        if len(listed) > 1 and not listed[-1].named and (counted or _names_nights(scan, first, written)):
            for use in listed[1:]:
                use.continues = True
            listed[0].role, listed[-1].role, listed[-1].last_night = "arrival", "departure", True


def _names_nights(scan: Scan, first: Written, last: Written) -> bool:
    before = scan.before(WORDS("(?<![0-9] )(?<![0-9]){nights_of} ?$"), first.start)
    is_counted = before and scan.before(WORDS("{numbers.number} ?$"), before.start())
    return bool((before and not is_counted) or scan.after(WORDS("[ ,(]*{inclusive}"), last.end))


def _is_move(scan: Scan, written: Written, gap: str, first: Use, second: Use) -> bool:
    """Whether "from A to B" replaces A by B. Otherwise it is a stay."""
    if not WORDS.is_all("to", gap.strip(" .")) or second.named:
        return False
    if scan.before(WORDS("(?:{to}|now|be|{old})(?: be| run| stay)?(?: {from})? $"), written.start):
        return False
    lead = scan.rest[: written.start]
    if first.named:
        return WORDS.has("changing", scan.rest) or first.role == "departure"
    return WORDS.has("moving", lead) or WORDS.has("lengthening", lead)


def _move(scan: Scan, first: Use, second: Use) -> None:
    if not first.named:
        cue = WORDS("(?P<departure>{departure}|{lengthening})|{arrival}").search(scan.rest)
        first.role = "departure" if cue and cue["departure"] else "arrival"
    first.old, second.role = True, first.role


def _stay(scan: Scan, start: Written, end: Written, first: Use, second: Use, last_date_is_night: bool) -> None:
    checks_out = second.named and second.role == "departure"
    second.last_night |= not checks_out and (last_date_is_night or _names_nights(scan, start, end))
    first.role, second.role, second.continues = "arrival", "departure", True
