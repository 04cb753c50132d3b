"""One spelling for matching, with every character kept at its index."""

import unicodedata
from functools import cache

from opencc import OpenCC

_PUNCTUATION = {
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("〜∼", "~"),
    **dict.fromkeys("‘’`´", "'"),
    **dict.fromkeys("“”„「」『』", '"'),
    **dict.fromkeys("【〔", "("),
    **dict.fromkeys("】〕", ")"),
    **dict.fromkeys("\t\r\u200b\ufeff", " "),
    **dict.fromkeys("✕✖", "×"),
    **dict.fromkeys("⇒➔➜➡⟶", "→"),
}


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


class _Folds(dict[int, str]):
    def __missing__(self, code: int) -> str:
        character = chr(code)
        if unicodedata.category(character) == "Co":  # Private characters are the marks that stand for facts.
            folded = " "
        elif "\u3400" <= character <= "\u9fff":
            folded = _simplifier().convert(character)
        elif "①" <= character <= "⑳":
            folded = character
        else:
            folded = _PUNCTUATION.get(character) or unicodedata.normalize("NFKC", character).lower()
        self[code] = folded if len(folded) == 1 else character
        return self[code]


_FOLDS = _Folds()


def fold(text: str) -> str:
    """Lower case, half-width and simplified Chinese, and always as long as `text`."""
    return text.translate(_FOLDS)
