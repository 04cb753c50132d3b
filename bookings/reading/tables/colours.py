"""Colours by the names that people give them."""

import colorsys
from functools import lru_cache

# Each name's upper bound on the colour wheel, in degrees.
_HUES = ((14, "red"), (42, "orange"), (68, "yellow"), (170, "green"), (255, "blue"), (295, "purple"), (345, "pink"))
# What someone may call a colour when nothing in the sheet is plainly of the colour that they name.
NEIGHBOURS = {
    "red": ("pink", "orange"),
    "pink": ("red", "purple", "orange"),
    "orange": ("yellow", "red"),
    "yellow": ("orange",),
    "purple": ("pink",),
    "grey": ("blue",),
}
INK = " text"  # Follows the name of a colour that is the text's, and not the fill's.


@lru_cache(maxsize=256)
def colour_name(code: str) -> str:
    red, green, blue = (int(code[start : start + 2], 16) / 255 for start in (1, 3, 5))
    hue, saturation, _ = colorsys.rgb_to_hsv(red, green, blue)
    if saturation < 0.04:
        return "grey"
    return next((name for bound, name in _HUES if hue * 360 < bound), "red")


def is_plain_ink(code: str) -> bool:
    """Whether text in this colour passes for black, or is the white of a dark fill."""
    channels = [int(code[start : start + 2], 16) for start in (1, 3, 5)]
    return max(channels) < 0x60 or min(channels) > 0xF0
