"""Running out of memory, as one plain message. This needs no torch."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from data_prep import UigroundError

_ADVICE = (
    "free some, or ask for less at once, such as a smaller model, batch or limit; a GPU's work may"
    " fit on the CPU, with device=cpu or ACCELERATE_USE_CPU=1"
)
# torch has a class for only some of these.
_SIGNS = re.compile("out of memory|DefaultCPUAllocator|bad_alloc|_ALLOC_FAILED")


def is_out_of_memory(error: BaseException) -> bool:
    return isinstance(error, MemoryError) or (
        isinstance(error, RuntimeError) and bool(_SIGNS.search(str(error)))
    )


@contextmanager
def explaining_memory(advice: str = _ADVICE) -> Iterator[None]:
    """Every verb runs within this; use it again only to give better advice."""
    try:
        yield
    except Exception as error:
        if is_out_of_memory(error):
            raise UigroundError(f"out of memory; {advice}") from error
        raise
