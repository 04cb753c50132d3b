"""Splits MIME into parts. Unlike the standard parser it stops at a limit, and keeps an attached mail's own bytes."""

import binascii
import re
from dataclasses import dataclass
from itertools import islice, pairwise
from urllib.parse import unquote

from bookings.parsing.budget import Budget
from bookings.parsing.headers import Headers, from_base64
from bookings.parsing.isolation import run_isolated

OLE_MAGIC = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_FIRST_DELIMITER = re.compile(rb"^--(\S[^\r\n]{0,200}?)[ \t]*\r?\n(?=content-)", re.MULTILINE | re.IGNORECASE)
_NOT_ENCODED = re.compile(rb"[^\w+/=\s]|\w \w")


@dataclass(frozen=True)
class Part:
    headers: Headers
    body: bytes
    media_type: str

    @classmethod
    def parse(cls, raw: bytes, default_type: str = "text/plain") -> "Part":
        headers = Headers(raw)
        media_type = headers.token("content-type")
        return cls(headers, raw[headers.body_start :], media_type if "/" in media_type else default_type)

    @property
    def file_name(self) -> str:
        headers = self.headers
        name = headers.parameter("content-disposition", "filename") or headers.parameter("content-type", "name")
        return unquote(name) if re.search(r"(%[89A-F][0-9A-F]){2}", name) else name

    def content(self) -> bytes:
        encoding = self.headers.token("content-transfer-encoding")
        if encoding == "base64" and not _NOT_ENCODED.search(self.body[:60]):
            return from_base64(self.body)
        if encoding == "quoted-printable":
            return binascii.a2b_qp(re.sub(rb"=[ \t]+(?=\r?\n)", b"=", self.body))
        return _from_uuencode(self.body) if "uue" in encoding else self.body

    def children(self, budget: Budget) -> list["Part"]:
        """A multipart's parts, up to one more than the limit allows. None are found if its boundary is missing."""
        body = b"\n" + self.content()
        boundary = self.headers.raw_parameter("content-type", "boundary")[0]
        if not boundary or b"\n--" + boundary not in body:
            if not (first := _FIRST_DELIMITER.search(body)):
                return []
            boundary = first[1]
        delimiter = re.compile(rb"\n--" + re.escape(boundary) + rb"(--)?[ \t]*\r?(?=\n|\Z)")
        marks = list(islice(delimiter.finditer(body), budget.limits.parts + 2))
        default_type = "message/rfc822" if self.media_type == "multipart/digest" else "text/plain"
        return [
            Part.parse(
                body[mark.end() + 1 : following.start() if following else None].removesuffix(b"\r"), default_type
            )
            for mark, following in pairwise([*marks, None])
            if mark and not mark[1]
        ]


def as_mime(raw: bytes, budget: Budget) -> bytes:
    """A mail as MIME, even if it was saved from Outlook as .msg, or with old Mac line endings."""
    if raw.startswith(OLE_MAGIC):
        return run_isolated("bookings.parsing.outlook.msg:to_mime", raw, budget, bytes)
    return raw.lstrip(b"\r\n") if b"\n" in raw[:2000] else raw.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _from_uuencode(body: bytes) -> bytes:
    lines = [line for line in body.splitlines() if line and not line.startswith((b"begin ", b"end"))]
    try:
        return b"".join(binascii.a2b_uu(line[: (((line[0] - 32) & 63) * 4 + 5) // 3]) for line in lines)
    except binascii.Error:
        return body
