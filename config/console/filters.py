from django import template

from agents.admin import display
from bookings.admin import phrases

register = template.Library()

register.filter("day", display.day)
register.filter("short_day", phrases.short_day)
register.filter("moment", display.moment)
register.filter("link", display.link)
register.filter("url_of", display.url_of)


@register.filter
def person(actor: str) -> str:
    return actor.removeprefix("staff:")
