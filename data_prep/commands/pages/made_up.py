"""The HTML of a made-up application, from the model-written controls and tables of its kind."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from html import escape
from itertools import count
from random import Random

from data_prep.commands.apps import GENERAL, Control, Thing, apps
from data_prep.commands.natural.purposes import known_controls
from data_prep.io.words import words

_STYLE = """
body {{ font: {font}px sans-serif; margin: 0 }} main {{ flex: 1; padding: 12px }}
.row {{ display: flex; gap: {gap}px; align-items: center; flex-wrap: wrap; margin: {gap}px 0 }}
.spread {{ justify-content: space-between }} .page {{ display: flex }}
ul {{ list-style: none; padding: 0 8px }} li, [role=menuitem] {{ padding: {pad}px }}
button {{ font: inherit; padding: {pad}px {gap}px }} i {{ display: inline-block; width: 16px }}
i::before {{ content: "●" }} td, th {{ padding: {pad}px {gap}px; text-align: left }}
table {{ width: {table} }} .above label, .above p {{ display: block; width: 100% }}
.left label {{ width: 170px }} input:not([type]), select, textarea {{ width: {field}px }}
.card, dialog, [role=menu] {{ border: 1px solid; border-radius: 6px; padding: 12px;
  box-shadow: 0 1px 3px; background: white }} [role=menu] {{ width: 220px; margin-left: {menu}px }}
