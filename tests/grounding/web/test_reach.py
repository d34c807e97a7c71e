"""What is in front, and whether a tap at an element's point reaches it."""

from collections import Counter

import pytest

from data_prep import read_screen
from data_prep.readers.web import snapshot

PAGE = "<h1>Files</h1><button>Open</button><p style='margin-top: 2000px'><a href=x>Terms</a>"
VEIL = "position: fixed; inset: 0; background: #0006"
PANEL = "position: fixed; left: 400px; top: 200px; width: 300px; background: white"
LOG_TAPS = "<script>onclick = (event) => top.tapped = event.target.textContent</script>"


def texts(page):
    return [element.text for element in read_screen(page).elements]


def tap(page, text):
    """What a real click at the element's point lands on."""
    (element,) = (e for e in read_screen(page).elements if e.text == text)
    x, y = element.box.centre
    page.evaluate("window.tapped = null")
    page.mouse.click(x, y - page.evaluate("scrollY"))
    return page.evaluate("window.tapped")


@pytest.mark.parametrize(
    "modal",
    [
        f"<div style='{VEIL}'><div style='{PANEL}'><p>Sure?</p><button>Yes</button></div></div>",
        f"<div aria-hidden=true style='{VEIL}'></div>"
        f"<div style='{PANEL}'><p>Sure?</p><button>Yes</button></div>",
        f"<div role=dialog aria-modal=true style='{PANEL}'><p>Sure?</p><button>Yes</button></div>",
        f"<div style='{VEIL}; overflow: auto'><div style='background: white; margin: 99px'>"
        "<p>Sure?</p><button style='margin-top: 1500px'>Yes</button></div></div>",
        f"<div role=dialog aria-modal=true style='{VEIL}; z-index: 2'><p>Sure?</p>"
        "<button>Yes</button></div>"
        f"<div role=dialog aria-modal=true style='{VEIL}; z-index: 1'><button>No</button></div>",
        "<dialog id=a><p>Sure?</p><button>Yes</button></dialog><dialog id=b><button>No</button>"
        "</dialog><script>b.showModal(); a.showModal()</script>",
        f"<style>body::after {{content: ''; {VEIL}}}</style>"
        f"<div style='{PANEL}; z-index: 1'><p>Sure?</p><button>Yes</button></div>",
        f"<div>Ann <button>Drop</button></div><div style='{VEIL}'></div>"
        f"<div style='{PANEL}'><p>Sure?</p><button>Yes</button></div>",
    ],
    ids=["nested", "siblings", "declared", "long", "two", "two native", "pseudo", "like a row"],
)
def test_only_the_top_modal_counts(show, modal):
    screen = read_screen(show(PAGE + modal))
    assert [e.text for e in screen.elements] == ["Sure?", "Yes"]
    assert {screen.path(e)[0].role for e in screen.elements} == {"dialog"}


def test_a_list_that_a_modal_opens_elsewhere_counts(show):
    page = show(f"""{PAGE}<div style='{VEIL}'><div role=dialog aria-modal=true style='{PANEL}'>
        <button>Size</button></div></div>
        <div role=listbox style='position: absolute; top: 230px; left: 400px'><p role=option>Big""")
    assert texts(page) == ["Size", "Big"]


@pytest.mark.parametrize(
    "other",
    [
        f"<div style='{VEIL}; pointer-events: none'></div>",
        f"<div style='{VEIL}; z-index: -1'></div>",
        f"<div role=dialog aria-modal=true style='{VEIL}; visibility: hidden'></div>",
        "<div role=dialog aria-modal=true style='position: fixed; inset: auto 0 0; height: 90px;"
        "background: white'></div>",
    ],
    ids=["lets taps through", "background", "closed", "cookie bar"],
)
def test_what_blocks_nothing_hides_nothing(show, other):
    assert texts(show(PAGE + other)) == ["Files", "Open", "Terms"]


def test_a_sheet_hides_only_what_lies_behind_it(show):
    counts = Counter()
    page = show("""<button>Top</button><button style='position: absolute; top: 600px'>Low</button>
        <div style='position: fixed; inset: 400px 0 0; background: white'><button>Share</button>""")
    assert [e.text for e in read_screen(page, counts).elements] == ["Top", "Share"]
    assert counts == {"covered elements dropped": 1}


def test_slivers_are_left_out(show):
    page = show("""<p>Seen<div style='height: 2px; overflow: hidden'><button>a</button></div>
        <button style='width: 2px; padding: 0; border: 0; overflow: hidden'>b</button>
        <button style='position: fixed; top: calc(100% - 2px)'>c</button>""")
    assert texts(page) == ["Seen"]


def test_under_a_bar_the_point_is_on_what_shows_and_the_rest_can_be_scrolled_to(show):
    rows = "".join(f"<button style='display: block; height: 60px'>{n}</button>" for n in range(30))
    page = show(f"""{LOG_TAPS}<body style='margin: 0'>
        <div style='position: sticky; top: 0; height: 100px; background: white'></div>{rows}""")
    page.evaluate("scrollTo(0, 100)")
    assert tap(page, "1") == "1"
    assert texts(page) == [str(n) for n in range(30)]


