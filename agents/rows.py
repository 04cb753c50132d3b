"""The few statements that every mail needs, with their SQL written once. The ORM takes longer to build one than the
database takes to run it. Fields convert their values as usual, but no `save` method runs and no signal is sent.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Field, Model

from agents.models import Record

Row = TypeVar("Row", bound=Model)

_MOST_IN_A_STATEMENT = 20


def insert(*rows: Record) -> None:
    """All of them or none. An error spoils any transaction around it."""
    database = transaction.get_connection()
    if database.vendor != "postgresql" or len(rows) > _MOST_IN_A_STATEMENT:
        with transaction.atomic(savepoint=False):
            for model, same in groupby(rows, lambda row: type(row)):
                model._default_manager.bulk_create(same, batch_size=1000)
        return
    # One statement is atomic without a BEGIN and a COMMIT. Foreign keys are checked at its end.
    *others, last = (_insertion(type(row)) for row in rows)
    named = ", ".join(f"row_{number} AS ({statement})" for number, statement in enumerate(others))
    values = [f.get_db_prep_save(getattr(row, f.attname), database) for row in rows for f in row._meta.concrete_fields]
    _execute(f"WITH {named} {last}" if others else last, values)
    for row in rows:
        row._state.adding, row._state.db = False, database.alias


def store(row: Record, *names: str) -> None:
    update(row, {name: getattr(row, name) for name in names})


def update(row: Record, changes: dict[str, Any], **expected: object) -> bool:
    """Change the stored row, if it has the expected values. False if it has not."""
    model, where = type(row), {"id": row.pk, **expected}
    sql = f'UPDATE "{row._meta.db_table}" SET {_equal(changes, ", ")} WHERE {_equal(where, " AND ")}'
    return bool(_execute(sql, [*_prepared(model, changes), *_prepared(model, where)]))


def find(model: type[Row], *, defer: Sequence[str] = (), **unique: object) -> Row | None:
    columns = ", ".join(f'"{field.column}"' for field in model._meta.concrete_fields if field.name not in defer)
    sql = f'SELECT {columns} FROM "{model._meta.db_table}" WHERE {_equal(unique, " AND ")}'
    return next(iter(model._default_manager.raw(sql, _prepared(model, unique))), None)


def _execute(sql: str, values: Sequence[Any]) -> int:
    with transaction.mark_for_rollback_on_error(), transaction.get_connection().cursor() as cursor:
        cursor.execute(sql, values)
        return int(cursor.rowcount)


def _equal(columns: Iterable[str], separator: str) -> str:
    return separator.join(f'"{column}" = %s' for column in columns)


def _prepared(model: type[Model], values: dict[str, Any]) -> list[Any]:
    """A name that is not one of the model's columns raises `KeyError`, and so never reaches the database."""
    fields, database = _by_column(model), transaction.get_connection()
    return [fields[column].get_db_prep_save(value, database) for column, value in values.items()]


@cache
def _by_column(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _insertion(model: type[Record]) -> str:
    columns = [f'"{column}"' for column in _by_column(model)]
    return f'INSERT INTO "{model._meta.db_table}" ({", ".join(columns)}) VALUES ({", ".join(["%s"] * len(columns))})'
