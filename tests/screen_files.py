"""One small screen in every format that `read_screen` takes."""

import json
from html import escape

WIDTH, HEIGHT = 1440, 2560
# Text, role and box.
ROWS = (
    ("Réglages", "text", (48, 100, 600, 200)),
    ("Wi-Fi & données", "text", (48, 300, 600, 400)),
    ("Arrêter", "button", (48, 600, 648, 720)),
)
_ANDROID = {"text": "android.widget.TextView", "button": "android.widget.Button"}
_IOS = {"text": "XCUIElementTypeStaticText", "button": "XCUIElementTypeButton"}
_PROLOG = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>\n"


def node(kind, box, *children, tag="node", **attributes):
    """An Android view. `desc` and `id` are short for `content-desc` and `resource-id`."""
    names = {"desc": "content-desc", "id": "resource-id"}
    keys = {"class": kind, "bounds": "[{},{}][{},{}]".format(*box)} | attributes
    written = " ".join(f'{names.get(k, k)}="{escape(str(v))}"' for k, v in keys.items())
    return f"<{tag} {written}>\n{''.join(children)}</{tag}>\n"


def hierarchy(*views, window=(0, 0, WIDTH, HEIGHT), header='rotation="0"'):
    root = node("android.widget.FrameLayout", window, *views, package="com.example")
    return f"{_PROLOG}<hierarchy {header}>\n{root}</hierarchy>\n"


def ios_node(kind, box, *children, **attributes):
    left, top, right, bottom = box
    keys = {"type": kind, "x": left, "y": top, "width": right - left, "height": bottom - top}
    written = " ".join(f'{k}="{escape(str(v))}"' for k, v in (keys | attributes).items())
    return f"<{kind} {written}>\n{''.join(children)}</{kind}>\n"


def ios_app(*views):
    app = ios_node("XCUIElementTypeApplication", (0, 0, WIDTH, HEIGHT), *views, name="Example")
    return f"{_PROLOG}<AppiumAUT>\n{app}</AppiumAUT>\n"


def uiautomator(rows=ROWS):
    return hierarchy(*(node(_ANDROID[role], box, text=text) for text, role, box in rows))


def appium_android(rows=ROWS):
    views = (node(_ANDROID[role], box, tag=_ANDROID[role], text=text) for text, role, box in rows)
    return hierarchy(*views, header=f'width="{WIDTH}" height="{HEIGHT}"')


def appium_ios(rows=ROWS):
    return ios_app(*(ios_node(_IOS[role], box, name=text, label=text) for text, role, box in rows))


def webdriver_reply(rows=ROWS):
    return _json({"sessionId": "1", "value": appium_android(rows)})


def droidbot(rows=ROWS):
    views = [{"class": "FrameLayout", "bounds": [[0, 0], [WIDTH, HEIGHT]], "parent": -1}]
    for text, role, box in rows:
        bounds = [box[:2], box[2:]]
        views.append({"class": _ANDROID[role], "text": text, "bounds": bounds, "parent": 0})
    return _json({"width": WIDTH, "height": HEIGHT, "views": views})


def espresso(rows=ROWS):
    decor = "com.android.internal.policy.DecorView"
    views = (
        node(_ANDROID[role], box, tag=_ANDROID[role], text=text, hint="false", viewIndex=index)
        for index, (text, role, box) in enumerate(rows, 1)
    )
    return _PROLOG + node(decor, (0, 0, WIDTH, HEIGHT), *views, tag=decor, viewIndex=0)


def compose(rows=ROWS):
    views = (
        node(role.title(), box, tag=role.title(), text=text, id=index)
        for index, (text, role, box) in enumerate(rows, 2)
    )
    return _PROLOG + node("ComposeNode", (0, 0, WIDTH, HEIGHT), *views, tag="ComposeNode", id=1)


def maestro_node(box, *children, **attributes):
    bounds = {"bounds": "[{},{}][{},{}]".format(*box)}
    return {"attributes": bounds | attributes, "children": list(children)}


def maestro(rows=ROWS):
    views = (maestro_node(box, text=text, **{"class": _ANDROID[role]}) for text, role, box in rows)
    return _json({"attributes": {}, "children": [maestro_node((0, 0, WIDTH, HEIGHT), *views)]})


def agent_node(kind, box, *children, **keys):
    left, top, right, bottom = box
    rect = {"x": left, "y": top, "width": right - left, "height": bottom - top}
    known = {"type": kind, "rect": rect, "isVisible": "1", "isEnabled": "1", "value": None}
    return known | keys | ({"children": list(children)} if children else {})


def webdriveragent(rows=ROWS):
    kinds = {"text": "StaticText", "button": "Button"}
    views = (agent_node(kinds[role], box, name=text, label=text) for text, role, box in rows)
    return _json({"value": agent_node("Application", (0, 0, WIDTH, HEIGHT), *views)})


def rico(rows=ROWS):
    shown = {"visible-to-user": True, "visibility": "visible", "content-desc": [None]}
    views = [{"class": _ANDROID[r], "text": t, "bounds": box} | shown for t, r, box in rows]
    root = {"class": "FrameLayout", "bounds": [0, 0, WIDTH, HEIGHT], "children": views} | shown
    return _json({"activity_name": "com.example/.Main", "activity": {"root": root}})


def ours(rows=ROWS):
    elements = [{"text": text, "role": role, "box": box} for text, role, box in rows]
    return _json({"width": WIDTH, "height": HEIGHT, "elements": elements})


def _json(value):
    return json.dumps(value, ensure_ascii=False, indent=1)


FORMATS = (
    uiautomator,
    appium_android,
    appium_ios,
    espresso,
    compose,
    webdriver_reply,
    maestro,
    webdriveragent,
    droidbot,
    rico,
    ours,
)
