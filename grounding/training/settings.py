"""The settings of the training loop, and its schedule."""

from dataclasses import dataclass
from typing import Literal

from data_prep import UigroundError

Precision = Literal["auto", "fp32", "bf16", "fp16"]

_ABOVE_ZERO = (
    "learning_rate",
    "batch_size",
    "epochs",
    "max_minutes",
    "max_grad_norm",
    "dev_limit",
    "dev_checks",
    "accumulation",
    "patience",
)
_ZERO_OR_MORE = ("min_steps", "max_steps", "weight_decay", "workers", "save_minutes")


@dataclass(frozen=True)
class TrainerSettings:
    """`conf/trainer/default.yaml` describes each setting."""

    learning_rate: float = 5e-5
    batch_size: int = 32
    epochs: int = 1
    min_steps: int = 30
    max_steps: int | None = None
    max_minutes: float | None = None
    warmup: float = 0.1
    weight_decay: float = 0.01
    max_grad_norm: float | None = 1.0
    dev_limit: int | None = 500
    dev_checks: int = 3
    accumulation: int = 1
    precision: Precision = "auto"
    workers: int = 0
    compile: bool = False
    gradient_checkpointing: bool = False
    save_minutes: float = 5.0
    patience: int | None = None
    device: str = "auto"

    def __post_init__(self) -> None:
        for name in (*_ABOVE_ZERO, *_ZERO_OR_MORE):
            value = getattr(self, name)
            if value is not None and (value < 0 or (value == 0 and name in _ABOVE_ZERO)):
                bound = "above 0" if name in _ABOVE_ZERO else "0 or more"
                raise UigroundError(f"trainer.{name}={value} must be {bound}")
        if not 0 <= self.warmup < 1:
            raise UigroundError(
                f"trainer.warmup={self.warmup} must be a share of the run: 0 or more, and below 1"
            )
        # The first check is always the best so far, and the last ends the run anyway.
        if self.patience and self.dev_checks < self.patience + 2:
            raise UigroundError(
                f"trainer.patience={self.patience} cannot stop a run of {self.dev_checks} dev"
                f" checks early; set trainer.dev_checks to {self.patience + 2} or more"
            )

    def total_steps(self, batches_per_epoch: int) -> int:
        if self.max_steps is not None:
            return self.max_steps
        return max(self.epochs * batches_per_epoch, self.min_steps)

    def share_done(self, step: int, total_steps: int, seconds: float) -> float:
        """How far along the run is, from 0 to 1, by the budget that is nearer its end."""
        by_steps = step / total_steps if total_steps else 1.0
        by_time = seconds / (60 * self.max_minutes) if self.max_minutes else 0.0
        return min(max(by_steps, by_time), 1.0)

    def rate_factor(self, step: int, total_steps: int, seconds: float) -> float:
        """The share of the peak learning rate: up in a line, then down in a line to 0."""
        falling = (1 - self.share_done(step, total_steps, seconds)) / (1 - self.warmup)
        if not self.warmup:
            return falling
        return min(self.share_done(step + 1, total_steps, seconds) / self.warmup, falling, 1.0)
