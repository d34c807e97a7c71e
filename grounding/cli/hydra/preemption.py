"""Saving before submitit requeues a job, and outliving the SIGTERM that may come first.

Slurm sends SIGTERM both to pre-empt a job and to cancel it. Only a pre-empted job, or one near its
time limit, also gets submitit's warning signal, so only that signal requeues.
"""

import logging
import os
import signal
from collections.abc import Callable
from time import sleep
from typing import Any, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

# Slurm sends the two signals together, in either order.
_SECONDS_FOR_THE_WARNING = 10


def surviving_preemption(attempt: Callable[[], T]) -> T:
    """Run `attempt`, which saves and exits on SIGTERM, and goes on from there when called again."""
    if "SUBMITIT_EXECUTOR" not in os.environ:
        return attempt()
    warning = getattr(signal, f"SIG{os.environ.get('SUBMITIT_PREEMPT_SIGNAL', 'USR2')}")
    requeue: Any = signal.getsignal(warning)
    ignore, process = signal.getsignal(signal.SIGTERM), os.getpid()
    warned = False

    def stop(number: int, frame: Any) -> None:
        nonlocal warned
        if warned or os.getpid() != process:  # a loader's workers inherit this handler
            return
        if signal.getsignal(signal.SIGTERM) == ignore:  # nothing is waiting to save
            requeue(number, frame)
        else:
            warned = True
            signal.raise_signal(signal.SIGTERM)

    signal.signal(warning, stop)
    try:
        while True:
            try:
                return attempt()
            except SystemExit as stopped:
                if warned or stopped.code != 128 + signal.SIGTERM:
                    raise
            log.info("saved on SIGTERM; going on unless the job is requeued or killed")
            sleep(_SECONDS_FOR_THE_WARNING)
    finally:
        signal.signal(warning, requeue)
        if warned:
            requeue(warning, None)
