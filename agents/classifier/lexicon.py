"""Finds known phrases among tokens and names their concepts, so that what is learnt of one synonym holds for all."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import msgspec

from agents.classifier.text import STOP, is_word, tokenise

# Shorter words are too often one letter away from an unrelated word.
_SHORTEST_CORRECTED = 5


class Term(NamedTuple):
    tokens: tuple[str, ...]
    concepts: tuple[str, ...]


class Lexicon(msgspec.Struct, dict=True):
    fold: dict[int, str]
    phrases: dict[str, tuple[str, ...]]
    """Tokens joined by spaces, and their concepts. A concept in angle brackets replaces the phrase altogether."""
    words: list[str]
    """Every word seen in training, commonest first. Any other may be a misspelling of one of them."""

    def read(self, sentence: str) -> list[Term]:
        """The sentence's terms, taking the longest phrase at each place. A run of one placeholder counts once."""
        tokens = [self._respell(token) for token in tokenise(sentence, self.fold)]
        terms: list[Term] = []
        start = 0
        while start < len(tokens):
            length, term = self._term_at(tokens, start)
            start += length
            if not (terms and term == terms[-1] and term.tokens[0].startswith("<")):
                terms.append(term)
        return terms[:-1] if terms and terms[-1].tokens == (STOP,) else terms

    def _term_at(self, tokens: list[str], start: int) -> tuple[int, Term]:
        first = tokens[start]
        for end in range(min(len(tokens), start + self._longest.get(first, 0)), start, -1):
            if concepts := self.phrases.get(" ".join(tokens[start:end])):
                shown = concepts[:1] if concepts[0].startswith("<") else tuple(tokens[start:end])
                return end - start, Term(shown, concepts)
        return 1, Term((first,), () if first.isalpha() else (first,))

    def _respell(self, token: str) -> str:
        if len(token) < _SHORTEST_CORRECTED or token in self._known or not is_word(token):
            return token
        return next((self._near[key] for key in _shortenings(token) if key in self._near), token)

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(self.words)

    @cached_property
    def _longest(self) -> dict[str, int]:
        longest: dict[str, int] = {}
        for phrase in self.phrases:
            first = phrase.partition(" ")[0]
            longest[first] = max(longest.get(first, 0), phrase.count(" ") + 1)
        return longest

    @cached_property
    def _near(self) -> dict[str, str]:
        """Two words one slip apart share a shortening. Only words that carry a concept are worth correcting to."""
        targets = [word for word in reversed(self.words) if len(word) > _SHORTEST_CORRECTED and word in self.phrases]
        return {key: word for word in targets for key in _shortenings(word)}


def _shortenings(word: str) -> Iterator[str]:
    yield word
    for index in range(1, len(word)):
        yield word[:index] + word[index + 1 :]
