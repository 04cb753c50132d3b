"""Money, breakfast and rate codes, and the numbers that are no fact at all: phones, clock times, invoices."""

import re
from decimal import Decimal

from bookings.reading.grammar.scan import Scan
from bookings.vocabulary.patterns import Patterns

WORDS = Patterns("references")

_ADDRESS = r"(?<![a-z0-9._+-])[a-z0-9._+-]++@[a-z0-9-]+\.[a-z0-9.-]+|(?:https?://|www\.)[!-~]+"
_PHONE = r"(?<![a-z0-9])\+\d[\d ()-]{7,}\d|\(\d{3,4}\) ?\d{3,4}[ -]\d{4}|(?<![a-z0-9-])(?:\d{3,4}[ -]\d{3,4}[ -]\d{4}|0\d{2,3}-\d{7,8})(?![\d/.-]\d)"
_LABELLED_PHONE = (
    r"{phone_label}(?<![a-z](?=\d))[ .:]*(?:{number_word}[ :]*)?(?P<noise>\(?\d[\d ()-]{5,}\d(?: ?# ?\d{1,4})?)"
)
_LABELLED_OTHER = r"(?:{other_label}(?<![a-z](?=[-\d])){link}*|(?={invoice_prefix}))(?P<noise>(?=[a-z/-]*\d[a-z/-]*\d[a-z/-]*\d)[a-z0-9][a-z0-9/-]{3,})"
_LIST_NUMBER = (
    r"^ *(?:\(?\d{1,2}(?:\)|[.、](?![\d-]| \d\d?\.| ?{dates.month_name}(?! \d\d?(?!\d))))|[一二三四五六七八九十][、,.])"
)
_MASKED_CARD = r"[*•x]{4,}[ *•x-]*\d{4}"
_AMOUNT = r"\d{1,3}(?:,\d{3})+(?:\.\d\d?)?|\d+(?:\.\d\d?)?"
_MONEY = (
    rf"(?<![a-z0-9-]){{currency}} ?(?P<a>{_AMOUNT})(?![a-z0-9-]\d)(?: ?{{currency_after}})?"
    rf"|(?<![a-z0-9.-])(?P<b>{_AMOUNT}) ?(?:{{currency_after}}|(?<=\d{{3}})(?=/ ?(?:night|room|间|晚)|per ))"
)


def blank_noise(scan: Scan) -> None:
    for template in (_ADDRESS, _LABELLED_PHONE, _PHONE, _LABELLED_OTHER, _MASKED_CARD, "{clock}", _LIST_NUMBER):
        for match in WORDS(template).finditer(scan.rest):
            start, end = match.span("noise") if match.lastgroup else match.span()
            if template != _PHONE or not scan.before(WORDS("{label}{link}*$"), start):
                scan.blank(start, end, "NOISE")


def find_prices(scan: Scan) -> None:
    for match in WORDS(_MONEY).finditer(scan.rest):
        start, end = match.span()
        if scan.before(WORDS("{label}{link}*$"), start) or scan.after(WORDS("[a-z](?![a-z])|-[a-z]"), end):
            continue  # A tour code may begin like a currency.
        if scan.before(WORDS("{price_before}[ :]*$"), start) or scan.after(WORDS(" ?{price_after}"), end):
            scan.add("price", start, end, amount=Decimal((match["a"] or match["b"]).replace(",", "")))
        else:
            scan.blank(start, end, "NOISE")


def find_breakfast(scan: Scan) -> None:
    for included, template in enumerate(("{breakfast_excluded}", "{breakfast_included}")):
        for match in WORDS(template).finditer(scan.rest):
            scan.add("breakfast", *match.span(), number=included)


def find_rates(scan: Scan, codes: re.Pattern[str]) -> None:
    for match in codes.finditer(scan.rest):
        written = scan.text[match.start() : match.end()]
        if not written.isalpha() or written.isupper():  # A code that is a plain word counts only in capitals.
            scan.add("rate", *match.span())


def blank_clock_times(scan: Scan) -> None:
    for match in WORDS("{clock}").finditer(scan.rest):
        scan.blank(*match.span(), "NOISE")
