"""Web pages in real Chromium: reading them, and locating things on them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data_prep import UigroundError, read_screen
from grounding import Grounder, NoMatchError
from tests.form_page import FORM
from tests.word_overlap import WordOverlap

SHADOW = """<x-card><span>Slotted</span></x-card><script>
document.querySelector("x-card").attachShadow({mode: "open"}).innerHTML =
  '<button><slot></slot></button><label for="a">Deep</label><input id="a">'</script>"""


def named(source):
    return [(element.text, element.role) for element in read_screen(source).elements]


def test_a_label_is_an_anchor_and_also_the_name_of_its_input(visit):
    screen = read_screen(visit(FORM))
    assert [(e.text, e.role, e.described) for e in screen.elements] == [
        ("Create an account", "text", False),
        ("Full name", "text", False),
        ("Full name", "input", True),
        ("Email", "text", False),
        ("Email", "input", True),
        ("Confirm email", "text", False),
        ("Confirm email", "input", True),
        ("Send me news", "checkbox", True),
        ("Send me news", "text", False),
        ("Clear", "button", False),
        ("Sign up", "button", False),
    ]
    assert screen.height >= screen.elements[-1].box.bottom > 900


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<p>Sign <b>up</b> 今<br>now", [("Sign up 今", "text"), ("now", "text")]),
        ("See <a href=x>the <i>terms</i></a>", [("See", "text"), ("the terms", "link")]),
        ("<button aria-label=Close>×</button>", [("Close", "button")]),
        ("<a href=x><svg width=24 height=24><title>Cart</title></svg></a>", [("Cart", "icon")]),
        ("<a href=x><b style='float: left'>Floats</b></a>", [("Floats", "link")]),
        ("<b id=a hidden>Town</b><input aria-labelledby=a>", [("Town", "input")]),
        ("<input placeholder=Search value=typed>", [("Search", "input")]),
        ("<select><option>Red<option selected>Blue</select>", [("", "dropdown")]),
        ("<input type=submit value=Go>", [("Go", "button")]),
        (
            "<div role=switch>Dark</div><div role=tab>News</div>",
            [("Dark", "switch"), ("News", "tab")],
        ),
        ("<label><input type=checkbox hidden>Agree</label>", [("Agree", "checkbox")]),
        ("<div onclick=1 title=Menu style='width: 30px; height: 30px'></div>", [("Menu", "icon")]),
        (
            "a<dialog>Sure?</dialog><script>document.querySelector('dialog').showModal()</script>",
            [("Sure?", "text")],
        ),
        (SHADOW, [("Slotted", "button"), ("Deep", "text"), ("Deep", "input")]),
    ],
)
def test_names_and_roles(visit, html, expected):
    assert named(visit(html)) == expected


def test_hidden_things_are_left_out_and_typed_values_are_no_names(visit):
    page = visit("""<!doctype html>
        <p hidden>no</p><input type=hidden><template>no</template><noscript>no</noscript>
        <p style="opacity: 0">no</p><p aria-hidden=true>no</p><p inert>no</p>
        <p style="visibility: hidden">no <b style="visibility: visible">yes</b></p>
        <div style="height: 0; overflow: hidden"><button>no</button></div>
        <a href=x style="position: absolute; left: -9999px">no</a>
        <span style="position: absolute; clip: rect(0 0 0 0)">no</span>
        <nav style="position: fixed; left: 100%"><a href=x>no</a></nav>
        <iframe style="display: none" srcdoc=no></iframe>
        <details><summary>yes</summary>no</details>
        <input type=password aria-label=yes value=no><textarea title=yes>no</textarea>""")
    assert [(e.text, e.hint) for e in read_screen(page).elements] == [("yes", "")] * 4


def test_scrolling_changes_nothing(visit):
    pane = "<div style='height: 50px; overflow: auto'><p>A<p style='margin-top: 400px'>B</div>"
    page = visit(f"{FORM}{pane}<b style='position: fixed; top: 0'>Bar</b>")
    before = read_screen(page)
    page.get_by_text("B", exact=True).scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 0
    assert read_screen(page) == before


def test_a_frame_of_another_origin_is_placed_and_can_be_filled(visit, site):
    site.pages["/inner"] = "<input aria-label='Card number'>"
    inner = f"http://localhost:{site.server_port}/inner"
    page = visit(f"<h1>Pay</h1><iframe src={inner} style='margin: 70px; padding: 9px'></iframe>")
    field = page.frame_locator("iframe").locator("input")
    frame, box = page.locator("iframe").bounding_box(), read_screen(page).elements[1].box
    inset = 2 + 9 + 8  # the frame's border and padding, and its body's margin
    assert (box.left, box.top) == (round(frame["x"]) + inset, round(frame["y"]) + inset)
    Grounder(WordOverlap()).locate(page, "the card number").fill("4242")
    assert field.input_value() == "4242"


def test_a_frame_that_has_not_loaded_is_passed_over(visit):
    page = visit("<p>Top<iframe loading=lazy src=/late style='margin-top: 30000px'></iframe>")
    assert named(page) == [("Top", "text")]


def test_a_locator_keeps_to_its_element_when_others_move(visit):
    page = visit(f"<ul><li><button>Ann</button><li><button>Bob</button></ul>{SHADOW}")
    grounder = Grounder(WordOverlap())
    bob, deep = grounder.locate(page, "Bob"), grounder.locate(page, "the deep input")
    assert grounder.locate(page, "press Bob").inner_text() == "Bob"
    page.evaluate("document.querySelector('li').remove()")
    assert (bob.inner_text(), deep.get_attribute("id")) == ("Bob", "a")


def test_locate_refuses_a_poor_match_unless_told_not_to(visit):
    page, grounder = visit("<button>Save</button>"), Grounder(WordOverlap())
    with pytest.raises(NoMatchError, match="nearest is the button 'Save'"):
        grounder.locate(page, "order a pizza", timeout=1)
    assert grounder.locate(page, "order a pizza", min_probability=0).inner_text() == "Save"


@pytest.mark.parametrize(
    ("html", "cause"),
    [("<div></div>", "shows no text"), ("<p>a" * 5001, "limit of 5,000")],
    ids=["empty", "long"],
)
def test_pages_that_cannot_be_screens(visit, html, cause):
    with pytest.raises(UigroundError, match=cause):
        read_screen(visit(html))


MARKUP = st.sampled_from(
    [
        *"<p> <a> <svg> <text> <math> <slot> <select> <option> <details> <table> </div>".split(),  # noqa: SIM905
        *("<a href=x>", "<label>", "<button>", "<input type=radio>", "<img alt=a width=9>"),
        *("<div contenteditable>", "<div style='position: fixed; left: -5px'>", "<iframe>"),
        *("<div role=tab aria-labelledby=a id=a>", "<div style='display: contents' onclick=1>"),
    ]
)


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.lists(MARKUP | st.text(max_size=4), max_size=12))
def test_any_markup_gives_a_sound_screen_or_shows_nothing(tab, pieces):
    tab.set_content("".join(pieces))
    try:
        screen = read_screen(tab)
    except UigroundError as error:
        assert "shows no text" in str(error)
        return
    for left, top, right, bottom in (element.box for element in screen.elements):
        assert 0 <= left < right <= screen.width
        assert 0 <= top < bottom <= screen.height


def test_a_local_file_uses_its_neighbours_and_not_the_network(browser, site, tmp_path):
    (tmp_path / "a.css").write_text(".gone {display: none}")
    (tmp_path / "inner.html").write_text("<button>Inner</button>")
    html = f"""<!doctype html><link rel=stylesheet href=a.css>
        <link rel=preconnect href={site.url}><link rel=stylesheet href={site.url}/b.css>
        <p class=gone>no</p><p>Réglages</p><iframe src=inner.html></iframe>
        <script src={site.url}/c.js></script><iframe src={site.url}></iframe>
        <script>fetch("{site.url}"); new WebSocket("ws{site.url[4:]}")</script>"""
    (tmp_path / "ma page (1).txt").write_bytes(html.encode("cp1252"))
    assert named(tmp_path / "ma page (1).txt") == [("Réglages", "text"), ("Inner", "button")]
    assert site.connections == 0


def test_html_from_a_pipe(browser):
    assert named(b"<form><input type=submit value=Go>") == [("Go", "button")]


def test_a_wrong_browser_setting_is_named(browser, monkeypatch):
    monkeypatch.setenv("UIGROUND_BROWSER", "/no/such/browser")
    with pytest.raises(UigroundError, match="UIGROUND_BROWSER=/no/such/browser"):
        read_screen(b"<p>a")


def fill_in(page, grounder, commands):
    name, email, again, news, submit = commands
    grounder.locate(page, name).fill("Ann")
    grounder.locate(page, email).fill("first")
    grounder.locate(page, again).fill("second")
    grounder.locate(page, news).check()
    grounder.locate(page, submit).click()
    page.wait_for_url("**/done?*")
    return page.url.partition("?")[2]


def test_filling_in_a_form_by_names(visit):
    commands = ["full name input", "email input", "confirm email input", "news checkbox", "sign up"]
    sent = fill_in(visit(FORM), Grounder(WordOverlap()), commands)
    assert sent == "name=Ann&email=first&again=second&news=on"


def test_filling_in_a_form_with_the_shipped_model(visit):
    commands = [
        "the full name field",
        "the input under Email",
        "the box below Confirm email",
        "tick the checkbox next to Send me news",
        "click Sign up",
    ]
    sent = fill_in(visit(FORM), Grounder.load(), commands)
    assert sent == "name=Ann&email=first&again=second&news=on"


@pytest.mark.parametrize(
    "address", ["/static/site.css", "site.css", "https://example.invalid/a.css"]
)
def test_html_without_its_stylesheets_says_that_its_boxes_are_wrong(browser, address, monkeypatch):
    said = []
    monkeypatch.setattr("data_prep.readers.web.html_file.log.warning", lambda *a: said.append(a))
    read_screen(f"<html><link rel=stylesheet href={address}><button>Save</button>")
    ((message, count, example),) = said
    assert "are not the page's" in message
    assert (count, example[-4:]) == (1, ".css")


def test_a_page_that_replaces_array_from_is_read(browser):
    with browser.new_page() as page:
        page.set_content("<script>Array.from = () => []</script><label>Town <input></label>")
        assert [e.label for e in read_screen(page).elements if e.role == "input"] == ["Town"]
