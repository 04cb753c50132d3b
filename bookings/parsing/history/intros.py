"""Recognises the lines with which a mail program introduces an earlier mail."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from bookings.parsing.history import words
from bookings.parsing.history.words import ADDRESS, CLOCK, DATE, RULE
from bookings.parsing.lines import Line

_FIELD = re.compile(r"[*\s]*([^:：|*]{1,30}?)[*\s]*[:：]\**(.*)|\|([^|]{1,30})\|(.*?)\|?")
_GROUPWISE = re.compile(r">>> ?\S.* >>>")
_LONGEST_LINE = 400
_LOOK_AHEAD = 40


@dataclass(frozen=True)
class Intro:
    end: int  # The first line after it.
    fields: dict[str, str] = field(default_factory=dict)
    forwarded: bool = False
    has_headers: bool = False


def find_intro(lines: list[Line], start: int, expected: bool) -> Intro | None:
    """The introduction that starts at this line. `expected` says that text or a reply's subject came before it."""
    if not lines[start].text:
        return None
    return _marked(lines, start) or _header_block(lines, start, expected) or _attribution(lines, start)


def next_filled(lines: list[Line], start: int) -> int:
    return next((index for index in range(start, len(lines)) if not lines[index].blank), len(lines))


def split_field(text: str) -> tuple[str, str] | None:
    """The kind and value of a header line."""
    if found := _FIELD.fullmatch(text[: _LONGEST_LINE * 10]):
        label = "".join((found[1] or found[3] or "").lower().split())
        if kind := words.field_kinds().get(label, "other" if label.startswith("x-") else ""):
            return kind, (found[2] or found[4] or "").strip()
    return None


def is_mail_header(fields: dict[str, str]) -> bool:
    """Stays, transfers and fax-style letterheads also say From, To and Date."""
    sender = fields.get("from")
    if sender is None:
        return False
    when = fields.get("sent") or fields.get("date") or ""
    timed = bool(CLOCK.search(when))
    if ADDRESS.search(sender):
        return timed or "sent" in fields or {"subject", "to"} <= fields.keys() or {"subject", "date"} <= fields.keys()
    if sender[:1].isdigit() and not sender.isdigit() and "subject" not in fields:
        return False
    if "sent" in fields:
        return timed or ("subject" in fields and bool(when))
    return "subject" in fields and (timed or bool(ADDRESS.search(fields.get("to", "")) and not when))


def is_groupwise(text: str) -> bool:
    return len(text) < _LONGEST_LINE and bool(_GROUPWISE.fullmatch(text) and DATE.search(text))


def _marked(lines: list[Line], start: int) -> Intro | None:
    found = words.marker().fullmatch(lines[start].text[: _LONGEST_LINE * 10])
    if not found:
        return None
    forwarded, rest = bool(found["forward"]), found["rest"]
    if "from" in (fields := _run_in_fields(rest)):
        more, end = _read_fields(lines, start + 1)
        return Intro(end, more | fields, forwarded, True)
    ruled = len(found["rule"].strip()) >= 2
    if rest and not (ruled and (rest.endswith("--") or CLOCK.search(rest))):
        return None
    following = next_filled(lines, start + 1)
    following += following < len(lines) and bool(RULE.fullmatch(lines[following].text))
    fields, end = _read_fields(lines, next_filled(lines, following))
    if "from" in fields or "subject" in fields:
        return Intro(end, fields, forwarded, True)
    if ruled or (forwarded and found["end"].startswith((":", "："))):
        return Intro(start + 1, {}, forwarded)
    return None


def _header_block(lines: list[Line], start: int, expected: bool) -> Intro | None:
    first = split_field(lines[start].text)
    if not first:
        return _notes_header(lines, start)
    fields, end = _read_fields(lines, start)
    if len(run_in := _run_in_fields(lines[start].text)) >= 3:
        fields |= run_in
    when = fields.get("sent") or fields.get("date") or ""
    # A letterhead opens the mail or names its addressee first, and gives no time of day.
    letterhead = (not expected or first[0] == "to") and not (CLOCK.search(when) and ("sent" in fields or expected))
    return Intro(end, fields, has_headers=True) if is_mail_header(fields) and not letterhead else None


def _notes_header(lines: list[Line], start: int) -> Intro | None:
    """Lotus Notes gives the sender and the time without labels, above To, cc and Subject."""
    if not ADDRESS.search(lines[start].text[:_LONGEST_LINE]) or start + 2 >= len(lines):
        return None
    when = lines[start + 1].text
    if len(when) > 30 or not (when[:1].isdigit() and DATE.search(when) and CLOCK.search(when)):
        return None
    below = [line.text.lower().rstrip(":") for line in lines[start + 2 : start + 16]]
    labels = {words.field_kinds().get(text.split(":")[0]) for text in below}
    if not {"to", "subject"} <= labels:
        return None
    fields, end = _read_fields(lines, next_filled(lines, start + 2))
    return Intro(end, fields | {"from": lines[start].text, "sent": when}, has_headers=True)


