"""Models with random weights, and made-up data for them, so that nothing is downloaded."""

import re
import string
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import torch
import yaml
from transformers import AutoConfig, AutoModel, BertTokenizer

from data_prep import Example
from data_prep.commands.ricosca import ricosca_commands
from data_prep.commands.sample import sample_screen
from data_prep.steps import Instruction, Mark
from grounding.models.contract import GroundingModel, Trainable
from grounding.models.registry import KINDS, create_trainable

CONF = Path(__file__).resolve().parents[2] / "conf" / "model"

# transformers' default shape for BERT, RoBERTa and LayoutLM is that of their base models.
_MINILM = {"hidden_size": 384, "num_hidden_layers": 6, "intermediate_size": 1536}
_TINY = {"hidden_size": 24, "num_hidden_layers": 2, "num_attention_heads": 2}
_TINY_SETTINGS = {"layers": 2, "width": 16, "buckets": 512}
_VOCABULARY_SCREENS = 30


def model_choices() -> list[str]:
    """Every `model=`. Together they cover the registry's kinds."""
    choices = sorted(path.stem for path in CONF.glob("[!_]*.yaml"))
    if lacking := KINDS.keys() - {model_config(choice).get("kind") for choice in choices}:
        raise ValueError(f"no file in {CONF} is of kind {', '.join(sorted(lacking))}")
    return choices


def model_config(choice: str) -> dict[str, Any]:
    """A file of `conf/model` over its defaults, read without Hydra."""
    own = yaml.safe_load((CONF / f"{choice}.yaml").read_text(encoding="utf-8"))
    config: dict[str, Any] = {}
    for layer in [*(model_config(d) for d in own.pop("defaults", []) if d != "_self_"), own]:
        config |= layer | {"trainer": config.get("trainer", {}) | layer.get("trainer", {})}
    return config


class Workshop:
    """Makes models of real size, or `small` ones, and keeps their encoders in `folder`."""

    def __init__(self, folder: Path, small: bool) -> None:
        self.folder, self.small = folder, small

    def config(self, choice: str) -> dict[str, Any]:
        config = model_config(choice)
        if "name" in config:
            config["name"] = str(self._encoder(config["name"].lower()))
        if self.small:
            config |= {key: value for key, value in _TINY_SETTINGS.items() if key in config}
        return config

    def model(self, choice: str, **changes: Any) -> Trainable:
        """The same weights each time, with dropout as the real model has it."""
        config = self.config(choice) | changes
        torch.manual_seed(0)
        return create_trainable(**config)

    def _encoder(self, name: str) -> Path:
        family = next((f for f in ("roberta", "layoutlm", "minilm") if f in name), "bert")
        folder = self.folder / family
        if not folder.exists():
            words = _vocabulary()
            tokenizer = BertTokenizer(vocab={word: index for index, word in enumerate(words)})
            if family == "roberta":
                tokenizer.init_kwargs["model_input_names"] = ["input_ids", "attention_mask"]
            tokenizer.save_pretrained(folder)
            shape = _MINILM if family == "minilm" else {}
            if self.small:
                shape = _TINY | {"intermediate_size": 48, "vocab_size": len(words)}
            model_type = "bert" if family == "minilm" else family
            torch.manual_seed(0)
            config = AutoConfig.for_model(model_type, pad_token_id=0, **shape)
            AutoModel.from_config(config).save_pretrained(folder)
        return folder


def data_for(model: Trainable, screens: int) -> Sequence[Any]:
    return examples(screens) if isinstance(model, GroundingModel) else instructions(screens)


@cache
def examples(screens: int) -> list[Example]:
    """The sample's screens, with about twenty of RicoSCA's commands each."""
    made = map(sample_screen, range(screens))
    return [Example(s, c) for s in made for c in ricosca_commands(s, Random(s.id))]


@cache
def instructions(screens: int) -> list[Instruction]:
    """One for each of `examples`, with one to six steps that name elements of its screen."""
    made, rng = [], Random(0)
    for number, (screen, _) in enumerate(examples(screens)):
        text, marks = "", []
        for element in rng.choices(screen.elements, k=rng.randint(1, 6)):
            start = len(text)
            text += f"tap {' '.join(element.text.split()[:4]) or 'it'}. "
            marks.append(Mark("click", (start, start + 3), (start + 4, len(text) - 2), None))
        made.append(Instruction(str(number), text, tuple(marks), (tuple(marks),)))
    return made


@cache
def _vocabulary() -> list[str]:
    """Common words are whole, as in a real vocabulary, so that texts have their real lengths."""
    texts = [command.text for _, command in examples(_VOCABULARY_SCREENS)]
    texts += [e.text for n in range(_VOCABULARY_SCREENS) for e in sample_screen(n).elements]
    letters = string.ascii_lowercase + string.digits
    words = {*re.findall(r"\w+", " ".join(texts).lower()), *letters, *string.punctuation}
    pairs = [f"##{a}{b}" for a in letters for b in ("", *letters)]
    return ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(words), *pairs]
