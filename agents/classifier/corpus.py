"""Reads a classifier's data.

    data/<language>/<LABEL>.txt     one sentence a line; blank lines and lines that start with "# " are skipped
    data/<language>/concepts.yaml   optional; a concept and its phrases, as in `greeting: hello, good morning`

Concepts that serve any subject (negation, doubt, politeness, dates) are in this package's `languages` folder.
"""

import hashlib
import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import yaml

_LANGUAGES = Path(__file__).parent / "languages"


class CorpusError(Exception):
    """The data cannot be trained on."""


class Example(NamedTuple):
    sentence: str
    label: str
    language: str


class Corpus(NamedTuple):
    examples: list[Example]
    concepts: dict[str, list[str]]

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(json.dumps(self).encode()).hexdigest()


def read_corpus(folder: Path) -> Corpus:
    data = folder / "data"
    concepts: dict[str, list[str]] = defaultdict(list)
    for path in (*sorted(_LANGUAGES.glob("*/concepts.yaml")), *sorted(data.glob("*/concepts.yaml"))):
        for concept, phrases in _read_concepts(path).items():
            concepts[concept] += [phrase.strip() for phrase in phrases.split(",") if phrase.strip()]
    return Corpus(read_examples(data), dict(concepts))


def read_examples(folder: Path) -> list[Example]:
    examples: dict[str, Example] = {}
    for path in sorted(folder.glob("*/*.txt")):
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
            if (sentence := line.strip()) and not sentence.startswith("# "):
                first = examples.setdefault(sentence.casefold(), Example(sentence, path.stem, path.parent.name))
                if first.label != path.stem:
                    raise CorpusError(f"{path}, line {number}: {sentence!r} is also labelled {first.label}")
    if not examples:
        raise CorpusError(f"{folder} has no sentences in <language>/<LABEL>.txt")
    return list(examples.values())


def _read_concepts(path: Path) -> dict[str, str]:
    try:
        # BaseLoader keeps "no" and "yes" as words.
        concepts = yaml.load(path.read_text("utf-8-sig"), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise CorpusError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(concepts, dict) or not all(isinstance(phrases, str) for phrases in concepts.values()):
        raise CorpusError(f"{path} must give each concept its phrases, separated by commas")
    return concepts
