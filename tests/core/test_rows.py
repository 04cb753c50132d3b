import pytest
from django.db import IntegrityError

from agents import audit, rows
from agents.models import AuditEvent, Token


def token(digest):
    return Token(name="It's 100% {odd}", role="mail", digest=digest)


@pytest.mark.parametrize("others", [0, 30])
def test_rows_are_inserted_all_together_or_not_at_all(database, others):
    first = token("taken")
    rows.insert(first, audit.event("made", first, actor="test", note="it's 100%"))
    more = [token(str(number)) for number in range(others)]

    with pytest.raises(IntegrityError):
        rows.insert(audit.event("lost", first, actor="test"), *more, token("taken"))

    assert [(event.action, event.data) for event in AuditEvent.objects.all()] == [("made", {"note": "it's 100%"})]
    assert list(Token.objects.values_list("pk", "name", "created_at")) == [(first.pk, first.name, first.created_at)]


def test_a_row_is_updated_only_if_it_is_as_expected(database):
    rows.insert(mine := token("a"), token("b"))
    assert not rows.update(mine, {"name": "wrong"}, role="platform")
    assert rows.update(mine, {"name": "right"}, role="mail")
    assert rows.find(Token, digest="a").name == "right"
    assert rows.find(Token, digest="b").name == mine.name
    assert rows.find(Token, digest="' OR ''='") is None
