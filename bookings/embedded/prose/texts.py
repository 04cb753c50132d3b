"""Which of a mail's texts are acted on: the body, its files, its subject, or the mail that it forwards."""

from bookings.embedded.drafts import Draft, Drafts, Risk
from bookings.embedded.prose.clauses import VALUES, Clause, any_says, facts_of, units_of
from bookings.embedded.prose.mail import Mail
from bookings.embedded.prose.targets import in_full, key_of, references_in
from bookings.embedded.prose.tasks import decide_text
from bookings.embedded.prose.updates import has_values


def decide_prose(mail: Mail) -> Drafts:
    if mail.is_automatic_reply:
        return Drafts()
    drafts = _forward(mail) or _body(mail)
    cover = [clause for clause in mail.clauses("body") if clause.asked and not clause.facts("date", "room")]
    for file in mail.files:
        _add_file(drafts, decide_text(mail, file, cover[:1]))
    if mail.has_unreadable_file:
        drafts.tasks = [task for task in drafts.tasks if not _is_cover_note(task)]
    _name_guests_in_full(mail, drafts)
    current = (clause for part in ("body", *mail.files) for clause in mail.clauses(part))
    drafts.unclassified = units_of(clause for clause in current if clause.mood not in (None, "OTHER"))
    return drafts


def _name_guests_in_full(mail: Mail, drafts: Drafts) -> None:
    named = [task for task in drafts.tasks if task.guest_name and not task.reference and not task.new_guest_name]
    units = mail.compact["source_units"] if named else []
    names = [fact for unit in units for fact in unit.get("facts", []) if fact["kind"] == "name"]
    for task in named:
        task.guest_name = task.guest_name and in_full(task.guest_name, names)


def _body(mail: Mail) -> Drafts:
    """The subject gives the act where the body gives none. A reply's subject is the earlier mail's, and gives none."""
    clauses = mail.clauses("body")
    subject = (
        [] if mail.is_reply else [clause for clause in mail.clauses("subject") if clause.act and not clause.guessed]
    )
    live = [clause for clause in clauses if not clause.mood]
    has_purpose = any(clause.department or clause.listed or clause.mood not in (None, "OTHER") for clause in clauses)
    has_purpose = has_purpose or any_says(clauses, "moods.past")
    is_detailed = facts_of(live, "date") and facts_of(live, "room")
    speaks = any(clause.asked and clause.act != "NEW" for clause in clauses)
    is_led = (is_detailed or not has_purpose) and not speaks and bool(facts_of(clauses))
    drafts = decide_text(mail, "body", subject if is_led else [])
    if drafts.tasks or drafts.risks or mail.is_reply or mail.has_other_sources or mail.forwarded:
        return drafts
    is_request = any(clause.asked or (clause.act == "CANCEL" and clause.facts("reference")) for clause in subject)
    is_denied = any(
        clause.mood in ("NEGATION", "POSSIBILITY") or clause.says("reserving") or clause.says("cancelling")
        for clause in clauses
        if clause.muted_act or not (clause.says("changeable") or clause.says("the_rest"))
    )
    return decide_text(mail, "subject", []) if not has_purpose or (is_request and not is_denied) else drafts


def _forward(mail: Mail) -> Drafts | None:
    """A forwarded mail's own tasks, if the cover note is empty or only asks the desk to act on it."""
    cover = mail.clauses("body")
    asking = [clause for clause in cover if clause.act or (not clause.mood and clause.says("acting_on"))]
    if not mail.forwarded or facts_of(asking, *VALUES) or not _hands_over(cover, asking):
        return None
    drafts = decide_text(mail, mail.forwarded, [clause for clause in asking if clause.act not in (None, "VAGUE")][:1])
    cancels = any(clause.act == "CANCEL" and clause.asked for clause in asking)
    if not (drafts.tasks or drafts.risks) or (cancels and not any(task.type == "CANCEL" for task in drafts.tasks)):
        return None
    if len(named := references_in(cover)) == 1:
        own = [task for task in drafts.tasks if not task.reference or key_of(task.reference) == key_of(named[0])]
        drafts.tasks = own or drafts.tasks
        for task in own:
            task.reference = named[0]
    for task in drafts.tasks:
        task.units = [*units_of(asking), *task.units] if asking else [*mail.units["body"][:1], *task.units]
    drafts.tasks += [task for task in decide_text(mail, "body", []).tasks if task.type == "TRACE" and task.target]
    return drafts


def _hands_over(cover: list[Clause], asking: list[Clause]) -> bool:
    if any(clause.asked for clause in asking):
        return True
    if any_says(cover, "moods.for_information"):
        return False
    return bool(asking) or all(clause.opens_with("bare_cover") for clause in cover)


def _is_cover_note(task: Draft) -> bool:
    return task.type not in ("CANCEL", "TRACE", "ROOMING_LIST") and not has_values(task)


def _add_file(drafts: Drafts, found: Drafts) -> None:
    """A file's tasks take the place of the cover note that announces them."""
    if found.tasks:
        drafts.tasks = [task for task in drafts.tasks if not _is_cover_note(task)]
        drafts.risks = [risk for risk in drafts.risks if not _is_about_a_file(risk)]
    for task in found.tasks:
        if rival := next((other for other in drafts.tasks if _disagree(task, other)), None):
            drafts.tasks.remove(rival)
            drafts.risks.append(Risk("CONFLICTING_SOURCES", [*rival.units, *task.units]))
        else:
            drafts.tasks.append(task)
    drafts.risks += found.risks


def _is_about_a_file(risk: Risk) -> bool:
    return risk.reason != "CONFLICTING_SOURCES" and all(unit["source"] in ("body", "subject") for unit in risk.units)


def _disagree(task: Draft, other: Draft) -> bool:
    if not (task.target and other.target) or key_of(task.target) != key_of(other.target) or task.type != other.type:
        return False
    pairs = ((task.arrival, other.arrival), (task.departure, other.departure))
    differs = any(ours and theirs and ours.get("days") != theirs.get("days") for ours, theirs in pairs)
    return differs and any(unit["source"] == "body" for unit in other.units)
