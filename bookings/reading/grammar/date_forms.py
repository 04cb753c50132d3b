"""The ways in which one date is written. What is left unsaid, such as the year, is filled in later."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise

from bookings import vocabulary
from bookings.catalogue.spec import DateOrder
from bookings.reading.grammar.numbers import number_value
from bookings.reading.grammar.scan import Scan
from bookings.vocabulary.patterns import Patterns

WORDS = Patterns("dates")

Parts = tuple[int | None, int | None, int]  # Year, month and day.

_NOT_A_QUANTITY = r"(?! ?(?:{numbers.unit}|{room_mentions.counter}|[x×*] ?{ROOM}|{ROOM}))"
_ISO = r"(?<![\d.])(20\d\d) ?([-/.]) ?(\d{1,2}) ?\2 ?(\d{1,2})(?!\d)日?|(?<!\d)(20\d\d)()([01]\d)([0-3]\d)(?!\d)"
_THREE_NUMBERS = r"(?<![\d/])(?<!\d\.)(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(20\d\d|(?<! )\d\d)(?![\d:]|\2\d)"
_TWO_NUMBERS = r"(?<![\d/])(?<!\d\.)(\d{1,2})([/.])(\d{1,2})(?!\d| ?(?:{numbers.other_units}|{numbers.people}|{numbers.days}))(\.(?!\d)| ?{day_suffix})?"
_DASHED = r"(?<![\d/.-])(\d{1,2})(-)(\d{1,2})(?![\d/.-]| ?{day_suffix})()" + _NOT_A_QUANTITY
_PACKED = r"(?<![\d/.])([01]\d)()([0-3]\d)(?![\d/.])()"
_ROLE = "(?:{roles.arrival}|{roles.departure}|{roles.dates_label})"
_WEEKDAY = (
    r"(?:(?:(?P<far>{week_after_next})|(?P<next_week>{next_week})|(?P<this_week>{this_week})|(?P<next>{next})"
    r"|(?P<coming>{coming})) ?)?(?:(?P<name>{weekdays})(?!'s)|{week}(?P<numeral>{weekday_numerals}))"
    r"(?:,? (?:of )?(?:(?P<next_week_after>next week)|this week))?"
)


@dataclass(frozen=True)
class Written:
    start: int
    end: int
    readings: tuple[Parts, ...] = ()  # Empty for a weekday alone.
    weekday: int | None = None
    day_first: bool = False  # As in "16 March", which a bare day may precede.
    month_first: bool = False  # As in "March 14", which a bare day may follow.


def find_written(scan: Scan, sent: date, order: DateOrder | None, *, certain: bool) -> list[Written]:
    """In text order. `certain` says that the text is known to hold dates, so that bare numbers may be."""
    found = _with_year_first(scan) + _with_month_words(scan, sent) + _numeric(scan, sent, order)
    found += _bare_days(scan, sent) + _relative(scan, sent)
    found += _weekdays(scan, sent)
    found += _range_ends(scan, found)
    found += _cued_numbers(scan, order, certain=certain)
    return _join_weekdays(scan, sorted(found, key=lambda written: written.start))


def order_shown(folded: str) -> set[DateOrder]:
    """The orders that a text's numeric dates allow only one of, as 25/03 does."""
    shown: set[DateOrder] = set()
    for match in WORDS(r"(?<![\da-z/.-])(?!24/7)(\d{1,2})(?:/(\d{1,2})(?!\d)|[.-](\d{1,2})[.-]20\d\d)").finditer(
        folded
    ):
        first, second = int(match[1]), int(match[2] or match[3])
        if 0 < min(first, second) <= 12 < max(first, second) <= 31:
            shown.add("DMY" if first > second else "MDY")
    return shown


def _take(
    scan: Scan, start: int, end: int, *readings: Parts, day_first: bool = False, month_first: bool = False
) -> Written:
    scan.blank(start, end, "DATE")
    return Written(start, end, readings, day_first=day_first, month_first=month_first)


def _with_year_first(scan: Scan) -> list[Written]:
    found = []
    for match in WORDS(_ISO).finditer(scan.rest):
        year, _, month, day = (group for group in match.groups() if group is not None)
        found.append(_take(scan, *match.span(), (int(year), int(month), int(day)), month_first=True))
    return found


def _with_month_words(scan: Scan, sent: date) -> list[Written]:
    words = vocabulary.load("dates")
    matches = [match for form in words["forms"].splitlines() for match in WORDS(form).finditer(scan.rest)]
    found: list[Written] = []
    for match in sorted(matches, key=re.Match.start):
        start, end = match.span()
        if scan.rest[start:end] != match[0]:
            continue  # In "14 March 2 twins", "March 2" is no date.
        year = _year(match, sent)
        if match["yy"] and year is None and match.end("yy") == end:
            end = max(match.end("m"), match.end("d"))
        month = words["months"].get(match["m"]) or number_value(match["m"])
        day_first = match.start("d") < match.start("m")
        parts = (year, month, number_value(match["d"]))
        found.append(_take(scan, start, end, parts, day_first=day_first, month_first=not day_first))
    return found


