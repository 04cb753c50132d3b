"""Trains a sentence classifier, or scores one on labelled sentences."""

import argparse
from pathlib import Path

from agents.classifier.corpus import CorpusError, read_corpus, read_examples
from agents.classifier.model import WEIGHTS, Classifier, WeightsError
from agents.classifier.scoring import answer, report


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m agents.classifier", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("train", help=f"rebuild FOLDER/{WEIGHTS} from FOLDER/data").add_argument("folder", type=Path)
    scorer = commands.add_parser("score", help="score FOLDER's weights on SENTENCES/<language>/<LABEL>.txt")
    scorer.add_argument("folder", type=Path)
    scorer.add_argument("sentences", type=Path)
    scorer.add_argument("--mistakes", action="store_true", help="list the sentences that it gets wrong")
    options = parser.parse_args(argv)
    try:
        if options.command == "train":
            _train(options.folder)
        else:
            _score(options.folder, options.sentences, options.mistakes)
    except (CorpusError, WeightsError) as error:
        parser.exit(1, f"{error}\n")


def _train(folder: Path) -> None:
    # Imported late, so that scoring works without the development dependencies.
    from agents.classifier.training import train

    corpus = read_corpus(folder)
    classifier = train(corpus)
    classifier.save(folder)
    print(f"Wrote {folder / WEIGHTS}: {len(corpus.examples)} sentences, {len(classifier.features)} features")


def _score(folder: Path, sentences: Path, mistakes: bool) -> None:
    answers = answer(Classifier.load(folder), read_examples(sentences))
    print("\n".join(report(answers)))
    for each in answers:
        if mistakes and not each.right:
            print(f"{each.example.label} read as {each.label} ({each.probability:.2f}): {each.example.sentence}")


if __name__ == "__main__":
    main()
