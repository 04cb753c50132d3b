"""Reservations and what hangs on them. Only `bookings.ledger` writes their terms."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from django_fsm import FSMField

from agents.models import Record, StateMachine, transition
from bookings.models.catalogue import Hotel, Partner, RoomType


class Reservation(Record, StateMachine):
    class Status(models.TextChoices):
        CONFIRMED = "confirmed", _("Confirmed")
        CANCELLED = "cancelled", _("Cancelled")

    reference = models.CharField(_("reference"), max_length=200)
    confirmation_number = models.CharField(_("confirmation number"), max_length=200)
    hotel = models.ForeignKey(Hotel, models.PROTECT, related_name="+", verbose_name=_("hotel"))
    partner = models.ForeignKey(
        Partner, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("partner"), db_index=False
    )
    customer_id = models.CharField(_("customer id"), max_length=200, blank=True, db_index=True)
    guest_name = models.CharField(_("guest"), max_length=200, blank=True)
    guest_key = models.CharField(max_length=200, blank=True, db_index=True, editable=False)
    status = FSMField(_("status"), choices=Status.choices, default=Status.CONFIRMED, protected=True, editable=False)
    arrival = models.DateField(_("arrival"), db_index=True)
    departure = models.DateField(_("departure"), db_index=True)
    rate_code = models.CharField(_("rate"), max_length=40, blank=True)
    total = models.DecimalField(_("total"), max_digits=18, decimal_places=2)
    refund_owed = models.DecimalField(_("refund owed"), max_digits=18, decimal_places=2, default=0)
    revision = models.PositiveIntegerField(_("revision"))
    compliance_flag = models.BooleanField(
        _("compliance flag"), default=False, help_text=_("Guest cases on this order always go to staff.")
    )

    class Meta:
        verbose_name = _("order")
        verbose_name_plural = _("orders")
        indexes = [
            models.Index(fields=["created_at"], name="order_by_time"),
            models.Index(fields=["partner", "departure"], name="order_by_partner"),
        ]
        constraints = [
            models.CheckConstraint(condition=models.Q(arrival__lt=models.F("departure")), name="stay_has_a_night"),
            models.UniqueConstraint(fields=["hotel", "confirmation_number"], name="confirmation_number_per_hotel"),
        ]

    def __str__(self) -> str:
        return self.reference

    @transition(status, source=Status.CONFIRMED, target=Status.CANCELLED)
    def cancel(self) -> None:
        pass

    @transition(status, source=Status.CANCELLED, target=Status.CONFIRMED)
    def reinstate(self) -> None:
        pass


class OrderKey(models.Model):
    """Every reference and confirmation number that an order has had, so that a guest's old one still finds it."""

    reservation = models.ForeignKey(Reservation, models.CASCADE, related_name="keys")
    key = models.CharField(max_length=200, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reservation", "key"], name="order_key_once")]

    def __str__(self) -> str:
        return self.key


class ReservedRoom(models.Model):
    reservation = models.ForeignKey(Reservation, models.CASCADE, related_name="rooms")
    room_type = models.ForeignKey(RoomType, models.PROTECT, related_name="+", verbose_name=_("room type"))
    count = models.PositiveIntegerField(_("rooms"))
    price = models.DecimalField(_("price per night"), max_digits=14, decimal_places=2)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reservation", "room_type"], name="one_line_per_room_type")]

    def __str__(self) -> str:
        return f"{self.count} × {self.room_type.code}"


class RoomGuest(models.Model):
    """One name on a rooming list."""

    reservation = models.ForeignKey(Reservation, models.CASCADE, related_name="guests")
    name = models.CharField(_("name"), max_length=200)
    name_key = models.CharField(max_length=200, db_index=True, editable=False)
    room = models.CharField(_("room"), max_length=100)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


class Department(models.TextChoices):
    FRONT_OFFICE = "FRONT_OFFICE", _("Front office")
    HOUSEKEEPING = "HOUSEKEEPING", _("Housekeeping")
    FOOD_AND_BEVERAGE = "FOOD_AND_BEVERAGE", _("Food and beverage")
    CONCIERGE = "CONCIERGE", _("Concierge")
    RESERVATIONS = "RESERVATIONS", _("Reservations")


class Trace(Record):
    """Something that a department must do or know for a stay."""

    reservation = models.ForeignKey(Reservation, models.CASCADE, related_name="traces", verbose_name=_("order"))
    department = models.CharField(_("department"), max_length=20, choices=Department.choices)
    text = models.TextField(_("request"))
    day = models.DateField(_("day"), null=True, blank=True, db_index=True)  # None follows the stay's arrival.
    done_at = models.DateTimeField(_("done"), null=True, blank=True)
    done_by = models.CharField(_("done by"), max_length=200, blank=True)

    class Meta:
        verbose_name = _("trace")
        verbose_name_plural = _("traces")
