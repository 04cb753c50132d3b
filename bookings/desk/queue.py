"""The trays that mail lies in. Each is read in the order of an index, and no count goes past `MOST_COUNTED`."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Any
from uuid import UUID

from django.db.models import F, Q, QuerySet

from bookings.models import Mail, OrderKey, Reservation, Review

MOST_COUNTED = 999


def nearest_arrival(mail: Mail, reviews: Sequence[Review]) -> date | None:
    """The mail's place in the queue. "Cancel that group" gives no date, and is as urgent as its booking."""
    days = [date.fromisoformat(day) for review in reviews if (day := review.values["arrival"])]
    if undated := [review for review in reviews if not review.values["arrival"]][:MOST_COUNTED]:
        references = {review.reference_key for review in undated} - {""}
        names = {review.guest_key for review in undated if not review.reference_key} - {""}
        keyed = OrderKey.objects.filter(key__in=references).values("reservation")
        targets = Reservation.objects.filter(Q(pk__in=keyed) | Q(guest_key__in=names))
        stays = targets.filter(departure__gte=mail.sent_at.date()).values_list("arrival", "partner")
        days += [day for day, partner in stays if partner == mail.partner_id]
    return min(days, default=None)


def waiting() -> QuerySet[Mail]:
    mails = Mail.objects.filter(state=Mail.State.AWAITING_REVIEW)
    return mails.order_by(F("first_arrival").asc(nulls_last=True), "created_at")


def failed_closed() -> QuerySet[Mail]:
    mails = Mail.objects.filter(state=Mail.State.AWAITING_REVIEW, disposition=Mail.Disposition.FAIL_CLOSED)
    return mails.order_by("created_at")


def in_state(state: str) -> QuerySet[Mail]:
    return Mail.objects.filter(state=state).order_by("-created_at")


def capped_count(rows: QuerySet[Any]) -> str:
    """Such as "12" or "999+", and empty for none."""
    count = rows.order_by().values("pk")[: MOST_COUNTED + 1].count()
    return f"{MOST_COUNTED}+" if count > MOST_COUNTED else str(count or "")


def next_after(mail: Mail, taken: Collection[UUID], hotel: str = "") -> UUID | None:
    """The following mail in the queue, starting again from the top at its end. Colleagues' mails are passed over."""
    queue = waiting().exclude(pk__in=[mail.pk, *taken])
    queue = queue.filter(hotel__code=hotel) if hotel else queue
    undated = queue.filter(first_arrival=None).order_by("created_at")
    stretches = [undated.filter(created_at__gt=mail.created_at), queue]
    if day := mail.first_arrival:
        same_day = queue.filter(first_arrival=day, created_at__gt=mail.created_at).order_by("created_at")
        later = queue.filter(first_arrival__gt=day).order_by("first_arrival", "created_at")
        stretches = [same_day, later, undated, queue]
    return next(filter(None, (stretch.values_list("pk", flat=True).first() for stretch in stretches)), None)
