import uuid

import django.db.models.deletion
import django.utils.timezone
import django_fsm
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Package",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("reservation", "Order"), ("allotment", "Allotment")],
                        max_length=20,
                        verbose_name="kind",
                    ),
                ),
                ("subject_id", models.UUIDField(db_index=True)),
                ("expected", models.JSONField(verbose_name="expected")),
                ("stock", models.JSONField(default=list)),
                ("digest", models.CharField(max_length=64, verbose_name="hash")),
            ],
            options={
                "verbose_name": "frozen package",
                "verbose_name_plural": "frozen packages",
            },
        ),
        migrations.CreateModel(
            name="Check",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                (
                    "state",
                    django_fsm.FSMField(
                        choices=[("queued", "Queued"), ("running", "Running"), ("done", "Done")],
                        default="queued",
                        editable=False,
                        max_length=50,
                        protected=True,
                        verbose_name="state",
                    ),
                ),
                ("queue", models.CharField(default="live", max_length=20, verbose_name="queue")),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now, null=True, verbose_name="due")),
                ("announced_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("attempt", models.PositiveIntegerField(default=0, verbose_name="attempts")),
                ("tries", models.PositiveIntegerField(default=0)),
                (
                    "package",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="job", to="verification.package"
                    ),
                ),
            ],
            options={
                "abstract": False,
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)), fields=["queue", "due_at"], name="check_due"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Verdict",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                (
                    "result",
                    models.CharField(choices=[("PASS", "PASS"), ("FAIL", "FAIL")], max_length=4, verbose_name="result"),
                ),
                ("observed", models.JSONField(null=True, verbose_name="observed")),
                ("differences", models.JSONField(default=list, verbose_name="differences")),
                (
                    "package",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="verdict", to="verification.package"
                    ),
                ),
            ],
            options={
                "verbose_name": "verdict",
                "verbose_name_plural": "verdicts",
                "indexes": [
                    models.Index(fields=["result", "created_at"], name="verdict_by_result"),
                    models.Index(fields=["created_at"], name="verdict_by_time"),
                ],
            },
        ),
    ]
