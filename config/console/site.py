"""The admin site. Django builds it while admin modules are still loading, so its pages are named, not imported."""

from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject
from django.utils.module_loading import import_string
from django.utils.translation import gettext_lazy as _
from unfold.sites import UnfoldAdminSite


class ConsoleSite(UnfoldAdminSite):  # type: ignore[misc]
    index_title = _("Home")
    index_template = "console/home.html"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        menu = import_string("config.console.menu.menu")
        return {**super().each_context(request), "menu": SimpleLazyObject(lambda: menu(self, request))}

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().index(request, import_string("config.console.home.home")(request))

    def search(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return import_string("config.console.search.search")(request, self.each_context(request))
