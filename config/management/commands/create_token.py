from argparse import ArgumentParser
from typing import Any
from uuid import UUID

from django.core.management import BaseCommand

from agents.audit import COMMAND_LINE
from agents.models import Role
from agents.tokens import issue_token


class Command(BaseCommand):
    help = "Print a new bearer token. Only its hash is stored, so it cannot be shown again."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="who or what will use it, for the audit trail")
        parser.add_argument("--role", required=True, choices=Role.values)
        parser.add_argument("--case", type=UUID, metavar="ID", help="the one case that an agent's token may work on")

    def handle(self, *, name: str, role: str, case: UUID | None, **options: Any) -> None:
        self.stdout.write(issue_token(name, Role(role), case_id=case, actor=COMMAND_LINE))
