"""One Celery task that parses a stored mail with `email` and openpyxl, and inserts one row."""

import email.policy
import io
from pathlib import Path

import django
from celery import Celery
from django.conf import settings
from openpyxl import load_workbook

from config.processes import end_with_parent

django.setup()

from config.benchmark.bare.rows import BareRow  # noqa: E402

app = Celery("bare", broker=settings.CELERY_BROKER_URL, set_as_current=False)
app.conf.update(broker_transport_options={"global_keyprefix": settings.BROKER_PREFIX}, task_default_queue="bare")


@app.task(name="parse", ignore_result=True)
def parse(path: str) -> None:
    mail = email.message_from_bytes(Path(path).read_bytes(), policy=email.policy.default)
    body = mail.get_body()
    found = [mail["From"], mail["Subject"], body.get_content() if body else ""]
    for attachment in mail.iter_attachments():
        found += [list(sheet.values) for sheet in load_workbook(io.BytesIO(attachment.get_content()))]
    BareRow.objects.create(content=repr(found).encode())


if __name__ == "__main__":
    end_with_parent()
    # One process, as the measured worker is. This task runs faster without threads.
    app.worker_main(["worker", "--pool", "solo", "--without-mingle", "--without-gossip", "--without-heartbeat"])
