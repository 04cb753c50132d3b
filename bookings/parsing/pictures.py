"""Tells a logo from a picture that may hold a request. Only the picture's header is read."""

import re
import warnings
from functools import cache
from io import BytesIO

from bookings import vocabulary

_AUTOMATIC_NAME = re.compile(r"(?:image|att|part)[-_\d]*\.\w+", re.IGNORECASE)
_SMALL_FILE = 20_000


def is_decoration(name: str, data: bytes, embedded: bool, current_text: str) -> bool:
    """`embedded` says that the mail shows the picture among its text."""
    if _words("decoration").search(name):
        return True
    if _words("documents").search(name):
        return False
    embedded = embedded or bool(_AUTOMATIC_NAME.fullmatch(name))
    width, height = _dimensions(data)
    if embedded and 0 < width <= 200 and height <= 200:
        return True
    if not current_text or _words("pointers").search(current_text):
        return False
    if not width:
        return embedded and len(data) < _SMALL_FILE
    return not is_page_sized(data) if embedded else 16 <= width <= 200 and height <= 200


def is_page_sized(data: bytes) -> bool:
    """Larger than the badges, codes and banners of a signature."""
    width, height = _dimensions(data)
    return not ((width <= 450 and height <= 450) or (width <= 720 and height <= 220))


def _dimensions(data: bytes) -> tuple[int, int]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            return Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")).size
    except Image.DecompressionBombError:
        return 2**16, 2**16
    except Exception:  # A damaged picture fails in many ways, and is then judged by its size in bytes.
        return 0, 0


@cache
def _words(kind: str) -> re.Pattern[str]:
    words = "|".join(map(re.escape, vocabulary.load("pictures")[kind]))
    return re.compile(rf"(?<![a-z])(?:{words})s?(?![a-z])" if kind == "pointers" else words, re.IGNORECASE)
