"""What a sentence asks of the booking desk, judged by its wording alone.

The sentences in `data` are model-written and model-labelled. After changing them, rebuild the weights:

    uv run python -m agents.classifier train bookings/embedded/wording
"""

from functools import cache, lru_cache
from pathlib import Path

from agents.classifier import Classifier

FOLDER = Path(__file__).parent


@lru_cache(maxsize=4096)
def classify(sentence: str) -> dict[str, float]:
    """Each label's probability, likeliest first.

    NEW, UPDATE, CANCEL, TRACE, ROOMING_LIST, ALLOTMENT_HOLD and ALLOTMENT_RELEASE ask for that task. The rest do not:

    PAYMENT      transfers, invoices, deposits and refunds, even where they mention a booking
    QUESTION     questions, requests for a quote or for availability, and chasers
    POSSIBILITY  what may be asked for later
    NEGATION     something is not to be done, or stays as it is
    VAGUE        something is to be done to a booking, but not what
    OTHER        greetings, signatures, auto-replies, policies, reasons, the past, and details with no request
    """
    return _classifier().classify(sentence)


@cache
def _classifier() -> Classifier:
    return Classifier.load(FOLDER)
