"""One body of code for both of Playwright's interfaces.

Code that talks to a page is written as coroutines that pass each call through `answer`. With the
sync interface nothing in them ever waits for an event loop, so `run_now` can run them.
"""

from collections.abc import Coroutine
from inspect import isawaitable, iscoroutinefunction
from typing import Any, TypeVar

Result = TypeVar("Result")


async def answer(call: Any) -> Any:
    """The result of a Playwright call, whichever interface it was made on."""
    return await call if isawaitable(call) else call


def run_now(work: Coroutine[Any, Any, Result]) -> Result:
    try:
        work.send(None)
    except StopIteration as finished:
        result: Result = finished.value
        return result
    raise RuntimeError("a call on a sync page waited for an event loop")


def is_async(scope: Any) -> bool:
    """Whether a page, frame or locator comes from `playwright.async_api`."""
    return iscoroutinefunction(scope.locator(":root").evaluate)
