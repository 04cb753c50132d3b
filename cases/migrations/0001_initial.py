import uuid

import django.core.serializers.json
import django.db.models.deletion
import django.utils.timezone
import django_fsm
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("agents", "0001_initial"),
        ("bookings", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Case",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                (
                    "status",
                    django_fsm.FSMField(
                        choices=[
                            ("open", "Open"),
                            ("under_review", "Under review"),
                            ("awaiting_confirmation", "Awaiting the guest's confirmation"),
                            ("in_progress", "In progress"),
                            ("resolved", "Resolved"),
                            ("with_staff", "With staff"),
                            ("closed_incomplete", "Closed, incomplete"),
                            ("merged", "Merged"),
                        ],
                        default="open",
                        editable=False,
                        max_length=50,
                        protected=True,
                        verbose_name="status",
                    ),
                ),
                ("goal", models.CharField(blank=True, max_length=200, verbose_name="goal")),
                ("request", models.JSONField(null=True)),
                (
                    "waiting_on_us_since",
                    models.DateTimeField(db_index=True, null=True, verbose_name="guest waiting since"),
                ),
                ("waiting_on_guest_since", models.DateTimeField(db_index=True, null=True)),
                ("overdue", models.BooleanField(default=False, verbose_name="overdue")),
                ("updated_at", models.DateTimeField(auto_now=True, verbose_name="updated")),
                (
                    "merged_into",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="merged", to="cases.case"
                    ),
                ),
                (
                    "order",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="case",
                        to="bookings.reservation",
                        verbose_name="order",
                    ),
                ),
            ],
            options={
                "verbose_name": "case",
                "verbose_name_plural": "cases",
                "permissions": [("work_case", "Can answer guests, and take, give back and close cases")],
            },
        ),
        migrations.CreateModel(
            name="Conversation",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                ("customer_id", models.CharField(blank=True, max_length=200, verbose_name="customer id")),
                ("verified_name", models.CharField(blank=True, max_length=200)),
                ("language", models.CharField(blank=True, max_length=10, verbose_name="language")),
                (
                    "case",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="conversations", to="cases.case"
                    ),
                ),
            ],
            options={
                "verbose_name": "conversation",
                "verbose_name_plural": "conversations",
            },
        ),
        migrations.AddField(
            model_name="case",
            name="conversation",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="cases.conversation"
            ),
        ),
        migrations.CreateModel(
            name="Lookup",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                ("digest", models.CharField(max_length=64)),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="failed_lookups",
                        to="cases.conversation",
                    ),
                ),
                (
                    "order",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="bookings.reservation",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Plan",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                ("version", models.PositiveIntegerField(verbose_name="version")),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("explain", "Explain"),
                            ("rebook", "Rebook"),
                            ("change_dates", "Change dates"),
                            ("cancel", "Cancel and refund"),
                            ("no_remedy", "No remedy"),
                        ],
                        max_length=20,
                        verbose_name="action",
                    ),
                ),
                ("request", models.JSONField(verbose_name="request")),
                ("before", models.JSONField(verbose_name="before")),
                ("rooms", models.JSONField(verbose_name="rooms")),
                ("arrival", models.DateField(verbose_name="arrival")),
                ("departure", models.DateField(verbose_name="departure")),
                ("total", models.DecimalField(decimal_places=2, max_digits=18, verbose_name="total")),
                (
                    "price_difference",
                    models.DecimalField(decimal_places=2, max_digits=18, verbose_name="price difference"),
                ),
                ("refund", models.DecimalField(decimal_places=2, max_digits=18, verbose_name="refund")),
                ("currency", models.CharField(max_length=3, verbose_name="currency")),
                (
                    "paid_by",
                    models.CharField(
                        choices=[("company", "The company"), ("guest", "The guest")],
                        max_length=10,
                        verbose_name="paid by",
                    ),
                ),
                (
                    "level",
                    models.CharField(
                        choices=[
                            ("L1", "L1: needs nothing"),
                            ("L2", "L2: the guest confirms"),
                            ("L3", "L3: operations approve, then the guest confirms"),
                            ("L4", "L4: hand over to staff"),
                        ],
                        max_length=2,
                        verbose_name="level",
                    ),
                ),
                ("reasons", models.JSONField(verbose_name="grounds")),
                ("rule_version", models.CharField(max_length=40, verbose_name="rule version")),
                ("facts", models.JSONField(encoder=django.core.serializers.json.DjangoJSONEncoder)),
                ("sources", models.JSONField(default=list, verbose_name="sources")),
                ("expected", models.JSONField(verbose_name="expected")),
                ("digest", models.CharField(max_length=64, verbose_name="hash")),
                ("expires_at", models.DateTimeField(verbose_name="deadline")),
                (
                    "case",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="plans",
                        to="cases.case",
                        verbose_name="case",
                    ),
                ),
                (
                    "hotel",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="bookings.hotel",
                        verbose_name="hotel",
                    ),
                ),
                (
                    "profile",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="agents.profile",
                        verbose_name="profile",
                    ),
                ),
            ],
            options={
                "verbose_name": "plan",
                "verbose_name_plural": "plans",
                "permissions": [("approve_plan", "Can approve and reject plans")],
            },
        ),
        migrations.AddField(
            model_name="case",
            name="plan",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="cases.plan",
                verbose_name="current plan",
            ),
        ),
        migrations.CreateModel(
            name="Approval",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                (
                    "decision",
                    models.CharField(
                        choices=[("APPROVE", "Approved"), ("REJECT", "Rejected")],
                        max_length=10,
                        verbose_name="decision",
                    ),
                ),
                ("reason", models.TextField(blank=True, verbose_name="reason")),
                ("actor", models.CharField(max_length=200, verbose_name="actor")),
                ("expires_at", models.DateTimeField(verbose_name="deadline")),
                (
                    "plan",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="approval", to="cases.plan"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PlanEnd",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                (
                    "why",
                    models.CharField(
                        choices=[
                            ("declined", "Declined by the guest"),
                            ("rejected", "Rejected"),
                            ("expired", "Expired"),
                            ("sold_out", "Sold out"),
                            ("superseded", "Superseded"),
                            ("handed_over", "Handed over to staff"),
                        ],
                        max_length=20,
                        verbose_name="reason",
                    ),
                ),
                (
                    "plan",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="end", to="cases.plan"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PlanExecution",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                ("actor", models.CharField(max_length=200, verbose_name="actor")),
                (
                    "plan",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="execution", to="cases.plan"
                    ),
                ),
                (
                    "write",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="bookings.ledgerwrite",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PlanVerdict",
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
                    "plan",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="verdict", to="cases.plan"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RoomMessage",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                (
                    "room",
                    models.CharField(
                        choices=[
                            ("customer", "Customer Service"),
                            ("project", "Case Project"),
                            ("review", "Operations Review"),
                            ("verification", "Independent Verification"),
                            ("direct", "Direct"),
                        ],
                        max_length=20,
                        verbose_name="room",
                    ),
                ),
                (
                    "sender",
                    models.CharField(
                        choices=[
                            ("guest", "Guest"),
                            ("staff", "Staff"),
                            ("system", "System"),
                            ("manager", "Manager"),
                            ("frontline", "Frontline"),
                            ("resolution", "Resolution"),
                            ("verification", "Verification"),
                        ],
                        max_length=20,
                        verbose_name="from",
                    ),
                ),
                ("kind", models.CharField(max_length=40, verbose_name="kind")),
                ("text", models.TextField(blank=True, verbose_name="text")),
                (
                    "data",
                    models.JSONField(
                        default=dict, encoder=django.core.serializers.json.DjangoJSONEncoder, verbose_name="details"
                    ),
                ),
                ("number", models.PositiveIntegerField(default=0)),
                ("idempotency_key", models.CharField(blank=True, max_length=64)),
                (
                    "case",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="messages", to="cases.case"
                    ),
                ),
                (
                    "conversation",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="messages",
                        to="cases.conversation",
                    ),
                ),
                (
                    "plan",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="messages", to="cases.plan"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Confirmation",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                (
                    "plan",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="confirmations", to="cases.plan"
                    ),
                ),
                (
                    "message",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="cases.roommessage"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RuleSet",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                ("version", models.PositiveIntegerField(editable=False, unique=True, verbose_name="version")),
                ("note", models.CharField(blank=True, max_length=200, verbose_name="note")),
                (
                    "state",
                    django_fsm.FSMField(
                        choices=[("draft", "Draft"), ("active", "Active"), ("retired", "Retired")],
                        default="draft",
                        editable=False,
                        max_length=50,
                        protected=True,
                        verbose_name="state",
                    ),
                ),
            ],
            options={
                "verbose_name": "risk rules",
                "verbose_name_plural": "risk rules",
                "permissions": [("activate_rules", "Can activate risk rules")],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("state", "active")), fields=("state",), name="one_active_rule_set"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Rule",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "level",
                    models.CharField(
                        choices=[
                            ("L1", "L1: needs nothing"),
                            ("L2", "L2: the guest confirms"),
                            ("L3", "L3: operations approve, then the guest confirms"),
                            ("L4", "L4: hand over to staff"),
                        ],
                        max_length=2,
                        verbose_name="level",
                    ),
                ),
                ("reason", models.CharField(max_length=200, verbose_name="reason")),
                (
                    "when",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("query", "A query or an explanation"),
                            ("change", "Any change"),
                            ("reversible", "A reversible change"),
                            ("irreversible", "A cancellation or a refund"),
                            ("anonymous_change", "A change for a guest who is not logged in"),
                            ("flagged", "A compliance flag on the order or hotel"),
                            ("no_remedy", "No remedy"),
                        ],
                        max_length=20,
                        verbose_name="applies to",
                    ),
                ),
                ("currency", models.CharField(blank=True, max_length=3, verbose_name="currency")),
                (
                    "over",
                    models.DecimalField(
                        blank=True, decimal_places=2, max_digits=14, null=True, verbose_name="difference over"
                    ),
                ),
                (
                    "up_to",
                    models.DecimalField(
                        blank=True, decimal_places=2, max_digits=14, null=True, verbose_name="difference up to"
                    ),
                ),
                ("rooms_from", models.PositiveIntegerField(blank=True, null=True, verbose_name="rooms, at least")),
                (
                    "rule_set",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rules", to="cases.ruleset"
                    ),
                ),
            ],
            options={
                "verbose_name": "rule",
                "verbose_name_plural": "rules",
                "ordering": ["level", "id"],
            },
        ),
        migrations.CreateModel(
            name="SupplyException",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("HOTEL_CANCELLED", "The hotel cancelled"),
                            ("SOLD_OUT", "Sold out"),
                            ("NOT_FOUND_AT_HOTEL", "Not found at the hotel"),
                            ("PRICE_RAISED", "Price raised"),
                            ("ROOM_TYPE_UNAVAILABLE", "Room type unavailable"),
                        ],
                        max_length=30,
                        verbose_name="kind",
                    ),
                ),
                ("room_types", models.JSONField(verbose_name="room types")),
                ("actor", models.CharField(max_length=200, verbose_name="actor")),
                (
                    "hotel",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="bookings.hotel",
                        verbose_name="hotel",
                    ),
                ),
                (
                    "order",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="supply_exceptions",
                        to="bookings.reservation",
                        verbose_name="order",
                    ),
                ),
            ],
            options={
                "verbose_name": "supply exception",
                "verbose_name_plural": "supply exceptions",
            },
        ),
        migrations.AddField(
            model_name="plan",
            name="exception",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="cases.supplyexception",
                verbose_name="supply exception",
            ),
        ),
        migrations.AddField(
            model_name="case",
            name="exception",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="cases.supplyexception",
                verbose_name="supply exception",
            ),
        ),
        migrations.CreateModel(
            name="Turn",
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
                    "agent",
                    models.CharField(
                        choices=[
                            ("guest", "Guest"),
                            ("staff", "Staff"),
                            ("system", "System"),
                            ("manager", "Manager"),
                            ("frontline", "Frontline"),
                            ("resolution", "Resolution"),
                            ("verification", "Verification"),
                        ],
                        max_length=20,
                        verbose_name="agent",
                    ),
                ),
                (
                    "case",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="turns", to="cases.case"
                    ),
                ),
                (
                    "message",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="turn", to="cases.roommessage"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Alert",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("reach_guest", "Reach the guest: they do not know yet"),
                            ("no_room", "The guest went silent and still has no room"),
                            ("overdue", "The guest has waited too long"),
                            ("asked", "The guest asked for a person"),
                            ("disputed", "The guest disputes what the ledger shows"),
                            ("unidentified", "The order could not be identified"),
                            ("not_understood", "The agents could not help"),
                            ("high_risk", "The plan is level L4"),
                            ("rejected", "The plan was rejected"),
                            ("unreviewed", "The plan expired before it was reviewed"),
                            ("failed", "Verification failed"),
                            ("agent_fault", "An agent or its provider failed"),
                            ("taken", "Staff took the case"),
                        ],
                        max_length=20,
                        verbose_name="reason",
                    ),
                ),
                ("cleared_at", models.DateTimeField(null=True, verbose_name="cleared")),
                (
                    "case",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="alerts",
                        to="cases.case",
                        verbose_name="case",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("cleared_at", None)),
                        fields=("case", "kind"),
                        name="one_standing_alert_of_a_kind",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Document",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
                ("title", models.CharField(max_length=200, verbose_name="title")),
                ("body", models.TextField(verbose_name="text")),
                (
                    "source",
                    models.CharField(
                        help_text="Where it comes from. Plans cite this.", max_length=200, verbose_name="source"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("procedure", "Procedure"), ("handbook", "Supplier handbook"), ("case", "Past case")],
                        default="procedure",
                        max_length=20,
                        verbose_name="kind",
                    ),
                ),
                (
                    "business_type",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("explain", "Explain"),
                            ("rebook", "Rebook"),
                            ("change_dates", "Change dates"),
                            ("cancel", "Cancel and refund"),
                            ("no_remedy", "No remedy"),
                        ],
                        help_text="Blank for every type.",
                        max_length=20,
                        verbose_name="business type",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[("everyone", "Agents and staff"), ("staff", "Staff only")],
                        default="everyone",
                        max_length=20,
                        verbose_name="may be read by",
                    ),
                ),
                ("valid_from", models.DateField(blank=True, null=True, verbose_name="valid from")),
                ("valid_to", models.DateField(blank=True, null=True, verbose_name="valid to")),
                (
                    "state",
                    django_fsm.FSMField(
                        choices=[("draft", "Awaiting a curator"), ("published", "Published"), ("retired", "Retired")],
                        default="draft",
                        editable=False,
                        max_length=50,
                        protected=True,
                        verbose_name="state",
                    ),
                ),
                ("updated_at", models.DateTimeField(auto_now=True, verbose_name="updated")),
                (
                    "supplier",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="bookings.hotel",
                        verbose_name="supplier",
                    ),
                ),
                (
                    "plan",
                    models.OneToOneField(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="summary",
                        to="cases.plan",
                    ),
                ),
            ],
            options={
                "verbose_name": "knowledge document",
                "verbose_name_plural": "knowledge",
                "permissions": [("curate_knowledge", "Can publish and retire knowledge")],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("valid_from__lte", models.F("valid_to"))),
                        name="document_dates_in_order",
                        violation_error_message="The last day is before the first.",
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="roommessage",
            constraint=models.UniqueConstraint(fields=("conversation", "number"), name="one_message_in_each_place"),
        ),
        migrations.AddIndex(
            model_name="plan",
            index=models.Index(fields=["created_at"], name="plan_by_time"),
        ),
        migrations.AddConstraint(
            model_name="plan",
            constraint=models.UniqueConstraint(fields=("case", "version"), name="one_plan_per_version"),
        ),
        migrations.AddIndex(
            model_name="case",
            index=models.Index(fields=["status", "updated_at"], name="case_by_status"),
        ),
        migrations.AddIndex(
            model_name="turn",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["queue", "due_at"], name="turn_due"
            ),
        ),
    ]
