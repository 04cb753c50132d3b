"""The one provider that this installation uses. None is ever the fallback for another."""

from django.conf import settings
from django.utils.module_loading import import_string

from agents.providers.base import Provider, ProviderFault
from agents.providers.embedded import EmbeddedProvider


def configured_provider() -> Provider:
    if settings.PROVIDER != "embedded":
        raise ProviderFault("unknown_provider", temporary=False)
    return EmbeddedProvider({skill: import_string(path) for skill, path in settings.EMBEDDED_DECIDERS.items()})
