"""What controls are called, and what state they are in."""

import pytest

from data_prep import ElementState, read_screen

SVG = "<svg width=20 height=20><path d='M0 0h20v20z'/></svg>"
GLYPH = "<style>i::before {content: '\\f101'; display: inline-block; width: 16px}</style>"
POINTER = "style='cursor: pointer; display: inline-block'"
BOX = "style='width: 200px; height: 30px; border: 1px solid'"


def controls(page):
    return [element for element in read_screen(page).elements if element.role != "text"]


@pytest.mark.parametrize(
    ("html", "text", "role"),
    [
        (
            "<label>Email <b aria-hidden=true>*</b><p hidden>Invalid</p><input></label>",
            "Email",
            "input",
        ),
        ("<p id=a hidden>Old <b>town</b></p><input aria-labelledby=a>", "Old town", "input"),
        ("<label>Every <input value=7> days</label>", "Every days", "input"),
        ("<a href=x><img alt=Home style='display: block; width: 90px'></a>", "Home", "link"),
        ("<style>a::after {content: 'Next'}</style><a href=x></a>", "Next", "icon"),
        (f"{GLYPH}<button><i class='bi bi-zoom-in'></i></button>", "zoom in", "icon"),
        (f"{GLYPH}<a href=x><i class='fas fa-fw fa-lg fa-bell'></i></a>", "bell", "icon"),
        (f"{GLYPH}<i class='mdi mdi-pencil' aria-hidden=true onclick=1></i>", "pencil", "icon"),
        (f"{GLYPH}<button><i class='fa fa-rotate-90 fa-beat fa-key'></i></button>", "key", "icon"),
        (f"{GLYPH}<button><i class='oi oi-pencil'></i></button>", "pencil", "icon"),
        (f"{GLYPH}<button><i class='ki-duotone ki-gear'></i></button>", "gear", "icon"),
        (f"{GLYPH}<button><i class='trash icon'></i></button>", "trash", "icon"),
        (f"<button uk-tooltip='title: Pin; pos: top'>{SVG}</button>", "Pin", "icon"),
        ("<div role=group aria-label=Town><input></div>", "Town", "input"),
        ("<div><input placeholder=' '><label>Town</label></div>", "Town", "input"),
        ("<button><span class=material-icons>undo</span></button>", "undo", "icon"),
        (
            "<button><svg width=20 height=20><use xlink:href='s.svg#ic_share' /></svg></button>",
            "share",
            "icon",
        ),
        (
            "<button><svg width=9 height=9 data-testid=AddCardIcon></svg></button>",
            "add card",
            "icon",
        ),
        ("<a href=x><img src=img/print.png width=20 height=20></a>", "print", "icon"),
        (f"<button data-bs-original-title=Pin>{SVG}</button>", "Pin", "icon"),
        (f"<button data-tippy-content='Mute all'>{SVG}</button>", "Mute all", "icon"),
        (f"<p>a <span title=Archive><button>{SVG}</button></span>", "Archive", "icon"),
        (f"<button>{SVG}<span hidden>Redo</span></button>", "Redo", "icon"),
        (f"<div {POINTER} aria-label=Crop><span>{SVG}</span></div>", "Crop", "icon"),
        (f"<div {POINTER} title=Dismiss>×</div>", "Dismiss", "button"),
        (f"<div contenteditable {BOX}><p data-placeholder=Notes><br></div>", "Notes", "input"),
        (
            "<div style='position: relative'><div contenteditable style='height: 60px'></div>"
            "<div style='position: absolute; top: 0; pointer-events: none'>Say hello</div></div>",
            "Say hello",
            "input",
        ),
        ("<button class=btn-close style='width: 20px; height: 20px'></button>", "close", "icon"),
        ("<style>label::after {content: ' *'}</style><label>Age<input></label>", "Age *", "input"),
        ("<div>Town:</div><input placeholder=Leeds>", "Town:", "input"),
        ("<p>Welcome back</p><input placeholder=Username>", "Username", "input"),
        ("<h2>Sign in</h2><input type=password>", "password", "input"),
    ],
)
def test_a_control_is_named_by_what_a_person_goes_by(show, html, text, role):
    assert [(e.text, e.role) for e in controls(show(html))] == [(text, role)]


