from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class BookingsConfig(AppConfig):
    name = "bookings"
    verbose_name = _("Booking desk")

    def ready(self) -> None:
        from bookings.catalogue.stored import watch_for_changes

        watch_for_changes()
