"""The four commands, carried out in a running application."""

import logging
import shutil
import subprocess
import time
from pathlib import Path
from typing import Self

from data_prep import Box, UigroundError
from data_prep.io.files import atomic
from grounding.mapper.envs import effects, places
from grounding.mapper.envs.contract import Effect, Environment, State, Transition, Verb, Widget
from grounding.mapper.envs.desktop import processes
from grounding.mapper.envs.desktop.app import App
from grounding.mapper.envs.desktop.observation import Observation, observe
from grounding.mapper.envs.desktop.session import PACKAGES, NoAnswer, Session, missing_programs

log = logging.getLogger(__name__)


class LiveEnvironment(Environment):
    """Starts its private desktop at the first `reset`, and removes it on `close`."""

    def __init__(self, app: App) -> None:
        super().__init__()
        if missing := missing_programs(app.command[0]):
            raise UigroundError(
                f"running {app.name} needs {', '.join(missing)}; on Debian or Ubuntu: "
                f"sudo apt-get install --no-install-recommends {PACKAGES} {app.packages}".strip()
            )
        self.app = app
        self.restarts = 0
        """How often the application hung or crashed."""
        self._session: Session | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._opener: Widget | None = None
        self._seen: Observation

    def __enter__(self) -> Self:
        return self

    def close(self) -> None:
        if self._session:
            self._session.close()
        self._session = self._process = None

    def screenshot(self, path: Path) -> None:
        with atomic(Path(path)) as partial:
            self._desktop.picture().save(partial, format="PNG")

    def escape(self) -> State:
        """Press Escape, which is none of the four commands: the crawler's way back."""
        try:
            self._desktop.input("key", "Escape")
            self.state = self._look()
        except NoAnswer as error:
            self.state = self._recover(error)
        return self.state

    @property
    def _desktop(self) -> Session:
        if self._session is None:
            raise UigroundError(f"{self.app.name} is not running: call reset()")
        return self._session

    def _start(self, start: str | None) -> State:
        if start is not None:
            raise UigroundError(f"{self.app.name} has one starting state, so none can be named")
        try:
            return self._launch()
        except NoAnswer as error:
            said = self._desktop.last_words()
            self.close()
            raise UigroundError(f"{self.app.name} did not start: {error}{said}") from error

    def _launch(self) -> State:
        if self._session is None:
            self._session = Session(self.app.timeout)
            for name, text in self.app.files.items():
                (self._session.home / name).parent.mkdir(parents=True, exist_ok=True)
                (self._session.home / name).write_text(text, encoding="utf-8")
        session, template = self._session, self._session.folder / "template"
        if self._process:
            session.stop(self._process)
            shutil.rmtree(session.home, ignore_errors=True)
            shutil.copytree(template, session.home, symlinks=True, dirs_exist_ok=True)
        command = [*processes.without_network(), *self.app.command]
        self._process = session.start(command, environment=self.app.environment)
        self._opener = None
        state = self._look(quiet=0.3)
        session.adopt_sockets(self._process)
        if not template.exists():
            # The first start builds the profile, which takes longer than copying it.
            shutil.copytree(session.home, template, symlinks=True)
        return state

    def _look(self, quiet: float = 0.08) -> State:
        assert self._process
        deadline = time.monotonic() + self.app.timeout
        tried: set[str] = set()
        while time.monotonic() < deadline:
            self._desktop.wait_until_idle(quiet)
            if (code := self._process.poll()) is not None:
                raise NoAnswer(f"it ended with status {code}")
            if windows := self._desktop.windows():
                self._seen = observe(windows, self.app, self._opener)
                # Expanders are kept open, so that a dialog's page is one place.
                widgets = self._seen.state.elements
                closed = {w.key for w in widgets if w.kind == "expander" and not w.checked} - tried
                if not closed:
                    return self._seen.state
                tried.add(min(closed))
                self._press_on(min(closed))
        raise NoAnswer(f"it showed no window in {self.app.timeout:g} s")

    def _recover(self, error: NoAnswer) -> State:
        log.warning("%s hung or crashed (%s), and is restarted", self.app.name, error)
        self.restarts += 1
        self.close()
        return self._start(None)

    def _perform(self, verb: Verb, widget: Widget, text: str) -> Transition:
        before = self.state
        acts = widget.role in ("button", "switch", "link") or "menu" in widget.kind
        if acts and self.app.denies(places.tidy(widget.text), widget.key):
            return Transition(before, status="denied")
        try:
            if verb != Verb.TYPE_INTO:
                after = self._click(verb, widget)
            elif self._focus(widget):
                after = self._type(widget, text)
            else:
                return Transition(self._seen.state, status="invalid")
            if self._seen.forbidden:
                return self._leave_forbidden()
        except NoAnswer as error:
            return Transition(self._recover(error), status="crashed", ended=True)
        return Transition(after, self._effects(before, verb, widget, text, after))

    def _effects(
        self, before: State, verb: Verb, widget: Widget, text: str, after: State
    ) -> tuple[Effect, ...]:
        effect = effects.edit(verb, widget, text)
        if effect is None:
            effect = effects.press(before, verb, widget, after.id, self.app.same_as)
        elif effect.kind != "type" and (index := after.find(widget.key)) is not None:
            took = after.elements[index].checked == (effect[::2] != ("tick", "off"))
            effect = effect if took else None
        return (effect,) if effect else ()

    def _leave_forbidden(self) -> Transition:
        self._desktop.input("key", "Escape")
        state = self._look(quiet=0.3)
        if self._seen.forbidden:
            raise NoAnswer("a forbidden dialog would not close")
        return Transition(state, status="denied")

    def _focus(self, widget: Widget) -> bool:
        """Keys that reach a button in place of the field would get round the deny-list."""
        if widget.kind == "document":
            if any(w.focused and w.editable and w != widget for w in self.state.elements):
                self._press(widget.box)
            return True
        left, top, right, bottom = widget.box
        self._press(Box(left, top, min(left + 50, right), bottom), times=3)
        return any(w.focused and w.key == widget.key for w in self._look().elements)

    def _type(self, widget: Widget, text: str) -> State:
        in_field, in_dialog = widget.kind != "document", bool(places.dialogs(self.state.id))
        # In a field, a line end presses OK, and a tab moves on to the buttons.
        allowed = "" if in_field else "\n\t"
        text = "".join(c if c.isprintable() or c in allowed else " " for c in text)
        if in_field:
            # In the main window, Ctrl+A selects the document wherever the focus is.
            self._desktop.input("key", *["ctrl+a"] * in_dialog, "BackSpace")
        self._desktop.type(text)
        if not in_dialog and (self.app.enter_after_typing or widget.kind == "combo box"):
            self._desktop.input("key", "Return")
        return self._look()

    def _click(self, verb: Verb, widget: Widget) -> State:
        closes = effects.closes_popup(self.state, widget)
        switches = widget.kind == "menu" and places.LEVEL not in widget.key
        if closes or switches:
            self._close_popup()
        if closes or (widget.kind in ("menu", "expander") and widget.checked):
            return self._seen.state
        if not places.is_popup(self._seen.state.id):
            self._opener = widget
        if widget.kind == "page row" and not widget.hint and verb != Verb.RIGHT_CLICK:
            return self._open_branch(widget.key)
        twice = verb == Verb.DOUBLE_CLICK and effects.takes_double_click(widget)
        self._press_on(widget.key, button=3 if verb == Verb.RIGHT_CLICK else 1, times=1 + twice)
        return self._look(quiet=0.15 if widget.role in ("button", "item") else 0.08)

    def _open_branch(self, key: str) -> State:
        """Keep one branch of a tree of pages open, so that a page is one place."""
        for other in self._seen.state.elements:
            if other.kind == "page row" and not other.hint:
                is_open = "expanded" in self._seen.controls[other.key].flags
                if is_open and other.key != key:
                    self._press_on(other.key, times=2)
                    self._look()
        self._press_on(key, times=1 if "expanded" in self._seen.controls[key].flags else 2)
        return self._look()

    def _close_popup(self) -> None:
        for _ in range(6):
            if not places.is_popup(self._seen.state.id):
                return
            self._desktop.input("key", "Escape")
            self._look()
        raise NoAnswer("a menu would not close")

    def _press_on(self, key: str, button: int = 1, times: int = 1) -> None:
        control = self._seen.controls.get(key)
        if control and control.row is not None:
            self._desktop.windows(reveal=control.row)
            self._look()
            control = self._seen.controls.get(key)
        if control and control.row is None:
            self._press(control.click_box or control.box, button, times)

    def _press(self, box: Box, button: int = 1, times: int = 1) -> None:
        x, y = map(int, box.centre)
        click = ["mousedown", button, "mouseup", button]
        self._desktop.input("mousemove", x, y, "sleep", 0.01, *click * times)
