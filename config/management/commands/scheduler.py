from typing import Any

from config import logs
from config.celery import app
from config.management.service import ServiceCommand


class Command(ServiceCommand):
    help = "Run the scheduler, which has the workers look for retries, lapsed leases and timers. One is enough."

    def handle(self, **options: Any) -> None:
        logs.start("scheduler")
        app.start(["--quiet", "beat"])
