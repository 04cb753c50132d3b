"""Tour codes, vouchers, and booking and confirmation numbers."""

import re
from collections.abc import Callable

from bookings.reading.grammar.scan import Scan
from bookings.vocabulary.patterns import Patterns

WORDS = Patterns("references")

_TOKEN = re.compile(r"(?<![a-z0-9])[a-z0-9]++(?:[-/_][a-z0-9]++)*+")
_DATE_LIKE = re.compile(r"(?:20\d\d|\d{1,2})(?:[-/](?:20\d\d|\d{1,2}))+")
_FLIGHT = re.compile(r"(?:[a-z]{1,2}|\d[a-z]|[a-z]\d) ?\d{2,4}")
_LONG_NUMBER = re.compile(r"\d{5,10}|\d{2,}(?:-\d+)*-\d{3,}(?:-\d+)*|\d{4,}-\d+")
_PACKED_DATES = re.compile(r"20\d\d[01]\d[0-3]\d(?:-(?:20\d\d)?[01]\d[0-3]\d)?|[01]\d[0-3]\d-[01]\d[0-3]\d")


def find_references(scan: Scan, is_room: Callable[[str], bool]) -> None:
    for match in _TOKEN.finditer(scan.rest):
        for start, end in _halves(match):
            _consider(scan, start, end, is_room)
    for match in WORDS(r"(?:团号|团队编号) ?: ?({HAN}{1,4}-?){REFERENCE}").finditer(scan.rest):
        scan.facts = [fact for fact in scan.facts if fact.place.start != match.end(1)]
        scan.add("reference", match.start(1), match.end())


def _halves(match: re.Match[str]) -> list[tuple[int, int]]:
    """A slash joins the parts of one reference, unless it stands between two of the same shape."""
    parts = list(re.compile("[^/]+").finditer(match.string, *match.span()))
    shapes = {re.sub(r"\d", "0", re.sub("[a-z]", "a", part[0])) for part in parts}
    return [part.span() for part in parts] if len(shapes) == 1 and len(parts[0][0]) > 4 else [match.span()]


def _consider(scan: Scan, start: int, end: int, is_room: Callable[[str], bool]) -> None:
    token = scan.rest[start:end]
    if not any(map(str.isdigit, token)):
        if len(token) > 4 and scan.text[start:end].isupper() and _spelt_out_label(scan, start):
            scan.add("reference", start, end)
        return
    if _DATE_LIKE.fullmatch(token) or _is_glued(token, is_room):
        return
    start = _prefix_start(scan, start, end)
    token = scan.rest[start:end]
    if scan.before(WORDS("{confirmation_label}{link}*$"), start) and len(token) > 3:
        scan.add("reference", start, end, role="confirmation_number")
    elif scan.before(WORDS("{label}{link}*$"), start) and _fits_label(scan, start, end):
        scan.add("reference", start, end)
    elif _FLIGHT.fullmatch(token) and not token.isdigit() and _is_travel(scan, start, end):
        scan.blank(start, end, "NOISE")
    elif _looks_like_reference(scan, token, start, end):
        scan.add("reference", start, end)


def _spelt_out_label(scan: Scan, start: int) -> bool:
    is_word = WORDS.is_all("names.common", _TOKEN.findall(scan.rest, start)[0])
    return not is_word and bool(scan.before(WORDS("(?:{label} ?{number_word}|ref|reference|pnr|团号) ?: ?$"), start))


def _is_glued(token: str, is_room: Callable[[str], bool]) -> bool:
    """Whether it is only counts or dates, written without their spaces."""
    letters = re.findall("[a-z]+", token)
    if not letters or any(
        len(digits) > 2 and not re.fullmatch(r"20\d\d|\d{3}", digits) for digits in re.findall(r"\d+", token)
    ):
        return False
    if re.search(r"[a-z][-/_]?\d{3}(?!\d)", token) or re.fullmatch(r"[a-z]+[-/_]?20\d\d(?:-\d+)?|[a-z]-?\d\d", token):
        return bool(re.fullmatch(r"x\d{3}", token))
    return is_room(token) or all(
        WORDS.is_all("glued", run) or any(map(is_room, {run, run.removeprefix("x"), run.removesuffix("x")}))
        for run in letters
    )


def _prefix_start(scan: Scan, start: int, end: int) -> int:
    """Takes in the capitals of a reference written with a space, as in "AB 1234"."""
    prefix = scan.before(WORDS("(?<![a-z0-9/-])([a-z]{2,4}) $"), start)
    if not prefix or not re.fullmatch(r"(?!20\d\d$)\d{3,}[a-z0-9/-]*", scan.rest[start:end]):
        return start
    is_word = WORDS("{number_word}|{label}|{confirmation_label}|{glued}|{names.common}|{travel}").fullmatch(prefix[1])
    return prefix.start() if scan.text[prefix.start() : start].isupper() and not is_word else start


def _fits_label(scan: Scan, start: int, end: int) -> bool:
    token = scan.rest[start:end]
    if not token.isdigit():
        return True
    if scan.after(WORDS(r" ?(?:{numbers.unit}|{room_mentions.kinds})|[.年]\d"), end) and len(token) < 5:
        return False
    if len(token) < 3 or re.fullmatch(r"20[2-4]\d", token):
        return bool(scan.before(WORDS("(?:{number_word}|号){link}*$"), start)) and len(token) > 1
    return True


def _is_travel(scan: Scan, start: int, end: int) -> bool:
    named_before = scan.before(WORDS("{travel}(?:{link}|{number_word}|on|with|now|改?[为成]|changed|to)*$"), start)
    named_after = scan.after(WORDS(r" ?(?:次|航班|flight|\(?(?:eta|etd)|(?:arriv\w+|land\w+)?(?: at)? ?{NOISE})"), end)
    boarded = scan.before(WORDS("(?:on|by|with|via|[乘坐搭]) ?$"), start) and WORDS(
        "{travel}|airport|机场|{NOISE}"
    ).search(scan.rest)
    return bool(named_before or named_after or boarded)


def _looks_like_reference(scan: Scan, token: str, start: int, end: int) -> bool:
    if not re.search("[a-z]", token):
        dated = scan.before(
            WORDS("(?:{roles.arrival}|{roles.departure}|{roles.dates_label})(?:{roles.filler})*$"), start
        )
        dated = dated or scan.after(WORDS(" ?(?:入住|退房|离店)"), end) or "-" in token
        return bool(_LONG_NUMBER.fullmatch(token)) and not (dated and _PACKED_DATES.fullmatch(token))
    digits = sum(map(str.isdigit, token))
    is_phrase = re.fullmatch(r"\d{1,2}(?:-[a-z]+)+|[a-z]{4,}-?\d{1,2}", token) and not scan.text[start:end].isupper()
    return len(token) >= 4 and (digits >= 2 or scan.text[start:end].isupper()) and not is_phrase
