"""Masks payment card numbers. The mask is as long as the number, so places in the text stay valid."""

import re
import unicodedata
from functools import cache

from bookings import vocabulary

_DIGITS = re.compile(r"\d+")
_RUN = re.compile(r"\d(?:[ \t\n\xa0\u3000.\-‐-―－]{0,3}\d){12,400}+")
_SCHEMES = re.compile(
    r"""4\d{12}(?:\d{3}){0,2}                                         # Visa
    | (?:5[1-5]|2[2-7])\d{14}                                         # Mastercard, Mir
    | 3[47]\d{13} | 3(?:0[0-5]|[689]\d)\d{11}(?:\d{2})?               # American Express, Diners Club
    | (?:35|50|5[6-8]|6\d|81)\d{14} | 62\d{15,17}                     # JCB, Maestro, Discover, UnionPay
    """,
    re.VERBOSE,
)
_GROUPINGS = {(4, 4, 4, 4), (4, 4, 4, 4, 3), (4, 6, 5), (4, 6, 4), (4, 4, 4, 3), (4, 4, 4, 2), (8, 8), (6, 13), (6, 10)}
_CODE_PREFIX = re.compile(r"(?:\+|(?<![A-Za-z])[A-Z]{1,3}[-_]?)$")
_IBAN_START = re.compile(r"\b[A-Z]{2}\d\d(?: [A-Z0-9]{4}){0,3} ?$")
_LABEL_REACH = 30


def mask_cards(text: str) -> str:
    """Replace all but the last four digits of each card number with asterisks."""
    return _RUN.sub(_mask_run, text) if len(text) >= 13 else text


def _mask_run(run: re.Match[str]) -> str:
    """A run of digit groups may hold a card among other numbers, such as its expiry date."""
    groups = list(_DIGITS.finditer(run.string, run.start(), run.end()))
    characters = list(run[0])
    first = 0
    while first < len(groups):
        if len(groups[first][0]) < 4:
            first += 1
            continue
        card = next((groups[first : first + n] for n in (5, 4, 3, 2, 1) if _is_card(groups[first : first + n])), [])
        for place in [place for group in card for place in range(*group.span())][:-4]:
            characters[place - run.start()] = "*"
        first += len(card) or 1
    return "".join(characters)


def _is_card(groups: list[re.Match[str]]) -> bool:
    sizes = tuple(len(group[0]) for group in groups)
    if not 13 <= sum(sizes) <= 19 or (len(sizes) > 1 and sizes not in _GROUPINGS):
        return False
    digits = "".join(str(unicodedata.digit(char)) for group in groups for char in group[0])
    if not _SCHEMES.fullmatch(digits) or not _passes_luhn(digits):
        return False
    start = groups[0].start()
    before = groups[0].string[max(0, start - _LABEL_REACH) : start]
    if _labels("card").search(before):
        return True
    if _CODE_PREFIX.search(before) or _IBAN_START.search(before) or _labels("other").search(before):
        return False
    # With no word for a card nearby, these shapes are more often two phone numbers, an identity number or a timestamp.
    return sizes != (8, 8) and len(digits) not in (13, 17, 18)


def _passes_luhn(digits: str) -> bool:
    doubled = (sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    return (sum(map(int, digits[::-2])) + sum(doubled)) % 10 == 0


@cache
def _labels(kind: str) -> re.Pattern[str]:
    """A word for a card anywhere near, or a word for some other number directly before it."""
    words = "|".join(map(re.escape, vocabulary.load("number_labels")[kind]))
    suffixes = "|".join(map(re.escape, vocabulary.load("number_labels")["suffixes"]))
    ending = "(?![a-z])" if kind == "card" else rf"(?:[\W_]|{suffixes})*$"
    return re.compile(f"(?<![a-z])(?:{words}){ending}", re.IGNORECASE)
