from celery import shared_task

from bookings.executing import running


@shared_task
def run_execution(execution_id: str) -> None:
    running.run_execution(execution_id)
