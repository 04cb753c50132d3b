"""A sentence, cut into clauses. A clause's shape is its folded text with a mark in place of each fact."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from bookings.assembling.candidate import Department
from bookings.deciding.compact import CompactFact, CompactUnit
from bookings.reading.grammar.scan import Scan
from bookings.reading.units import FactKind
from bookings.vocabulary.patterns import Patterns

WORDS = Patterns("requests")

Act = Literal["NEW", "UPDATE", "CANCEL", "ALLOTMENT_HOLD", "ALLOTMENT_RELEASE", "ROOMING_LIST", "VAGUE"]
Mood = Literal["PAYMENT", "QUESTION", "POSSIBILITY", "NEGATION", "OTHER"]
Located = tuple[int, CompactFact]

_BREAK = r"(?<!\d),|,(?!\d)|[;。]| -+ | /+ (?={REFERENCE})|(?<=[^ ,;]) ?(?={joiner})|(?<=[a-z]{3}) (?={please} [a-z])"
_BLANKS = (
    ("{references.clock}|(?<![a-z0-9])[a-z]{1,2} ?\\d{3,4}(?!\\d)|{references.currency} ?\\d[\\d,.]*", "NOISE"),
    ("{numbers.number} ?(?:{numbers.people}|{numbers.days})", "PEOPLE"),
    ("(?:{numbers.number}|{numbers.article})(?:{room_mentions.between})*+(?={ROOM})", "ROOM"),
)


@dataclass(eq=False)
class Clause:
    unit: CompactUnit
    text: str  # Folded.
    shape: str
    located: list[Located]  # Each fact, with where it starts in `shape`.
    sentence: list["Clause"] = field(default_factory=list, repr=False)  # Every clause of its unit.
    act: Act | None = None
    asked: bool = False  # The act is worded as a request, and not merely mentioned or guessed.
    guessed: bool = False  # Only the classifier sees its act or service.
    listed: bool = False  # It is part of a rooming list.
    act_at: int = 0
    mood: Mood | None = None  # Why it asks for nothing. Its facts then give no values.
    department: Department | None = None  # Set when it asks for a service.

    def facts(self, *kinds: FactKind) -> list[CompactFact]:
        return [fact for _, fact in self.located if not kinds or fact["kind"] in kinds]

    def says(self, key: str) -> bool:
        return WORDS.has(key, self.shape)

    def before(self, fact: CompactFact) -> str:
        return self.shape[: self.start_of(fact)]

    def after(self, fact: CompactFact) -> str:
        return self.shape[self.start_of(fact) + len(fact["text"]) :]

    def start_of(self, fact: CompactFact) -> int:
        return next(start for start, found in self.located if found is fact)


def facts_of(clauses: Iterable[Clause], *kinds: FactKind) -> list[CompactFact]:
    return [fact for clause in clauses for fact in clause.facts(*kinds)]


def units_of(clauses: Iterable[Clause]) -> list[CompactUnit]:
    return list({clause.unit["id"]: clause.unit for clause in clauses}.values())


def any_says(clauses: Iterable[Clause], key: str) -> bool:
    return any(clause.says(key) for clause in clauses)


def split(unit: CompactUnit) -> list[Clause]:
    located = _locate(unit)
    folded, shape = Scan(unit["text"]).folded, shape_of(unit["text"], located)
    breaks = [match.span() for match in WORDS(_BREAK).finditer(shape)]
    starts, ends = [0, *(end for _, end in breaks)], [*(start for start, _ in breaks), len(shape)]
    clauses = [
        Clause(unit, folded[start:end], shape[start:end], [(at - start, fact) for at, fact in located if start <= at < end])
        for start, end in zip(starts, ends, strict=True)
        if shape[start:end].strip()
    ]
    for clause in clauses:
        clause.sentence = clauses
    return clauses


def shape_of(text: str, located: list[Located]) -> str:
    scan = Scan(text)
    for start, fact in located:
        scan.blank(start, start + len(fact["text"]), fact["kind"].upper())
    for template, mark in _BLANKS:
        for match in WORDS(template).finditer(scan.rest):
            scan.blank(*match.span(), mark)
    return scan.rest


def _locate(unit: CompactUnit) -> list[Located]:
    """The input's offsets where they hold, and otherwise each fact's next occurrence."""
    text, facts = unit["text"], [fact for fact in unit.get("facts", []) if fact["text"]]
    given = [fact.get("at", -1) for fact in facts]
    trusted = given == sorted(set(given))
    located, cursor = [], 0
    for at, fact in zip(given, facts, strict=True):
        start = at if trusted and at >= 0 and text.startswith(fact["text"], at) else text.find(fact["text"], cursor)
        if start >= 0:
            located.append((start, fact))
            cursor = start + len(fact["text"])
    return located
