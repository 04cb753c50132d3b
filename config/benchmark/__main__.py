"""Runs one measure in a scratch installation, and prints its figures as JSON."""

import sys
from importlib import import_module

import django
import msgspec
from django.conf import settings

from config.benchmark.figures import Spoiled
from config.benchmark.scratch import PREFIX
from config.processes import end_with_parent


def main(name: str, scale: str) -> None:
    django.setup()
    if not str(settings.DATABASES["default"]["NAME"]).startswith(PREFIX):
        sys.exit("This fills its database with invented mail. Run `manage.py benchmark`, which makes a scratch one.")
    end_with_parent()
    try:
        figures = list(import_module(f"config.benchmark.{name}").measure(float(scale)))
    except Spoiled as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(msgspec.json.encode(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
