"""The built-in engine: rows that staff edit. The highest matching level wins, and no match means L4."""

from collections.abc import Sequence

from django.db import IntegrityError, transaction
from django.utils.translation import gettext_noop

from cases.models import Action, Level, Rule, RuleSet
from cases.risk.engine import Assessment, Facts

When = Rule.When

NO_MATCH = gettext_noop("No rule matches")
NO_CURRENCY = gettext_noop("No rule covers this currency")
DEFAULT_RULES = (
    (Level.L1, gettext_noop("A query or an explanation"), {"when": When.QUERY}),
    (
        Level.L2,
        gettext_noop("A reversible change with a difference up to 300 CNY"),
        {"when": When.REVERSIBLE, "currency": "CNY", "up_to": 300},
    ),
    (
        Level.L3,
        gettext_noop("A difference over 300 and up to 1,000 CNY"),
        {"when": When.CHANGE, "currency": "CNY", "over": 300, "up_to": 1000},
    ),
    (Level.L3, gettext_noop("Cancelling or refunding cannot be undone"), {"when": When.IRREVERSIBLE}),
    (Level.L3, gettext_noop("A change for a guest who is not logged in"), {"when": When.ANONYMOUS_CHANGE}),
    (Level.L4, gettext_noop("A difference over 1,000 CNY"), {"when": When.CHANGE, "currency": "CNY", "over": 1000}),
    (Level.L4, gettext_noop("A compliance flag on the order or hotel"), {"when": When.FLAGGED}),
    (Level.L4, gettext_noop("A group of 5 rooms or more"), {"rooms_from": 5}),
    (Level.L4, gettext_noop("No remedy"), {"when": When.NO_REMEDY}),
)


def assess(facts: Facts) -> Assessment:
    rule_set = active_rules()
    return judge(list(rule_set.rules.all()), facts, str(rule_set))


def active_rules() -> RuleSet:
    """The defaults become version 1 when rules are first needed."""
    active = RuleSet.objects.filter(state=RuleSet.State.ACTIVE)
    if rule_set := active.first():
        return rule_set
    try:
        with transaction.atomic():
            first = RuleSet.objects.create(version=1, state=RuleSet.State.ACTIVE)
            Rule.objects.bulk_create(
                Rule(rule_set=first, level=level, reason=reason, **terms) for level, reason, terms in DEFAULT_RULES
            )
            return first
    except IntegrityError:  # Another worker got there first.
        return active.get()


def judge(rules: Sequence[Rule], facts: Facts, version: str) -> Assessment:
    matched = [(rule.level, rule.reason) for rule in rules if _matches(rule, facts)]
    if _is_change(facts) and facts.currency not in {rule.currency for rule in rules}:
        matched.append((Level.L4.value, NO_CURRENCY))
    level = max((level for level, _ in matched), default=Level.L4.value)
    return Assessment(level, [reason for each, reason in matched if each == level] or [NO_MATCH], version)


def _is_change(facts: Facts) -> bool:
    return facts.action not in (Action.EXPLAIN, Action.NO_REMEDY)


def _matches(rule: Rule, facts: Facts) -> bool:
    applies = {
        "": True,
        When.QUERY: facts.action == Action.EXPLAIN,
        When.CHANGE: _is_change(facts),
        When.REVERSIBLE: _is_change(facts) and not facts.irreversible,
        When.IRREVERSIBLE: facts.irreversible,
        When.ANONYMOUS_CHANGE: _is_change(facts) and not facts.logged_in,
        When.FLAGGED: facts.flagged,
        When.NO_REMEDY: facts.action == Action.NO_REMEDY,
    }
    return (
        applies[rule.when]
        and rule.currency in ("", facts.currency)
        and (rule.over is None or facts.price_difference > rule.over)
        and (rule.up_to is None or facts.price_difference <= rule.up_to)
        and facts.rooms >= (rule.rooms_from or 0)
    )
