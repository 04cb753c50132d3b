"""The characters that a match can start with. `re` would otherwise try a pattern's every line at every place."""

import re
from re import _parser  # type: ignore[attr-defined]
from typing import Any

_EMPTY = ""  # Among the openings of whatever can match no characters at all.


class _Unknown(Exception):
    """A construct that is not known here. The pattern is then left as it is, which costs time and never a match."""


def guarded(source: str) -> str:
    """A pattern that matches just the same, and that first looks at one character."""
    parsed = _parser.parse(source)
    try:
        openings = _openings(parsed)
    except _Unknown:
        return source
    if _EMPTY in openings or parsed.state.flags != re.UNICODE:
        return source
    return f"(?=[{''.join(sorted(openings))}])(?:{source})"


def _openings(sequence: Any) -> set[str]:
    """Each as it is written in a character class."""
    found = {_EMPTY}
    for item in sequence:
        if _EMPTY not in found:
            break
        found = found - {_EMPTY} | _of_item(*item)
    return found


def _of_item(operation: Any, argument: Any) -> set[str]:
    match operation.name, argument:
        case "LITERAL", code:
            return {re.escape(chr(code))}
        case "RANGE", (first, last):
            return {f"{re.escape(chr(first))}-{re.escape(chr(last))}"}
        case "CATEGORY", category if category.name == "CATEGORY_DIGIT":
            return {r"\d"}
        case "IN", members:
            return {opening for member in members for opening in _of_item(*member)}
        case "BRANCH", (_, branches):
            return {opening for branch in branches for opening in _openings(branch)}
        case ("SUBPATTERN", (_, 0, _, inner)) | ("ATOMIC_GROUP", inner):  # The 0 is the group's own flags.
            return _openings(inner)
        case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT", (fewest, _, inner):
            return _openings(inner) | (set() if fewest else {_EMPTY})
        case "AT" | "ASSERT" | "ASSERT_NOT", _:
            return {_EMPTY}
    raise _Unknown
