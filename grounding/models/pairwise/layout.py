"""What LayoutLM adds to the pairwise model: boxes, and a start from BERT's weights."""

import torch
from torch import Tensor
from transformers import LayoutLMConfig, LayoutLMForSequenceClassification, PreTrainedModel

from data_prep import Box, Screen, UigroundError

GRID = 1000
_WAVES = 8
# Six table rows are added to each token. At this size they disturb BERT's embeddings little.
_TABLE_SPREAD = 0.005
_SHARED_SETTINGS = (
    "vocab_size",
    "hidden_size",
    "num_hidden_layers",
    "num_attention_heads",
    "intermediate_size",
    "hidden_act",
    "hidden_dropout_prob",
    "attention_probs_dropout_prob",
    "max_position_embeddings",
    "type_vocab_size",
    "layer_norm_eps",
    "pad_token_id",
)


def grid_box(box: Box, screen: Screen) -> tuple[int, ...]:
    """The box as LayoutLM needs it: whole numbers in 0–1000, with its corners in order."""

    def scale(value: float, extent: float) -> int:
        return round(min(max(value / extent, 0), 1) * GRID) if extent > 0 else 0

    left, right = sorted(scale(x, screen.width) for x in (box.left, box.right))
    top, bottom = sorted(scale(y, screen.height) for y in (box.top, box.bottom))
    return left, top, right, bottom


def layoutlm_from_bert(bert: PreTrainedModel, name: str) -> PreTrainedModel:
    """A LayoutLM classifier with all the weights of the classifier `bert`, and new 2D tables."""
    if bert.config.model_type != "bert":
        raise UigroundError(
            f"model=layoutlm_from_bert needs a BERT, but {name} is a {bert.config.model_type}"
        )
    settings = {key: getattr(bert.config, key) for key in _SHARED_SETTINGS}
    model = LayoutLMForSequenceClassification(LayoutLMConfig(**settings, id2label={0: "target"}))
    shape = model.config.max_2d_position_embeddings, model.config.hidden_size
    tables = {f"embeddings.{axis}_position_embeddings.weight": _smooth(*shape) for axis in "xyhw"}
    model.layoutlm.load_state_dict(bert.base_model.state_dict() | tables)
    model.classifier.load_state_dict(bert.get_submodule("classifier").state_dict())
    return model


def _smooth(rows: int, width: int) -> Tensor:
    """(rows, width): a random mix of slow waves, so that near coordinates start out alike.

    Each row is seen too seldom to learn its place from a start at zero or at random.
    """
    waves = torch.arange(1, _WAVES + 1)
    table = (torch.arange(rows)[:, None] / GRID * waves * torch.pi).cos() / waves
    table = table @ torch.randn(_WAVES, width)
    return table * _TABLE_SPREAD / table.std()
