"""What guests say and are told, as data: one folder for each language.

replies.yaml   all that the guest reads
consent.yaml   the words that a yes may be made of, separated by commas
cues.yaml      regular expressions over folded text, one alternative a line; `{key}` stands for another entry
cities.yaml    optional: this language's names for cities
"""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

DEFAULT = "en"
_FOLDER = Path(__file__).parent
EDGE = "(?!(?<=[a-z])[a-z])"  # Anywhere but inside a Latin word.


@cache
def codes() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in _FOLDER.glob("*/replies.yaml")))


@cache
def load(code: str, topic: str) -> dict[str, Any]:
    path = _FOLDER / code / f"{topic}.yaml"
    # BaseLoader keeps "yes" and "no" as words.
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader) if path.exists() else {}


def phrases(code: str) -> dict[str, Any]:
    return load(code or DEFAULT, "replies")


@cache
def words(topic: str, key: str) -> frozenset[str]:
    """In every language at once, since guests mix them."""
    listed = ",".join(load(code, topic).get(key, "") for code in codes())
    return frozenset(word.strip() for word in listed.split(",") if word.strip())


@cache
def cue(key: str, *only: str) -> re.Pattern[str]:
    """In every language at once, unless some are named."""
    return re.compile(_expand(key, only or codes()))


def _expand(key: str, chosen: tuple[str, ...]) -> str:
    lines = [
        re.sub(r"\{([a-z_]+)\}", lambda slot, code=code: _expand(slot[1], (code,)), line)  # type: ignore[misc]
        for code in chosen
        for line in load(code, "cues").get(key, "").splitlines()
    ]
    return f"(?:{EDGE}(?:{'|'.join(lines) or '(?!)'}){EDGE})"
