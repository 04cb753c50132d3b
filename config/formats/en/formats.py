"""Django's own lists and forms write dates as the rest of the console does."""

DATE_FORMAT = "j M Y"
DATETIME_FORMAT = "j M Y, H:i"
