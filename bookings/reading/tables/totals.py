"""A total row, checked against the rows that it sums."""

from collections.abc import Sequence

from bookings.reading.grammar import Grammar, fold
from bookings.reading.tables.fields import DATE_FIELDS, Column
from bookings.reading.tables.lines import Line
from bookings.reading.tables.plan import Plan
from bookings.reading.tables.revisions import split_revisions
from bookings.reading.tables.shapes import Shapes
from bookings.reading.tables.values import number_in
from bookings.reading.units import Unit
from bookings.vocabulary.patterns import Patterns

_PEOPLE = Patterns("table_cells")(r"(\d+) ?{people}")  # "24 pax"
Rows = Sequence[tuple[Line, Unit]]


def check_total(line: Line, plan: Plan, section: Rows, table: Rows, grammar: Grammar) -> str:
    """Words for staff if no fair way of adding up, by section or in all, gives the total."""
    if plan.names.columns and (people := _PEOPLE.search(fold(line.text()))):
        named = sum(fact.kind == "name" and not fact.aside for _, unit in table for fact in unit.facts)
        if not plan.having(*DATE_FIELDS) and int(people[1]) > named:
            return f"The total is {people[1]} guests, but {named} are named."
    counts = plan.having("room", "count")
    for column in counts:
        stated = number_in(line.own_cells([column.position])[0].text, grammar)
        if stated is None or line.spills(column.position + 1):
            continue
        sums = [_sum(rows, [column], grammar) for whole in (section, table) for rows in _ways(whole)]
        if table and None not in sums and stated not in (*sums, _sum(table, counts, grammar)):
            return f"The total under “{column.label.text}” is {stated}, but its rows add up to {sums[0]}."
    return ""


def is_bare_total(line: Line, plan: Plan, section: Rows, shapes: Shapes) -> bool:
    """Whether a row is nothing but the sums of the rows above it, under whatever word or none."""
    counts = [column for column in plan.having("room", "count") if line.cell(column.position).text]
    own = shapes.count(line.cells[position] for position in line.filled() if not line.hangs(position))
    if (
        len(section) < 2
        or not counts
        or own["date"]
        or own["code"]
        or own["rooms"]
        or any(map(line.hangs, line.filled()))
    ):
        return False
    sums = [(number_in(line.cell(c.position).text, shapes.grammar), _sum(section, [c], shapes.grammar)) for c in counts]
    return sums[0][0] != 1 and all(stated == summed for stated, summed in sums)


def _ways(rows: Rows) -> tuple[Rows, Rows, Rows]:
    live = [row for row in rows if all(action.means != "CANCEL" for action in row[1].actions)]
    return rows, live, [row for row in rows if not row[1].actions]


def _sum(rows: Rows, columns: Sequence[Column], grammar: Grammar) -> int | None:
    total = 0
    for line, _ in rows:
        for column in columns:
            cell = line.cell(column.position)
            if cell.broken or len(split_revisions(cell)) > 1:
                return None
            if cell.text and not line.hangs(column.position):
                total += number_in(cell.text, grammar) or 0
    return total
