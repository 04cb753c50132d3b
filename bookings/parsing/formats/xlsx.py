"""Excel workbooks (xlsx, xlsm), ordinary or Strict. The dimension tag is never consulted."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from bookings.parsing.budget import DAMAGED, Budget, Unreadable
from bookings.parsing.formats.package import Package, attribute, child, children
from bookings.parsing.formats.xlsx_cells import CellReader, pieces
from bookings.parsing.grid import Content, Grid, Workbook
from bookings.parsing.message import Cell

_CELL = re.compile(r'<c(?: r="([A-Z]{1,3})\d+"|(?=[\s/>]))')
_LATE_PLACE = re.compile(r"""[^<>]*?\sr=["']([A-Z]{1,3})\d""")
_ROW_NUMBER = re.compile(r"""\sr=["'](\d+)""")
_HIDDEN = re.compile(r"""\s(?:hidden=["'](?:1|true)|(?:ht|width)=["']0["'])""")
_COLUMNS = re.compile(r"<col(\s[^<>]*)")
_MERGE = re.compile(r"""<mergeCell\s+ref=["']([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)""")
_YES = ("1", "true")


def read(data: bytes, budget: Budget) -> Content:
    package = Package(data, budget)
    name = package.find("workbook.xml")
    root = package.tree(name)
    reader = CellReader(package, name, attribute(child(root, "workbookPr"), "date1904") in _YES, budget)
    read_cell = lru_cache(maxsize=2**15)(reader.read)
    relations = package.relations(name)
    book = Workbook(budget)
    for entry in children(child(root, "sheets"), "sheet"):
        kind, target = relations[attribute(entry, "id")]
        if attribute(entry, "state", "visible") != "visible":
            book.skipped["hidden sheet"] += 1
        elif kind == "worksheet":
            sheet = book.new_sheet(attribute(entry, "name"))
            _read_sheet(package, target, sheet, read_cell)
            book.add(sheet)
            book.add_remarks(sheet.title, _remarks(package, target, sheet))
    content = book.content()
    if not content.blocks and package.has_large_picture():
        raise Unreadable("the workbook holds only a picture, such as a scan or a screenshot")
    return content


def _read_sheet(package: Package, name: str, sheet: Grid, read_cell: Callable[[str], Cell]) -> None:
    rows = pieces(package, name, "row", sheet.budget)
    xml = next(rows)
    for columns in _COLUMNS.findall(xml):
        limits = dict(re.findall(r"""(min|max)=["'](\d+)""", columns))
        if _HIDDEN.search(columns):
            sheet.hide_columns(int(limits["min"]) - 1, int(limits["max"]) - 1)
    index = -1
    for xml in rows:
        opening, *parts = _CELL.split(xml)
        number = _ROW_NUMBER.search(opening)
        index = int(number[1]) - 1 if number else index + 1
        if parts:
            sheet.add_row(index, _cells(parts, sheet, read_cell))
        if ("hidden" in opening or 'ht="0"' in opening) and _HIDDEN.search(opening.partition(">")[0]):
            sheet.hidden_rows.add(index)
    if not xml.rstrip().endswith(("</worksheet>", "/>", "-->")):
        raise Unreadable(DAMAGED)
    for left, top, right, bottom in _MERGE.findall(xml):
        sheet.merges.append((int(top) - 1, _column(left), int(bottom) - 1, _column(right)))


def _cells(parts: list[str], sheet: Grid, read_cell: Callable[[str], Cell]) -> list[Cell]:
    cells: list[Cell] = []
    column = -1
    for letters, xml in zip(parts[::2], parts[1::2], strict=True):
        if not letters and (late := _LATE_PLACE.match(xml)):
            letters = late[1]
        column = _column(letters) if letters else column + 1
        if column == len(cells):
            cells.append(read_cell(xml))
        else:
            sheet.put(cells, column, read_cell(xml))
    return cells


@cache
def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _remarks(package: Package, name: str, sheet: Grid) -> list[str]:
    remarks = []
    for part in package.related(name, "comments", "drawing"):
        for element in package.tree(part).iter("{*}comment", "{*}p"):
            place = attribute(element, "ref")
            row = int("0" + "".join(filter(str.isdigit, place))) - 1
            text = " ".join("".join(piece.text or "" for piece in element.iter("{*}t")).split())
            if text and row not in sheet.hidden_rows:
                remarks.append(f"[{place}] {text}" if place else text)
    return remarks
