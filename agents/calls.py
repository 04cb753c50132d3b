"""The only way that a job calls the provider: outside any transaction, timed, and on record."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from django.conf import settings
from django.db import connection

from agents.audit import subject_of
from agents.models import Job, Profile, ProviderCall
from agents.providers.base import ChatMessage, DecisionRequest, ProviderFault, ToolSpec, Usage
from agents.providers.configured import configured_provider
from agents.schemas import InvalidDocument, Json, canonical_hash

logger = logging.getLogger(__name__)


def lease_seconds() -> float:
    """Long enough for one call."""
    return float(settings.PROVIDER_TIMEOUT) + 10


def decide(request: DecisionRequest, check: Callable[[Json], None], *, job: Job, profile: Profile) -> Json:
    """A decision that has passed `check`. Anything else is a `ProviderFault`."""
    with _recorded(job, profile) as call:
        answer = configured_provider().decide(request)
        _note_usage(call, answer.usage)
        call.reply_digest = canonical_hash(answer.document)
        try:
            check(answer.document)
        except InvalidDocument as invalid:
            call.error_path = invalid.path[:300]
            raise ProviderFault(invalid.code, temporary=True) from None
        return answer.document


def chat(
    instructions: str, messages: Sequence[ChatMessage], tools: Sequence[ToolSpec], *, job: Job, profile: Profile
) -> ChatMessage:
    with _recorded(job, profile) as call:
        reply = configured_provider().chat(instructions, messages, tools)
        _note_usage(call, reply.usage)
        return reply.message


@contextmanager
def _recorded(job: Job, profile: Profile) -> Iterator[ProviderCall]:
    if connection.in_atomic_block:
        raise RuntimeError("A provider was called inside a transaction, which would hold its locks for the whole call.")
    call = ProviderCall(subject=subject_of(job), attempt=job.attempt, profile=profile, outcome=ProviderCall.OK)
    started = time.monotonic()
    try:
        yield call
    except ProviderFault as fault:
        call.outcome = fault.code
        raise
    except Exception as error:
        logger.error(
            "The provider raised %s for %s", type(error).__name__, call.subject
        )  # Its words may quote a reply.
        call.outcome = "provider_error"
        raise ProviderFault(call.outcome, temporary=False) from None
    finally:
        call.latency_ms = round(1000 * (time.monotonic() - started))
        call.save(force_insert=True)


def _note_usage(call: ProviderCall, usage: Usage) -> None:
    call.model, call.input_tokens, call.output_tokens = usage.model[:200], usage.input_tokens, usage.output_tokens