def _year(match: re.Match[str], sent: date) -> int | None:
    if match["yy"]:
        return _near_year(int(match["yy"]), sent)
    written = match["y"] or match.groupdict().get("year")
    offsets: dict[str, int] = vocabulary.load("dates")["relative_years"]
    if written in offsets:
        return sent.year + offsets[written]
    return number_value(written) if written else None


def _near_year(two_digits: int, sent: date) -> int | None:
    return 2000 + two_digits if -1 <= 2000 + two_digits - sent.year <= 2 else None


def _numeric(scan: Scan, sent: date, order: DateOrder | None) -> list[Written]:
    found = []
    for match in WORDS(_THREE_NUMBERS).finditer(scan.rest):
        first, second, last = int(match[1]), int(match[3]), int(match[4])
        if last < 100 and _near_year(first, sent) and second <= 12 and (order == "YMD" or not _near_year(last, sent)):
            found.append(_take(scan, *match.span(), (2000 + first, second, last), month_first=True))
        else:
            found.append(_pair(scan, match, match.end(), 2000 + last % 100, None if order == "YMD" else order))
    for match in WORDS(_TWO_NUMBERS).finditer(scan.rest):
        if min(int(match[1]), int(match[3])) in range(1, 13) and max(int(match[1]), int(match[3])) <= 31:
            suffixed = match[4] not in (None, ".")
            dotted = match[4] == "." == match[2] and match.end() < len(scan.rest)
            end = match.end() if suffixed or dotted else match.end(3)
            found.append(_pair(scan, match, end, None, "MDY" if suffixed else order))
    return found


def _pair(scan: Scan, match: re.Match[str], end: int, year: int | None, order: DateOrder | None) -> Written:
    first, second = int(match[1]), int(match[3])
    day_first = first > 12 or (second <= 12 and order in ("DMY", None))
    month_first = first <= 12 and (second > 12 or order != "DMY")
    readings = [(year, second, first)] * day_first + [(year, first, second)] * month_first
    return _take(scan, match.start(), end, *readings, day_first=day_first, month_first=month_first)


def _bare_days(scan: Scan, sent: date) -> list[Written]:
    found = []
    for form in vocabulary.load("dates")["bare_day"].splitlines():
        for match in WORDS(
            rf"(?:(?P<lead>{{this_month}}|{{next_month}}) ?(?:on )?)?(?:{form})(?: (?P<tail>{{this_month}}|{{next_month}}))?"
        ).finditer(scan.rest):
            day, said = number_value(match["d"]), match["lead"] or match["tail"]
            month = sent.replace(day=1) + timedelta(31 if said and WORDS.is_all("next_month", said) else 0)
            if 1 <= day <= 31:
                parts = (month.year, month.month, day) if said else (None, None, day)
                found.append(_take(scan, *match.span(), parts, day_first=True, month_first=bool(said)))
    return found


def _on(scan: Scan, match: re.Match[str], *days: date) -> Written:
    return _take(scan, *match.span(), *((day.year, day.month, day.day) for day in days))


def _relative(scan: Scan, sent: date) -> list[Written]:
    offsets = vocabulary.load("dates")["relative_days"]
    named = WORDS("{relative_days}(?!'s)").finditer(scan.rest)
    found = [_on(scan, match, sent + timedelta(offsets[match[0]])) for match in named]
    for match in WORDS("{in_days}").finditer(scan.rest):
        found.append(_on(scan, match, sent + timedelta(number_value(match["days"] or match["later"]))))
    return found


def _weekdays(scan: Scan, sent: date) -> list[Written]:
    words = vocabulary.load("dates")
    found = []
    for match in WORDS(_WEEKDAY).finditer(scan.rest):
        if WORDS.is_all("doubtful_weekday", match[0]) and not _has_date_context(scan, *match.span()):
            continue
        weekday = words["weekdays"][match["name"]] if match["name"] else words["weekday_numerals"][match["numeral"]]
        found.append(replace(_on(scan, match, *_qualified_days(match, weekday, sent)), weekday=weekday))
    return found


def _has_date_context(scan: Scan, start: int, end: int) -> bool:
    before = scan.before(WORDS("(?:{before_weekday} |{DATE}[ ,(-]*)$"), start)
    return bool(before or scan.after(WORDS(r"[ ,.]*(?:{DATE}|\d)|[ -]+(?:to )?{weekdays}"), end))


def _qualified_days(match: re.Match[str], weekday: int, sent: date) -> tuple[date, ...]:
    this_week = sent + timedelta(weekday - sent.weekday())
    next_week = this_week + timedelta(7)
    if match["far"]:
        return (next_week + timedelta(7),)
    if match["next_week"] or match["next_week_after"]:
        return (next_week,)
    if match["next"]:  # Said early in a week, "next Friday" is this week's to some people and next week's to others.
        return (this_week, next_week) if (this_week - sent).days > 2 else (next_week,)
    if match["this_week"] or match["coming"]:
        return (this_week if this_week >= sent else next_week,)
    return ()


