"""Makes a model's probabilities mean what they say, "nothing here matches" included."""

from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import pad
from torch.nn.utils.rnn import pad_sequence

from data_prep import Example
from grounding.models.contract import GroundingModel, Query
from grounding.models.mismatches import mismatches

# Calibration assumes that about one command in ten is for something that is not on the screen.
_MISMATCH_SHARE = 0.1
# Pulls the temperature towards 1 and the bias towards 0, as a few dev commands can be all right.
_PRIOR = 0.5
_ABSENT = -1e4


def calibrate(model: GroundingModel, examples: Sequence[Example], seed: int) -> None:
    """Fit the model's temperature and bias on dev examples, and on mismatches made from them."""
    queries = [Query(command.text, screen) for screen, command in examples]
    targets = [command.targets for _, command in examples]
    for first, second in mismatches(examples, _MISMATCH_SHARE, Random(seed)):
        queries.append(Query(examples[first].command.text, examples[second].screen))
        targets.append(())
    scores = model.score(queries)
    present = pad_sequence([torch.ones(len(s), dtype=torch.bool) for s in scores], True)
    # The last column is "nothing here matches", which is also true of a lost target.
    valid = torch.zeros(len(scores), present.shape[1] + 1, dtype=torch.bool)
    for row, answers in enumerate(targets):
        valid[row, list(answers) or -1] = True
    temperature, bias = _fit(pad_sequence(scores, True).clone(), present, valid)
    model.temperature.fill_(temperature)
    model.bias.fill_(bias)


@torch.enable_grad()
def _fit(scores: Tensor, present: Tensor, valid: Tensor) -> tuple[float, float]:
    """`scores` and `present` are (commands, elements), `valid` (commands, elements + 1)."""
    unknowns = torch.zeros(2, dtype=torch.float64, requires_grad=True)
    optimiser = torch.optim.LBFGS([unknowns], max_iter=50, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        logits = (scores.double() / unknowns[0].exp() + unknowns[1]).masked_fill(~present, _ABSENT)
        chances = pad(logits, (0, 1)).log_softmax(-1).masked_fill(~valid, _ABSENT)
        total = _PRIOR * unknowns.square().sum() - chances.logsumexp(-1).sum()
        (total / len(scores)).backward()
        return total / len(scores)

    optimiser.step(loss)
    return unknowns[0].exp().item(), unknowns[1].item()
