from typing import ClassVar

from django.db import connection, models
from django.utils import timezone


class BareRow(models.Model):
    created_at = models.DateTimeField(default=timezone.now)
    content = models.BinaryField()

    objects: ClassVar["models.Manager[BareRow]"] = models.Manager()

    class Meta:
        app_label = "benchmark"  # Not an installed app, so no installation has this table.

    def __str__(self) -> str:
        return str(self.pk)


def create_table() -> None:
    with connection.schema_editor() as editor:
        editor.create_model(BareRow)
