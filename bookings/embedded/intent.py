"""What a text asks for, when nothing is known about its facts."""

from bookings.embedded.prose.acts import read_sentence


def intent_of(text: str) -> str:
    """One of the labels of `bookings.embedded.wording.classify`, from cues and the classifier together."""
    clauses = read_sentence({"id": "", "source": "body", "block": "", "kind": "prose", "line": 1, "text": text})
    acts = [clause.act for clause in sorted(clauses, key=lambda clause: not clause.asked) if clause.act]
    services = ["TRACE" for clause in clauses if clause.department]
    return next(iter([*acts, *services, *(clause.mood for clause in clauses if clause.mood)]), "OTHER")
