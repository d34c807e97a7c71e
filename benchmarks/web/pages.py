"""The benchmark's pages, open in a browser."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml
from playwright.sync_api import Browser, BrowserContext, Page

from benchmarks.web.apps import ADDRESS, HOST, serving

PAGES = yaml.safe_load((Path(__file__).parent / "pages.yaml").read_text(encoding="utf-8"))
LOOPBACK_ONLY = (f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}", "--no-proxy-server")
_SETTLE_MS = 1500


@contextmanager
def visit(browser: Browser, app: str, work: Path) -> Iterator[Iterator[tuple[str, Page]]]:
    """Each page of an application in its state, with its name."""
    with (
        serving(app, work),
        browser.new_context(
            base_url=ADDRESS,
            viewport={"width": 1366, "height": 900},
            locale="en-US",
            timezone_id="UTC",
        ) as context,
    ):
        context.set_default_timeout(90_000)
        yield _pages(context, app)


def _pages(context: BrowserContext, app: str) -> Iterator[tuple[str, Page]]:
    for name, steps in PAGES[app].items():
        page = context.new_page()
        for method, *arguments in steps:
            getattr(page, method)(*arguments)
        page.wait_for_timeout(_SETTLE_MS)
        yield name, page
        page.close()
