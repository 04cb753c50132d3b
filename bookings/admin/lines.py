"""Form fields that edit a JSON list or mapping as plain lines."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from unfold.widgets import UnfoldAdminTextareaWidget


class LinesField(forms.CharField):
    hint = gettext_lazy("One on each line.")

    def __init__(self, *, label: Any = None, help_text: Any = "", **_others: Any) -> None:
        widget = UnfoldAdminTextareaWidget({"rows": 3})
        super().__init__(label=label, help_text=f"{help_text} {self.hint}".strip(), required=False, widget=widget)

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> Any:
        return list(dict.fromkeys(filter(None, map(str.strip, super().clean(value).splitlines()))))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool((self.prepare_value(initial) or "").splitlines() != (data or "").strip().splitlines())


class PairsField(LinesField):
    hint = gettext_lazy("One on each line, as: the partner's word = a room type's code, or a field such as arrival.")

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(f"{word} = {meaning}" for word, meaning in value.items()) if isinstance(value, dict) else value

    def clean(self, value: Any) -> Any:
        pairs = {}
        for line in super().clean(value):
            if not (pair := re.fullmatch(r"(.*\S)\s*[=＝]\s*(\S.*)", line)):
                raise forms.ValidationError(_("“%(line)s” is not in the form: word = meaning.") % {"line": line})
            pairs[pair[1]] = pair[2]
        return pairs
