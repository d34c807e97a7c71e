"""Changing every token's vector at one layer of a Hugging Face encoder."""

from collections.abc import Callable
from typing import Any

from torch import Tensor, nn
from torch.utils.hooks import RemovableHandle

from data_prep import UigroundError


def changing_layer(encoder: Any, layer: int, change: Callable[[Tensor], Tensor]) -> RemovableHandle:
    """While the handle is open, `change` maps the layer's states, (pairs, length, width)."""
    count = encoder.config.num_hidden_layers
    stacks = [m for m in encoder.modules() if isinstance(m, nn.ModuleList) and len(m) == count]
    if not stacks or not any(stacks[0][0].children()):
        raise UigroundError(
            f"a {encoder.config.model_type} encoder has no plain stack of layers, so its vectors"
            " cannot be edited"
        )

    def before(_: nn.Module, arguments: tuple, named: dict[str, Any]) -> tuple[tuple, dict]:
        if arguments:
            return (change(arguments[0]), *arguments[1:]), named
        return arguments, named | {"hidden_states": change(named["hidden_states"])}

    def after(_: nn.Module, arguments: tuple, output: Any) -> Any:
        return change(output) if isinstance(output, Tensor) else (change(output[0]), *output[1:])

    if layer < count:
        return stacks[0][layer].register_forward_pre_hook(before, with_kwargs=True)
    return stacks[0][-1].register_forward_hook(after)
