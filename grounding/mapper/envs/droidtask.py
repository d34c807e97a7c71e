"""DroidTask (Wen et al. 2024) as environments and documents: people's goals in Android apps.

Its edges include the answers. So an unrecorded command ends the episode, and an environment to
train in is built without the traces of the tasks that will be tested.
"""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from data_prep import UigroundError
from data_prep.io.files import user_path
from grounding.mapper.documents import Annotated, Document, fingerprint
from grounding.mapper.envs.contract import (
    Effect,
    Environment,
    KeyedCommand,
    State,
    Transition,
    Verb,
    Widget,
)
from grounding.mapper.envs.droidtask_files import Recording, read_recording

log = logging.getLogger(__name__)

_CONFIRMING = {"ok", "yes", "save", "send", "allow"}


class DroidTaskEnvironment(Environment):
    """One app, as far as `recordings` show it. Each one's name is a starting state.

    The phone has state that no screen shows, so recordings can disagree on where a command leads.
    An episode follows the recording that it started in for as long as it does the same.
    """

    def __init__(self, recordings: Mapping[str, Recording]) -> None:
        super().__init__()
        self._recordings = recordings
        self._ahead: list[tuple[State, KeyedCommand, State]] = []
        self.edges: dict[tuple[str, KeyedCommand], State] = {}
        for recording in recordings.values():
            for state, step, after in _moves(recording):
                self.edges.setdefault((state.id, step), after)

    def _start(self, start: str | None) -> State:
        name = next(iter(self._recordings), "") if start is None else start
        if name not in self._recordings:
            raise UigroundError(f"this environment has no recording of {name or 'its app'}")
        self._ahead = list(_moves(self._recordings[name]))
        return self._recordings[name].states[0]

    def _perform(self, verb: Verb, widget: Widget, text: str) -> Transition:
        step = KeyedCommand(verb, widget.key, text if verb == Verb.TYPE_INTO else "")
        if self._ahead and (self._ahead[0][0].id, self._ahead[0][1]) == (self.state.id, step):
            after = self._ahead.pop(0)[2]
        elif (self.state.id, step) in self.edges:
            after = self.edges[self.state.id, step]
        else:
            return Transition(self.state, status="unrecorded", ended=True)
        return Transition(after, _effects(step, widget, moved=after.id != self.state.id))


class Fold(NamedTuple):
    train: list[Annotated]
    test: list[Annotated]
    environments: dict[str, DroidTaskEnvironment]
    """To train in: the exploration logs and the traces of `train`, and no other edge."""


@dataclass(frozen=True)
class DroidTask:
    documents: list[Annotated]
    """A task each, of the kind `described`."""
    logs: dict[str, Recording]
    """The exploration log of each app that has one."""
    traces: dict[str, Recording]
    """By document id."""
    skipped: list[str]
    """Why each broken file was left out."""

    def environments(
        self, tasks: Sequence[Annotated] | None = None
    ) -> dict[str, DroidTaskEnvironment]:
        """An environment per app, from the logs and the traces of `tasks` (default: of all)."""
        apps = {app: {"log": recording} for app, recording in self.logs.items()}
        for task in self.documents if tasks is None else tasks:
            apps.setdefault(task.document.app, {})[task.document.id] = self.traces[task.document.id]
        return {app: DroidTaskEnvironment(recordings) for app, recordings in apps.items()}

    def folds(self, count: int) -> list[Fold]:
        """Each task is tested once, and each app's are dealt out evenly, whatever a run's seed."""
        if not 2 <= count <= len(self.documents):
            raise UigroundError(
                f"env.folds={count}: expected from 2 to the number of tasks, {len(self.documents)}"
            )
        tasks = Random(0).sample(self.documents, len(self.documents))
        tasks.sort(key=lambda task: task.document.app)
        folds = []
        for number in range(count):
            train = [replace(t, split="train") for i, t in enumerate(tasks) if i % count != number]
            folds.append(Fold(train, tasks[number::count], self.environments(train)))
        return folds

    @property
    def fingerprint(self) -> str:
        recordings = sorted((self.logs | self.traces).items())
        content = [(name, r.goal, [s.id for s in r.states], r.steps) for name, r in recordings]
        return fingerprint(content)


def load_droidtask(folder: str | Path) -> DroidTask:
    """Read a folder of apps, or one app's folder: `taskN.yaml` files, and `log.yaml` if any."""
    folder = user_path(folder)
    if not folder.is_dir():
        raise UigroundError(f"{folder} is not a folder")
    data = DroidTask([], {}, {}, [])
    for path in sorted([*folder.glob("*.yaml"), *folder.glob("*/*.yaml")]):
        app = path.resolve().parent.name if path.parent == folder else path.parent.name
        try:
            if path.stem == "log":
                data.logs[app] = read_recording(path, app)
            elif path.stem.startswith("task"):
                trace = data.traces[f"{app}/{path.stem}"] = _read_trace(path, app)
                data.documents.append(_document(f"{app}/{path.stem}", app, trace))
        except UigroundError as error:
            data.skipped.append(str(error))
            log.warning("left out %s", error)
    if not data.documents:
        raise UigroundError(f"{folder} holds no DroidTask task that can be read (APP/taskN.yaml)")
    if data.skipped:
        log.warning("broken files left out of %s: %d", folder, len(data.skipped))
    return data


def _read_trace(path: Path, app: str) -> Recording:
    trace = read_recording(path, app)
    if not trace.goal:
        raise UigroundError(f"{path}: has no task_name")
    if len(trace.steps) < 2 or trace.steps[-1] is not None or None in trace.steps[:-1]:
        raise UigroundError(f"{path}: a task is one step or more, and then a Choice of -1")
    return trace


def _document(name: str, app: str, trace: Recording) -> Annotated:
    steps = tuple(step for _, step, _ in _moves(trace))
    return Annotated(Document(name, app, trace.goal, name), "described", "test", steps, len(steps))


def _moves(recording: Recording) -> Iterator[tuple[State, KeyedCommand, State]]:
    for state, step, after in zip(
        recording.states, recording.steps, recording.states[1:], strict=False
    ):
        if step is not None:
            yield state, step, after


def _effects(step: KeyedCommand, widget: Widget, moved: bool) -> tuple[Effect, ...]:
    """What the screen at the end may not show: a dialog's OK and its Cancel lead to one place."""
    if step.verb == Verb.TYPE_INTO:
        return (Effect("type", widget.key, step.text),)
    if widget.role == "checkbox":
        return (Effect("tick", widget.key, "off" if widget.checked else "on"),)
    if widget.text.casefold() in _CONFIRMING:
        return (Effect("confirm", widget.key),)
    return () if moved else (Effect("activate", widget.key),)
