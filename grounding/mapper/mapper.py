"""A policy with what it has learned of each application."""

import gzip
import json
import zlib
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from data_prep import UigroundError
from data_prep.io.files import atomic, user_path, write_json
from grounding.checkpoint import read_tensors, write_tensors
from grounding.mapper.documents import Document
from grounding.mapper.envs.contract import Effect, Environment, KeyedCommand, State
from grounding.mapper.rules.encoders import Encoder, open_encoder
from grounding.mapper.rules.episode import MAX_COMMANDS, Move, interpret
from grounding.mapper.rules.features import Choices, Features, Position
from grounding.mapper.rules.goals import Goals
from grounding.mapper.rules.policy import Policy
from grounding.mapper.rules.reading import Reading
from grounding.mapper.rules.text import Sentence, read_sentences
from grounding.mapper.rules.unfinished import forbidden, unfinished
from grounding.mapper.settings import MapperSettings
from grounding.mapper.world.atlas import Atlas
from grounding.mapper.world.imagined import ImaginedEnvironment
from grounding.mapper.world.model import EnvironmentModel
from grounding.models.devices import find_device
from grounding.shipped import meant_by_stored, name_to_store

FORMAT_VERSION = 1
MANIFEST = "mapper.json"
WEIGHTS = "mapper.safetensors"
MODELS = "mapper-models.json.gz"
PRETRAINED = Path(__file__).parents[1] / "assets" / "policy"

_REFUSALS = {
    "denied": "is on the deny-list",
    "crashed": "crashed the application",
    "unrecorded": "has no known outcome",
    "invalid": "cannot be used",
}


class Action(NamedTuple):
    """A command that was given, and the words behind it."""

    step: KeyedCommand
    label: str
    """The widget's text."""
    words: str
    """Empty for a command that the document leaves unsaid."""
    sentence: int
    """Counted from 0."""
    sentence_text: str
    status: str
    """The `Transition`'s."""
    place: str = ""
    """Where it led."""
    effects: tuple[Effect, ...] = ()


class CannotFollow(UigroundError):
    """The mapper could not go on. The message names the sentence and the cause."""

    def __init__(self, sentence: int, sentence_text: str, cause: str) -> None:
        super().__init__(f'cannot go on at sentence {sentence + 1}, "{sentence_text}": {cause}')
        self.sentence, self.sentence_text = sentence, sentence_text


