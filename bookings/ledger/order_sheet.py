"""Reading a sheet of orders. Whatever could be read in two ways is an error, and never a guess."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import TypeVar

from bookings import vocabulary
from bookings.catalogue.spec import Catalogue, DateOrder, HotelSpec, RoomTypeSpec
from bookings.ledger.values import Order, Rooms, reference_key
from bookings.parsing.files import read_file
from bookings.parsing.message import Block, Cell, Limits
from bookings.reading.grammar.date_forms import find_written, order_shown
from bookings.reading.grammar.scan import Scan
from bookings.vocabulary.folding import fold

REQUIRED = ("reference", "hotel", "room_type", "rooms", "arrival", "departure", "total")
# Without these columns, an order would silently lose its owner. Their cells may be empty.
COLUMNS = (*REQUIRED, "customer_id", "guest_name")
_LONGEST_TEXT = 200
Entry = TypeVar("Entry", HotelSpec, RoomTypeSpec)
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_EXPONENT = re.compile(r"\d(\.\d+)?e[+-]?\d\d?")
_SHORTENED = re.compile(r"\d\.\d+e\+\d\d")  # What a spreadsheet makes of a long run of digits.
_AMOUNT = re.compile(
    r"(\d{1,12}|\d{1,3}(?:(?P<group>[,. '])\d{3})(?:(?P=group)\d{3}){0,2})(?:(?!(?P=group))[.,](\d{1,2})0*)?"
)


class OrderFileError(Exception):
    """Names the row and the cause."""


@dataclass(frozen=True)
class SheetOrder:
    place: str
    order: Order


def read_orders(path: Path, catalogue: Catalogue, limits: Limits, date_order: DateOrder | None) -> list[SheetOrder]:
    """Rows with one reference are one order's room types."""
    rows = list(_rows(path, limits))
    shown = {o for _, cells in rows for end in ("arrival", "departure") for o in order_shown(fold(cells[end].text))}
    date_order = date_order or (shown.pop() if len(shown) == 1 else None)
    orders: dict[str, SheetOrder] = {}
    for place, cells in rows:
        try:
            order = _order(cells, catalogue, date_order)
            key = reference_key(order.reference)
            earlier = orders.get(key)
            orders[key] = replace(earlier, order=_joined(earlier, order)) if earlier else SheetOrder(place, order)
        except OrderFileError as error:
            raise OrderFileError(f"{place}: {error}") from None
    return list(orders.values())


def _rows(path: Path, limits: Limits) -> Iterator[tuple[str, dict[str, Cell]]]:
    try:
        file = read_file(path.name, path.read_bytes(), limits)[0]
    except OSError as error:
        raise OrderFileError(f"cannot be read: {error.strerror}") from None
    if file.unreadable or not file.read:
        raise OrderFileError(f"cannot be read: {file.note}")
    if "hidden row" in file.note:  # The reader leaves them out, so their orders would be lost.
        raise OrderFileError("some rows are hidden or filtered out; show them or delete them")
    tables = [(block, found) for block in file.blocks if (found := _header(block))]
    if not tables:
        raise OrderFileError(f"no row has the column names {', '.join(COLUMNS)}")
    for block, (first, columns) in tables:
        sheet = f"sheet {block.title}, " if len(file.blocks) > 1 and block.title else ""
        if missing := [name for name in COLUMNS if name not in columns]:
            raise OrderFileError(f"{sheet}row {block.rows[first].number}: no column is named {', '.join(missing)}")
        for row in block.rows[first + 1 :]:
            cells = {name: row.cells[at] if at < len(row.cells) else Cell() for name, at in columns.items()}
            is_header = _field(cells["reference"].text) == "reference"
            if any(cell.text.strip() or cell.broken for cell in cells.values()) and not is_header:
                yield f"{sheet}row {row.number}", cells


def _header(block: Block) -> tuple[int, dict[str, int]] | None:
    for index, row in enumerate(block.rows):
        fields = [_field(cell.text) for cell in row.cells]
        if len(set(fields) - {None}) >= 4:
            if twice := [name for name in fields if name and fields.count(name) > 1]:
                raise OrderFileError(f"row {row.number}: two columns give {twice[0]}")
            return index, {name: at for at, name in enumerate(fields) if name}
    return None


def _field(header: str) -> str | None:
    return _meaning("columns", header)


def _meaning(kind: str, text: str) -> str | None:
    squeezed = re.sub(r"[\W_]", "", fold(text))
    return next((name for name, words in vocabulary.load("order_sheet")[kind].items() if squeezed in words), None)


