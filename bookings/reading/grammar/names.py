"""People's names, in Latin letters and in Chinese."""

import re

from bookings.reading.grammar.scan import Scan
from bookings.vocabulary.patterns import Patterns

WORDS = Patterns("names")

_LETTER = r"[^\W\d_\u3400-\u9fff]"
_WORD = re.compile(rf"{_LETTER}+(?:['-](?!s\b){_LETTER}+)*")
_CHINESE = "(?!{phrases})(?:{double_surnames}|{surnames})(?:(?!{stop}|{title_after}|{phrases}|{dates.relative_days}|[本下]周){HAN}){1,2}"
_MOST_WORDS = 5


def find_names(scan: Scan) -> None:
    position = 0
    while word := _WORD.search(scan.rest, position):
        position = _read_latin(scan, word) or word.end()
    _find_chinese(scan)


def _read_latin(scan: Scan, first: re.Match[str]) -> int | None:
    """Takes a name that starts at this word, and returns its end."""
    start = first.start()
    capitalised = scan.text[start].isupper()
    if (
        WORDS.is_all("common", first[0])
        or scan.rest.startswith("p.s", start)
        or (len(first[0]) == 1 and not scan.rest.startswith(".", first.end()))
    ):
        return None
    titled = scan.before(WORDS("{title} ?$"), start)
    named = scan.before(WORDS("{naming}[ :]*$"), start)
    careless = scan.text[1:].islower() and scan.before(WORDS("{careless_lead}$"), start)
    if not (capitalised or titled or named or careless):
        return None
    end, count = _name_end(scan, first, capitalised=capitalised)
    labelled = capitalised and scan.before(WORDS("{label}[ :]*$"), start)
    owns = capitalised and scan.after(WORDS("(?:'s)? (?:family|party|booking|reservation|room|stay)"), end)
    if count > _MOST_WORDS or not (count > 1 or titled or named or labelled or owns):
        return None
    if not titled and scan.after(
        WORDS(" (?:hotel|travel|tours?|holidays|resort|reisen|street|road|station|airport|ltd|gmbh)(?![a-z])"), end
    ):
        return end
    scan.add("name", start, end)
    return end


def _name_end(scan: Scan, first: re.Match[str], *, capitalised: bool) -> tuple[int, int]:
    end, count, position = first.end(), 1, first.end()
    while (gap := re.compile(r" ?/ ?| |(?<=\b\w)\. ?").match(scan.rest, position)) and (
        word := _WORD.match(scan.rest, gap.end())
    ):
        if "/" in gap[0] and count > 1 and (" " in gap[0] or "/" in scan.rest[first.start() : end]):
            break
        position = word.end()
        if WORDS.is_all("particles", word[0]) and not scan.text[word.start()].isupper():
            continue
        is_initial = len(word[0]) == 1 and scan.rest.startswith(".", position)
        if (WORDS.is_all("common", word[0]) and not is_initial) or (
            capitalised and not scan.text[word.start()].isupper()
        ):
            break
        end, count = position, count + 1
        if not capitalised and count == 3:
            break
    return end, count


def _find_chinese(scan: Scan) -> None:
    templates = (
        r"{label} ?: ?(?!{phrases})(?P<name>{HAN}{2,4})(?!{HAN})(?<!先生|女士|小姐)",
        rf"{{label}}[ :是为叫]*(?P<name>{_CHINESE})",
        rf"{{introducing}}[ :]*(?!{{wordlike}})(?P<name>{_CHINESE})",
        rf"(?:(?<!{{HAN}})|(?<={{stop}}))(?!{{wordlike}})(?P<name>{_CHINESE})(?:(?!{{HAN}})|(?={{title_after}}|{{stop}}))",
        r"(?P<name>(?:{double_surnames}|{surnames})(?:先生|女士|小姐))",
    )
    for template in templates:
        for match in WORDS(template).finditer(scan.rest):
            scan.add("name", *match.span("name"))


def listed_names(scan: Scan) -> None:
    """Every entry of a text that is known to hold names, however unusual they are."""
    for match in WORDS(r"\([^()]*\)|{title}(?= |$)|{title_after}|\d+[.)、]?").finditer(scan.rest):
        scan.blank(*match.span(), "NOISE")
    entry = (
        rf"{{HAN}}(?:[·•]?{{HAN}})+|{{HAN}} +{{HAN}}(?!{{HAN}})|{_LETTER}(?:(?! and | with | / )(?:{_LETTER}|[ /'.-]))*"
    )
    found = [
        (match.start(), match.start() + len(match[0].rstrip(" /.-"))) for match in WORDS(entry).finditer(scan.rest)
    ]
    if (
        len(found) == 2
        and scan.rest[found[0][1] : found[1][0]] == ", "
        and " " not in scan.rest[slice(*found[0])]
        and scan.rest.isascii()
    ):
        found = [(found[0][0], found[1][1])]  # "Surname, Given name"
    for start, end in found:
        if end - start > 1 and not all(
            WORDS("{common}|{phrases}").fullmatch(word) for word in scan.rest[start:end].split()
        ):
            scan.add("name", start, end)
