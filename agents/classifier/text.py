"""Cuts a sentence into tokens: words, Chinese characters, punctuation, and placeholders for values."""

import re
import unicodedata

_APOSTROPHES = re.compile("['’‘`]")
# Only its capital tells the month from the word of doubt, and any other month's name is read as a date.
_MAY_THE_MONTH = re.compile(r"\bMay\b(?! (?:I|[Ww]e|be|need|have)\b)")
_TOKEN = re.compile(
    r"""
      (?P<link>(?:https?://|www\.)[!-~]+|[a-z0-9._+-]{1,64}@[a-z0-9.-]+)
    | (?P<time>\d{1,2}:\d\d(?:\ ?[ap]m\b)?|\d{1,2}(?:\.\d\d)?\ ?[ap]\.?m\b)
    | (?P<date>\d{1,4}(?:[./-]{1,2}\d{1,4}){1,5}(?!\d)|\d{1,2}(?:st|nd|rd|th)\b|\d{1,4}\ ?[年月日号])
    | (?P<code>(?:[a-z]{1,5}-){0,2}[a-z]{1,5}-?\d{2,}(?:-?[a-z0-9]+)*|\#?\d{5,})
    | (?P<number>\d+(?:,\d{3})*)
    | (?P<arrow>[-=]{1,2}>|→)
    | (?P<stop>[.,;!。、])
    | [a-zà-ÿ]+ | [^\W\d_] | [?:+%$€£¥]
    """,
    re.VERBOSE,
)
STOP = "<stop>"


def tokenise(sentence: str, fold: dict[int, str]) -> list[str]:
    """`fold` maps traditional characters to simplified ones. Apostrophes go, since many writers leave them out."""
    text = _MAY_THE_MONTH.sub("June", unicodedata.normalize("NFKC", sentence))
    text = _APOSTROPHES.sub("", text.casefold()).translate(fold)
    return [f"<{match.lastgroup}>" if match.lastgroup else match.group() for match in _TOKEN.finditer(text)]


def is_word(token: str) -> bool:
    """Whether a token is spelt with letters, and so can be inflected or misspelt."""
    return token.isascii() and token.isalpha()
