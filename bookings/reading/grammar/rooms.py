"""Room mentions, whether or not the catalogue knows them, and the counts that go with them."""

import re
from collections.abc import Iterable

from bookings.reading.grammar.numbers import number_value
from bookings.reading.grammar.scan import Scan, span
from bookings.reading.units import Fact
from bookings.vocabulary.patterns import MARKS, Patterns

WORDS = Patterns("room_mentions")

_LONGEST_SMALL_WORD = 3
_NUMBER = "(?P<n>{numbers.number})"
_LEADING = r"(?P<n>{numbers.number}|{numbers.article}(?![a-z.]))(?:{between}|{BREAKFAST})*+$"
_TRAILING = (
    r"(?:(?: ?\([^()\d]{1,20}\))?(?:{after_mention}|{times}|{BREAKFAST}|[ :=(-]|(?<= )\+(?=\d))*|[ ,]*(?=\S{1,3}[间套]))"
    r"\+?(?P<n>\d{1,3}(?![\d%]|[.:]\d)|{numbers.numeral}(?=[间套个栋 ,。;、]|$))(?: ?{counter})?"
)
_UNKNOWN = (
    r"(?:{numbers.number}|(?<![a-z])an?(?= )) ?(?:{times} ?)?(?P<type>(?:(?!{not_qualifier})[a-z][a-z'-]+ ){1,3}(?:rooms?|rms?)(?![a-z]))"
    r"|{numbers.number}[间套](?P<zh>(?:(?!{not_qualifier}){HAN}){2,5}?[房屋间墅])"
    r"|(?<!{HAN})(?P<zh_first>(?:(?!{not_qualifier}){HAN}){2,5}?[房屋墅])(?= ?{times}? ?{numbers.number} ?[间套])"
    r"|{type_label} ?: ?(?:\d{1,3} ?{times}? ?)?(?!{not_qualifier}|{names.common}|{names.phrases}|{generic})(?P<label>[^\W\d]{2,}(?: (?!{times})[a-z]{2,}){0,3})(?=$| ?[,;(x×*\d])"
)


def find_mentions(scan: Scan, known: Iterable[tuple[int, int]]) -> None:
    spans = [(start, end) for start, end in known if _is_free_term(scan, start, end)]
    spans += [match.span() for match in WORDS("{kinds}").finditer(scan.rest)]
    for start, end in _merged(scan, [_widened(scan, start, end) for start, end in spans]):
        if not scan.before(WORDS("{not_a_room_before} $"), start) and not scan.after(WORDS("{not_a_room_after}"), end):
            scan.add("room", start, end)


def find_unknown_mentions(scan: Scan) -> None:
    for match in WORDS(_UNKNOWN).finditer(scan.rest):
        scan.add("room", *match.span(match.lastgroup or 0))
    for match in WORDS("{qualifiers}(?: {qualifiers})* (?:rooms?|rms?)(?![a-z])").finditer(scan.rest):
        scan.add("room", *match.span())
    shorthand = list(WORDS(r"(?<!\d)\d{1,2}间?({shorthand})").finditer(scan.rest))
    for match in shorthand:
        if len(shorthand) > 1 or scan.of_kind("room") or match[1] == "标":
            scan.add("room", *match.span(1))


def _is_free_term(scan: Scan, start: int, end: int) -> bool:
    """A term of one character, or one that is also an everyday word, needs a count or a label beside it."""
    term = scan.rest[start:end]
    if term != scan.folded[start:end] or re.fullmatch(r"\w\.\w", term):
        return False
    is_small_word = (
        len(term) <= _LONGEST_SMALL_WORD and WORDS.is_all("names.common", term) and not WORDS.is_all("kinds", term)
    )
    if not (len(term) == 1 or is_small_word or WORDS.is_all("everyday", term)):
        return True
    counted = scan.before(WORDS("{count_lead}$"), start) or scan.after(WORDS("{count_tail}"), end)
    is_word = (is_small_word and scan.text[start:end].islower()) or scan.after(WORDS("{word_tail}"), end)
    return bool(counted and not is_word)


def _widened(scan: Scan, start: int, end: int) -> tuple[int, int]:
    """A mention with its qualifiers, so that a presidential suite is never taken for the hotel's suite."""
    while match := scan.before(WORDS("{qualifiers}[ -]?$"), start):
        start = match.start()
    if match := scan.before(
        WORDS(r"(?:\d|{numbers.in_words}) ?(?:{times} )?((?:(?!{not_qualifier})[a-z]{3,} ){1,2})$"), start
    ):
        if scan.text[match.start(1) : start].istitle():
            start = match.start(1)
    tail = r"(?:{bed_words}| (?:rooms?|rms?)(?![a-z])|\(s\)| ?\({qualifiers}\)| (?:with (?:an? )?)?{qualifiers}(?![ -]?(?:{kinds}|{qualifiers}|group|tour|guest|trip)))"
    while match := scan.after(WORDS(tail), end):
        end = match.end()
    return start, end


