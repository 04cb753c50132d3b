"""Putting a value into the ledger's tables. Only the writer calls this, with its locks held and its checks done."""

from bookings.catalogue.stored import StoredCatalogue
from bookings.ledger.stock import Movement
from bookings.ledger.values import Hold, Order, name_key, reference_key
from bookings.models import (
    Allotment,
    AllotmentNight,
    OrderKey,
    Pickup,
    Reservation,
    ReservedRoom,
    RoomGuest,
    Trace,
)

_COPIED = (
    "reference", "confirmation_number", "customer_id", "guest_name", "arrival", "departure", "rate_code", "total",
    "refund_owed", "revision",
)  # fmt: skip


def store_order(row: Reservation, order: Order, movements: list[Movement], catalogue: StoredCatalogue) -> None:
    for name in _COPIED:
        setattr(row, name, getattr(order, name))
    row.guest_key = name_key(order.guest_name)
    row.hotel_id = catalogue.hotel_ids[order.hotel]
    row.partner_id = catalogue.partner_ids[order.partner] if order.partner else None
    if row.status != order.status:
        (row.cancel if order.status == "cancelled" else row.reinstate)()
    pickups = {held: rooms for move in movements for held, rooms in move.pickups.items()}
    if not row._state.adding:
        row.rooms.all().delete()
        row.guests.all().delete()
        # Traces that stay are left alone, so that they keep their ticks.
        row.traces.exclude(pk__in=[note.id for note in order.traces]).delete()
        row.pickups.filter(held__in=pickups).delete()
    row.save()

    keys = {reference_key(order.reference), reference_key(order.confirmation_number)}
    OrderKey.objects.bulk_create([OrderKey(reservation=row, key=key) for key in keys], ignore_conflicts=True)
    ReservedRoom.objects.bulk_create(
        ReservedRoom(
            reservation=row,
            room_type_id=catalogue.room_type_ids[order.hotel, line.room_type],
            count=line.count,
            price=line.price,
        )
        for line in order.rooms
    )
    RoomGuest.objects.bulk_create(
        RoomGuest(reservation=row, name=guest.name, name_key=name_key(guest.name), room=guest.room)
        for guest in order.guests
    )
    Trace.objects.bulk_create([Trace(reservation=row, **vars(note)) for note in order.traces], ignore_conflicts=True)

    Pickup.objects.bulk_create(Pickup(reservation=row, held_id=held, rooms=n) for held, n in pickups.items() if n)


def store_hold(row: Allotment, hold: Hold, catalogue: StoredCatalogue) -> None:
    row.reference, row.reference_key = hold.reference, reference_key(hold.reference)
    row.hotel_id, row.partner_id = catalogue.hotel_ids[hold.hotel], catalogue.partner_ids[hold.partner]
    row.arrival, row.departure, row.revision = hold.arrival, hold.departure, hold.revision
    row.save()
    nights = [
        AllotmentNight(
            allotment=row,
            room_type_id=catalogue.room_type_ids[hold.hotel, held.room_type],
            night=held.night,
            rooms=held.rooms,
        )
        for held in hold.nights
    ]
    AllotmentNight.objects.bulk_create(
        nights, update_conflicts=True, unique_fields=["room_type", "night", "allotment"], update_fields=["rooms"]
    )
