"""Which of a mail's texts are acted on: the body, its files, its subject, or the mail that it forwards."""

from bookings.deciding.compact import CompactInput
from bookings.embedded.drafts import Draft, Drafts, Risk
from bookings.embedded.prose.clauses import WORDS, Clause, any_says, facts_of, units_of
from bookings.embedded.prose.mail import Mail
from bookings.embedded.prose.targets import key_of
from bookings.embedded.prose.tasks import TopicDecider
from bookings.embedded.prose.topics import gather
from bookings.embedded.prose.updates import has_values


def decide_prose(compact: CompactInput) -> Drafts:
    mail = Mail(compact)
    if _is_automatic_reply(mail):
        return Drafts()
    drafts = _forward(mail) or _body(mail)
    cover = [clause for clause in mail.clauses("body") if clause.act and not clause.facts("date", "room")]
    for file in mail.files:
        _add_file(drafts, _decide(mail, file, cover[:1]))
    if any(file.get("unreadable") for file in compact.get("attachments", [])):
        drafts.tasks = [task for task in drafts.tasks if not _is_cover_note(task)]
    used = {unit["id"] for task in drafts.tasks for unit in task.units}
    asides = (clause for part in ("body", *mail.files) for clause in mail.clauses(part) if clause.mood not in (None, "OTHER"))
    drafts.unclassified = [unit for unit in units_of(asides) if unit["id"] in used or unit.get("facts")]
    return drafts


def _is_automatic_reply(mail: Mail) -> bool:
    if any(WORDS(r"\W*{moods.auto_reply}").match(clause.text) for clause in mail.clauses("subject")):
        return True
    return bool(mail.compact.get("auto_submitted")) and any_says(mail.clauses("body"), "moods.auto_reply")


def _decide(mail: Mail, part: str, lead: list[Clause]) -> Drafts:
    """`lead` says what to do with topics that do not say it themselves."""
    drafts = Drafts()
    topics = gather(mail.clauses(part))
    for topic in topics:
        if topic.is_silent and not topic.lead and facts_of(topic.live):
            topic.lead = lead
        is_alone = not any(other.references for other in topics[:50] if other is not topic)
        TopicDecider(topic, mail, part, drafts, is_alone=is_alone).decide()
    return drafts


def _body(mail: Mail) -> Drafts:
    subject = [] if mail.is_reply else [clause for clause in mail.clauses("subject") if clause.act and not clause.guessed]
    clauses = mail.clauses("body")
    has_purpose = any(clause.department or clause.listed or clause.mood in ("QUESTION", "PAYMENT") for clause in clauses)
    is_detailed = facts_of([clause for clause in clauses if not clause.mood], "date") and facts_of(clauses, "room")
    drafts = _decide(mail, "body", subject if is_detailed or not has_purpose else [])
    if drafts.tasks or drafts.risks or mail.is_reply or mail.has_other_sources or mail.forwarded:
        return drafts
    if any(clause.mood in ("QUESTION", "PAYMENT", "NEGATION", "POSSIBILITY") or clause.says("moods.past") for clause in clauses) and not any(clause.asked for clause in subject):
        return drafts
    return _decide(mail, "subject", [])


def _forward(mail: Mail) -> Drafts | None:
    """A forwarded mail's own tasks, if the cover note is empty or only asks the desk to act on it."""
    cover = mail.clauses("body")
    if not mail.forwarded or facts_of([clause for clause in cover if clause.act], "date", "room", "count"):
        return None
    asking = [clause for clause in cover if clause.act or (not clause.mood and clause.says("acting_on"))]
    has_words = any(WORDS("{letters.asking}|{moods.unchanged}").search(clause.shape) for clause in cover)
    if (has_words and not asking) or any(clause.says("moods.for_information") for clause in cover) and not any(c.asked for c in asking):
        return None
    drafts = _decide(mail, mail.forwarded, [clause for clause in asking if clause.act not in (None, "VAGUE")][:1])
    wanted = {clause.act for clause in asking if clause.asked}
    if not (drafts.tasks or drafts.risks) or ("CANCEL" in wanted and not any(task.type == "CANCEL" for task in drafts.tasks)):
        return None
    if len(named := facts_of(cover, "reference")) == 1:
        own = [task for task in drafts.tasks if not task.reference or key_of(task.reference) == key_of(named[0])]
        drafts.tasks = own or drafts.tasks
        for task in own:
            task.reference = named[0]
    for task in drafts.tasks:
        task.units = [*units_of(asking or cover[:1]), *task.units]
    drafts.tasks += [task for task in _decide(mail, "body", []).tasks if task.type == "TRACE" and task.target]
    return drafts


def _is_cover_note(task: Draft) -> bool:
    return task.type not in ("CANCEL", "TRACE") and not has_values(task) and not task.rooming_options and not task.guests


def _add_file(drafts: Drafts, found: Drafts) -> None:
    """A file's tasks take the place of the cover note that announces them."""
    if found.tasks:
        drafts.tasks = [task for task in drafts.tasks if not _is_cover_note(task)]
        drafts.risks = [risk for risk in drafts.risks if risk.reason == "CONFLICTING_SOURCES" or risk.units[0]["source"] == "attachment"]
    for task in found.tasks:
        if rival := next((other for other in drafts.tasks if _disagree(task, other)), None):
            drafts.tasks.remove(rival)
            drafts.risks.append(Risk("CONFLICTING_SOURCES", [*rival.units, *task.units]))
        else:
            drafts.tasks.append(task)
    drafts.risks += found.risks


def _disagree(task: Draft, other: Draft) -> bool:
    if not (task.target and other.target) or key_of(task.target) != key_of(other.target) or other.units[0]["source"] != "body":
        return False
    pairs = ((task.arrival, other.arrival), (task.departure, other.departure))
    return task.type == other.type and any(ours and theirs and ours.get("days") != theirs.get("days") for ours, theirs in pairs)
