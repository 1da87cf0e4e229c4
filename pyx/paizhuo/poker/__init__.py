"""Standard poker hands of five to seven cards."""

from paizhuo.poker._evaluator import category, describe, evaluate, evaluate_many

__all__ = ["category", "describe", "evaluate", "evaluate_many"]