def test_points_in_scaled_frames_and_on_links_that_wrap(show):
    inner = f"{LOG_TAPS}<button style='margin: 200px'>Deep</button>"
    middle = f'<iframe width=600 height=500 style="zoom: 1.2" srcdoc="{inner}"></iframe>'
    page = show(f"""{LOG_TAPS}<p style='width: 30ch; font: 16px/2 monospace'>
        aaaaaaaaaaaaaaaaaaaaaaaa <a href=#>two lines</a></p>
        <div style='transform: scale(.6, .5)'>
        <iframe width=900 height=700 style='border: 30px solid'></iframe></div>""")
    page.locator("iframe").evaluate("(frame, html) => frame.srcdoc = html", middle)
    page.frame_locator("iframe").frame_locator("iframe").get_by_text("Deep").wait_for()
    assert (tap(page, "Deep"), tap(page, "two lines")) == ("Deep", "two lines")


@pytest.mark.parametrize(
    "style",
    [
        "direction: rtl",
        "flex-direction: row-reverse",
        "flex-direction: column-reverse; height: 300px",
    ],
)
def test_content_at_negative_scroll_positions(show, style):
    buttons = "".join(f"<button style='flex: 0 0 200px'>{n}</button>" for n in range(12))
    page = show(f"{LOG_TAPS}<div style='display: flex; overflow: auto; {style}'>{buttons}</div>")
    assert texts(page) == [str(n) for n in range(12)]
    assert tap(page, "0") == "0"


@pytest.mark.parametrize(
    "style",
    [
        ".tools {opacity: 0} li:hover .tools {opacity: 1}",
        ".tools {visibility: hidden} @media screen {li:hover > .tools {visibility: visible}}",
        ".tools {display: none; li:hover & {display: inline}}",
        "li:not(:hover) .tools {display: none}",
    ],
)
def test_controls_that_show_on_hover_can_be_pressed(show, style):
    rows = (f"<li>{n} <span class=tools>tip <button>Drop {n}</button></span>" for n in "ab")
    page = show(f"{LOG_TAPS}<style>{style}</style><ul>{''.join(rows)}</ul>")
    before = page.content()
    with snapshot(page) as taken:
        found = [element.text for element in taken.screen.elements]
        assert (sorted(found), page.content()) == (["Drop a", "Drop b", "a", "b"], before)
        taken.locator(found.index("Drop b")).click()
    assert page.evaluate("tapped") == "Drop b"
    page.mouse.move(900, 700)
    assert tap(page, "Drop a") == "Drop a"


def test_a_saved_page_has_its_hover_rules_in_a_file_beside_it(browser, tmp_path):
    (tmp_path / "a.css").write_text("button {display: none} p:hover button {display: inline}")
    (tmp_path / "a.html").write_text("<link rel=stylesheet href=a.css><p>a <button>Drop</button>")
    assert texts(tmp_path / "a.html") == ["a", "Drop"]


def test_a_menu_that_opens_on_hover_is_listed_once_it_is_open(show):
    page = show("""<style>ul {display: none; position: fixed} div:hover ul {display: block}</style>
        <div><a href=x>More</a><ul><li><a href=x>Help</a></ul></div>""")
    assert texts(page) == ["More"]
    page.get_by_text("More").hover()
    assert texts(page) == ["More", "Help"]


def test_things_to_press_inside_a_drawing(show):
    page = show("""<svg width=400 height=99><a xlink:href=x><text y=30>North</text></a>
        <g role=button aria-label=South><circle cx=150 cy=50 r=40 /></g>
        <g onclick=1><title>West</title><rect x=250 width=90 height=90 /></g></svg>""")
    assert [(e.text, e.role) for e in read_screen(page).elements] == [
        ("North", "link"),
        ("South", "button"),
        ("West", "button"),
    ]


def test_the_captions_of_a_diagram_are_elements_and_those_of_a_picture_are_not(show):
    captions = "<g><text y=30>North</text></g><g><text y=70>South</text></g></svg>"
    page = show(f"<svg width=200>{captions}<svg width=200 role=img aria-label=Map>{captions}")
    assert texts(page) == ["North", "South", "Map"]


def test_the_pointer_goes_to_an_ancestor_that_shows(show):
    page = show(f"""{LOG_TAPS}<style>p {{visibility: hidden}} li:hover b {{visibility: visible}}
        </style><li>Row<p><b><button>Copy</button></b>""")
    with snapshot(page) as taken:
        taken.locator(1).click()
    assert page.evaluate("tapped") == "Copy"


def test_an_icon_that_shows_on_hover_is_part_of_its_button(show):
    page = show("""<style>button {cursor: pointer; width: 30px; height: 30px} i {display: none}
        li:hover i {display: block; height: 9px}</style>
        <li>Row <button><i class='fa fa-eye'></i></button>""")
    assert texts(page) == ["Row", "eye"]


def test_an_icon_with_its_own_handler_in_a_row_that_takes_taps(show):
    page = show("""<div style='cursor: pointer'>Row
        <i class='fa fa-trash' onclick=1 style='padding: 9px'></i></div>""")
    assert texts(page) == ["Row", "trash"]
