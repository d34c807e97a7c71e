"""Whether someone is watching or changing a model's layers through forward hooks."""

from torch import nn
from torch.nn.modules import module as modules


def is_hooked(model: nn.Module) -> bool:
    """If so, no cache may answer for `model`, and no shortcut may go around its layers."""
    return bool(modules._global_forward_hooks or modules._global_forward_pre_hooks) or any(
        part._forward_hooks or part._forward_pre_hooks for part in model.modules()
    )
