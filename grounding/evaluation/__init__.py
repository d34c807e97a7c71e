"""Scoring a grounding model, and the files that a scored run leaves."""

from grounding.evaluation.scoring import predict, summarise

__all__ = ["predict", "summarise"]
