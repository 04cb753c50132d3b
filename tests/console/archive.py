"""A large archive, made of copies of one worked mail's rows. It fills the lists, and its mails cannot be opened."""

import uuid
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from bookings.models import Mail, OrderKey, Reservation, Review

# Of every twenty mails. The queue grows with the archive too, as it would after a backfill.
STATES = ["awaiting_review"] * 4 + ["held", "ignored"] + ["reviewed"] * 14
PAGES = [
    "/admin/",
    "/admin/bookings/mail/",
    "/admin/bookings/mail/?tray=reviewed",
    "/admin/search/?q=zq-1234",
    "/admin/search/?q=guest1234",
    "/admin/search/?q=reefline",
    "/admin/search/?q=nowhere",
    "/admin/bookings/reservation/",
]


def fill(review, numbers):
    """Each mail gets a task, and every second one an order."""
    now = timezone.now()
    for start in range(0, len(numbers), 20_000):
        batch = numbers[start : start + 20_000]
        mails, orders = ({n: uuid.uuid4() for n in batch} for _ in range(2))
        days = {n: now.date() + timedelta(n % 300) for n in batch}

        def keyed(n):
            return {"id": uuid.uuid4(), "created_at": now - timedelta(seconds=n), "guest_key": f"guest{n}"}

        with transaction.atomic():
            _copy(review.mail, [_mail(n, mails[n], now, days[n] if n % 7 else None) for n in batch])
            _copy(
                review, [keyed(n) | {"mail": mails[n], "reference_key": f"zq{n}", "reservation": None} for n in batch]
            )
            stays = [
                keyed(n)
                | {"id": orders[n], "confirmation_number": n, "arrival": days[n], "departure": days[n] + timedelta(2)}
                for n in batch[::2]
            ]
            _copy(review.reservation, stays)
            _copy(OrderKey(), [{"reservation": orders[n], "key": f"zq{n}"} for n in batch[::2]])
    assert Mail.objects.count() == Review.objects.count() > Reservation.objects.count()


def _mail(number, mail_id, now, arrival):
    return {
        "id": mail_id,
        "created_at": now - timedelta(seconds=number),
        "raw_digest": number,
        "content_digest": None,
        "thread": number,
        "state": STATES[number % len(STATES)],
        "first_arrival": arrival,
    }


def _copy(model_row, changes):
    """As SQL, since a million model instances would take many minutes."""
    fields = [field for field in model_row._meta.concrete_fields if not field.db_returning]
    database = transaction.get_connection()
    same = {field: field.get_db_prep_save(getattr(model_row, field.attname), database) for field in fields}
    rows = [
        [f.get_db_prep_save(row[f.name], database) if f.name in row else same[f] for f in fields] for row in changes
    ]
    columns = ", ".join(connection.ops.quote_name(field.column) for field in fields)
    with connection.cursor() as cursor:
        marks = ", ".join(["%s"] * len(fields))
        cursor.executemany(f"INSERT INTO {model_row._meta.db_table} ({columns}) VALUES ({marks})", rows)
