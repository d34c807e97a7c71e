"""`model=bert` and its kin: an encoder reads the command beside one element at a time."""

from grounding.models.pairwise.model import PairwiseModel

__all__ = ["PairwiseModel"]
