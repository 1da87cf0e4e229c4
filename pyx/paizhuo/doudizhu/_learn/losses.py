"""What the networks have wrong about a batch of lessons."""

import torch
from torch import Tensor
from torch.nn import functional

from paizhuo.doudizhu._kinds import RANKS
from paizhuo.doudizhu._learn import model
from paizhuo.doudizhu._learn.lessons import Lessons, field

_NEVER = -1e4  # the score of a move that is not there


def slopes(net: model.Matrices, lessons: Lessons, temperature: float) -> tuple[Tensor, ...]:
    """Return the loss's gradient for each matrix. `temperature` rewards the policy's entropy."""
    records = lessons.records
    net = {name: matrix.detach().requires_grad_() for name, matrix in net.items()}
    state = model.read_situations(net, records["situation"])
    scores = model.score_moves(net, (state @ net["bridge"])[:, None], records["moves"])
    scores = scores.masked_fill(field(records, "scores").isinf(), _NEVER)
    logs = scores.log_softmax(1)
    gain = (logs.exp() * (lessons.gains - temperature * logs.detach())).sum(1).mean()
    # Only differences of scores matter, and small numbers keep more of their digits.
    level = scores.logsumexp(1).square().mean()

    opinions = (state @ net["opinions"]).float()
    loss = 1e-4 * level - gain + 0.01 * _belief_loss(opinions, field(records, "next_hand"))
    loss = loss + 0.05 * _value_loss(opinions, lessons.own_values).mean()
    errors = _value_loss(model.value_deals(net, records["deals"][:, 0]), lessons.deal_values)
    loss = loss + (errors * (field(records, "ends")[:, 0] == 0)).mean()
    return tuple(torch.autograd.grad(loss, list(net.values())))


def _value_loss(sums: Tensor, values: Tensor) -> Tensor:
    win, points = values.unbind(1)
    winning = functional.binary_cross_entropy_with_logits(
        2 * sums[:, 0], (1 + win) / 2, reduction="none"
    )
    return winning + 0.1 * (sums[:, 1] - (points - win)).square()


def _belief_loss(opinions: Tensor, hands: Tensor) -> Tensor:
    """How badly the policy guesses the next seat's hand."""
    counts = hands.view(torch.int64)[:, None, None] >> 4 * torch.arange(len(RANKS)) & 15
    guesses = opinions[:, 2 : 2 + 5 * len(RANKS)].reshape(-1, 5, len(RANKS))
    return -len(RANKS) * guesses.log_softmax(1).gather(1, counts).mean()
