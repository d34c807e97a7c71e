"""Ctrl-C in the middle of a training run."""

import signal
from contextlib import contextmanager

import pytest

from grounding.training.update import Updater


@contextmanager
def interrupted_after_three_steps():
    backward = Updater.backward

    def interrupt(updater, share, step):
        if step == 2:
            signal.raise_signal(signal.SIGINT)
        return backward(updater, share, step)

    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit, match="130"):
        patch.setattr(Updater, "backward", interrupt)
        yield
