"""Which of a clause's references and names say what booking it is about."""

from collections.abc import Iterable

from bookings.deciding.compact import CompactFact
from bookings.embedded.prose.clauses import WORDS, Clause
from bookings.resolving.resolution import squeeze


def references_in(clauses: Iterable[Clause]) -> list[CompactFact]:
    """The partner's own references. Failing those, our confirmation numbers, and then bare numbers."""
    found = [(clause, fact) for clause in clauses for fact in clause.facts("reference") if not _is_aside(clause, fact)]
    ranks = [_rank(clause, fact) for clause, fact in found]
    return distinct(fact for (_, fact), rank in zip(found, ranks, strict=True) if rank == min(ranks))


def own_references(clause: Clause) -> list[CompactFact]:
    """Those that are sure to name a booking of their own."""
    return [fact for fact in references_in([clause]) if _rank(clause, fact) == 0]


def _rank(clause: Clause, fact: CompactFact) -> int:
    if fact.get("role") == "confirmation_number":
        return 1
    if not fact["text"].replace("-", "").isdigit():
        return 0
    is_labelled = WORDS("(?:{references.label}|{cancel}|{change}|{opening}^|^[^a-z]*){references.link}*$").search(clause.before(fact))
    return 0 if is_labelled or len(fact["text"]) > 5 else 2


def _is_aside(clause: Clause, fact: CompactFact) -> bool:
    lead = clause.before(fact)
    is_replaced = WORDS("{aside} ?(?:(?:our |the |old )*{booking} ?)?$").search(lead)
    return bool(is_replaced) and not WORDS("{asking} ?$").search(lead)


def guests_in(clauses: Iterable[Clause], *, sure: bool) -> list[CompactFact]:
    """`sure` keeps only the names that a title, a label or "'s booking" shows to be a guest's."""
    return distinct(
        fact for clause in clauses for fact in clause.facts("name") if _is_sure(clause, fact) or (not sure and _is_likely(clause, fact))
    )


def _is_sure(clause: Clause, fact: CompactFact) -> bool:
    titled = WORDS(".+{names.title_after}").fullmatch(fact["text"])
    return bool(titled or WORDS("{guest_before}[ :]*$").search(clause.before(fact)) or WORDS(" ?{guest_after}").match(clause.after(fact)))


def _is_likely(clause: Clause, fact: CompactFact) -> bool:
    lead = clause.before(fact)
    if lead.endswith('"'):
        return False
    opens = WORDS(r"{opening}(?:\d+[.)、] ?)?").fullmatch(lead) and (len(fact["text"]) > 2 or clause.act or clause.facts("date"))
    return bool(opens or "/" in fact["text"] or WORDS("(?:{names.introducing}|{REFERENCE}|{ROOM}|{DATE})[ :(/-]*$").search(lead))


def distinct(facts: Iterable[CompactFact]) -> list[CompactFact]:
    first: dict[str, CompactFact] = {}
    for fact in facts:
        first.setdefault(key_of(fact), fact)
    return list(first.values())


def key_of(fact: CompactFact) -> str:
    return squeeze(fact["text"])
