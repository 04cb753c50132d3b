"""The characters that a pattern cannot match without, so that it is not tried on a text that lacks them.

Most of the vocabulary's lines need a digit, a mark or a certain Chinese character, and most sentences have none.
"""

import re
from collections.abc import Iterator
from re import _parser  # type: ignore[attr-defined]
from string import ascii_lowercase, digits
from typing import Any

Need = frozenset[str]  # The text must have at least one of these.

_DIGIT = re.compile(r"\d")
_COMMON = frozenset(ascii_lowercase + " ")
_WIDEST_RANGE = 64
_MOST_NEEDS = 3


def characters(text: str) -> set[str]:
    """What needs are compared with. A zero also stands for the digits of other scripts."""
    return {*text, "0"} if _DIGIT.search(text) else set(text)


def needs_of(pattern: re.Pattern[str]) -> tuple[Need, ...]:
    """The hardest to meet. A construct that is not known here needs nothing, which costs time and never a match."""
    if pattern.flags & re.IGNORECASE:
        return ()
    return tuple(sorted(set(_needs(_parser.parse(pattern.pattern, pattern.flags))), key=_ease)[:_MOST_NEEDS])


def _needs(sequence: Any) -> Iterator[Need]:
    for operation, argument in sequence:
        match operation.name, argument:
            case "LITERAL", code:
                yield frozenset(chr(code))
            case "IN", members if all(choices := [_members(*member) for member in members]):
                yield frozenset().union(*choices)
            case "BRANCH", (_, branches) if all(each := [list(_needs(branch)) for branch in branches]):
                yield frozenset().union(*(min(needs, key=_ease) for needs in each))
            case ("SUBPATTERN", (_, 0, _, inner)) | ("ATOMIC_GROUP", inner) | ("ASSERT", (_, inner)):
                yield from _needs(inner)  # The 0 is the group's own flags.
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT", (fewest, _, inner) if fewest:
                yield from _needs(inner)


def _members(kind: Any, argument: Any) -> str:
    """Empty if they are too many to list."""
    match kind.name, argument:
        case "LITERAL", code:
            return chr(code)
        case "RANGE", (first, last) if last - first < _WIDEST_RANGE:
            return "".join(map(chr, range(first, last + 1)))
        case "CATEGORY", category if category.name == "CATEGORY_DIGIT":
            return digits
    return ""


def _ease(need: Need) -> tuple[int, int, int]:
    return len(need & _COMMON), sum(map(str.isascii, need)), len(need)
