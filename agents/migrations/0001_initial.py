import uuid

import django.core.serializers.json
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="CallTicket",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("queue", models.CharField(max_length=20)),
                ("asked_at", models.DateTimeField()),
                ("admitted", models.BooleanField(default=False)),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Profile",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                ("digest", models.CharField(max_length=64, unique=True, verbose_name="hash")),
                ("provider", models.CharField(max_length=20, verbose_name="provider")),
                ("model", models.CharField(max_length=200, verbose_name="model")),
                ("prompt_digest", models.CharField(max_length=64, verbose_name="prompt hash")),
                ("skill", models.CharField(max_length=100, verbose_name="skill")),
                ("skill_version", models.CharField(max_length=20, verbose_name="skill version")),
                ("skill_digest", models.CharField(max_length=64, verbose_name="skill hash")),
                ("schema_digests", models.JSONField(verbose_name="schema hashes")),
                ("options", models.JSONField(default=dict, verbose_name="options")),
                ("texts", models.JSONField(default=dict, editable=False)),
            ],
            options={
                "verbose_name": "profile",
                "verbose_name_plural": "profiles",
            },
        ),
        migrations.CreateModel(
            name="QueuePause",
            fields=[
                ("id", models.PositiveSmallIntegerField(default=1, editable=False, primary_key=True, serialize=False)),
                ("since", models.DateTimeField(default=django.utils.timezone.now, verbose_name="since")),
                ("actor", models.CharField(max_length=200, verbose_name="actor")),
                ("reason", models.TextField(blank=True, verbose_name="reason")),
            ],
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("mail", "Mail system"),
                            ("platform", "Booking platform"),
                            ("operations", "Operations"),
                            ("monitoring", "Monitoring"),
                            ("manager", "Manager agent"),
                            ("frontline", "Frontline agent"),
                            ("resolution", "Resolution agent"),
                            ("verification", "Verification agent"),
                        ],
                        max_length=20,
                        verbose_name="role",
                    ),
                ),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("case_id", models.UUIDField(blank=True, null=True, verbose_name="case")),
                ("revoked_at", models.DateTimeField(blank=True, null=True, verbose_name="revoked")),
            ],
            options={
                "verbose_name": "API token",
                "verbose_name_plural": "API tokens",
            },
        ),
        migrations.CreateModel(
            name="AuditEvent",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                ("actor", models.CharField(max_length=200, verbose_name="actor")),
                ("action", models.CharField(max_length=80, verbose_name="action")),
                ("subject", models.CharField(db_index=True, max_length=100, verbose_name="subject")),
                (
                    "data",
                    models.JSONField(
                        default=dict, encoder=django.core.serializers.json.DjangoJSONEncoder, verbose_name="details"
                    ),
                ),
            ],
            options={
                "verbose_name": "audit event",
                "verbose_name_plural": "audit trail",
                "indexes": [models.Index(fields=["created_at"], name="audit_by_time")],
            },
        ),
        migrations.CreateModel(
            name="ProviderCall",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                ("subject", models.CharField(db_index=True, max_length=100, verbose_name="subject")),
                ("attempt", models.PositiveIntegerField(verbose_name="attempt")),
                ("model", models.CharField(blank=True, max_length=200, verbose_name="model")),
                ("outcome", models.CharField(max_length=60, verbose_name="outcome")),
                ("error_path", models.CharField(blank=True, max_length=300, verbose_name="schema path")),
                ("reply_digest", models.CharField(blank=True, max_length=64, verbose_name="reply hash")),
                ("latency_ms", models.PositiveIntegerField(default=0, verbose_name="latency (ms)")),
                ("input_tokens", models.PositiveIntegerField(default=0, verbose_name="input tokens")),
                ("output_tokens", models.PositiveIntegerField(default=0, verbose_name="output tokens")),
                (
                    "profile",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="agents.profile",
                        verbose_name="profile",
                    ),
                ),
            ],
            options={
                "verbose_name": "provider call",
                "verbose_name_plural": "provider calls",
                "indexes": [models.Index(fields=["created_at"], name="call_by_time")],
            },
        ),
    ]