def _merged(scan: Scan, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Overlapping mentions are one, and so are the words of "king suite"."""
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if merged and (start <= merged[-1][1] or scan.rest[merged[-1][1] : start] == " " * scan.rest[start].isascii()):
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def find_counts(scan: Scan) -> dict[int, tuple[int, int]]:
    """Gives each mention its count. Returns, by each fact's start, the span of the fact with its count."""
    mentions = scan.of_kind("room")
    trailing = [scan.after(WORDS(_TRAILING), span(mention)[1]) for mention in mentions]
    extents = {}
    for index, mention in enumerate(mentions):
        leading = _leading_count(scan, mention)
        count = trailing[index] if not leading or _counts_trail(scan, mentions[index:], trailing[index:]) else leading
        if (
            count
            and count is trailing[index]
            and not leading
            and _leads_next(scan, count, mentions[index:], trailing[index:])
        ):
            count = None
        if count:
            scan.revise(mention, number=number_value(count["n"]))
            scan.blank(*count.span("n"), "ROOM")
            extents[span(mention)[0]] = (min(count.start("n"), span(mention)[0]), max(count.end(), span(mention)[1]))
    _find_lone_counts(scan, beside_rooms=bool(mentions))
    return extents


def _leading_count(scan: Scan, mention: Fact) -> re.Match[str] | None:
    match = scan.before(WORDS(_LEADING), span(mention)[0])
    if not match or scan.before(WORDS("{not_a_count_before} ?$"), match.start()):
        return None
    return None if mention.text.lower().endswith("s") and WORDS.is_all("determiner", match["n"]) else match


def _counts_trail(scan: Scan, mentions: list[Fact], trailing: list[re.Match[str] | None]) -> bool:
    """Whether a run such as "14 TWN 12 DBL 2" ends in a count, so that each count follows its mention."""
    for index, count in enumerate(trailing):
        if count is None:
            return False
        if not _is_next_count(scan, count, mentions[index + 1 : index + 2]):
            return len(mentions) > 1 and not count[0].lstrip().startswith(("(", "-")) or not count[0].isascii()
    return False


def _leads_next(scan: Scan, count: re.Match[str], mentions: list[Fact], trailing: list[re.Match[str] | None]) -> bool:
    return _is_next_count(scan, count, mentions[1:2]) and not _counts_trail(scan, mentions, trailing)


def _is_next_count(scan: Scan, count: re.Match[str], following: list[Fact]) -> bool:
    leading = _leading_count(scan, following[0]) if following else None
    return leading is not None and leading.start("n") == count.start("n")


def _find_lone_counts(scan: Scan, *, beside_rooms: bool) -> None:
    counted = r"(?P<n>{numbers.number}|{numbers.article}(?![a-z.]))(?:{between})*? ?{generic}"
    templates = [counted, r"{count_label} ?(?:[:=]|is|为|是) ?" + _NUMBER]
    if beside_rooms or WORDS("{generic}|{roles.changing}|make").search(scan.rest):
        templates.append(r"(?:{before_count} ?)" + _NUMBER + r"(?! ?{HAN})(?! (?!{after_count})[a-z])")
        templates.append(_NUMBER + r"(?= ?(?:{roles.becomes}|{roles.more}|{roles.fewer}|to \S|instead))")
    for template in templates:
        for match in WORDS(template).finditer(scan.rest):
            is_pronoun = match["n"] == "one" and scan.before(WORDS("{pronoun_one}$"), match.end("n"))
            if not is_pronoun and not scan.before(WORDS("{not_a_count_before} ?$"), match.start("n")):
                end = match.end() if template is counted and MARKS["ROOM"] not in match[0] else match.end("n")
                scan.add("count", match.start("n"), end, number=number_value(match["n"]))


def take_as_mention(scan: Scan) -> None:
    """Reads a text that is known to name a room type, whatever its words, with a count before or after it."""
    pattern = WORDS(r" *(?:(\d{1,3}) ?(?:{times} |间)? ?)?([^\W\d].*?)(?: ?{times}? ?(\d{1,3}) ?{counter}?)? *")
    if match := pattern.fullmatch(scan.folded):
        count = match[1] or match[3]
        scan.add("room", *match.span(2), number=int(count) if count else None)
