"""A pairwise model as a transformers folder, which needs nothing of uiground."""

import copy
import logging
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

import yaml

from data_prep.io.files import user_path, write_text
from grounding.models.interface_encoder import find_adapter

if TYPE_CHECKING:
    from grounding.models.pairwise.model import PairwiseModel

log = logging.getLogger(__name__)

_CARD = """\
---
{metadata}---

# {label}, trained to find interface elements

It reads a command, such as "open the settings", beside the text of one element of a screen, and
gives one score: the element's log-odds against "nothing here matches". It was trained with
uiground, and gives the same scores here as there. The licences of the encoder that it started from
and of its training data apply to it.

## Use

`FOLDER` is the path of this folder, or its name on the Hub.

```python
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

tokenizer = AutoTokenizer.from_pretrained(FOLDER)
model = AutoModelForSequenceClassification.from_pretrained(FOLDER)
command, texts = "open the settings", ["Settings", "Help", ""]
commands = [command] * len(texts)
inputs = tokenizer(commands, texts, padding=True, truncation=True, return_tensors="pt")
{boxes}with torch.no_grad():
    scores = model(**inputs).logits[:, 0]
```

Give the tokenizer lists, even for one pair: it takes a lone empty string for no second text.
`truncation=True` cuts a pair to {max_length} tokens, as in training.

{cross_encoder}
## Probabilities

The scores are not calibrated. For the chance of each element, and last that of none, use the
temperature and bias that uiground stored, which are also under `calibration` in `config.json`:

```python
logits = scores / {temperature!r} + {bias!r}
chances = torch.cat([logits, torch.zeros(1)]).softmax(0)
```

## Limits

It scores each element alone, so it cannot use the elements around it, as "the switch next to
Wi-Fi" needs. It sees no pixels.
"""
_RESULTS = """
## Results

The share of commands whose element it found, in percent:

```text
{}
```
"""
_BOXES = """\
# Each element's left, top, right and bottom, in whole thousandths of the screen's size.
boxes = torch.tensor([[50, 100, 450, 160], [550, 100, 950, 160], [50, 900, 150, 960]])
inputs["bbox"] = boxes[:, None] * inputs["attention_mask"][..., None]
inputs["bbox"][:, 0] = 0
inputs["bbox"][inputs["input_ids"] == tokenizer.sep_token_id] = torch.tensor({sep_box})
"""
_NO_CROSS_ENCODER = """\
**This model needs the boxes.** sentence-transformers' `CrossEncoder` cannot give them, so its
scores would be wrong, with no warning.
"""
_CROSS_ENCODER = """\
Or with sentence-transformers, which is told to apply no sigmoid:

```python
from sentence_transformers import CrossEncoder

same_scores = CrossEncoder(FOLDER).predict([(command, text) for text in texts])
```
"""


def write_transformers_folder(model: "PairwiseModel", folder: Path, results: str) -> None:
    calibration = {"temperature": model.temperature.item(), "bias": model.bias.item()}
    model.classifier.save_pretrained(folder)
    config = copy.deepcopy(model.classifier.config)
    config.calibration = calibration
    config.sentence_transformers = {"activation_fn": "torch.nn.modules.linear.Identity"}
    config.save_pretrained(folder)
    for weights in folder.glob("*.safetensors"):
        # safetensors would keep the file from the rest of the user's group.
        shutil.copymode(folder / "config.json", weights)
    tokenizer = copy.deepcopy(model.tokenizer)
    tokenizer.model_max_length = model.max_length
    tokenizer.save_pretrained(folder)
    card = _card(model, calibration) + (_RESULTS.format(results) if results else "")
    write_text(folder / "README.md", card)
    if model.sees_boxes:
        log.warning(
            "%s needs each element's box, which CrossEncoder cannot give; use transformers, as"
            " the folder's README.md shows",
            model.label,
        )


def _card(model: "PairwiseModel", calibration: dict[str, float]) -> str:
    name, boxed = model.settings.name, model.sees_boxes
    metadata = {
        "library_name": "transformers",
        "pipeline_tag": "text-classification" if boxed else "text-ranking",
        "tags": ["uiground", "ui-grounding"],
    }
    is_local = name.startswith(".") or user_path(name).is_absolute() or Path(name).is_dir()
    if not (is_local or find_adapter(name)):
        metadata["base_model"] = name
    return _CARD.format(
        metadata=yaml.safe_dump(metadata),
        label=model.label,
        boxes=_BOXES.format(sep_box=list(model.sep_box)) if boxed else "",
        max_length=model.max_length,
        cross_encoder=_NO_CROSS_ENCODER if boxed else _CROSS_ENCODER,
        **calibration,
    )
