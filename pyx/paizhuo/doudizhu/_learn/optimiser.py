"""Muon (Jordan and others, 2024): momentum, with every direction of a matrix given equal weight.

torch's own takes no stack of matrices, and works in bfloat16 on processors that lack it.
"""

import torch
from torch import Tensor

from paizhuo.doudizhu._learn.model import NUMBER

MOMENTUM = 0.9
DECAY = 0.02
_QUINTIC = (3.4445, -4.7750, 2.0315)  # five rounds of it bring a singular value near to 1


def descend(matrix: Tensor, mean_slope: Tensor, slope: Tensor, rate: float) -> None:
    mean_slope.lerp_(slope, 1 - MOMENTUM)
    matrix.mul_(1 - rate * DECAY).sub_(_evened(slope.lerp(mean_slope, MOMENTUM)), alpha=rate)


def _evened(slope: Tensor) -> Tensor:
    """No matrix is wider than it is tall, so this Gram matrix is the smaller."""
    linear, cubic, quintic = _QUINTIC
    step = slope / (slope.norm(dim=(-2, -1), keepdim=True) + 1e-12)
    step = step.to(NUMBER).reshape(-1, *slope.shape[-2:])
    for _ in range(5):
        gram = step.mT @ step
        factor = torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic)
        step = torch.baddbmm(step, step, factor, beta=linear)
    return step.reshape_as(slope)