@pytest.mark.parametrize(
    "html",
    [
        "<input value=typed>",
        "<textarea>typed</textarea>",
        "<input title=typed value=typed>",
        "<div contenteditable><a href=x>typed</a></div>",
        "<iframe srcdoc='<p>typed</p><script>document.designMode = `on`</script>'></iframe>",
        "<input role=combobox value=typed>",
        "<input list=a value=typed><datalist id=a><option>b</datalist>",
        "<div role=combobox><input value=typed></div>",
        "<div contenteditable><p>typed</div>",
        "<div contenteditable role=combobox>typed</div>",
        "<div role=textbox>typed</div>",
        "<label>Note <div contenteditable>typed</div> <input></label>",
        "<input id=a value=typed aria-labelledby=a><button aria-labelledby=a>Go</button>",
        "<ul><li><input value=typed> <button>Go</button></ul>",
        "<table><tr><th><div contenteditable>typed</div><th>b<tr><td><input><td>c</table>",
    ],
)
def test_what_was_typed_is_a_value_and_never_a_name(show, html):
    screen = read_screen(show(html))
    assert "typed" in [element.state.value for element in screen.elements]
    names = [(e.text, e.hint, e.label, e.column_header) for e in screen.elements]
    assert "typed" not in f"{names} {screen.containers}"


@pytest.mark.parametrize(
    "html",
    [
        "<input type=password value=hunter2>",
        "<input type=password role=combobox value=hunter2>",
        "<label>Password <input value=hunter2></label>",
        "<input autocomplete=new-password value=hunter2>",
        "<input name=user_pwd value=hunter2>",
        "<input id=loginPass value=hunter2>",
        "<input class=password-input value=hunter2>",
        "<label>Mot de passe <input value=hunter2></label>",
        "<input type=password title=hunter2 value=hunter2>",
        "<table><tr><th>User<th>PIN<tr><td>ann<td><input value=hunter2></table>",
        "<input type=password><p style='-webkit-text-security: disc'>hunter2",
        "<div contenteditable aria-label=Password><a href=x>hunter2</a></div>",
        "<input style='-webkit-text-security: disc' value=hunter2>",
        "<div contenteditable style='-webkit-text-security: disc'>hunter2</div>",
        "<label><input type=checkbox>Use <input type=password value=hunter2></label>",
    ],
)
def test_a_password_is_never_read(show, html):
    screen = read_screen(show(html))
    assert "hunter2" not in repr(screen)
    assert [e.state.value for e in screen.elements if e.role == "input"] == [None]


def test_state(show):
    page = show("""<input aria-label=a><input aria-label=b disabled>
        <fieldset disabled><button>c</button></fieldset>
        <input type=checkbox aria-label=d checked><div role=checkbox aria-checked=mixed>e</div>
        <div role=tablist><b role=tab aria-selected=true>f</b> <b role=tab>g</b></div>
        <details open><summary>h</summary></details><button aria-expanded=false>i</button>
        <select aria-label=j><option>Red<option selected>Blue</select>
        <input type=range aria-label=k value=30><button aria-pressed=true>l</button><p>m""")
    page.get_by_label("a").fill("Ann")
    usable = {"enabled": True, "focused": False}
    assert {e.text: e.state for e in read_screen(page).elements} == {
        "a": ElementState(enabled=True, focused=True, value="Ann"),
        "b": ElementState(enabled=False, focused=False, value=""),
        "c": ElementState(enabled=False, focused=False),
        "d": ElementState(checked=True, **usable),
        "e": ElementState(**usable),
        "f": ElementState(checked=True, **usable),
        "g": ElementState(checked=False, **usable),
        "h": ElementState(expanded=True, **usable),
        "i": ElementState(expanded=False, **usable),
        "j": ElementState(value="Blue", **usable),
        "k": ElementState(value="30", **usable),
        "l": ElementState(checked=True, **usable),
        "m": ElementState(),
    }


