"""Bytes to text, whatever the sender's program claimed."""

import codecs
import re
import unicodedata

# A label often names a subset of what was written. These are the WHATWG supersets and the labels Python lacks.
_SUPERSETS = {
    "gb18030": "gb2312 gbk x-gbk gb_2312-80 csgb2312 euc-cn x-euc-cn cp936 ms936 windows-936 chinese",
    "big5hkscs": "big5 big-5 x-x-big5 cn-big5 csbig5 big5-hkscs cp950 windows-950",
    "cp932": "shift_jis shift-jis sjis x-sjis windows-31j ms_kanji",
    "cp949": "euc-kr ks_c_5601-1987 ks_c_5601 ksc5601 korean windows-949",
    "cp874": "windows-874 tis-620 iso-8859-11 dos-874",
    "cp1252": "iso-8859-1 iso8859-1 latin1 latin-1 l1 windows-1252",
    "cp1254": "iso-8859-9 latin5",
    "iso8859-8": "iso-8859-8-i",
    "iso2022_jp_ext": "iso-2022-jp csiso2022jp cp50220 cp50221 cp50222",
    "utf-7": "unicode-1-1-utf-7",
    "utf-8": "cp65001 utf8",
    "euc_jp": "x-euc-jp cp51932",
    "mac_roman": "macintosh x-mac-roman",
    "hz": "hz-gb-2312",
}
_CODECS = {label: codec for codec, labels in _SUPERSETS.items() for label in labels.split()}
_SEVEN_BIT = ("iso2022", "utf-7", "hz")
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Each candidate, with the standard whose first level lists that script's everyday characters, and that level's end.
_CHINESE = (("gb18030", "gb2312", 0xD7), ("big5hkscs", "big5", 0xC6))
_SAMPLE = 20_000
_PRINTABLE_ASCII = re.compile(rb"[ -~]*")
_HAN = re.compile("[\u4e00-\u9fff]{3}")
_WIDE = re.compile(r"[^\x00-\x7f]")
_INSIDE_A_WORD = re.compile(r"(?<=[A-Za-z])[^\x00-\x7f]|[^\x00-\x7f](?=[a-z])")
# A few GBK characters, such as 通知, are also valid UTF-8 for stray letters of other alphabets.
_UTF8_BY_CHANCE = re.compile(r"[\x00-\x7f]*+(?:[\u0180-\u07ff][\x00-\x7f]*+){1,4}")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def decode(data: bytes, label: str = "") -> str:
    """Try a byte-order mark, strict UTF-8, the label's superset, and last the likeliest charset."""
    if not label and _PRINTABLE_ASCII.fullmatch(data):
        return data.decode()
    codec = _codec(label)
    if certain := _evident(data, codec):
        return data.decode(certain, "replace")
    if (text := _strict(data, "utf-8")) is not None:
        return _strict(data, codec) or text if codec == "gb18030" and _UTF8_BY_CHANCE.fullmatch(text) else text
    if codec in ("", "ascii", "utf-8", "cp1252") and (text := _mixed(data, label)):
        return text
    if codec in ("", "ascii", "utf-8"):
        return _guess(data)
    if codec == "cp1252" and (text := _chinese(data, least=4)):
        return text
    text = _strict(data, codec) or _chinese(data, least=4) or data.decode(codec, "replace")
    return unicodedata.normalize("NFC", text) if codec == "cp1258" else text


def clean(text: str) -> str:
    """Text with one kind of line break and space, and without control characters or lone surrogates."""
    if text.isprintable():
        return text
    return _SURROGATE.sub("\ufffd", _INVISIBLE.sub("", _BREAK.sub("\n", text))).replace("\xa0", " ")


def _codec(label: str) -> str:
    label = label.strip(" \"'").lower()
    try:
        codec = codecs.lookup(_CODECS.get(label, label)).name
        b"\xff".decode(codec, "replace")  # Refuses the codecs that are no charset, such as "hex" and "idna".
    except (LookupError, ValueError):
        return ""
    return "" if "escape" in codec or codec == "punycode" else codec


def _evident(data: bytes, codec: str) -> str:
    """The charsets that would pass for UTF-8, or that announce themselves."""
    for mark, name in _BOMS:
        if data.startswith(mark):
            return name
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > max(3 * min(even, odd), len(data[:2000]) // 12, 2):
        return "utf-16-le" if odd > even else "utf-16-be"
    if codec.startswith("utf-16") and not (data.isascii() and even + odd == 0):
        return codec
    if data.isascii():
        return codec if codec.startswith(_SEVEN_BIT) else "iso2022_jp_ext" if b"\x1b$B" in data else ""
    return ""


def _strict(data: bytes, codec: str) -> str | None:
    try:
        return data.decode(codec)
    except UnicodeError:
        return None


def _mixed(data: bytes, label: str) -> str:
    """A gateway may add its lines in UTF-8 to a mail in another charset, or the other way round."""
    lines = data.split(b"\n")
    texts = [_strict(line, "utf-8") for line in lines]
    if all(text is None or text.isascii() for text in texts):
        return ""
    others = decode(b"\n".join(line for line, text in zip(lines, texts, strict=True) if text is None), label)
    if _HAN.search("".join(_WIDE.findall(others[:_SAMPLE]))) and not any(_HAN.search(text or "") for text in texts):
        return ""  # A short line of GBK or Big5 is valid UTF-8 by chance.
    remaining = iter(others.split("\n"))
    return "\n".join(next(remaining, "") if text is None else text for text in texts)


def _guess(data: bytes) -> str:
    nearly = data.decode("utf-8", "replace")
    if nearly.count("\ufffd") * 4 < len(_WIDE.findall(nearly)):
        return nearly
    return _chinese(data, least=1) or _other_script(data) or data.decode("cp1252", "replace")


def _chinese(data: bytes, least: int) -> str:
    """The reading that is mostly everyday Chinese characters, if any is. Accented Latin letters pair up by accident."""
    best, best_share = "", 0.6
    for codec, standard, last_lead in _CHINESE:
        text = data.decode(codec, "replace")
        wide = _WIDE.findall(text[:_SAMPLE]) or _WIDE.findall(text)[:_SAMPLE]
        if len(wide) < least or len(_INSIDE_A_WORD.findall(text[:_SAMPLE])) * 1.5 > len(wide):
            continue
        share = sum(_everyday(char, standard, last_lead) for char in wide) / len(wide)
        if share > best_share:
            best, best_share = text, share
    return best


def _everyday(char: str, standard: str, last_lead: int) -> float:
    code = char.encode(standard, "ignore")
    if not code:
        return 0.4 if "\u4e00" <= char <= "\u9fff" else -1
    foreign = "\u0370" <= char <= "\u04ff" or "\u3040" <= char <= "\u312f"
    return 0 if foreign else 1 if code[0] <= last_lead else 0.4


def _other_script(data: bytes) -> str:
    """Western text has an accent here and there. Long runs of high bytes are another script."""
    if not re.search(rb"[\x80-\xff]{4}", data):
        return ""
    from charset_normalizer import from_bytes

    match = from_bytes(data[:_SAMPLE], cp_isolation=["gb18030", "cp950", "cp932", "cp949", "cp1251", "cp874"]).best()
    return data.decode(match.encoding, "replace") if match else ""
