"""Measures a classifier on labelled sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from agents.classifier.corpus import Example
from agents.classifier.model import Classifier

SURE = 0.8


class Answer(NamedTuple):
    example: Example
    label: str
    probability: float

    @property
    def right(self) -> bool:
        return self.label == self.example.label


def answer(classifier: Classifier, examples: Sequence[Example]) -> list[Answer]:
    return [Answer(example, *next(iter(classifier.classify(example.sentence).items()))) for example in examples]


def accuracy(answers: Sequence[Answer]) -> float:
    return sum(each.right for each in answers) / len(answers)


def report(answers: Sequence[Answer]) -> list[str]:
    """Accuracy beside mean probability for each group of answers. The two are close if calibration is good."""
    groups = {"all": list(answers), f"at {SURE} or more": [each for each in answers if each.probability >= SURE]}
    for language in sorted({each.example.language for each in answers}):
        groups[language] = [each for each in answers if each.example.language == language]
    for label in sorted({each.example.label for each in answers}):
        groups[label] = [each for each in answers if each.example.label == label]
    return [
        f"{name:20} {len(group):5} sentences {accuracy(group):7.1%} right, "
        f"mean probability {sum(each.probability for each in group) / len(group):.2f}"
        for name, group in groups.items()
        if group
    ]
