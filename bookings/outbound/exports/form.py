"""What to export. The console and the command check it in the same way."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from bookings.ledger.queries import with_reference
from bookings.models import Export, Hotel
from bookings.outbound.exports.services import Selection

_DAY = forms.DateInput({"type": "date"}, "%Y-%m-%d")


class ExportForm(forms.Form):
    kind = forms.ChoiceField(label=_("Data"), choices=Export.Kind.choices)
    format = forms.ChoiceField(label=_("Format"), choices=Export.Format.choices)
    first_day = forms.DateField(
        label=_("First day"), required=False, widget=_DAY, help_text=_("Of arrival, or of the audit trail.")
    )
    last_day = forms.DateField(label=_("Last day"), required=False, widget=_DAY)
    hotel = forms.ModelChoiceField(
        Hotel.objects.all(),
        label=_("Hotel"),
        required=False,
        to_field_name="code",
        empty_label=_("All hotels"),
        error_messages={"invalid_choice": _("No hotel has this code.")},
    )
    order = forms.CharField(
        label=_("Order"), required=False, max_length=200, help_text=_("A reference or confirmation number.")
    )

    def clean_order(self) -> str:
        order: str = self.cleaned_data["order"]
        if order and not with_reference(order).exists():
            raise forms.ValidationError(_("No order has this reference."))
        return order

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("first_day") and data.get("last_day") and data["last_day"] < data["first_day"]:
            self.add_error("last_day", _("The last day is before the first."))
        if data.get("kind") == Export.Kind.AUDIT and (data.get("hotel") or data.get("order")):
            self.add_error("kind", _("The audit trail is selected by days alone."))
        return data

    @property
    def selection(self) -> Selection:
        data = self.cleaned_data
        return Selection(
            data["first_day"], data["last_day"], data["hotel"].code if data["hotel"] else "", data["order"]
        )
