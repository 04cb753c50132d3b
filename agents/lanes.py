"""A worker's threads, shared among the queues.

A message for a busy queue is dropped, since the threads that are already on that queue take job after job from the
database until none is due. So a backlog never waits for the broker or the sweeper, and never takes every thread.
"""

import threading
from collections import Counter
from collections.abc import Callable

from django.conf import settings

from agents import jobs

SHARE = 0.4  # Of the threads, for each of today's mail and a backfill. The rest are always free for guests.

_lock = threading.Lock()
_threads: Counter[str] = Counter()
_messages: Counter[str] = Counter()


def drain(queue: str, work_next: Callable[[], bool]) -> None:
    """Call `work_next` until it finds nothing to do, unless the queue has its share of threads already."""
    with _lock:
        _messages[queue] += 1
        if _threads[queue] >= max(1, int(settings.WORKER_THREADS * SHARE)):
            return
        _threads[queue] += 1
    try:
        while not jobs.stopping.is_set():
            seen = _messages[queue]
            # A message that was dropped while this thread looked may be for a job that it did not see.
            if not work_next() and seen == _messages[queue]:
                return
    finally:
        with _lock:
            _threads[queue] -= 1
