"""Filter in the database, then rank with SQLite's FTS5 (BM25).

The index is built in memory from the rows that pass the filter, so it works the same beside either database, and
workers on different machines share no files.
"""

import re
import sqlite3
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from uuid import UUID

from django.db.models import Q, QuerySet

from bookings.vocabulary.folding import fold
from cases import languages
from cases.models import Document

PASSAGE_LENGTH = 600
_RUNS = re.compile(r"([\u3400-\u9fff]+)|[^\W_\u3400-\u9fff]+")
_RANKED = "SELECT document, text FROM passages WHERE passages MATCH ? ORDER BY bm25(passages, 0, 0, 3, 1) LIMIT 200"
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Hit:
    document: Document
    passage: str


def eligible(
    today: date, business_type: str = "", supplier: int | None = None, *, staff: bool = False
) -> QuerySet[Document]:
    documents = Document.objects.filter(state=Document.State.PUBLISHED)
    documents = documents.exclude(valid_from__gt=today).exclude(valid_to__lt=today)
    if not staff:
        documents = documents.filter(Q(supplier=None) | Q(supplier=supplier), audience=Document.Audience.EVERYONE)
    return documents.filter(business_type__in=["", business_type]) if business_type else documents


def search(query: str, documents: QuerySet[Document], limit: int = 5) -> list[Hit]:
    """Each document's best passage, best first."""
    terms = dict.fromkeys(term for term in _terms(query) if term not in languages.words("cues", "unsearched"))
    if not terms:
        return []
    index = _index(tuple(documents.order_by("pk").values_list("pk", "updated_at")))
    with _one_at_a_time:
        rows = index.execute(_RANKED, [" OR ".join(f'"{term}"' for term in terms)]).fetchall()
    best: dict[UUID, str] = {}
    for document_id, passage in rows:
        best.setdefault(UUID(document_id), passage)
    found = documents.in_bulk(list(best)[:limit])
    return [Hit(found[pk], passage) for pk, passage in best.items() if pk in found]


@lru_cache(maxsize=16)
def _index(versions: tuple[tuple[UUID, datetime], ...]) -> sqlite3.Connection:
    index = sqlite3.connect(":memory:", check_same_thread=False)
    index.execute(
        "CREATE VIRTUAL TABLE passages USING fts5(document UNINDEXED, text UNINDEXED, title, body, tokenize=porter)"
    )
    for document in Document.objects.in_bulk([pk for pk, _ in versions]).values():
        title = " ".join(_terms(document.title, lone_characters=True))
        rows = [
            (str(document.pk), passage, title, " ".join(_terms(passage, lone_characters=True)))
            for passage in _passages(document.body)
        ]
        index.executemany("INSERT INTO passages VALUES (?, ?, ?, ?)", rows)
    return index


def _terms(text: str, *, lone_characters: bool = False) -> Iterator[str]:
    """Chinese has no spaces, so its terms are overlapping pairs of characters."""
    for run in _RUNS.finditer(fold(text)):
        if run[1] and len(run[1]) > 1:
            yield from (run[1][start : start + 2] for start in range(len(run[1]) - 1))
            yield from run[1] if lone_characters else ()
        else:
            yield run[0]


def _passages(body: str) -> Iterator[str]:
    passage = ""
    for sentence in re.split(r"(?<=[。！？\n])|(?<=[.!?] )", body):
        if passage.strip() and len(passage) + len(sentence) > PASSAGE_LENGTH:
            yield passage.strip()[: 2 * PASSAGE_LENGTH]
            passage = ""
        passage += sentence
    yield passage.strip()[: 2 * PASSAGE_LENGTH]
