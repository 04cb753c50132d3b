"""Durable work: claim and commit, work outside any transaction, then accept under the fence.

Rows are the queue. A Celery message only says "look at this row", so losing one or getting it twice is harmless.
"""

import logging
import random
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar
from uuid import UUID

from celery import current_app
from django.apps import apps
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from agents.models import Job

logger = logging.getLogger(__name__)

AnyJob = TypeVar("AnyJob", bound=Job)

QUEUES = ("live", "desk", "backfill")
ANNOUNCE_AGAIN_AFTER = timedelta(seconds=8)
SWEEP_BATCH = 200
LONGEST_BACKOFF_SECONDS = 300


class LeaseLost(Exception):
    """Another worker has taken the job over, so this one's result must be dropped."""


def enqueue(job: Job) -> None:
    transaction.on_commit(partial(_announce, job.task, job.pk, job.queue))


def claim(model: type[AnyJob], job_id: UUID | str, lease_seconds: float) -> AnyJob | None:
    """The job, now this worker's; or None if it is done, not yet due, or in another worker's hands."""
    now = timezone.now()
    with transaction.atomic():
        job = model._default_manager.select_for_update().filter(pk=job_id, due_at__lte=now).first()
        if job:
            job.start(now + timedelta(seconds=lease_seconds))
            job.save()
        return job


@contextmanager
def holding(job: Job) -> Iterator[None]:
    """A transaction that happens only if the claim still stands, and that saves the job at its end."""
    with transaction.atomic():
        # The state alone would not do: after running, queued, running, it looks the same to the stale worker.
        ours = type(job)._default_manager.filter(pk=job.pk, state=Job.State.RUNNING, attempt=job.attempt)
        if not ours.select_for_update().values_list("pk"):
            raise LeaseLost
        yield
        job.save()


def renew(job: Job, lease_seconds: float) -> None:
    """Call while `holding` the job."""
    job.due_at = timezone.now() + timedelta(seconds=lease_seconds)


def retry_later(job: Job, at_least: float | None = None) -> None:
    """Call while `holding` the job. The sweeper announces it when it is due."""
    backoff = min(2 ** min(job.tries - 1, 20), LONGEST_BACKOFF_SECONDS) * random.uniform(0.5, 1)
    job.postpone(timezone.now() + timedelta(seconds=max(backoff, at_least or 0)))


def next_step(job: Job) -> None:
    """Call while `holding` the job: one step succeeded, and the next gets tries of its own."""
    job.tries = 0
    job.announced_at = timezone.now()
    job.postpone(job.announced_at)
    enqueue(job)


def job_models() -> list[type[Job]]:
    return [model for model in apps.get_models() if issubclass(model, Job)]


def sweep(now: datetime) -> int:
    """Announce the jobs that are due: retries, lapsed leases, and those whose message may have been lost."""
    unannounced = Q(announced_at__lt=F("due_at")) | Q(announced_at__lt=now - ANNOUNCE_AGAIN_AFTER)
    announced = 0
    for model in job_models():
        for queue in QUEUES:
            # Only the head of each queue, or a long backlog would be sent to the broker over and over.
            head = model._default_manager.filter(queue=queue, due_at__lte=now).order_by("due_at")[:SWEEP_BATCH]
            with transaction.atomic():
                due = model._default_manager.filter(unannounced, pk__in=head.values("pk"))
                ids = list(due.select_for_update(skip_locked=True).order_by("due_at").values_list("pk", flat=True))
                model._default_manager.filter(pk__in=ids).update(announced_at=now)
            announced += sum(_announce(model.task, job_id, queue) for job_id in ids)
    return announced


def _announce(task: str, job_id: UUID, queue: str) -> bool:
    try:
        current_app.send_task(task, args=[str(job_id)], queue=queue, ignore_result=True, retry=False)
    except Exception as error:  # The row is safe, whatever is wrong with the broker.
        logger.warning("The broker did not take a message (%s); the sweeper will send it again", type(error).__name__)
        return False
    return True
