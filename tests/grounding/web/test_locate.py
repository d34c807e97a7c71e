"""How `locate` waits, what it takes as a scope, and its async twin."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from data_prep import UigroundError, read_screen
from data_prep.readers.web.html_file import find_browser
from grounding import Grounder, NoMatchError
from tests.word_overlap import WordOverlap

GROUNDER = Grounder(WordOverlap())
NEXT = [" " * 2000, 0.3, "<h1>Loading</h1>", 0.3, "<button>Pay now</button>"]


@pytest.mark.parametrize(
    "start",
    [
        "<a href=/next>Go</a>",
        "<button onclick='setTimeout(() => location = `/next`, 300)'>Go</button>",
        "<button onclick='setTimeout(() => this.outerHTML = `<b>Pay now</b>`, 300)'>Go</button>",
        "<iframe srcdoc='<a href=/next>Go</a>'></iframe>",
    ],
    ids=["link", "late navigation", "late content", "in a frame"],
)
def test_locate_waits_for_what_a_click_brings(visit, site, start):
    site.pages["/next"] = NEXT
    page = visit(start)
    GROUNDER.locate(page, "go").click()
    assert GROUNDER.locate(page, "pay now").inner_text() == "Pay now"


def test_a_likeness_on_a_page_that_is_still_arriving_is_not_taken(visit, site):
    site.pages["/next"] = ["<button>Pay</button>" + " " * 2000, 0.8, "<button>Pay now</button>"]
    page = visit("<a href=/next>Go</a>")
    page.get_by_text("Go").click()
    assert GROUNDER.locate(page, "pay now").inner_text() == "Pay now"


def test_the_timeout_is_the_pages_own_unless_one_is_given(browser):
    with browser.new_page() as page:
        with pytest.raises(NoMatchError, match=r"shows no text.*waited 200 ms"):
            GROUNDER.locate(page, "save", timeout=200)
        page.set_default_timeout(300)
        with pytest.raises(NoMatchError, match="waited 300 ms"):
            GROUNDER.locate(page, "save")
    with pytest.raises(UigroundError, match="has been closed"):
        GROUNDER.locate(page, "save", timeout=0)


def test_a_frame_or_a_locator_narrows_the_search(show):
    page = show("""<table><tr><th>Name<th>Action<tr><td>Ann<td><button id=a>Edit</button>
        <tr><td>Bob<td><button id=b>Edit</button></table>
        <iframe srcdoc='<button id=c>Edit</button>'></iframe>""")
    ann, bob = (page.locator("tr", has_text=name) for name in ("Ann", "Bob"))
    scopes = [ann, bob, page.frames[1], page.frame_locator("iframe"), page.locator("iframe")]
    assert [GROUNDER.locate(s, "edit").get_attribute("id") for s in scopes] == list("abccc")
    assert [e.column_header for e in read_screen(bob).elements] == ["Name", "Action"]
    with pytest.raises(NoMatchError):
        GROUNDER.locate(ann, "Bob", timeout=1)
    with pytest.raises(NoMatchError, match="did not turn up"):
        GROUNDER.locate(page.locator("nav"), "edit", timeout=1)
    with pytest.raises(UigroundError, match="strict mode violation"):
        GROUNDER.locate(page.locator("tr"), "edit", timeout=0)


def test_a_scope_makes_a_page_over_the_limit_readable(show):
    page = show("<p>a" * 10_100 + "<form><button>Save</button></form>")
    assert GROUNDER.locate(page.locator("form"), "save").inner_text() == "Save"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"timeout": -1}, "timeout=-1"), ({"min_probability": 2}, "min_probability=2")],
)
def test_mistaken_arguments(tab, settings, cause):
    with pytest.raises(UigroundError, match=cause):
        GROUNDER.locate(tab, "save", **settings)


def test_the_async_twin(browser, site):
    from playwright.async_api import async_playwright

    site.pages = {"/": "<a href=/next>Go</a>", "/next": NEXT}

    async def pay():
        async with async_playwright() as playwright:
            started = await playwright.chromium.launch(executable_path=find_browser())
            page = await started.new_page()
            await page.goto(site.url)
            await (await GROUNDER.locate_async(page, "go")).click()
            with pytest.raises(UigroundError, match="await locate_async"):
                GROUNDER.locate(page, "pay now")
            with pytest.raises(NoMatchError):
                await GROUNDER.locate_async(page.locator("h1"), "pay now", timeout=1)
            return await (await GROUNDER.locate_async(page, "pay now")).inner_text()

    # The sync browser's event loop has this thread.
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, pay()).result() == "Pay now"
