"""One text of a mail, to its tasks and risks."""

from bookings.embedded.drafts import Draft, Drafts
from bookings.embedded.prose.attached import decide_rooming_lists, decide_traces
from bookings.embedded.prose.bookings import decide_stays, decide_unworded
from bookings.embedded.prose.boundaries import gather
from bookings.embedded.prose.changes import decide_cancellation, decide_update
from bookings.embedded.prose.clauses import Clause, facts_of
from bookings.embedded.prose.history import earlier_clauses
from bookings.embedded.prose.kinds import kind_of
from bookings.embedded.prose.leads import share_leads
from bookings.embedded.prose.mail import Mail
from bookings.embedded.prose.net import catch_leftovers
from bookings.embedded.prose.request import Request
from bookings.embedded.prose.targets import key_of


def decide_text(mail: Mail, part: str, lead: list[Clause]) -> Drafts:
    """`lead` says what to do with the topics that do not say it themselves."""
    drafts = Drafts()
    topics = gather(mail.clauses(part))
    share_leads(topics)
    taken = {key for topic in topics for key in topic.keys}
    answered = earlier_clauses(mail, mail.history[0]) if mail.history and mail.is_reply else []
    for topic in (topic for topic in topics if not topic.is_heading):
        if topic.is_silent and not topic.lead:
            topic.lead = lead
        around = mail.clauses("subject") + ([] if facts_of(answered, "reference") else answered)
        request = Request(topic, *kind_of(topic, around), mail, drafts.tasks, taken)
        made = _main_tasks(request)
        booked = [draft for draft in made if draft.type not in ("UPDATE", "CANCEL")]
        made += decide_rooming_lists(request, booked) + decide_traces(request, booked)
        drafts.tasks += made + catch_leftovers(request, made)
        drafts.risks += request.risks
    _drop_answered_risks(drafts)
    return drafts


def _main_tasks(request: Request) -> list[Draft]:
    match request.act:
        case "NEW" | "ALLOTMENT_HOLD" | "ALLOTMENT_RELEASE":
            return decide_stays(request, request.act)
        case "UPDATE":
            return decide_update(request)
        case "CANCEL":
            return decide_cancellation(request)
        case _:
            return decide_unworded(request)


def _drop_answered_risks(drafts: Drafts) -> None:
    """That "X and Y both change" is clear enough once the text goes on to say how each does."""
    changed = {key_of(task.reference) for task in drafts.tasks if task.reference and task.type in ("UPDATE", "CANCEL")}
    for risk in list(drafts.risks):
        named = {key_of(fact) for unit in risk.units for fact in unit.get("facts", []) if fact["kind"] == "reference"}
        if len(named) > 1 and named <= changed:
            drafts.risks.remove(risk)
