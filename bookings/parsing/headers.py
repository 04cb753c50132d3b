"""Mail headers, read leniently. Values stay bytes until whole, as clients split them in the middle of a character."""

import binascii
import re
from itertools import groupby
from urllib.parse import unquote_to_bytes

from bookings.parsing.charsets import clean, decode

_FIELD = re.compile(rb"([!-9;-~]+)[ \t]*:([^\n]*(?:\n[ \t][^\n]*)*+)\n?")
_BLANK_LINE = re.compile(rb"\n\r?\n")
_ENCODED_WORD = re.compile(rb"=\?([\w.:-]*)(?:\*[\w-]+)?\?([bq])\?([^?]*)\?=(?:\s+(?==\?))?", re.IGNORECASE)
_PLAIN = re.compile(rb"[ -<>-~]*")  # Printable ASCII with no "=", and so no encoded word.
_PARAMETER = re.compile(rb"""[;\s]([\w-]+)(?:\*(\d{1,3}))?(\*)?\s*=\s*(?:"((?:\\.|[^"\\])*+)"?|([^;]*))""")
_PADDED = re.compile(rb"[^=]+")
_NOT_BASE64 = bytes(set(range(256)) - set(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="))
_LONGEST_VALUE = 64_000
_LONGEST_HEADER = 500_000
_KEY_FIELD = re.compile(rb"\n(content-type|subject|message-id) *:")


class Headers:
    """The header fields at the start of `raw`, and where the body starts."""

    def __init__(self, raw: bytes) -> None:
        self._fields: dict[str, list[bytes]] = {}
        place = 3 if raw.startswith(b"\xef\xbb\xbf") else 0
        if raw.startswith(b"From ", place) and not _FIELD.match(raw, place):
            place = raw.find(b"\n") + 1
        while place < _LONGEST_HEADER and (field := _FIELD.match(raw, place) or self._after_stray_lines(raw, place)):
            value = field[2][:_LONGEST_VALUE].replace(b"\r", b"").replace(b"\n", b"").strip()
            self._fields.setdefault(field[1].decode().lower(), []).append(value)
            place = field.end()
        self.body_start = place + (2 if raw.startswith(b"\r\n", place) else raw.startswith(b"\n", place))

    def _after_stray_lines(self, raw: bytes, place: int) -> re.Match[bytes] | None:
        """A badly folded header must not hide those below it."""
        blank = _BLANK_LINE.search(raw, place - 1, place + 4000) if self._fields else None
        if not blank or all(name.decode() in self for name in _KEY_FIELD.findall(raw[place : blank.start()].lower())):
            return None
        while place < blank.start():
            place = raw.find(b"\n", place) + 1
            if field := _FIELD.match(raw, place):
                return field
        return None

    def __contains__(self, name: str) -> bool:
        return name in self._fields

    def raw(self, name: str) -> bytes:
        return self._fields.get(name, [b""])[0]

    def items(self) -> list[tuple[str, bytes]]:
        return [(name, value) for name, values in self._fields.items() for value in values]

    def raws(self, name: str) -> list[bytes]:
        return self._fields.get(name, [])

    def text(self, name: str) -> str:
        return decode_words(self.raw(name), self.charset)

    def token(self, name: str) -> str:
        """The value without its parameters, in lower case."""
        return clean(re.split(rb"[;\s(]", self.raw(name), maxsplit=1)[0].decode("ascii", "ignore").lower().strip('"'))

    @property
    def charset(self) -> str:
        found = re.search(rb"""charset\s*=\s*["']?([\w.:-]+)""", self.raw("content-type"), re.IGNORECASE)
        return found[1].decode() if found else ""

    def raw_parameter(self, name: str, key: str) -> tuple[bytes, str]:
        """A parameter's bytes, joined from its RFC 2231 pieces, and the charset that they name."""
        found = [match for match in _PARAMETER.finditer(self.raw(name)) if match[1].lower() == key.encode()]
        pieces = sorted((match for match in found if match[2] or match[3]), key=lambda match: int(match[2] or 0))
        value, charset = b"", b""
        for match in pieces or found[:1]:
            piece = re.sub(rb'\\(["\\])', rb"\1", match[4]) if match[4] is not None else match[5].strip()
            if match[3] and not value and piece.count(b"'") >= 2:
                charset, _, piece = piece.split(b"'", 2)
            value += unquote_to_bytes(piece) if match[3] else piece
        return value, charset.decode("ascii", "ignore")

    def parameter(self, name: str, key: str) -> str:
        value, charset = self.raw_parameter(name, key)
        return decode_words(value, charset or self.charset)


def decode_words(value: bytes, charset: str = "") -> str:
    """A header's text, from RFC 2047 words and raw bytes alike."""
    if _PLAIN.fullmatch(value) and charset.lower() in ("", "utf-8", "us-ascii"):  # Most are, and intake reads several.
        return value.decode().strip()
    pieces: list[tuple[str, bytes]] = []
    place = 0
    for word in _ENCODED_WORD.finditer(value):
        data = from_base64(word[3]) if word[2] in b"bB" else binascii.a2b_qp(word[3], header=True)
        pieces += [(charset, value[place : word.start()]), (word[1].decode().lower(), data)]
        place = word.end()
    pieces.append((charset, value[place:]))
    runs = groupby((piece for piece in pieces if piece[1]), key=lambda piece: piece[0])
    text = "".join(decode(b"".join(data for _, data in run), label) for label, run in runs)
    return re.sub(r"[\t\n]+", " ", clean(text)).strip()


def from_base64(data: bytes) -> bytes:
    """Tolerates missing padding, and padding in the middle where a client joined separately encoded pieces."""
    pieces = _PADDED.findall(data.translate(None, _NOT_BASE64))
    return b"".join(binascii.a2b_base64((piece[:-1] if len(piece) % 4 == 1 else piece) + b"==") for piece in pieces)
