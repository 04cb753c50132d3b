"""What the classifier sees of a sentence. Each feature's first letter names its kind."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from agents.classifier.lexicon import Lexicon, Term
from agents.classifier.text import STOP, is_word

# Text beyond this is no longer a sentence, and pairs of concepts grow with its square.
LONGEST_SENTENCE = 600
# How many concepts ahead a word such as "not" or "if" reaches within its clause.
_REACH = 4
_LETTERS = 4
_NEGATION = "not"


def extract(sentence: str, lexicon: Lexicon) -> set[str]:
    terms = lexicon.read(sentence[:LONGEST_SENTENCE])
    tokens = [token for term in terms for token in term.tokens]
    return {*_wording(tokens), *_spelling(tokens), *_shape(terms), *_concepts(terms), *_scopes(terms)}


def _wording(tokens: list[str]) -> Iterator[str]:
    yield from (f"w{token}" for token in tokens)
    yield from (f"b{left} {right}" for left, right in pairwise(["^", *tokens, "$"]))


def _spelling(tokens: list[str]) -> Iterator[str]:
    for word in (f"^{token}$" for token in tokens if len(token) > _LETTERS and is_word(token)):
        yield from (f"l{word[start : start + _LETTERS]}" for start in range(len(word) - _LETTERS + 1))


def _shape(terms: list[Term]) -> Iterator[str]:
    """Runs of terms, with each known phrase standing as its first concept."""
    shape = ["^", *((term.concepts or term.tokens)[0] for term in terms), "$"]
    yield from (f"s{left} {right}" for left, right in pairwise(shape))
    yield from (f"t{' '.join(run)}" for run in zip(shape, shape[1:], shape[2:], strict=False))


def _concepts(terms: list[Term]) -> Iterator[str]:
    concepts = sorted(set(_with_negation(terms)))
    yield from (f"c{concept}" for concept in concepts)
    yield from (f"p{left} {right}" for left, right in combinations(concepts, 2))


def _with_negation(terms: list[Term]) -> Iterator[str]:
    """A concept shortly after "not" is another concept, so it lends no weight to what it would otherwise mean."""
    reach = 0
    for term in terms:
        if term.tokens == (STOP,):
            reach = 0
        elif term.concepts:
            yield from (f"!{concept}" if reach else concept for concept in term.concepts)
            reach = _REACH if _NEGATION in term.concepts else max(reach - 1, 0)


def _scopes(terms: list[Term]) -> Iterator[str]:
    """Ordered pairs within a clause, which tell "do not move it" from "it will not do, move it"."""
    recent = ["^"]
    for term in terms:
        if term.tokens == (STOP,):
            recent = ["^"]
        elif term.concepts:
            yield from (f"o{earlier} {concept}" for earlier in recent[-_REACH:] for concept in term.concepts)
            recent.extend(term.concepts)
