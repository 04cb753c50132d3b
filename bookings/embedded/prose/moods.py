"""Why a clause asks for nothing, although it may name a booking or an action."""

from itertools import pairwise

from bookings.embedded.prose.clauses import VALUES, Clause, Mood, facts_of
from bookings.embedded.prose.hints import likely
from bookings.vocabulary.patterns import Patterns

WORDS = Patterns("moods")


def mood_of(clause: Clause) -> Mood | None:
    if WORDS.has("payment", clause.shape) and not _outranks_payment(clause):
        return "PAYMENT"
    if _is_negated(clause):
        return "NEGATION"
    if _is_conditional(clause) or _is_possibility(clause):
        return "POSSIBILITY"
    if _is_question(clause):
        return "QUESTION"
    return "OTHER" if _is_other(clause) else None


def carry_possibility(clauses: list[Clause]) -> None:
    """What follows "if" or "we may" in a sentence is as uncertain as they are."""
    governing: Clause | None = None
    for clause in clauses:
        if clause.mood == "POSSIBILITY":
            governing = clause
        elif governing and not clause.mood and _governs(governing, clause):
            clause.mood = "POSSIBILITY"


def carry_retraction(clauses: list[Clause]) -> None:
    last = max((index for index, clause in enumerate(clauses) if WORDS.has("retracting", clause.shape)), default=0)
    for clause in clauses[:last]:
        clause.mood = clause.mood or "NEGATION"


def carry_paperwork(clauses: list[Clause]) -> None:
    """In "the invoice is wrong, please cancel and reissue", it is the invoice that is cancelled."""
    for document, clause in pairwise(clauses):
        is_bare = clause.act and not clause.facts() and not clause.says("booked_thing")
        if is_bare and document.mood == "PAYMENT" and WORDS.has("paperwork", document.shape):
            clause.mood = "PAYMENT"


def spread_mood(clauses: list[Clause]) -> None:
    """In a sentence that only asks a question or reports a payment, the details belong to that."""
    moods = [clause.mood for clause in clauses if clause.mood in ("PAYMENT", "QUESTION", "POSSIBILITY")]
    if not moods or any(clause.act or clause.department for clause in clauses):
        return
    is_asking = any(clause.says("moods.enquiry") or clause.says("moods.question_mark") for clause in clauses)
    if moods[0] == "QUESTION" and not is_asking and likely(clauses[0].unit, "NEW", "UPDATE"):
        return  # "Which day they leave is still open" asks nothing.
    for clause in clauses:
        if moods[0] != "PAYMENT" or not clause.shows_change:
            clause.mood = clause.mood or moods[0]


def _governs(governing: Clause, clause: Clause) -> bool:
    if clause.opens_with("moods.turning") or (clause.facts("reference") and governing.facts("reference")):
        return False
    return _is_conditional(governing) or (clause.opens_with("moods.continuing") and not clause.says("please"))


def _stands_after_request(clause: Clause, position: int) -> bool:
    return clause.asked and clause.verb[0] <= position


def _is_conditional(clause: Clause) -> bool:
    condition = WORDS("{condition}").search(clause.shape)
    if not condition or WORDS.ends("courtesy", clause.shape[: condition.start()]):
        return False
    is_afterthought = clause.department or (clause.act != "CANCEL" and _stands_after_request(clause, condition.start()))
    return not (is_afterthought and condition.start() > len("and "))


def _outranks_payment(clause: Clause) -> bool:
    if not clause.act or clause.act == "VAGUE":
        return False
    if clause.asked and (clause.says_after_verb("a_booking") or clause.says_after_verb("some_rooms")):
        return not clause.says_after_verb("moods.a_payment")
    is_stay = clause.facts("room", "count") and clause.facts("date")
    return bool(clause.asked and is_stay) or WORDS.has("payment_as_reason", clause.shape)


def _is_negated(clause: Clause) -> bool:
    keeps = WORDS.has("unchanged", clause.shape) and not clause.facts(*VALUES, "name")
    if not clause.act:
        return WORDS.has("not_wanted", clause.shape) if clause.department else keeps
    if clause.says_before_verb("moods.negating") and not WORDS.has("polite_negative", clause.shape):
        return True
    return clause.says_after_verb("moods.denied") or (keeps and not clause.asked)


def _is_possibility(clause: Clause) -> bool:
    is_bare = clause.act and not clause.asked and not clause.facts(*VALUES)
    is_promised = WORDS.has("later", clause.shape) and not clause.says("pointer")
    if is_promised and (clause.act == "ROOMING_LIST" or is_bare or (clause.department and not clause.says("please"))):
        return True
    hedge = WORDS("{possibility}").search(clause.shape)
    if not hedge or WORDS.has("polite", clause.shape[: hedge.start()]):
        return False
    if clause.department and not clause.act:
        return WORDS.has("wanting", clause.shape)
    return not _stands_after_request(clause, hedge.start())


def _is_question(clause: Clause) -> bool:
    shape = clause.shape
    is_marked = WORDS.has("question_mark", clause.sentence[-1].shape)
    if (asking := WORDS("{enquiry}|{asks_to_know}").search(shape)) and not _stands_after_request(
        clause, asking.start()
    ):
        return not (clause.department and clause.says("services.telling"))
    if WORDS("{requests.opening}{question}").match(shape) and (is_marked or WORDS.has("plain_question", shape)):
        return True
    return is_marked and clause.act == "CANCEL" and WORDS.has("cost_question", shape) and not clause.says("please")


def _is_other(clause: Clause) -> bool:
    if clause.says_after_verb("moods.other_business") and not clause.facts("room", "count"):
        return not clause.department
    if clause.says("please") and (clause.act or clause.department):
        return WORDS.has("boilerplate", clause.shape) and not facts_of(clause.sentence)
    if WORDS.has("bygone", clause.shape):
        return True
    if (clause.asked and clause.facts()) or clause.shows_change:
        return False
    is_past = WORDS.has("past", clause.shape) and not clause.asked and clause.act != "VAGUE"
    return is_past or WORDS.has("boilerplate", clause.shape)
