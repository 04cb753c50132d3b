"""The ledger's single writer. Locks go in one order: the order or allotment, then its nights, sorted."""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

import msgspec
from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from agents import audit
from agents.errors import Refused
from agents.schemas import Json
from bookings.catalogue.stored import StoredCatalogue, current_catalogue
from bookings.ledger import rows
from bookings.ledger.queries import load_holds, load_order, with_reference
from bookings.ledger.stock import Movement, Shortage, Stock, slots_of
from bookings.ledger.values import LONGEST_STAY, Hold, Order
from bookings.models import Allotment, LedgerWrite, Reservation
from verification.models import Package
from verification.services import freeze

CENT = Decimal("0.01")

# Sent with `write`, inside the write's transaction.
ledger_written = Signal()


@transaction.atomic
def write_order(
    order: Order, *, actor: str, source: str, overbook: bool = False, backfill: bool = False
) -> LedgerWrite:
    """Make `order` the next revision, unless the ledger has moved on from the one that it was derived from.

    One transaction may write an order only once, because verification reads each write from outside it.
    """
    catalogue = current_catalogue()
    row = Reservation.objects.select_for_update().filter(pk=order.id).first()
    _require_revision(row, order.revision)
    _require_sound(order, [line.room_type for line in order.rooms], catalogue)
    if not order.rooms or min(line.count for line in order.rooms) < 1:
        raise Refused("no_rooms", _("A booking needs at least one room of each type that it names."))
    before, after = load_order(order.id) if row else None, _next_revision(order)
    stock = Stock(catalogue, slots_of(before, after), lock=True)
    movements = stock.order_movements(before, after)
    overbooked = _require_rooms(stock.shortages(movements), overbook)

    spans = _spans(movements, catalogue)
    package = freeze(Package.Kind.RESERVATION, after.id, _expected(after), spans, backfill=backfill)
    row = row or Reservation(pk=after.id)
    rows.store_order(row, after, movements, catalogue)
    stock.apply(movements)
    write = LedgerWrite(reservation=row, actor=actor, source=source, overbooked=overbooked, package=package)
    return _record(write, row, before, after)


@transaction.atomic
def write_holds(holds: Sequence[Hold], *, actor: str, source: str, overbook: bool = False) -> list[LedgerWrite]:
    """The same for allotments. They come together because one release can span several."""
    catalogue = current_catalogue()
    stored = Allotment.objects.filter(pk__in=[hold.id for hold in holds]).order_by("pk")
    locked = {row.pk: row for row in stored.select_for_update()}
    befores = {hold.id: hold for hold in load_holds(stored)}
    for hold in holds:
        _require_revision(locked.get(hold.id), hold.revision)
        _require_sound(hold, [held.room_type for held in hold.nights], catalogue)
    stock = Stock(catalogue, slots_of(*holds, *befores.values()), lock=True)

    writes = []
    for hold in holds:
        before, after = befores.get(hold.id), _next_hold_revision(hold)
        if any(stock.picked_up(hold.id, slot) > rooms for slot, rooms in after.demand.items()):
            raise Refused("picked_up", _("Bookings have already picked up some of these allotment rooms."))
        movements = stock.hold_movements(before, after)
        overbooked = _require_rooms(stock.shortages(movements), overbook)
        package = freeze(Package.Kind.ALLOTMENT, after.id, _expected(after), _spans(movements, catalogue))
        row = locked.get(hold.id) or Allotment(pk=hold.id)
        rows.store_hold(row, after, catalogue)
        stock.apply(movements)
        write = LedgerWrite(allotment=row, actor=actor, source=source, overbooked=overbooked, package=package)
        writes.append(_record(write, row, before, after))
    return writes


def describe_shortages(shortages: Sequence[Shortage]) -> str:
    each = _("%(rooms)d %(room_type)s on %(night)s")
    nights = ", ".join(each % (short.slot._asdict() | {"rooms": short.rooms}) for short in shortages[:8])
    return _("Rooms are short: %(nights)s.") % {"nights": nights + (" …" if len(shortages) > 8 else "")}


def _require_revision(row: Reservation | Allotment | None, seen: int) -> None:
    if (row.revision if row else 0) != seen:
        raise Refused("stale_revision", _("The booking has changed since you saw it. Look at it again."))


def _require_sound(value: Order | Hold, room_types: list[str], catalogue: StoredCatalogue) -> None:
    if not 0 < (value.departure - value.arrival).days <= LONGEST_STAY:
        raise Refused("bad_dates", _("A stay must last from 1 to %(most)d nights.") % {"most": LONGEST_STAY})
    for code in room_types:
        if (value.hotel, code) not in catalogue.room_type_ids:
            names = {"hotel": value.hotel, "code": code}
            raise Refused("unknown_room_type", _("%(hotel)s has no room type %(code)s.") % names)


def _require_rooms(shortages: list[Shortage], overbook: bool) -> bool:
    if shortages and not overbook:
        raise Refused("rooms_short", describe_shortages(shortages))
    return bool(shortages)


def _next_revision(order: Order) -> Order:
    number = order.confirmation_number or _new_confirmation_number(order.hotel)
    rooms = [replace(line, price=line.price.quantize(CENT)) for line in order.rooms]
    return replace(
        order,
        revision=order.revision + 1,
        confirmation_number=number,
        reference=order.reference or number,
        total=order.total.quantize(CENT),
        refund_owed=order.refund_owed.quantize(CENT),
        rooms=tuple(sorted(rooms, key=lambda line: line.room_type)),
        traces=tuple(sorted(order.traces, key=lambda note: note.id)),
    )


def _next_hold_revision(hold: Hold) -> Hold:
    nights = tuple(sorted(hold.nights, key=lambda held: (held.room_type, held.night)))
    reference = hold.reference or f"{hold.hotel}-A{_digits()}"
    return replace(hold, revision=hold.revision + 1, reference=reference, nights=nights)


def _new_confirmation_number(hotel: str) -> str:
    """Random, because with a guest's name it is the key to their order."""
    while with_reference(number := f"{hotel}{_digits()}").exists():
        pass
    return number


def _digits() -> int:
    return 10_000_000 + secrets.randbelow(90_000_000)


def _expected(value: Order | Hold) -> Json:
    return {name: item for name, item in msgspec.to_builtins(value).items() if name != "id"}


def _spans(movements: list[Movement], catalogue: StoredCatalogue) -> list[tuple[int, str, str]]:
    nights: dict[int, list[date]] = defaultdict(list)
    for move in movements:
        nights[catalogue.room_type_ids[move.slot[:2]]].append(move.slot.night)
    return [(room_type, str(min(days)), str(max(days) + timedelta(1))) for room_type, days in nights.items()]


def _record(
    write: LedgerWrite, row: Reservation | Allotment, before: Order | Hold | None, after: Order | Hold
) -> LedgerWrite:
    write.revision, write.before, write.after = after.revision, msgspec.to_builtins(before), msgspec.to_builtins(after)
    write.save(force_insert=True)
    audit.record("ledger.written", row, actor=write.actor, revision=write.revision, source=write.source)
    if write.overbooked:
        audit.record("ledger.overbooked", row, actor=write.actor, revision=write.revision)
    ledger_written.send(LedgerWrite, write=write)
    return write
