from collections.abc import Iterable

from bookings.vocabulary.folding import fold
from cases import languages

Span = tuple[int, int]


def plain(text: str) -> str:
    """The spelling that cues are written in. Apostrophes go, since many writers leave them out."""
    return " ".join(fold(text).replace("'", "").replace("\n", ". ").split())


def has(cue: str, text: str) -> bool:
    return languages.cue(cue).search(plain(text)) is not None


def blanked(text: str, spans: Iterable[Span], filler: str = " ") -> str:
    """As long as `text`, so that places in it stay valid."""
    for start, end in spans:
        text = text[:start] + filler * (end - start) + text[end:]
    return text
