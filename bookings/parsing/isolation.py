"""Runs a library in a child process, the one way to stop it on time from any thread, and to survive its crash."""

import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from typing import TypeVar

from msgspec import Raw, msgpack

from bookings.parsing.budget import Budget, Unreadable, cause, megabytes
from bookings.parsing.message import Limits

T = TypeVar("T")
_MEMORY = 2 * 2**30
_CHILD = f"import sys; sys.path.insert(0, sys.argv[1]); from {__name__} import serve; serve()"


def run_isolated(function: str, data: bytes, budget: Budget, result_type: type[T]) -> T:
    """Call `module:function` with the data and what is left of the budget."""
    budget.check_time()
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-c", _CHILD, str(Path(__file__).parents[2])],
            input=msgpack.encode((function, data, replace(budget.limits, seconds=float(budget.limits.seconds)))),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # Libraries' warnings quote the content.
            timeout=budget.seconds_left(),
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise budget.out_of_time() from None
    except (subprocess.CalledProcessError, OSError):
        raise Unreadable("the reader stopped before the end of the file") from None
    problem, result = msgpack.decode(child.stdout, type=tuple[str, Raw])
    if problem:
        raise Unreadable(problem)
    return msgpack.decode(result, type=result_type)


def serve() -> None:
    function, data, limits = msgpack.decode(sys.stdin.buffer.read(), type=tuple[str, bytes, Limits])
    answer, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(ImportError, ValueError, OSError):  # Not every system has these limits.
        import resource

        resource.setrlimit(resource.RLIMIT_CPU, (int(limits.seconds) + 2,) * 2)  # In case the parent dies.
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    try:
        reply = "", resolve_name(function)(data, Budget(limits))
    except MemoryError:
        reply = f"reading needs more than the limit of {megabytes(_MEMORY)} of memory", None
    except Exception as error:
        reply = cause(error), None
    answer.write(msgpack.encode(reply))
    answer.flush()
