"""A last look at the whole mail, by other means than those that made its tasks.

The rules work topic by topic and trust their cues. Here the classifier reads each sentence afresh, and the facts are
counted against the tasks. Where the two readings part, staff get a risk item.
"""

from bookings.embedded.drafts import Drafts, Risk
from bookings.embedded.prose.mail import Mail
from bookings.embedded.second_opinion.facts import (
    has_unused_names,
    has_unused_stay,
    has_unused_values,
    rival_updates,
    stray_names,
)
from bookings.embedded.second_opinion.requests import contradicts, forwarded_requests, is_no_request, is_unanswered
from bookings.embedded.second_opinion.sentences import sentences_of

_CHECKS = (is_unanswered, has_unused_values, has_unused_stay, has_unused_names, is_no_request)


def doubts_about(mail: Mail, drafts: Drafts) -> list[Risk]:
    """One part of a large mail is not looked at, since the others may hold what it lacks."""
    if drafts.risks or "part" in mail.compact or mail.is_automatic_reply or mail.has_unreadable_file:
        return []
    body = sentences_of(mail, "body", drafts.tasks)
    units = [sentence.unit for sentence in body if any(check(sentence, mail) for check in _CHECKS)]
    is_of_rows = mail.has_other_sources and any(task.type != "ROOMING_LIST" for task in drafts.tasks)
    if not (units or mail.is_reply or mail.forwarded or is_of_rows):
        units = [each.unit for each in sentences_of(mail, "subject", drafts.tasks) if contradicts(each, body)]
    units = units or [*stray_names(mail, drafts), *forwarded_requests(mail, drafts), *rival_updates(drafts.tasks)]
    return [Risk("UNCLEAR_ACTION", units)] if units else []
