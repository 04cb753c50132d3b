import logging
from contextlib import suppress

from celery import shared_task
from django.db import Error

from agents import jobs
from verification.models import Check
from verification.services import verify

logger = logging.getLogger(__name__)

LEASE_SECONDS = 20


@shared_task
def run_check(check_id: str) -> None:
    check = jobs.claim(Check, check_id, LEASE_SECONDS)
    if check is None:
        return
    try:
        verify(check.package)
    except Error as error:
        logger.warning("Could not read package %s back (%s); will try again", check.package_id, type(error).__name__)
        with suppress(jobs.LeaseLost), jobs.holding(check):
            jobs.retry_later(check)