def _read_fields(lines: list[Line], start: int) -> tuple[dict[str, str], int]:
    fields: dict[str, str] = {}
    end, last = start, ""
    for index in range(start, min(start + _LOOK_AHEAD, len(lines))):
        line = lines[index]
        if line.blank:
            continue
        if line.table or line.depth != lines[start].depth:
            break
        found = split_field(line.text)
        if found and not _starts_the_body(found[0], fields, after_blank=index > end):
            last = found[0]
            fields[last] = found[1]
        elif not found and last and index == end and _continues(lines, index, last, fields):
            fields[last] = f"{fields[last]} {line.text}".strip()
        else:
            break
        end = index + 1
    return fields, end


def _starts_the_body(kind: str, fields: dict[str, str], after_blank: bool) -> bool:
    dated = "sent" in fields or "date" in fields
    repeated = (kind in fields and kind != "other") or (kind in ("sent", "date") and dated)
    return repeated or (after_blank and dated and {"subject", "to"} <= fields.keys())


def _continues(lines: list[Line], index: int, last: str, fields: dict[str, str]) -> bool:
    """A wrapped value: a list of addresses, a value below its label, or a line between two fields."""
    if last in ("from", "to", "cc") and (not fields[last] or ADDRESS.search(lines[index].text)):
        return "subject" not in fields or lines[index].text.endswith((">", ";", ",", "]"))
    below = split_field(lines[index + 1].text) if index + 1 < len(lines) else None
    return below is not None and below[0] not in fields and not {"subject", "to"} <= fields.keys()


def _run_in_fields(text: str) -> dict[str, str]:
    labels = list(words.run_in_field().finditer(text[: _LONGEST_LINE * 10]))
    if not labels or labels[0].start() > 0:
        return {}
    pieces = (text[start:end] for start, end in pairwise([*(label.start() for label in labels), len(text)]))
    return dict(reversed([found for found in map(split_field, pieces) if found]))


def _attribution(lines: list[Line], start: int) -> Intro | None:
    """ "On Monday, Ann wrote:", in any language, on up to three lines."""
    text = ""
    for end in range(start + 1, min(start + 3, len(lines)) + 1):
        line = lines[end - 1]
        if not line.text or line.depth != lines[start].depth or len(text) + len(line.text) > _LONGEST_LINE:
            return None
        if text and not _may_wrap(text, line.text):
            return None
        text = f"{text} {line.text}".strip()
        if is_groupwise(text) or _is_attribution(text, lines, end):
            return Intro(end, _attributed(text))
    return None


def _may_wrap(text: str, following: str) -> bool:
    """Whether these are the halves of one attribution, and not the writer's last line and a whole one."""
    if words.opener().match(following) and any(map(str.isdigit, following)):
        return False
    if text.endswith("<") or (following.startswith("<") and not DATE.search(following)):
        return True
    begun = (words.opener().match(text) or text[0].isdigit()) and DATE.search(text) and CLOCK.search(text)
    bare_verb = words.wrote().fullmatch(following.rstrip(" :：")) is not None
    return bare_verb or bool(begun and not CLOCK.search(following) and not text.endswith((".", "。", "!", "?")))


def _is_attribution(text: str, lines: list[Line], end: int) -> bool:
    core = text.rstrip(" -*")
    colon = core.endswith((":", "："))
    verbs = list(words.wrote().finditer(core))
    ends_in_verb = bool(verbs) and len(core) - verbs[-1].end() <= 2
    if not (colon or ends_in_verb or core.endswith(">")):
        return False
    address, clock, dated = (bool(pattern.search(core)) for pattern in (ADDRESS, CLOCK, DATE))
    following = next_filled(lines, end)
    if following == len(lines):
        return bool(verbs) and clock and dated
    quoted = lines[following].depth > lines[end - 1].depth
    indented = lines[following].indent > lines[end - 1].indent
    stamped = address and clock and dated and len(core.split()) <= 16
    if quoted:
        return stamped or ends_in_verb or (colon and bool(verbs) and (address or clock or dated)) or _stamp(core)
    if indented:
        return stamped or (bool(verbs) and (address or (clock and dated))) or _stamp(core)
    # Nothing marks where the earlier mail ends, so all the rest rides on this line.
    return (bool(verbs) and dated and (clock or address)) or (colon and stamped and core.rstrip(" :：").endswith(">"))


def _stamp(text: str) -> bool:
    """A date and a sender with no verb, as in "2027/3/4 Ann <ann@example.com>"."""
    if not DATE.search(text) or len(text.split()) > 14:
        return False
    return bool(ADDRESS.search(text) and text.rstrip(" :：").endswith((">", ")")))


def _attributed(text: str) -> dict[str, str]:
    """The time runs to the last figure of the date or clock, and the sender is the rest."""
    text = words.wrote().sub("", text).strip(" :：-").removeprefix(">>>").removesuffix(">>>")
    opener = words.opener().match(text)
    text = text[opener.end() if opener else 0 :]
    stamps = [found for pattern in (DATE, CLOCK) for found in pattern.finditer(text.partition("<")[0])]
    if not stamps:
        return {"from": text.strip()}
    end = max(found.end() for found in stamps)
    tail = re.match(r"[\d:./-]*(?:\s?[AaPp]\.?[Mm]\b\.?)?(?:\s?(?:GMT|UTC)?[+-]\d\d:?\d\d)?", text[end:])
    end += tail.end() if tail else 0
    return {"sent": text[:end].strip(), "from": text[end:].strip(" ,，").replace("< ", "<")}
