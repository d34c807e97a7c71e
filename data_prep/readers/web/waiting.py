"""Reading a page again and again, across navigations, until an element turns up."""

import math
import re
from collections.abc import Callable
from time import monotonic
from typing import Any, NamedTuple

from data_prep.errors import UigroundError
from data_prep.readers.web.calls import answer
from data_prep.readers.web.page import NotFoundError, Reader, unreadable
from data_prep.screen import Screen

PLAYWRIGHT_TIMEOUT = 30_000
# All times are in milliseconds, as Playwright's are.
_PAUSE, _LONGEST_PAUSE = 50, 500
# A busy browser needs some time to answer at all, however short the timeout.
_LEAST_WAIT_FOR_LOCATOR, _LEAST_WAIT_FOR_PAGE = 1000, 10_000
# How long a choice must stay the same before it is taken, by `document.readyState`.
_SETTLING_TIME = {"loading": 5000, "interactive": 1000, "complete": 500}
_LASTING_ERROR = re.compile(
    "has been closed|crashed|Frame was detached|strict mode violation|while parsing|Unknown engine"
)


class Choice(NamedTuple):
    element: int
    is_sure: bool
    """If not, the page gets a moment to show something better."""


async def wait_for(scope: Any, choose: Callable[[Screen], Choice], timeout: float | None) -> Any:
    """A locator for what `choose` picks in a page, frame or locator of either interface.

    `choose` raises `NotFoundError` to be asked again. The last one is raised when time runs out.
    """
    from playwright.sync_api import Error, TimeoutError

    root = scope if hasattr(scope, "element_handle") else scope.locator(":root")
    least = _LEAST_WAIT_FOR_LOCATOR if root is scope else _LEAST_WAIT_FOR_PAGE
    timeout = _default_timeout(root.page) if timeout is None else timeout
    deadline = _now() + (timeout or math.inf)
    held, since, pause = None, 0.0, _PAUSE
    while True:
        reader = Reader()
        try:
            patience = max(deadline - _now(), least) if timeout else 0
            taken = await reader.read(root, patience)
            index, is_sure = choose(taken.screen)
            element = taken.screen.elements[index]
            if held != (chosen := (element.text, element.role, reader.ready_state)):
                held, since = chosen, _now()
            is_due = _now() >= min(since + _SETTLING_TIME[reader.ready_state], deadline)
            if is_due or (is_sure and reader.ready_state == "complete"):
                reader.warn_of_unloaded_frames()
                return await taken.mark(index)
        except TimeoutError as error:
            cause = str(error).splitlines()[0]
            raise NotFoundError(f"the scope or its element did not turn up: {cause}") from error
        except Error as error:
            if _LASTING_ERROR.search(error.message) or _now() >= deadline:
                raise unreadable(error) from error
            held = None
        except NotFoundError as error:
            if _now() >= deadline:
                reader.warn_of_unloaded_frames()
                raise NotFoundError(f"{error} (waited {timeout:g} ms)") from None
            held = None
        finally:
            await reader.release()
        await _sleep(root.page, min(pause, max(deadline - _now(), 0)))
        pause = min(2 * pause, _LONGEST_PAUSE)


def check_timeout(timeout: float | None) -> None:
    if timeout is not None and not (isinstance(timeout, int | float) and 0 <= timeout < 2**31):
        raise UigroundError(f"timeout={timeout!r} must be a number of milliseconds, or 0 for none")


async def _sleep(page: Any, milliseconds: float) -> None:
    """Unlike `time.sleep`, this lets the user's routes and event handlers run."""
    from playwright.sync_api import Error

    try:
        await answer(page.wait_for_timeout(milliseconds))
    except Error as error:
        raise unreadable(error) from error


def _default_timeout(page: Any) -> float:
    """What `set_default_timeout` was given. Playwright has no public way to ask."""
    try:
        return float(page._impl_obj._timeout_settings.timeout(None))
    except AttributeError:
        return PLAYWRIGHT_TIMEOUT


def _now() -> float:
    return 1000 * monotonic()
