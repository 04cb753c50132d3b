"""Fits a classifier by logistic regression. Needs the development dependencies, which nothing else here does."""

from collections import Counter, defaultdict
from typing import Any

import numpy as np
from opencc import OpenCC
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import StratifiedKFold
from sklearn.utils.extmath import softmax
from threadpoolctl import threadpool_limits

from agents.classifier.corpus import Corpus, CorpusError
from agents.classifier.features import extract
from agents.classifier.lexicon import Lexicon
from agents.classifier.model import Classifier, damping
from agents.classifier.text import is_word, tokenise

_FOLDS = 3
_INVERSE_PENALTY = 20
# By kind of feature. A heavier kind is penalised less, so the fit leans on concepts before particular words.
_EMPHASIS = {"c": 2.5, "o": 1.0, "p": 0.7, "s": 1.0, "t": 0.7, "w": 1.0, "b": 0.8, "l": 0.7}
_CHINESE_CHARACTERS = range(0x4E00, 0xA000)
_LARGEST_BYTE = 127


def train(corpus: Corpus) -> Classifier:
    _check_labels(corpus)
    lexicon = build_lexicon(corpus)
    sentences = [extract(example.sentence, lexicon) for example in corpus.examples]
    labels = np.array([example.label for example in corpus.examples])
    features, matrix = _vectorise(sentences)
    # One thread adds in one order, so that the same data gives the same weights.
    with threadpool_limits(1):
        sharpness = _calibrate(matrix, labels)
        fitted = _fit(matrix, labels)
    weights = _for_each_label(fitted.coef_.T) * np.array([[_EMPHASIS[feature[0]]] for feature in features])
    step = np.abs(weights).max() / _LARGEST_BYTE
    return Classifier(
        labels=fitted.classes_.tolist(),
        lexicon=lexicon,
        features=features,
        weights=np.rint(weights / step).astype(np.int8).tobytes(),
        scale=round(float(step * sharpness), 6),
        bias=(_for_each_label(fitted.intercept_[None])[0] * sharpness).round(4).tolist(),
        fingerprint=corpus.fingerprint,
    )


def build_lexicon(corpus: Corpus) -> Lexicon:
    simplify = OpenCC("t2s").convert
    fold = {code: simple for code in _CHINESE_CHARACTERS if (simple := simplify(chr(code))) != chr(code)}
    phrases: dict[str, dict[str, None]] = defaultdict(dict)
    for concept, synonyms in corpus.concepts.items():
        for synonym in synonyms:
            phrases[" ".join(tokenise(synonym, fold))][concept] = None
    texts = [*(example.sentence for example in corpus.examples), *phrases]
    words = Counter(token for text in texts for token in tokenise(text, fold) if is_word(token))
    return Lexicon(
        fold=fold,
        phrases={phrase: tuple(concepts) for phrase, concepts in phrases.items()},
        words=[word for word, _ in words.most_common()],
    )


def _check_labels(corpus: Corpus) -> None:
    counts = Counter(example.label for example in corpus.examples)
    if len(counts) < 2:
        raise CorpusError("Training needs at least two labels")
    if scarce := sorted(label for label, count in counts.items() if count < _FOLDS):
        raise CorpusError(f"Each label needs at least {_FOLDS} sentences; too few for {', '.join(scarce)}")


def _vectorise(sentences: list[set[str]]) -> tuple[list[str], Any]:
    """Features seen only once are dropped: they triple the file and mostly memorise their sentence."""
    counts = Counter(feature for features in sentences for feature in features)
    kept = (sorted(feature for feature in features if counts[feature] > 1) for features in sentences)
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform(
        {feature: _EMPHASIS[feature[0]] * damping(len(features)) for feature in features} for features in kept
    )
    return vectoriser.feature_names_, matrix


def _fit(matrix: Any, labels: Any) -> Any:
    return LogisticRegression(C=_INVERSE_PENALTY, solver="newton-cg", tol=1e-5).fit(matrix, labels)


def _calibrate(matrix: Any, labels: Any) -> float:
    """The factor on the scores that best predicts the labels of sentences left out of the fit."""
    scores = np.zeros((len(labels), len(set(labels))))
    # Unshuffled folds keep neighbouring lines, which are often alike, on one side.
    for seen, unseen in StratifiedKFold(_FOLDS).split(matrix, labels):
        fitted = _fit(matrix[seen], labels[seen])
        scores[unseen] = _for_each_label(matrix[unseen] @ fitted.coef_.T + fitted.intercept_)
    return float(min(np.arange(0.5, 2.01, 0.05), key=lambda factor: log_loss(labels, softmax(scores * factor))))


def _for_each_label(columns: Any) -> Any:
    """With two labels, scikit-learn gives only the second one's column."""
    return np.hstack([-columns / 2, columns / 2]) if columns.shape[1] == 1 else columns
