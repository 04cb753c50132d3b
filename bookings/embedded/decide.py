"""The embedded provider's decision. It sees the compact input and nothing else."""

from typing import cast

from agents.schemas import Json
from bookings.deciding.compact import CompactInput
from bookings.embedded.prose.texts import decide_prose
from bookings.embedded.tables import decide_tables


def decide(compact_input: Json) -> Json:
    mail = cast(CompactInput, compact_input)
    return dict(decide_tables(mail, decide_prose(mail)).decision())