class Mapper:
    def __init__(
        self, settings: MapperSettings, *, allow_import: bool = False, device: str = "cpu"
    ) -> None:
        """The encoder runs on `device`. The policy is small, and stays on the CPU."""
        encoder = settings.encoder and name_to_store(settings.encoder)
        self.settings = replace(settings, encoder=encoder)
        self.device = find_device(device)
        self._allow_import = allow_import
        self.policy = Policy(settings.hidden, settings.seed)
        self.models: dict[str, EnvironmentModel] = {}
        self._goals: dict[str, tuple[Atlas, Goals]] = {}

    @property
    def apps(self) -> list[str]:
        return list(self.models)

    @cached_property
    def encoder(self) -> Encoder | None:
        if not self.settings.encoder:
            return None
        return open_encoder(self.settings.encoder, self._allow_import, self.device)

    def follow(self, document: Document, env: Environment) -> Iterator[Action]:
        """Reset `env` and carry out the document, or raise `CannotFollow` on the way."""
        sentences = read_sentences(document.text)
        if not sentences:
            raise UigroundError("the instructions have no words")
        features = self.features(document, self.settings.look_ahead)
        denials = [forbidden(features.reading.atlas, sentence) for sentence in sentences]
        state, _ = env.reset(options={"start": document.start})

        def choose(choices: Choices, _: State, at: Position) -> int:
            if cause := denials[at.sentence]:
                raise CannotFollow(at.sentence, sentences[at.sentence].text, cause)
            return self.policy.best(choices)

        moves = interpret(features, state, env.act, choose)
        commands = [0] * len(sentences)
        for move in moves:
            sentence = sentences[move.sentence]
            if move.done:
                commands[move.sentence] += 1
                yield _action(move, sentence)
                cause = _refusal(move, commands[move.sentence])
            else:
                cause = unfinished(features.reading, move)
            if cause:
                raise CannotFollow(move.sentence, sentence.text, cause)
        if not any(commands):
            raise CannotFollow(0, sentences[0].text, "nothing that the mapper knows of fits it")

    def plan(self, document: Document) -> Iterator[Action]:
        """`follow`, in the learned model of the application."""
        atlas, _ = self._known(document.app)
        return self.follow(document, ImaginedEnvironment(atlas, document.app))

    def features(self, document: Document, look_ahead: bool) -> Features:
        reading = Reading(document.text, *self._known(document.app), self.settings)
        return Features(reading, look_ahead)

    def refresh(self) -> None:
        """Let the look-ahead see all that `models` have learned by now, and no more."""
        self._goals.clear()
        for app in self.models:
            self._known(app)

    def save(self, folder: Path) -> None:
        write_tensors(folder / WEIGHTS, self.policy.state_dict(), {})
        models = {app: model.to_json() for app, model in self.models.items()}
        with atomic(folder / MODELS) as partial:
            text = json.dumps(models, separators=(",", ":"))
            partial.write_bytes(gzip.compress(text.encode(), mtime=0))
        manifest = {"format_version": FORMAT_VERSION, "settings": asdict(self.settings)}
        write_json(folder / MANIFEST, manifest)

    @classmethod
    def load(
        cls, folder: str | Path = "pretrained", *, allow_import: bool = False, device: str = "cpu"
    ) -> Self:
        """`allow_import` lets its encoder be a checkpoint of a class from outside uiground."""
        folder = PRETRAINED if folder == "pretrained" else user_path(folder)
        if not folder.exists():
            raise UigroundError(f"the checkpoint {folder} does not exist")
        if not (path := folder / MANIFEST).is_file():
            raise UigroundError(
                f"{folder} is not a mapper: give the folder that uiground learn wrote,"
                f" which holds {MANIFEST}"
            )
        try:
            manifest = json.loads(path.read_bytes())
            if manifest["format_version"] > FORMAT_VERSION:
                raise UigroundError(f"{folder} was written by a newer uiground; upgrade to read it")
            stored = MapperSettings(**manifest["settings"])
            stored = replace(stored, encoder=stored.encoder and meant_by_stored(stored.encoder))
            mapper = cls(stored, allow_import=allow_import, device=device)
            mapper.policy.load_state_dict(read_tensors(path := folder / WEIGHTS))
            models = json.loads(gzip.decompress((path := folder / MODELS).read_bytes()))
            mapper.models = {app: EnvironmentModel.from_json(m) for app, m in models.items()}
        except (OSError, EOFError, zlib.error, ValueError, KeyError, TypeError, RuntimeError) as e:
            cause = str(e).partition("\n")[0]
            raise UigroundError(f"{path} is damaged or unreadable: {cause}") from e
        return mapper

    def _known(self, app: str) -> tuple[Atlas, Goals]:
        if app not in self._goals:
            atlas = Atlas(self.models.get(app, EnvironmentModel()), self.settings.generalise)
            self._goals[app] = atlas, Goals(atlas, self.encoder, self.settings.shortlist)
        return self._goals[app]


def _action(move: Move, sentence: Sentence) -> Action:
    assert move.row and move.widget and move.done
    mention, value, done = move.row.mention, move.row.value, move.done
    words = [sentence.quote(*mention[:2])] if mention else []
    words += [value.text] if value else []
    return Action(
        move.step,
        move.widget.text,
        " … ".join(words),
        move.sentence,
        sentence.text,
        done.status,
        done.state.id,
        done.effects,
    )


def _refusal(move: Move, commands: int) -> str | None:
    assert move.widget and move.done
    if move.done.status != "done":
        return f'"{move.widget.text}" {_REFUSALS.get(move.done.status, move.done.status)}'
    if move.done.ended:
        return f'the application stopped after "{move.widget.text}"'
    return f"{commands} commands did not carry it out" if commands == MAX_COMMANDS else None
