"""Regular expressions over folded text, built from a topic's words.

Each line of a topic's entry is an alternative. `{key}` stands for another entry of the topic, `{topic.key}` for one of
another topic, and a mark's name, such as `{DATE}`, for a fact that has been blanked out of the text. `{~word}` is
the word with its likely misspellings.
"""

import re
from functools import cache

from bookings.vocabulary import load
from bookings.vocabulary.openings import guarded

_MARK_NAMES = ("REFERENCE", "NAME", "DATE", "NIGHTS", "ROOM", "COUNT", "RATE", "PRICE", "BREAKFAST", "PEOPLE", "NOISE")
MARKS = {name: chr(0xE000 + index) for index, name in enumerate(_MARK_NAMES)}

_CLASSES = {"HAN": "[\u3400-\u9fff]", "FACT": f"[{''.join(MARKS.values())}]"}
_EDGE = "(?<![a-zà-öø-ÿ](?=[a-zà-öø-ÿ]))"  # Anywhere but inside a Latin word. Chinese has no word edges.
_SLOT = re.compile(r"\{(?:([a-z_]+)\.)?(~?[A-Za-z_]+)\}")
_REACH = 64  # How far back from its end a match is looked for.


class Patterns:
    """Patterns, each compiled once. A key with no topic in it is one of `topic`'s."""

    def __init__(self, topic: str = "") -> None:
        self._topic = topic
        # These are asked hundreds of times for each mail, and a cache is quickest with one string for its key.
        self._template = cache(lambda template: _compiled(topic, template))
        self._whole = cache(lambda key: _compiled(topic, f"{{{key}}}"))
        self._ending = cache(lambda key: _compiled(topic, f"{{{key}}}$"))

    def __call__(self, template: str) -> re.Pattern[str]:
        return self._template(template)

    def has(self, key: str, text: str) -> bool:
        return self._whole(key).search(text) is not None

    def starts(self, key: str, text: str, position: int = 0) -> bool:
        return self._whole(key).match(text, position) is not None

    def ends(self, key: str, text: str) -> bool:
        return self.ending(key, text, 0, len(text)) is not None

    def ending(self, key: str, text: str, floor: int, end: int) -> re.Match[str] | None:
        """The longest match that ends at `end`, and starts no earlier than `floor`."""
        return self._ending(key).search(text, max(floor, end - _REACH), end)

    def each(self, key: str) -> list[re.Pattern[str]]:
        """A pattern for each line, so that lines may use the same group names."""
        return _lines(self._topic, key)

    def is_all(self, key: str, text: str) -> bool:
        return self._whole(key).fullmatch(text) is not None


@cache
def _compiled(topic: str, template: str) -> re.Pattern[str]:
    return re.compile(guarded(_expand(topic, template)))


@cache
def _lines(own_topic: str, key: str) -> list[re.Pattern[str]]:
    other_topic, _, name = key.rpartition(".")
    topic = other_topic or own_topic
    return [_compiled(topic, f"{_EDGE}(?:{line}){_EDGE}") for line in load(topic)[name].splitlines()]


def _expand(topic: str, template: str) -> str:
    return _SLOT.sub(lambda slot: _entry(slot[1] or topic, slot[2]), template)


@cache
def _entry(topic: str, key: str) -> str:
    if key.startswith("~"):
        return f"(?:{'|'.join(_misspellings(key[1:]))})"
    if key in MARKS:
        return f"(?:{MARKS[key]}++)"
    if key in _CLASSES:
        return _CLASSES[key]
    entry = load(topic)[key]
    # A mapping gives words their values, and its keys are the alternatives.
    alternatives = entry.splitlines() if isinstance(entry, str) else sorted(map(str, entry), key=len, reverse=True)
    return f"(?:{_EDGE}(?:{_expand(topic, '|'.join(alternatives))}){_EDGE})"


def _misspellings(word: str) -> list[str]:
    """The word, and the word with one inner letter dropped, doubled or swapped with the next."""
    forms = {word}
    for index in range(1, len(word) - 1):
        head, letter, tail = word[:index], word[index], word[index + 1 :]
        forms |= {head + tail, head + 2 * letter + tail, head + tail[0] + letter + tail[1:]}
    return sorted(forms, key=lambda form: (-len(form), form))