"""
_FIELDS = ("input", "dropdown", "slider")
_TOGGLES = ("checkbox", "radio", "switch")


class MadeUpPage:
    def __init__(self, kind: str, rng: Random) -> None:
        self.app, self.known, self.rng, self.ids = apps()[kind], known_controls(kind), rng, count()
        self.labels = rng.choice(("above", "above", "left", "inside"))
        general = [group for name in GENERAL for group in apps()[name].groups.items()]
        groups = rng.sample(list(self.app.groups.items()), rng.randint(1, 3))
        self.groups = groups + rng.sample(general, rng.randint(1, 2))

    def html(self) -> str:
        rng = self.rng
        sizes = {"font": rng.randint(12, 17), "gap": rng.randint(4, 14), "pad": rng.randint(1, 8)}
        sizes |= {"field": rng.choice((150, 260, 500)), "menu": rng.randrange(600)}
        style = _STYLE.format(**sizes, table=rng.choice(("auto", "100%")))
        bars: dict[str, list[str]] = {"top": [], "side": [], "main": []}
        shown: list[Control] = []
        for title, whole in self.groups:
            # What is left out is what a near miss asks for.
            controls = [control for control in whole if rng.random() < 0.75] or whole[:1]
            shown += controls
            place, block = self._group(title, controls)
            bars[place].append(block)
        bars[rng.choice(("top", "side"))].insert(0, self._nouns(shown))
        for thing in rng.sample(self.app.things, rng.choice((0, 1, 1, 1, 1, 2))):
            bars["main"].append(
                rng.choice((self._table, self._table, self._table, self._list))(thing)
            )
        # Plain text that shares words with controls, as headings and help do.
        notes = [
            f"<p>{escape(rng.choice(c.purposes)).capitalize()} with {escape(c.names[0])}.</p>"
            for c in rng.choices(shown, k=rng.randint(0, 2))
        ]
        main = rng.sample(bars["main"] + notes, len(bars["main"]) + len(notes))
        heading = f"<h1>{escape(rng.choice(shown).names[0])}</h1>"
        if main and rng.random() < 0.1:
            title, closing = (
                escape(self.groups[0][0]),
                self._buttons(apps()["common"].groups["Dialog"][:4]),
            )
            body = f'<dialog open aria-label="{title}"><h2>{title}</h2>{main[0]}{closing}</dialog>'
        else:
            top, side = ("".join(bars[place]) for place in ("top", "side"))
            content = f"<aside>{side}</aside><main>{heading}{''.join(main)}</main>"
            body = f'<header class="row spread">{top}</header><div class=page>{content}</div>'
        return f"<style>{style}</style>{body}"

    def _nouns(self, shown: Sequence[Control]) -> str:
        """Links named for what commands act on: "Invoices", beside "print the invoice"."""
        rng, acting = self.rng, [c for c in shown if c.role not in ("link", "tab")]
        purposes = ", ".join(text for control in acting for text in control.purposes)
        found = re.findall(r"\b(?:the|this|my|a|new) ([a-z]{4,})(?=,| to| of| in| from)", purposes)
        nouns = rng.sample(found, min(len(found), rng.randint(0, 6)))
        nouns += [thing.noun for thing in self.app.things if rng.random() < 0.6]
        names = [
            rng.choice(("{}", "{}s", "{}s", "All {}s", "New {}")).format(n.removesuffix("s"))
            for n in nouns
        ]
        links = [
            f"<a href=#>{escape(n).capitalize()}</a>"
            for n in names
            if tuple(words(n)) not in self.known
        ]
        width, row = rng.choice((150, 900)), "".join(dict.fromkeys(links))
        return f"<nav class=row style=max-width:{width}px>{row}</nav>"

    def _group(self, title: str, controls: Sequence[Control]) -> tuple[str, str]:
        rng, title = self.rng, escape(title)
        usual = Counter(control.role for control in controls).most_common(1)[0][0]
        plain = [c for c in controls if c.role not in _FIELDS + _TOGGLES]
        named = f' aria-label="{title}"' if rng.random() < 0.6 else ""
        if usual in ("link", "tab") and rng.random() < 0.8:
            place = rng.choice(("top", "side", "side", "main"))
            if place == "main":
                tabs = _joined(lambda c: self._button(c, "tab", c is plain[0]), plain)
                return place, f"<div class=row role=tablist>{tabs}</div>"
            links = _joined(lambda c: f"<li>{self._button(c, 'link')}</li>", plain)
            return (
                place,
                f"<nav{named}><ul class={'row' if place == 'top' else 'column'}>{links}</ul></nav>",
            )
        if plain and (usual == "item" or rng.random() < 0.12):
            items = _joined(lambda c: self._button(c, "item"), plain)
            opener = f"<button aria-expanded=true>{title}</button>"
            return "main", f"{opener}<div role=menu{named}>{items}</div>"
        if usual == "button" and rng.random() < 0.7:
            bar = self._buttons(controls, rng.choice((0, 0.3, 1, 1)))
            role = " role=toolbar" if rng.random() < 0.5 else ""
            return rng.choice(("top", "main", "main")), f"<div{role}{named}>{bar}</div>"
        fields = _joined(
            lambda c: f'<div class="row {self.labels}">{self._field(c)}</div>',
            [c for c in controls if c not in plain],
        )
        if rng.random() < 0.4:
            plain = [*plain, *(self.known[name,] for name in ("save", "cancel"))]
        body = fields + self._buttons(plain)
        return "main", rng.choice(
            (
                f"<fieldset><legend>{title}</legend>{body}</fieldset>",
                f"<form{named}><h2>{title}</h2>{body}</form>",
                f"<section><h2>{title}</h2>{body}</section>",
                f"<div class=card><h3>{title}</h3>{body}</div>",
                f"<h2>{title}</h2>{body}",
            )
        )

    def _buttons(self, controls: Sequence[Control], icons: float = 0.05) -> str:
        def one(c: Control) -> str:
            if c.role in _FIELDS + _TOGGLES:
                return self._field(c)
            return (
                self._icon(c) if c.icon and self.rng.random() < icons else self._button(c, c.role)
            )

        return f"<div class=row>{_joined(one, controls)}</div>"

    def _button(self, control: Control, role: str, selected: bool = False) -> str:
        name = self._name(control)
        if role == "link":
            return f"<a href=#>{name}</a>"
        if role == "item":
            return f"<div role=menuitem tabindex=0>{name}</div>"
        if role == "tab":
            return f"<button role=tab aria-selected={str(selected).lower()}>{name}</button>"
        twin = f"<button disabled>{name}</button>" if self.rng.random() < 0.04 else ""
        off = " disabled" if self.rng.random() < 0.05 else ""
        return "".join(self.rng.sample([f"<button{off}>{name}</button>", twin], 2))

    def _icon(self, control: Control) -> str:
        name = self._name(control)
        said = self.rng.choice((f' aria-label="{name}"', f' title="{name}"', ""))
        tag = self.rng.choice(("button", "button", "a"))
        return f'<{tag} href=#{said}><i class="fa fa-{control.icon}"></i></{tag}>'

    def _field(self, control: Control) -> str:
        rng, name = self.rng, self._name(control)
        key = "-".join(["f", *words(name)[: rng.randint(0, 2)], str(next(self.ids))])
        value = escape(rng.choice(rng.choice(list(rng.choice(self.app.things).columns.values()))))
        label = f"<label for={key}>{name}{rng.choice(('', '', '', ':', ' *'))}</label>"
        if control.role in _TOGGLES:
            kind = "radio" if control.role == "radio" else f"checkbox role={control.role}"
            box = f"<input id={key} type={kind}{rng.choice(('', '', ' checked'))}>"
            label = f"<label for={key} style=width:auto>{name}</label>"
            return label + box if control.role == "switch" else box + label
        if control.role == "dropdown":
            return f"{label}<select id={key}><option>{value}</select>"
        if control.role == "slider":
            return f"{label}<input id={key} type=range>"
        filled = f' value="{value}"' if rng.random() < 0.3 else ""
        if self.labels == "inside":
            return f'<input placeholder="{name}"{filled}>'
        return f"{label}<input id={key}{filled}>"

    def _name(self, control: Control) -> str:
        return escape(self.rng.choice(control.names[:1] + control.names))

    def _records(self, thing: Thing) -> tuple[list[str], list[list[str]], str]:
        """Headers, rows of values, and the actions that each row has."""
        rng = self.rng
        (first, names), *others = thing.columns.items()
        others = rng.sample(others, rng.randint(1, len(others)))
        if rng.random() < 0.3:
            others.append((rng.choice(("ID", "#", "Count")), [str(n) for n in range(1, 60)]))
        pool = [*names, *(f"{name} {rng.randint(2, 9)}" for name in names[:3])]
        chosen = rng.sample(pool[: rng.choice((8, 8, 11))], rng.randint(2, min(len(names), 8)))
        rows = [
            [escape(v) for v in (name, *(rng.choice(own) for _, own in others))] for name in chosen
        ]
        icons, role, actions = rng.random() < 0.5, rng.choice(("link", "button")), []
        for action in rng.sample(thing.actions, rng.randint(0, len(thing.actions))):
            control = self.known.get(tuple(words(action)), Control([], role, []))._replace(
                names=[action]
            )
            actions.append(
                self._icon(control) if icons and control.icon else self._button(control, role)
            )
        return (
            [escape(h) for h in (first, *(header for header, _ in others))],
            rows,
            " ".join(actions),
        )

    def _table(self, thing: Thing) -> str:
        rng, (headers, rows, actions) = self.rng, self._records(thing)
        forms = ["{}", "{}", "{}", "{}", "<a href=#>{}</a>", '<input value="{}" style=width:90px>']
        cells = [rng.choice(("{}", "<a href=#>{}</a>")), *rng.choices(forms, k=len(headers) - 1)]
        head = rng.choice(("{}", "<a href=#>{}</a>", "<button>{}</button>"))
        table = [[head.format(h) for h in headers]]
        table += [[form.format(v) for form, v in zip(cells, row, strict=True)] for row in rows]
        if rng.random() < 0.25:
            table = [[str(number or "id"), *row] for number, row in enumerate(table)]
        at, title = rng.choice((0, 99, 99)), rng.choice(("", "Actions"))
        box = rng.choice(
            ("", "", "<input type=checkbox>", '<input type=checkbox title="Select row">')
        )
        for number, row in enumerate(table):
            row[at:at] = [actions if number else title] if actions else []
            row[:0] = [box] if box else []
        lines = [
            _joined(f"<{tag}>{{}}".format, row)
            for tag, row in zip(["th"] + ["td"] * len(rows), table, strict=True)
        ]
        caption = rng.choice(("", f"<h2>{escape(thing.noun).capitalize()}s</h2>"))
        body = _joined("<tr>{}".format, lines[1:])
        return f"{caption}<table><thead><tr>{lines[0]}<tbody>{body}</table>"

    def _list(self, thing: Thing) -> str:
        rng, (_, rows, actions) = self.rng, self._records(thing)
        title = rng.choice(("<a href=#>{}</a>", "<b>{}</b>", "<input type=checkbox><div>{}</div>"))
        items = [
            title.format(row[0])
            + _joined("<div>{}</div>".format, row[1:3])
            + f"<div>{actions}</div>"
            for row in rows
        ]
        if rng.random() < 0.15:
            items = [f"<a href=#>{' '.join(row)}</a><div>{actions}</div>" for row in rows]
        if rng.random() < 0.35:
            return f"<div class=row>{_joined('<div class=card>{}</div>'.format, items)}</div>"
        return "<ul>" + _joined('<li class="row spread">{}</li>'.format, items) + "</ul>"


def _joined(show: Callable, items: Sequence) -> str:
    return "".join(map(show, items))
