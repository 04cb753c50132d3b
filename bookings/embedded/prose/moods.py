"""Why a clause asks for nothing, although it may name a booking or an action."""

from bookings.embedded.prose.clauses import Clause, Mood
from bookings.vocabulary.patterns import Patterns

WORDS = Patterns("moods")

_POLITE = r"{requests.please}|(?:can|could|would|may) (?:you|u|i|we)|like to"
_OBJECT_IS_BOOKING = r"\w+ (?:(?:the|this|that|our|my|whole|entire|new|an?) )*(?:{requests.booking}|rooms?|it|{ROOM}|{COUNT})(?! ?{payment})"


def mood_of(clause: Clause, *, is_question: bool) -> Mood | None:
    shape = clause.shape
    if WORDS.has("payment", shape) and not _outranks_payment(clause):
        return "PAYMENT"
    if _is_negated(clause):
        return "NEGATION"
    if is_conditional(clause) or _is_possibility(clause):
        return "POSSIBILITY"
    if _is_question(clause, is_question=is_question):
        return "QUESTION"
    return "OTHER" if _is_other(clause) else None


def is_conditional(clause: Clause) -> bool:
    condition = WORDS("{condition}").search(clause.shape)
    if not condition or (clause.asked and clause.act != "CANCEL" and clause.act_at < condition.start()):
        return False
    return not WORDS("(?:wonder\\w*|grateful|appreciate\\w*(?: it)?|great|nice) $").search(clause.shape[: condition.start()])


def _outranks_payment(clause: Clause) -> bool:
    if not clause.act or clause.act == "VAGUE":
        return False
    has_values = clause.facts("room", "count") and clause.facts("date")
    return clause.asked and bool(has_values or WORDS(_OBJECT_IS_BOOKING).match(clause.shape, clause.act_at))


def _is_negated(clause: Clause) -> bool:
    if not clause.act and not clause.department:
        return WORDS.has("unchanged", clause.shape) and not clause.facts("date", "room", "count", "nights")
    if not clause.act:
        return bool(WORDS("(?:no need|(?:not|n't|no longer) (?:need|require|arrange|want)|不用|不需要|无需)").search(clause.shape))
    lead = clause.shape[: clause.act_at]
    if not clause.asked and WORDS("no $").search(lead):
        return True
    if WORDS(r"{negation}(?! ?{not_negation})(?: (?!{not_negation}|{requests.please})[a-z']+){0,4} ?(?:{HAN}{0,3}|{REFERENCE})$").search(lead):
        return not WORDS("(?:if|why) not|^ *no $|(?:can|could)(?:n't| not) you|能不能|可不可以").search(lead)
    denied = WORDS(r"\w+ (?:is |are )?(?:not|no longer) (?:needed|necessary|required)|\w+ nothing").match(clause.shape, clause.act_at)
    return bool(denied) or (not clause.asked and WORDS.has("unchanged", clause.shape) and not clause.facts("date", "room"))


def _is_possibility(clause: Clause) -> bool:
    if clause.act == "ROOMING_LIST" or (clause.act and not clause.facts("date", "room", "count") and not clause.asked):
        if WORDS.has("later", clause.shape) and not WORDS(r"as follows|{requests.pointer}").search(clause.shape):
            return True
    hedge = WORDS("{possibility}").search(clause.shape)
    if not hedge or WORDS(_POLITE).search(clause.shape[: hedge.start()]):
        return False
    if clause.department and not clause.act:
        return bool(WORDS("need|want|require|ask|要").search(clause.shape))
    return not (clause.asked and clause.act_at < hedge.start())


def _is_question(clause: Clause, *, is_question: bool) -> bool:
    shape = clause.shape
    asking = WORDS("{enquiry}|{asks_to_know}").search(shape)
    if asking and not (clause.asked and clause.act_at <= asking.start()):
        return not (clause.asked and WORDS("(?:if|whether) (?:you|we|i) (?:can|could)").search(shape) and not is_question)
    opens = WORDS("{requests.opening}{question}").match(shape)
    if opens and (is_question or not shape.isascii() or WORDS("{requests.opening}(?:what|how|where|why|do|does|did)").match(shape)):
        return True
    return is_question and clause.act == "CANCEL" and WORDS.has("cost_question", shape) and not clause.says("please")


def _is_other(clause: Clause) -> bool:
    shape = clause.shape
    if clause.act and WORDS(r"(?:[a-z]+ |{HAN}{1,2}){other_business}").match(shape, clause.act_at):
        return not clause.department and not clause.facts("room", "count")
    if clause.act == "UPDATE" and not clause.facts() and WORDS(r"\w+ your").match(shape, clause.act_at):
        return True
    if clause.asked and (clause.facts() or clause.says("please")):
        return False
    return WORDS.has("boilerplate", shape) or (WORDS.has("past", shape) and not clause.asked)
