"""An update that puts another guest's name on a booking."""

from bookings.embedded.drafts import Draft
from bookings.embedded.prose.clauses import Clause, any_says, found_in
from bookings.embedded.prose.targets import guests_in


def fill_rename(draft: Draft, clauses: list[Clause], *, is_sole_change: bool) -> None:
    found = found_in(clauses, "name")
    old = [fact for clause, fact in found if fact.get("old") or clause.says_before("replaced_lead", fact)]
    fresh = [(clause, fact) for clause, fact in found if all(fact["text"] != other["text"] for other in old)]
    is_said = any_says(clauses, "names_change") or sum(clause.says_before("under", fact) for clause, fact in found) > 1
    introduced = [fact for clause, fact in fresh if clause.says_before("new_name_lead", fact)]
    introduced = introduced or [fact for clause, fact in fresh[-1:] if clause.says_before("under", fact)]
    if not fresh or not (is_said or ((old or introduced) and is_sole_change) or (old and introduced)):
        return
    new = introduced[-1] if introduced else fresh[-1][1]
    named = [*guests_in(clauses, sure=True), *guests_in(clauses, sure=False), *(fact for _, fact in fresh)]
    previous = next((fact for fact in (*old, *named) if fact["text"] != new["text"]), None)
    if previous or (draft.reference and (introduced or is_sole_change)):
        draft.new_guest_name, draft.guest_name = new, previous
