"""One attempt at an execution: read the mail if that is still to do, then have its next part decided."""

import logging
import time
from contextlib import suppress
from functools import partial
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from agents import calls, jobs
from agents.models import Profile
from agents.profiles import pin_profile
from agents.providers.base import ProviderFault
from bookings import pipeline
from bookings.deciding.request import SCHEMAS, SKILL, decision_request, instructions
from bookings.executing import inputs
from bookings.executing.finalising import fail_closed, finalise
from bookings.intake.receiving import raw_bytes
from bookings.models import Execution, ExecutionInput, PartDecision

logger = logging.getLogger(__name__)


def run_execution(execution_id: UUID | str) -> None:
    execution = jobs.claim(Execution, execution_id, calls.lease_seconds())
    if execution:
        with suppress(jobs.LeaseLost):
            _attempt(execution, pin_profile(instructions(), SKILL, SCHEMAS))


def run_to_end(execution: Execution) -> None:
    """Work in this process, waiting out each backoff, and any worker that has got there first."""
    due = Execution.objects.filter(pk=execution.pk).values_list("due_at", flat=True)
    while due_at := due.get():
        if due_at > timezone.now():
            time.sleep(0.1)
        else:
            run_execution(execution.pk)


def _attempt(execution: Execution, profile: Profile) -> None:
    frozen = ExecutionInput.objects.filter(execution=execution).first() if execution.attempt > 1 else None
    if execution.tries > settings.PROVIDER_ATTEMPTS:
        # Each earlier attempt died with its worker. If that was while reading, reading again would kill this one too.
        fail_closed(execution, inputs.thaw(frozen) if frozen else _read(execution, b""), "attempts_exhausted", profile)
        return
    prepared = inputs.thaw(frozen) if frozen else _read(execution, raw_bytes(execution.mail))
    try:
        _decide_next_part(execution, prepared, profile)
    except ProviderFault as fault:
        if fault.temporary and execution.tries < settings.PROVIDER_ATTEMPTS:
            with jobs.holding(execution):
                jobs.retry_later(execution, fault.retry_after)
        else:
            fail_closed(execution, prepared, fault.code, profile)


def _read(execution: Execution, raw: bytes) -> pipeline.Prepared:
    prepared = inputs.prepare(execution.mail, raw)
    frozen = inputs.freeze(execution, prepared)
    with jobs.holding(execution):
        frozen.save(force_insert=True)
        jobs.renew(execution, calls.lease_seconds())
    return prepared


def _decide_next_part(execution: Execution, prepared: pipeline.Prepared, profile: Profile) -> None:
    earlier = execution.decisions.order_by("part").values_list("document", flat=True)
    decisions = list(earlier) if len(prepared.parts) > 1 else []
    part = len(decisions)
    check = partial(pipeline.check_decision, prepared, part)
    document = calls.decide(decision_request(prepared.parts[part]), check, job=execution, profile=profile)
    decided = PartDecision(execution=execution, part=part, profile=profile, document=document)
    if part + 1 < len(prepared.parts):
        with jobs.holding(execution):
            decided.save(force_insert=True)
            jobs.next_step(execution)
        return
    try:
        candidate = pipeline.assemble(prepared, [*decisions, document], str(execution.mail_id))
    except Exception as error:  # A fault of ours must reach staff as a mail to work by hand, not as a stuck one.
        logger.error("Assembly raised %s for mail %s", type(error).__name__, execution.mail_id)
        raise ProviderFault("assembly_error", temporary=False) from None
    finalise(execution, prepared, candidate, profile, decided)
