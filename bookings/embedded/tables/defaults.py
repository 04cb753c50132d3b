"""Values that the words around a table give once for all of its rows: "two nights each", "all twins"."""

from dataclasses import replace

from bookings.embedded.tables.notes import Note
from bookings.embedded.tables.records import Facts, Record, Values, of_kind, room_key
from bookings.embedded.tables.sheets import Sheet
from bookings.embedded.tables.statements import stated_values
from bookings.embedded.tables.verdicts import Verdict


def fill_from_cover(sheet: Sheet, verdicts: list[Verdict], notes: list[Note]) -> None:
    """Fills only what no row has a column for. A blank in one row is missing, whatever the cover note says."""
    rows = [verdict.record.values for verdict in verdicts if verdict.asks in ("NEW", "ALLOTMENT_HOLD")]
    about_all = [
        note
        for note in notes
        if not note.references
        and not note.is_subject
        and note.label not in ("TRACE", "PAYMENT", "QUESTION", "CANCEL", "ALLOTMENT_RELEASE")
        and (note.points_at_table or note.says("everything") or note in sheet.lead_in)
    ]
    facts = [
        fact for unit in (*(note.unit for note in about_all), *sheet.of_kind("title")) for fact in unit.get("facts", ())
    ]
    stated = stated_values(facts)
    if not any(values.has_stay for values in rows) and stated.arrival and (stated.departure or stated.nights):
        for values in rows:
            values.arrival, values.departure = stated.arrival, stated.departure
    if not any(values.departure or values.nights for values in rows) and len(of_kind(facts, "nights")) == 1:
        for values in rows:
            values.nights = stated.nights
    _fill_rooms(rows, stated, of_kind(facts, "room"), for_each=any(note.says("for_each") for note in about_all))
    _fill_rate([verdict.record for verdict in verdicts], notes)


def _fill_rate(records: list[Record], notes: list[Note]) -> None:
    naming = [note for note in notes if of_kind(note.facts, "rate")]
    for record in records if naming else ():
        about_it = (note for note in naming if not note.references or record.target in note.targets)
        rates = {fact["text"].upper(): fact for note in about_it for fact in of_kind(note.facts, "rate")}
        if not record.rate and len(rates) == 1:
            record.rate = rates.popitem()[1]


def _fill_rooms(rows: list[Values], stated: Values, mentions: Facts, *, for_each: bool) -> None:
    lines = [line for values in rows for line in values.rooms]
    listed = set(map(room_key, lines))
    unlisted = [line for line in stated.rooms if line.room and room_key(line) not in listed]
    if not lines and (for_each or len(rows) == 1):
        for values in rows:
            values.rooms = list(stated.rooms)
    elif for_each and unlisted and "" not in listed:
        for values in rows:
            values.rooms += unlisted
    elif not any(line.room for line in lines) and len({room["text"] for room in mentions}) == 1:
        for values in rows:
            values.rooms = [replace(line, room=mentions[0]) for line in values.rooms]
