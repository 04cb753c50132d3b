import os
import signal
import sys
from argparse import ArgumentParser
from typing import Any

import msgspec
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from redis import RedisError

from config.benchmark import MEASURES
from config.benchmark.figures import Figure, Spoiled, table
from config.benchmark.scratch import redis, scratch


class Command(BaseCommand):
    help = (
        "Measure speed and memory beside their baselines, on the PostgreSQL and Redis servers that are set. "
        "It makes and removes scratch databases, so its database user needs CREATEDB."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--only", nargs="+", action="extend", choices=MEASURES, help="default: all of them")
        parser.add_argument("--scale", type=float, default=1, help="multiplies every size; try 0.1 for a quick run")

    def handle(self, *, only: list[str] | None, scale: float, **options: Any) -> None:
        if not 0 < scale <= 100:
            raise CommandError("--scale must be above 0, and at most 100.")
        _require_servers()
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the scratch data is still removed.
        load = os.getloadavg()[0]
        figures: list[Figure] = []
        try:
            with scratch() as migrated:
                migrated.run("config", "migrate", "--verbosity=0")
                for name in only or MEASURES:
                    self.stderr.write(f"Measuring {name}", style_func=str)
                    with scratch(copy_of=migrated) as installation:
                        printed = installation.run("config.benchmark", name, str(scale))
                    figures += msgspec.json.decode(printed, type=list[Figure])
        except Spoiled as error:
            raise CommandError(f"Stopped, because {error}.") from None
        finally:
            if figures:
                self.stdout.write("\n".join(table(figures)))
                self.stdout.write(f"\nScale {scale:g}, {os.cpu_count()} cores, load average {load:.1f} at the start.")


def _require_servers() -> None:
    if sys.platform != "linux":
        raise CommandError("The benchmark runs on Linux only, since it reads memory from /proc.")
    if connection.vendor != "postgresql" or not settings.CELERY_BROKER_URL.startswith("redis"):
        raise CommandError("Set DATABASE_URL to a PostgreSQL server, and CELERY_BROKER_URL to a Redis server.")
    try:
        with redis() as broker:
            broker.ping()
    except RedisError as error:
        raise CommandError(f"Cannot use Redis: {error} Check CELERY_BROKER_URL.") from None