def _order(cells: dict[str, Cell], catalogue: Catalogue, date_order: DateOrder | None) -> Order:
    text = {name: cell.text.strip() for name, cell in cells.items()}
    for name, cell in cells.items():
        if cell.broken or len(text[name]) > _LONGEST_TEXT or (name in REQUIRED and not text[name]):
            cause = "is an error or an unsaved formula" if cell.broken else "is too long" if text[name] else "is empty"
            raise OrderFileError(f"{name} {cause}")
        if name in ("rooms", "total") and _EXPONENT.fullmatch(fold(text[name])):
            text[name] = f"{Decimal(fold(text[name])).normalize():f}"
        elif _SHORTENED.fullmatch(fold(text[name])):
            raise OrderFileError(f"{name} {text[name]!r} has lost digits in a spreadsheet; save that column as text")
    hotel = _named(catalogue.hotels, text["hotel"], "the catalogue has no hotel")
    room = _named(hotel.room_types, text["room_type"], f"{hotel.code} has no room type")
    arrival, departure = (_day(name, cells[name], date_order) for name in ("arrival", "departure"))
    if departure <= arrival:
        raise OrderFileError(f"departure {departure} is not after arrival {arrival}")
    if not re.fullmatch(r"[1-9]\d{0,3}(\.0+)?", fold(text["rooms"])):
        raise OrderFileError(f"rooms must be a whole number from 1, not {text['rooms']!r}")
    status = _meaning("statuses", text.get("status") or "confirmed")
    if status is None:
        raise OrderFileError(f"status must be confirmed or cancelled, not {text['status']!r}")
    count, total = int(float(fold(text["rooms"]))), _amount(text["total"], hotel.currency)
    return Order(
        reference=text["reference"],
        confirmation_number=text.get("confirmation_number", ""),
        customer_id=text.get("customer_id", ""),
        guest_name=text.get("guest_name", ""),
        hotel=hotel.code,
        rooms=(Rooms(room.code, count, total / count / (departure - arrival).days),),
        arrival=arrival,
        departure=departure,
        total=total,
        status="cancelled" if status == "cancelled" else "confirmed",
    )


def _joined(earlier: SheetOrder, order: Order) -> Order:
    first = earlier.order
    if replace(order, id=first.id, rooms=first.rooms, total=first.total) != first or (
        order.rooms[0].room_type in first.room_counts
    ):
        raise OrderFileError(f"the reference {order.reference} is already on {earlier.place}")
    return replace(first, rooms=first.rooms + order.rooms, total=first.total + order.total)


def _named(entries: tuple[Entry, ...], text: str, complaint: str) -> Entry:
    by_code = [entry for entry in entries if fold(entry.code) == fold(text)]
    found = by_code or [entry for entry in entries if _is_called(entry, text)]
    if len(found) != 1:
        raise OrderFileError(f"{complaint} {text!r}")
    return found[0]


def _is_called(entry: HotelSpec | RoomTypeSpec, text: str) -> bool:
    return fold(text) in map(fold, (entry.name, *entry.aliases))


def _day(name: str, cell: Cell, order: DateOrder | None) -> date:
    if cell.day:
        return cell.day
    if re.fullmatch(r"[3-6]\d{4}", cell.text.strip()):  # A spreadsheet's own count of days.
        return _SPREADSHEET_EPOCH + timedelta(int(cell.text))
    written = find_written(Scan(cell.text), datetime.now(UTC).date(), order, certain=False)
    try:
        days = {date(year, month, day) for year, month, day in written[0].readings if year and month}
    except (IndexError, ValueError):
        days = set()
    if len(days) > 1:
        raise OrderFileError(f"{name} {cell.text!r} could be day or month first; pass --date-order DMY or MDY")
    if not days:
        raise OrderFileError(f"{name} {cell.text!r} is not a date such as 2030-01-31")
    return days.pop()


def _amount(text: str, currency: str) -> Decimal:
    bare = re.sub(rf"{currency.lower()}|[¥$€£元]", "", fold(text)).strip()
    match = _AMOUNT.fullmatch(bare)
    if match is None or re.fullmatch(r"\d{1,3}\.\d{3}", bare):
        raise OrderFileError(f"total {text!r} is not an amount in {currency} such as 1240.00")
    return Decimal(f"{re.sub('[^0-9]', '', match[1])}.{match[3] or 0}")
