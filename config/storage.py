import os
from pathlib import Path
from tempfile import mkstemp
from typing import Any

from django.core.files import File
from django.core.files.storage import FileSystemStorage


class DurableFileStorage(FileSystemStorage):
    """A saved file is whole and survives a power cut, because a gateway deletes its copy once we answer.

    It makes few system calls, since after each one a thread waits for the others to let it run again.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_overwrite=True, **options)

    def _save(self, name: str, content: "File[bytes]") -> str:
        path = Path(self.path(name))
        try:
            descriptor, draft = mkstemp(dir=path.parent)
        except FileNotFoundError:
            _make_folder(path.parent)
            descriptor, draft = mkstemp(dir=path.parent)
        try:
            for chunk in content.chunks():
                while chunk:
                    chunk = chunk[os.write(descriptor, chunk) :]
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
        Path(draft).replace(path)
        _sync_folder(path.parent)
        return name


def _make_folder(folder: Path) -> None:
    if not folder.parent.exists():
        _make_folder(folder.parent)
    folder.mkdir(exist_ok=True)
    _sync_folder(folder.parent)


def _sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
