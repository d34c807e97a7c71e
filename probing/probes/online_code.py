"""Description length by the online code (Voita and Titov, 2020)."""

from itertools import pairwise
from math import log, log2

import numpy as np
import torch

from probing.probes.descent import fit, score
from probing.probes.inputs import Rows
from probing.recipe import Probe, Recipe

_PERCENTS = (0.1, 0.2, 0.4, 0.8, 1.6, 3.2, 6.25, 12.5, 25, 50, 100)


def online_code(
    probe: Probe, rows: Rows, screens: np.ndarray, recipe: Recipe, seed: int, device: torch.device
) -> list[dict[str, float]]:
    """Per labelling, the bits needed to send it block by block, retraining on all that was sent.

    `screens` (rows,) lists each screen's rows together. Skewed classes compress without any
    vectors, so `baseline_compression` gives the same code's result from class counts alone.
    """
    ends = block_ends(screens)
    bits = np.full(len(rows.labels), ends[0] * log2(rows.classes))
    baseline = bits.copy()
    for start, end in pairwise(ends):
        sent, block = rows.part(slice(start)), rows.part(slice(start, end))
        (stack,) = fit([probe], sent, recipe, seed, device)
        bits += score(stack, block).loss[0].numpy() * (end - start) / log(2)
        for labelling, (known, new) in enumerate(zip(sent.labels, block.labels, strict=True)):
            counts = np.bincount(known, minlength=rows.classes) + 1
            baseline[labelling] -= np.log2(counts / counts.sum())[new].sum()
    uniform = ends[-1] * log2(rows.classes)
    return [
        {"code_bits": own, "compression": uniform / own, "baseline_compression": uniform / base}
        for own, base in zip(bits.tolist(), baseline.tolist(), strict=True)
    ]


def block_ends(screens: np.ndarray) -> list[int]:
    """Each cut moves on to the end of a screen, so that no screen helps to predict itself."""
    boundaries = np.append(np.flatnonzero(np.diff(screens)) + 1, len(screens))
    wanted = np.array(_PERCENTS) * len(screens) / 100
    return np.unique(boundaries[np.searchsorted(boundaries, wanted)]).tolist()
