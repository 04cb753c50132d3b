"""Regular expressions over folded text, built from a topic's words.

Each line of a topic's entry is an alternative. `{key}` stands for another entry of the topic, `{topic.key}` for one of
another topic, and a mark's name, such as `{DATE}`, for a fact that has been blanked out of the text.
"""

import re
from functools import cache

from bookings.vocabulary import load

_MARK_NAMES = ("REFERENCE", "NAME", "DATE", "NIGHTS", "ROOM", "COUNT", "RATE", "PRICE", "BREAKFAST", "PEOPLE", "NOISE")
MARKS = {name: chr(0xE000 + index) for index, name in enumerate(_MARK_NAMES)}

_CLASSES = {"HAN": "[\u3400-\u9fff]", "FACT": f"[{''.join(MARKS.values())}]"}
_EDGE = "(?!(?<=[a-z])[a-z])"  # Anywhere but inside a Latin word. Chinese has no word edges.
_SLOT = re.compile(r"\{(?:([a-z_]+)\.)?([A-Za-z_]+)\}")


class Patterns:
    """One topic's patterns, each compiled once."""

    def __init__(self, topic: str) -> None:
        self._topic = topic

    def __call__(self, template: str) -> re.Pattern[str]:
        return _compiled(self._topic, template)

    def has(self, key: str, text: str) -> bool:
        return self(f"{{{key}}}").search(text) is not None

    def is_all(self, key: str, text: str) -> bool:
        return self(f"{{{key}}}").fullmatch(text) is not None


@cache
def _compiled(topic: str, template: str) -> re.Pattern[str]:
    return re.compile(_expand(topic, template))


def _expand(topic: str, template: str) -> str:
    return _SLOT.sub(lambda slot: _entry(slot[1] or topic, slot[2]), template)


@cache
def _entry(topic: str, key: str) -> str:
    if key in MARKS:
        return f"(?:{MARKS[key]}++)"
    if key in _CLASSES:
        return _CLASSES[key]
    entry = load(topic)[key]
    # A mapping gives words their values, and its keys are the alternatives.
    alternatives = entry.splitlines() if isinstance(entry, str) else sorted(map(str, entry), key=len, reverse=True)
    return f"(?:{_EDGE}(?:{_expand(topic, '|'.join(alternatives))}){_EDGE})"
