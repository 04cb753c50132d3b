"""Backfilling orders from a sheet. An order that is already in the ledger is left as it now stands."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db import IntegrityError, transaction

from agents.errors import Refused
from bookings.ledger.order_sheet import OrderFileError, SheetOrder
from bookings.ledger.queries import with_reference
from bookings.ledger.values import Order, reference_key
from bookings.ledger.writer import write_order

SOURCE = "import"
VERIFIED_AT_ONCE = 100  # The rest of a long file must not hold up guests' cases.


@dataclass(frozen=True)
class Imported:
    added: int
    kept: int


@transaction.atomic
def import_orders(rows: Iterable[SheetOrder], *, actor: str, overbook: bool = False) -> Imported:
    added = kept = 0
    for row in rows:
        if _is_known(row.order):
            kept += 1
            continue
        try:
            write_order(row.order, actor=actor, source=SOURCE, overbook=overbook, backfill=added >= VERIFIED_AT_ONCE)
        except Refused as refusal:
            hint = " Pass --overbook to load it all the same." if refusal.code == "rooms_short" else ""
            raise OrderFileError(f"{row.place}: {refusal.reason}{hint}") from None
        except IntegrityError:
            number = row.order.confirmation_number
            raise OrderFileError(f"{row.place}: another order has the confirmation number {number}") from None
        added += 1
    return Imported(added, kept)


def _is_known(order: Order) -> bool:
    """By its reference and any confirmation number that it has had, since a rebooking changes the number."""
    namesakes = with_reference(order.reference or order.confirmation_number)
    number = reference_key(order.confirmation_number)
    # A partner may use the same reference for an order of its own.
    return any(not number or not row.partner_id or row.keys.filter(key=number).exists() for row in namesakes)