TRACK = "<span style='position: absolute; inset: 0; background: grey'></span>"
SWITCH = "style='position: relative; display: inline-block; width: 44px; height: 22px'"
CUT = "style='position: absolute; width: 1px; height: 1px; clip: rect(0 0 0 0)'"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (
            f"<p>Dark <label {SWITCH}><input type=checkbox checked hidden>{TRACK}</label>",
            ("switch", "Dark", True, None),
        ),
        (
            f"<input type=checkbox id=a {CUT}><label for=a {SWITCH}></label> Dark",
            ("switch", "Dark", False, None),
        ),
        (
            "<div style='display: flex; align-items: center'><div><b>Dark</b><br>Restful</div>"
            f"<label {SWITCH}><input type=checkbox style='opacity: 0'>{TRACK}</label></div>",
            ("switch", "Dark", False, None),
        ),
        (
            f"<label for=a>Size</label><select id=a {CUT}><option>Large</select>"
            f"<span><div role=combobox aria-labelledby=b {BOX}><b id=b>Large</b></div></span>",
            ("dropdown", "Size", None, "Large"),
        ),
        (
            f"<label for=a>Size</label><div {BOX}><span class=x-placeholder>Pick</span>"
            "<input id=a role=combobox style='width: 2px; padding: 0; border: 0'></div>",
            ("dropdown", "Size", None, ""),
        ),
        (
            "<p>Dark <b class='toggle on' onclick=1 " + SWITCH + "></b>",
            ("switch", "Dark", True, None),
        ),
        (
            f"<div>Size</div><div role=combobox {BOX}><b role=textbox>Large</b></div>",
            ("dropdown", "Size", None, "Large"),
        ),
        (
            f"<label for=a>Size</label><div role=combobox {BOX}><select id=a hidden><option>Large"
            "</select><div role=listbox><div role=option>Large</div></div></div>",
            ("dropdown", "Size", None, "Large"),
        ),
        (
            "<div>Size</div><button aria-haspopup=listbox>Large</button>",
            ("dropdown", "Size", None, "Large"),
        ),
        (
            f"<div>Size</div><div class='ui dropdown' tabindex=0 {BOX}>Large</div>",
            ("dropdown", "Size", None, "Large"),
        ),
    ],
)
def test_a_drawn_control_stands_for_the_real_one(show, html, expected):
    (found,) = controls(show(html))
    assert (found.role, found.label, found.state.checked, found.state.value) == expected
    assert found.text == found.label
    assert found.box.width > 40


def test_the_options_of_a_list_box_are_elements_and_those_of_a_closed_one_are_not(show):
    page = show("""<select size=3 aria-label=Fruit><option>Fig<option selected>Pear</select>
        <select aria-label=Closed><option>a<option>b</select>""")
    assert [(e.text, e.role, e.state.checked) for e in controls(page)] == [
        ("Fruit", "dropdown", None),
        ("Fig", "item", False),
        ("Pear", "item", True),
        ("Closed", "dropdown", None),
    ]


CHOICE = "<select name=f1><option>urgent</select>"


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        (
            f"<tr><th>Priority<td>{CHOICE}<th>Status<td>{CHOICE}"
            "<tr><th>Note<td><textarea></textarea><tr><th>Files<td><tr><th>Due<td><input>",
            ["Priority", "Status", "Note", "Due"],
        ),
        ("<tr><td valign=top>Copy to<td><a href=x>(list)</a><br><br><br><input>", ["Copy to"]),
        ("<tr><td>Owner <a href=x>?</a><td><input placeholder=ann> <a href=x>help</a>", ["Owner"]),
        (f"<tr><th><a href=x>Severity</a>:<td>{CHOICE}", ["Severity"]),
        (
            "<tr><th>Open<td><input type=checkbox><th>Paid<td><input type=checkbox>",
            ["Open", "Paid"],
        ),
        ("<tr><th>Size<td><input type=radio> Big <input type=radio> Small", ["Big", "Small"]),
        (f"<tr><th>Name<th>Level<tr><td>Ann<td>{CHOICE}<tr><th>Bob<td><input>", ["f1", ""]),
        ("<tr><th>Name<th>Level<tr><td>Ann<td><select><option>urgent</select>", ["Level"]),
        ("<tr><td><select><option value=''>Pick a size<option>Big</select>", ["Pick a size"]),
    ],
)
def test_fields_in_a_table_go_by_the_cell_before_them_unless_it_has_headers(show, rows, names):
    found = controls(show(f"<table>{rows}</table>"))
    assert [e.text for e in found if e.role != "link"] == names


DRAWN = (
    "<style>.toggle label::before {content: ''; display: inline-block; height: 16px; width: %dpx}"
    "</style><div class=toggle><input type=checkbox id=a hidden><label for=a>Dark</label></div>"
)


@pytest.mark.parametrize(
    ("html", "role"),
    [
        ("<table><tr><td class=toggle><input type=checkbox class=toggle-row></table>", "checkbox"),
        ("<input type=checkbox class=switch style='width: 30px'>", "checkbox"),
        ("<input type=checkbox style='appearance: none; width: 32px; height: 16px'>", "switch"),
        (DRAWN % 16, "checkbox"),
        (DRAWN % 28, "switch"),
    ],
)
def test_a_check_box_is_a_switch_only_when_it_is_drawn_as_one(show, html, role):
    assert [e.role for e in controls(show(html))] == [role]
