"""How strongly some words ask for each kind of task, or for none: their cue words and their wording together."""

from functools import cache

from bookings import vocabulary
from bookings.embedded.tables.notes import TASKS, clauses, has_cue, wording
from bookings.reading.tables.words import Terms

NOTHING = "NOTHING"  # The table is for information, or the rows stay as they are.
UNCLEAR = "UNCLEAR"
ALLOTMENTS = ("ALLOTMENT_HOLD", "ALLOTMENT_RELEASE")
# "Cancellation of a booking" is no booking, and "release of the allotment" no hold.
_OUTRANKS = {
    "ALLOTMENT_RELEASE": ("ALLOTMENT_HOLD", "NEW", "CANCEL", "UPDATE"),
    "ALLOTMENT_HOLD": ("NEW",),
    "CANCEL": ("NEW",),
    "ROOMING_LIST": ("UPDATE",),
    "UPDATE": ("NEW",),
}


@cache
def _terms() -> Terms:
    return Terms(vocabulary.load("table_requests"))


def cued_tasks(text: str) -> set[str]:
    found: set[str] = set()
    for clause in clauses(text):
        cued = _terms().tags(clause) - {"NONE"}
        if cued >= {"CANCEL", "ALLOTMENT_HOLD"}:
            cued.add("ALLOTMENT_RELEASE")
        found |= cued.difference(*(_OUTRANKS.get(task, ()) for task in cued))
    return found


def strengths(text: str) -> dict[str, float]:
    heard, cued, parts = wording(text), cued_tasks(text), clauses(text)
    # The wording of a title, or of a few words, is too little to go by without a cue.
    is_sentence = has_cue("asking", text) or len(text.encode()) > 36
    hedged = heard["POSSIBILITY"] + heard["NEGATION"] + heard["QUESTION"] + heard["PAYMENT"] if is_sentence else 0
    asks = {}
    for task in TASKS:
        likely = max([heard[task], *(0.7 * wording(part)[task] for part in parts if len(parts) > 1)])
        if task in cued:
            asks[task] = 0.8 * (1 - hedged) + 0.5 * likely
        else:
            asks[task] = likely * (0.8 if is_sentence and not cued else 0.3) if likely > 0.5 else 0
    if has_cue("arranging", text) and not cued:
        asks["NEW"] = max(asks["NEW"], 0.5 * (1 - hedged))
    if has_cue("resent", text) and not has_cue("changing", text):
        asks["UPDATE"] *= 0.1
    asks[NOTHING] = (
        heard["POSSIBILITY"] + 0.4 * (heard["QUESTION"] + heard["NEGATION"] + heard["PAYMENT"]) if is_sentence else 0
    )
    if has_cue("informing", text) or has_cue("accounts", text):
        asks[NOTHING] = max(asks[NOTHING], 0.7 if max(heard[task] for task in TASKS) > 0.8 and cued else 1.3)
    return asks
