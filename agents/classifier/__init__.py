"""A small sentence classifier for any set of labels: linear, offline, and pure Python once it is trained.

`python -m agents.classifier train FOLDER` turns FOLDER/data into FOLDER/weights.bin, and `Classifier.load(FOLDER)`
reads that back. `agents.classifier.corpus` describes the data.
"""

from agents.classifier.model import Classifier, WeightsError

__all__ = ["Classifier", "WeightsError"]
