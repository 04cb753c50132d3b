"""What a legend, or a sentence, says that colours and other marks mean."""

import re
from itertools import pairwise

from bookings.reading.tables.colours import INK, colour_name, is_plain_ink
from bookings.reading.tables.lines import Line
from bookings.reading.tables.statuses import action_of, is_status, status_of
from bookings.reading.tables.words import HAN, cell_terms, letters, says
from bookings.reading.units import SourceAction

_CLAUSE_END = re.compile(r"[,;.，；。、|/\n]|\s{2,}|\s(?:and|but|while)\s")
_HAN = re.compile(f"[{HAN}]")
_WORD_BEFORE = re.compile(r"([A-Za-z]+)\.? $")
_WORD_AFTER = re.compile(r"[ -]([A-Za-z]+)")
_SWATCH = "■█▇▉●◼⬛"


def marks_named(text: str) -> list[tuple[str, int, int]]:
    """Each colour, and each of "any", "none" and "struck", that the text speaks of, with its start and end."""
    kinds = [found for found in cell_terms("marks").find(text) if found[0] != "ink" and _is_mark(text, *found[1:])]
    colours = [
        (name, start, end) for name, start, end in cell_terms("colours").find(text) if _is_colour_word(text, start, end)
    ]
    found = sorted(colours + kinds, key=lambda mark: mark[1])
    # "Highlighted in yellow" is one mark.
    return [mark for mark in found if mark[0] != "any" or not any(abs(mark[1] - c[1]) < 30 for c in colours)]


def _is_mark(text: str, start: int, end: int) -> bool:
    return text[start:end].lower() not in ("white", "black", "plain") or _is_colour_word(text, start, end)


def _is_colour_word(text: str, start: int, end: int) -> bool:
    """A colour is also a surname, or part of a place's or a firm's name, unless its neighbours make it a mark."""
    if _HAN.match(text[start]):
        around = text[max(start - 1, 0) : start] + "|" + text[end : end + 1]
        return bool(cell_terms("beside_a_colour").tags(around)) or not _HAN.search(around)
    before, after = _WORD_BEFORE.search(text, max(start - 20, 0), start), _WORD_AFTER.match(text, end)
    if (
        text[start:end].istitle()
        and any(word and word[1].istitle() and not says("beside_a_colour", word[1]) for word in (before, after))
        and not (after and is_status(after[1]))
    ):
        return False
    neighbours = [word[1] for word in (before, after) if word]
    return not after or any(says("beside_a_colour", word) for word in neighbours) or is_status(after[1])


def mark_clauses(text: str) -> list[tuple[str, str]]:
    """Each mark that a text speaks of, with the words that are about it."""
    marks = marks_named(text)
    if not marks:
        return []
    cuts = [max((found.end() for found in _CLAUSE_END.finditer(text, 0, marks[0][1])), default=0)]
    for (_, _, end), (_, start, _) in pairwise(marks):
        breaks = [found.end() for found in _CLAUSE_END.finditer(text, end, start)]
        cuts.append(breaks[-1] if breaks else start)
    cuts.append(len(text))
    clauses = [text[cuts[n] : start] + " " + text[end : cuts[n + 1]] for n, (_, start, end) in enumerate(marks)]
    if not clause_status(clauses[0]):  # "Please cancel two groups, the ones in red."
        clauses[0] = text[: cuts[0]] + clauses[0]
    for n in reversed(range(len(clauses) - 1)):  # "Yellow and green are new."
        if letters(clauses[n]) < 5 and not status_of(clauses[n]):
            clauses[n] = clauses[n + 1]
    return [(mark[0], clause) for mark, clause in zip(marks, clauses, strict=True)]


def read_legend(line: Line) -> tuple[SourceAction, ...]:
    """One action for each mark that a legend's line explains."""
    text = line.text()
    if len(text) > 200 or sum(map(str.isdigit, text)) > 4:
        return ()
    meanings = {mark: status for mark, clause in mark_clauses(text) if (status := clause_status(clause))}
    return tuple(
        SourceAction("struck" if mark == "struck" else "colour", mark, action_of(status) or "UNCHANGED")
        for mark, status in (meanings or _swatches(line)).items()
    )


def clause_status(clause: str) -> str:
    """The status in the first part of a clause that has one."""
    statuses = (status_of(part) for part in re.split(r"[,，;；。:：=|(（]", clause))
    return next((status for status in statuses if status and status not in ("OLD", "FRESH")), "")


def _swatches(line: Line) -> dict[str, str]:
    """Meanings shown by example: a coloured blank beside its words, or the words in their colour."""
    meanings = {}
    worded = [position for position in line.filled() if letters(line.cells[position].text)]
    for position in worded:
        cell, before = line.cells[position], line.cell(max(position - 1, 0))
        beside = before.fill if not before.text else before.text.strip() in _SWATCH and before.ink
        status = clause_status(cell.text)
        if beside and status:
            meanings[colour_name(beside)] = status
        elif is_status(cell.text.strip(" =:：" + _SWATCH)) and not line.spills(position + 1):
            if cell.fill:
                meanings[colour_name(cell.fill)] = status
            elif cell.ink and not is_plain_ink(cell.ink):
                meanings[colour_name(cell.ink) + INK] = status
    titled = any(cell_terms("legend").tags(line.cells[position].text) for position in worded[:1])
    return (
        meanings
        if all(meanings.values())
        and len(meanings) >= len(line.filled()) - titled - len(meanings)
        and (len(meanings) >= len(worded) - titled)
        and not any(map(str.isdigit, line.text()))
        else {}
    )
