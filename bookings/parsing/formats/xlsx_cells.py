"""A worksheet's cells, from their XML text.

Most cells repeat, and nearly all have one plain shape. Remembering the first and matching the second is several
times quicker than building elements. Anything else goes to the XML parser.
"""

import codecs
import re
from collections.abc import Iterator
from itertools import islice

from bookings.parsing.budget import Budget, Unreadable, megabytes
from bookings.parsing.cells import Marks, runs_cell, text_cell
from bookings.parsing.formats.numbers import Style, broken_cell, iso_cell, number_cell
from bookings.parsing.formats.package import Element, Package, child, children, parse_xml
from bookings.parsing.formats.xlsx_styles import Styles
from bookings.parsing.grid import MOST_CELLS
from bookings.parsing.message import Cell

Text = str | list[tuple[str, Marks | None]]  # Plain, or runs that may have a font of their own.

_TEXT = r'<t(?: xml:space="preserve")?>([^<&]*)</t>'
_PLAIN_STRING = re.compile(f">{_TEXT}</si>")
_PLAIN_CELL = re.compile(
    rf'(?: s="(\d+)")?(?: t="(\w+)")?(?: ?/>|>(?:(?:<f\b[^<>]*/>|<f\b[^<]*</f>)?<v>([^<&]+)</v>|<is>{_TEXT}</is>)</c>)'
)
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_ROOT_PREFIX = re.compile(r"<(\w+:)(?:worksheet|sst)\b")
_CHUNK = 2**18
_LONGEST_ELEMENT = 8 * 2**20


def pieces(package: Package, name: str, tag: str, budget: Budget) -> Iterator[str]:
    """A part's text, cut before each opening `tag` and without it. The first piece is what precedes them all."""
    opening = re.compile(rf"<{tag}(?=[\s/>])")
    stream = package.open(name)
    chunk = stream.read(_CHUNK)
    decoder = codecs.getincrementaldecoder("utf-16" if chunk[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8")("replace")
    text = decoder.decode(chunk)
    prefix = _ROOT_PREFIX.search(text[:2000])
    while chunk:
        budget.check_time()
        if prefix:
            text = text.replace(f"<{prefix[1]}", "<").replace(f"</{prefix[1]}", "</")
        *whole, text = opening.split(text)
        yield from whole
        if len(text) > _LONGEST_ELEMENT:
            raise Unreadable(f"one row or text is larger than the limit of {megabytes(_LONGEST_ELEMENT)}")
        chunk = stream.read(_CHUNK)
        text += decoder.decode(chunk)
    yield text


class CellReader:
    def __init__(self, package: Package, workbook: str, from_1904: bool, budget: Budget) -> None:
        self._styles = Styles(package, workbook)
        self._from_1904 = from_1904
        name = next(iter(package.related(workbook, "sharedStrings")), package.find("sharedstrings.xml"))
        self._strings = list(islice(pieces(package, name, "si", budget), 1, MOST_CELLS)) if name else []

    def read(self, xml: str) -> Cell:
        """A cell, from what follows its name and place in its opening tag."""
        if plain := _PLAIN_CELL.match(xml):
            style, kind, value, inline = plain.groups()
            return self._cell(self._styles[style], kind, value or inline or "")
        element = parse_xml(f"<c{xml}", recover=True)
        style, kind, stored = self._styles[element.get("s")], element.get("t"), child(element, "v")
        if (inline := child(element, "is")) is not None:
            return _text_cell(self._text(inline), style.marks)
        value = "" if stored is None else stored.text or ""
        if not value and child(element, "f") is not None and (kind != "str" or stored is None):
            return broken_cell("", style.marks)
        return self._cell(style, kind, value)

    def _cell(self, style: Style, kind: str | None, value: str) -> Cell:
        if not value.strip():
            return text_cell("", style.marks)
        if kind == "s":
            return _text_cell(self._shared(int(value)), style.marks)
        if kind in (None, "n"):
            try:
                return number_cell(float(value), style, self._from_1904)
            except ValueError:
                return text_cell(value, style.marks)
        if kind == "e":
            return broken_cell(value, style.marks)
        if kind == "b":
            value = "TRUE" if value in ("1", "true") else "FALSE"
        return iso_cell(value, style.marks) if kind == "d" else _text_cell(value, style.marks)

    def _shared(self, index: int) -> Text:
        xml = self._strings[index]
        plain = _PLAIN_STRING.match(xml)
        return plain[1] if plain else self._text(parse_xml(f"<si{xml}", recover=True))

    def _text(self, element: Element) -> Text:
        runs: list[tuple[str, Marks | None]] = [(text.text or "", None) for text in children(element, "t")]
        for run in children(element, "r"):
            font = child(run, "rPr")
            marks = None if font is None else self._styles.font(font)
            runs += [(text.text or "", marks) for text in children(run, "t")]
        return runs


def _text_cell(text: Text, marks: Marks) -> Cell:
    if isinstance(text, str):
        return text_cell(_unescaped(text), marks)
    return runs_cell(((_unescaped(piece), own or marks) for piece, own in text), marks.fill)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text
