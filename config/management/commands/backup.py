from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from config.backup.saving import save_backup


class Command(BaseCommand):
    help = "Write the database, stored mail and the secret key to one file. The server may go on running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="a new file such as staydesk.tar.gz, or a folder, made if absent")

    def handle(self, *, path: Path, **options: Any) -> None:
        is_folder = path.is_dir() or not (path.suffix or path.exists())
        if is_folder:
            path /= f"staydesk-{timezone.now():%Y%m%dT%H%M%SZ}.tar.gz"
        if path.exists():
            raise CommandError(f"{path} exists already, and was left as it is.")
        try:
            if is_folder:
                path.parent.mkdir(exist_ok=True)
            saved = save_backup(path)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror or error}.") from None
        self.stdout.write(f"Saved {saved.rows:,} rows and {saved.mails:,} mails to {path}")
        if saved.faults:
            raise CommandError("The backup is written, but the mail store has faults:\n" + "\n".join(saved.faults))
