"""The length of a stay, and the numbers of people that must not be taken for rooms."""

from bookings.reading.grammar.numbers import WORDS, number_value
from bookings.reading.grammar.scan import Scan
from bookings.reading.units import Fact
from bookings.vocabulary.folding import fold

_MORE = "(?:(?:{roles.more}|{roles.fewer}) )?"
_LABELLED = r"(?<![a-z] )(?:(?:no\.?|number|#|total) ?(?:of )?)?(?:{nights}|晚数|间夜数?|天数) ?[:=] ?(?P<n>{number})(?! ?{DATE})|(?:no\.?|number) of {nights} ?:? ?(?:is )?(?P<m>{number})"
_NIGHTS = rf"(?P<n>{{number}}|{{article}}|a single)[ -]?{_MORE}(?:consecutive |full )?{{nights}}(?! (?:charge|fee|penalty|before))"
_WEEKS = (
    rf"(?P<n>{{number}}|{{article}})[ -]?{_MORE}{{weeks}}(?! (?:before|after|ago|later|earlier|prior|from))(?![前后内])"
)
_DAYS = (
    rf"(?P<n>{{number}}|{{article}})[ -]?{_MORE}{{days}}(?! (?:before|after|ago|prior|from now|tour|trip))(?![前后内])"
)
_STAYING = r"(?:for|stay\w*|住|订|延|续|extend\w*.{0,30}|by|共)(?: about| just| only)? ?$"


def find_nights(scan: Scan) -> None:
    for match in WORDS(_LABELLED).finditer(scan.rest):
        group = "n" if match["n"] else "m"
        scan.add("nights", *match.span(group), number=number_value(match[group]))
    for match in WORDS(_NIGHTS).finditer(scan.rest):
        part = scan.before(WORDS("(?:最后|头|前|后|第|那|这|每|per |first |last )$"), match.start())
        if not part or _is_dropped(scan, *match.span()):
            scan.add("nights", *match.span(), number=number_value(match["n"]))
    for match in WORDS("(?:the )?(?:first|last|final) night(?! is)|第一晚|首晚").finditer(scan.rest):
        if _is_dropped(scan, *match.span()):
            scan.add("nights", *match.span(), number=1, role="remove")
    if not scan.of_kind("nights"):
        _find_other_lengths(scan)


def _is_dropped(scan: Scan, start: int, end: int) -> bool:
    before = scan.before(WORDS("{roles.remove}[^,。;]{0,24}$"), start)
    return bool(before or scan.after(WORDS("[^,。;]{0,30}(?:{roles.fewer}|不住)"), end))


def _find_other_lengths(scan: Scan) -> None:
    """People say "three days" and "a week" for as many nights."""
    for template, nights in ((_WEEKS, 7), (_DAYS, 1)):
        for match in WORDS(template).finditer(scan.rest):
            differs = WORDS("{roles.more}|{roles.fewer}").search(match[0]) or scan.after(
                WORDS(" (?:longer|shorter|stay)"), match.end()
            )
            moved = scan.after(WORDS(" (?:earlier|later|early)"), match.end()) or scan.before(
                WORDS("(?:提前|推迟|延后|推后|晚) ?$"), match.start()
            )
            if differs or moved or scan.before(WORDS(_STAYING), match.start()):
                scan.add("nights", *match.span(), number=nights * number_value(match["n"]))
    dates = scan.of_kind("date")
    if len(dates) != 1 or scan.of_kind("nights") or dates[0].role == "departure":
        return
    if night := WORDS("{one_night}").search(scan.rest):
        scan.add("nights", *night.span(), number=1)
    elif WORDS.is_all("night_to_come", fold(dates[0].text)) and not dates[0].role:
        scan.facts.insert(0, Fact("nights", dates[0].text, dates[0].place, number=1))


def blank_people(scan: Scan) -> None:
    labelled = r"(?:{people}|人数) ?[:=] ?\d{1,3}(?: ?\+ ?\d{1,2})*"
    counted = r"{number}(?: ?\+ ?\d{1,2})*[ -]?(?:more |extra )?(?:{people}|{other_units}|{days}|{weeks})"
    for match in WORDS(f"{labelled}|{counted}").finditer(scan.rest):
        scan.blank(*match.span(), "PEOPLE")
