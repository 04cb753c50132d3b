"""winmail.dat (MS-OXTNEF)."""

from io import BytesIO

from bookings.parsing.budget import Budget
from bookings.parsing.outlook.mapi import Item, Tag, as_mime

_NEW_ATTACHMENT = 0x9002
_PROPERTY_LISTS = (0x9003, 0x9005)
_ATTRIBUTES = {
    0x8004: Tag.SUBJECT,
    0x800C: Tag.BODY,
    0x800F: Tag.DATA,
    0x8010: Tag.SHORT_FILE_NAME,
    0x9007: Tag.CODE_PAGE,
}
_ATTACHMENT_LEVEL = 2
_OBJECT = 0x0D
_VARIABLE_KINDS = (_OBJECT, 0x1E, 0x1F, 0x102)
_SIZES = {0x05: 8, 0x06: 8, 0x07: 8, 0x14: 8, 0x40: 8, 0x48: 16}  # The other fixed kinds take 4 bytes.
_MANY = 0x1000
_MAIL_INTERFACE = bytes.fromhex("0703020000000000c000000000000046")


class _Stream(BytesIO):
    def take(self, size: int) -> bytes:
        if len(data := self.read(size)) < size:
            raise EOFError
        return data

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size), "little")

    def padded(self, size: int) -> bytes:
        data = self.take(size)
        self.read(-size % 4)
        return data


def to_mime(data: bytes, budget: Budget) -> bytes:
    return as_mime(_mail(data, budget, 0))


def _mail(data: bytes, budget: Budget, depth: int) -> Item:
    budget.check_depth(depth)
    mail = Item()
    stream = _Stream(data[6:])
    while stream.tell() + 11 <= len(data) - 6:
        level, name = stream.number(1), stream.number(4) & 0xFFFF
        value = stream.take(stream.number(4))
        stream.read(2)  # The checksum.
        if name == _NEW_ATTACHMENT:
            budget.spend_parts(1)
            mail.attachments.append(Item())
        item = mail.attachments[-1] if level == _ATTACHMENT_LEVEL and mail.attachments else mail
        if name in _PROPERTY_LISTS:
            _read_properties(_Stream(value), item, budget, depth)
        elif name in _ATTRIBUTES:
            item.values.setdefault(_ATTRIBUTES[name], value)
    return mail


def _read_properties(stream: _Stream, item: Item, budget: Budget, depth: int) -> None:
    for _ in range(stream.number(4)):
        kind, tag = stream.number(2), stream.number(2)
        if tag >= 0x8000:  # A named property: a GUID, then a number or a name.
            stream.take(16)
            stream.padded(stream.number(4) if stream.number(4) else 4)
        single = kind & ~_MANY
        variable = single in _VARIABLE_KINDS
        for _ in range(stream.number(4) if variable or kind & _MANY else 1):
            value = stream.padded(stream.number(4) if variable else _SIZES.get(single, 4))
            if single == _OBJECT and value.startswith(_MAIL_INTERFACE):
                item.mail = _mail(value[16:], budget, depth + 1)
            else:
                item.set(tag, single, value[16:] if single == _OBJECT else value)
