from argparse import SUPPRESS, ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from django.db import connection

from config import database, processes


class ServiceCommand(BaseCommand):
    """One of the processes that run until SIGINT or SIGTERM."""

    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--child", action="store_true", help=SUPPRESS)  # Started by `serve`.

    def execute(self, *args: Any, **options: Any) -> Any:
        if options["child"]:
            processes.end_with_parent()
        else:
            database.require_migrated()
            connection.close()
        return super().execute(*args, **options)
