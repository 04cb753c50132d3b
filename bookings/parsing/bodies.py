"""A mail's text, as its current blocks and its history."""

import re
from dataclasses import dataclass, field

from bookings.parsing.budget import Budget, cause
from bookings.parsing.charsets import decode
from bookings.parsing.history.split import split_history
from bookings.parsing.lines import Line, text_lines, unflow
from bookings.parsing.message import Attachment, Block, Quoted
from bookings.parsing.mime import Part
from bookings.parsing.unpacking import Letter

_HTML_START = re.compile(rb"\s*<(?:!doctype html|html[\s>])", re.IGNORECASE)


@dataclass
class Text:
    current: list[Block] = field(default_factory=list)
    history: list[Quoted] = field(default_factory=list)
    problems: list[Attachment] = field(default_factory=list)


def read_letter(letter: Letter, budget: Budget) -> Text:
    text = Text()
    for alternatives in letter.bodies:
        for part in alternatives:
            try:
                current, history = split_history(_lines(part, budget), letter.envelope, budget)
            except Exception as error:
                name, size = "the mail's text", len(part.body)
                text.problems.append(Attachment(name, part.media_type, size, False, cause(error), unreadable=True))
                continue
            text.current += current
            text.history += history
            if current or history:
                break
    return text


def forwarded_history(letter: Letter, text: Text) -> list[Quoted]:
    """An attached mail, and the mails that it quotes."""
    envelope = letter.envelope
    sender = f"{envelope.sender_name} <{envelope.sender}>".strip() if envelope.sender else envelope.sender_name
    sent = envelope.sent_at.isoformat(" ", "minutes") if envelope.sent_at else ""
    return [Quoted(tuple(text.current), envelope.subject, sender, sent, forwarded=True), *text.history]


def _lines(part: Part, budget: Budget) -> list[Line]:
    data, headers = part.content(), part.headers
    if part.media_type == "text/html" or _HTML_START.match(data):
        from bookings.parsing.formats import html

        return html.render(html.decode_html(data, headers.charset), budget).lines
    if part.media_type == "text/rtf":
        from bookings.parsing.formats import rtf

        return rtf.lines(data, budget)
    text = decode(data, headers.charset)
    budget.check_size(rows=text.strip().count("\n") + 1)
    if part.media_type == "text/enriched":
        text = re.sub(r"<param>[^<]*</param>|<(<)|<[^<>]*>", r"\1", text)
    if headers.parameter("content-type", "format").lower() == "flowed":
        text = unflow(text, delete_space=headers.parameter("content-type", "delsp").lower() == "yes")
    return text_lines(text)