def _range_ends(scan: Scan, found: list[Written]) -> list[Written]:
    """The bare days of "14-16 March", "3.14-16" and "14, 15 and 16 March"."""
    link = r" ?(?:{range}|{list}) ?"
    head = WORDS(r"(?<![\d/:+])(?<!\d\.)(\d{1,2}|{numbers.numeral})\.?(?:" + link + r")(?:{DATE}[ ,.]*)?$")
    tail = WORDS(
        r"(?: ?\({DATE}\))?(?P<link>"
        + link
        + r")(?:{DATE} )?(?P<day>\d{1,2}|{numbers.numeral})(?![\d:]|[./]\d\d?(?!\d))"
        + rf"(?:{_NOT_A_QUANTITY}|(?<=-\d)(?= )|(?<=-\d\d)(?= ))(?:,? ?/?(?P<year>20\d\d))?"
    )
    ends: list[Written] = []
    for written in found:
        start, end = written.start, written.end
        while written.day_first and (match := scan.before(head, start)) and _is_head(scan, match, written):
            start = match.start()
            ends.append(_take(scan, *match.span(1), (None, None, number_value(match[1]))))
        while written.month_first and (match := scan.after(tail, end)) and _is_tail(match, written, ends):
            end = match.end()
            year = int(match["year"]) if match["year"] else None
            ends.append(_take(scan, match.start("day"), end, (year, None, number_value(match["day"]))))
    return ends


def _is_head(scan: Scan, match: re.Match[str], written: Written) -> bool:
    day = number_value(match[1])
    is_list = WORDS("{list}").search(match[0]) and scan.rest[match.end() : written.start] == ""
    counts_rooms = "{ROOM}[ x×*:]*" if is_list or " - " in match[0] else "{ROOM} ?[x×*] ?"
    if scan.before(WORDS(f"(?:{counts_rooms}|(?:room|no\\.|#) ?)$"), match.start()):
        return False
    return 1 <= day <= 31 and (not is_list or any(0 < parts[2] - day <= 3 for parts in written.readings))


def _is_tail(match: re.Match[str], written: Written, ends: list[Written]) -> bool:
    day = number_value(match["day"])
    if WORDS.is_all("list", match["link"].strip()):
        return any(parts[2] + 1 == day for earlier in (written, *ends[-1:]) for parts in earlier.readings)
    return 1 <= day <= 31


def _cued_numbers(scan: Scan, order: DateOrder | None, *, certain: bool) -> list[Written]:
    """Forms that are dates only where one is expected: 03-14, 0314, and days alone."""

    def expected(match: re.Match[str]) -> bool:
        before = scan.before(WORDS(f"(?:{_ROLE}(?: ?date|日期)?[ :]*|{{DATE}} ?{{range}} ?)$"), match.start())
        return certain or bool(
            before or scan.after(WORDS("(?: ?{range} ?[\\d-]{3,5})? ?(?:入住|退房|离店|进|出|住)"), match.end())
        )

    found = []
    for template in (_DASHED, _PACKED):
        for match in WORDS(template).finditer(scan.rest):
            first, second = int(match[1]), int(match[3])
            if not expected(match) or not 0 < max(first, second) <= 31:
                continue
            if match[2] and 12 < first < second:
                found += [_take(scan, *match.span(group), (None, None, int(match[group]))) for group in (1, 3)]
            elif min(first, second) in range(1, 13):
                found.append(_pair(scan, match, match.end(), None, order if match[2] else "MDY"))
    if certain and (match := re.fullmatch(r" *(\d{1,2}) *", scan.rest)):
        found.append(_take(scan, *match.span(1), (None, None, int(match[1]))))
    return found


def _join_weekdays(scan: Scan, found: list[Written]) -> list[Written]:
    """A weekday beside a date is part of it, and a check on it."""
    joined = dict(enumerate(found))
    for gap in (r"[ ,.]*\(? ?(?:the )?(?<=\()|", r"[ ,.]*(?:the )?", r"[ ,]*\(?"):
        for (left, first), (right, second) in pairwise(list(joined.items())):
            if left not in joined or not re.fullmatch(gap, scan.rest[first.end : second.start]):
                continue
            weekday, day = (first, second) if _is_weekday(scan, first) else (second, first)
            leads = weekday is first or gap != r"[ ,.]*(?:the )?"
            if leads and _is_weekday(scan, weekday) and day.weekday is None:
                end = second.end + (
                    "(" in scan.rest[first.end : second.start] and scan.rest.startswith(")", second.end)
                )
                scan.blank(first.start, end, "DATE")
                joined[left] = replace(day, start=first.start, end=end, weekday=weekday.weekday)
                del joined[right]
    return list(joined.values())


def _is_weekday(scan: Scan, written: Written) -> bool:
    return written.weekday is not None and bool(WORDS(_WEEKDAY).fullmatch(scan.folded[written.start : written.end]))
