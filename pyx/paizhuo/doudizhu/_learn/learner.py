"""A policy that sees one hand, taught by a critic that sees all three.

The critic values every legal move, so the policy learns from the moves that it did not make too.
Each value is a pair for the side to move: the win as 1 or -1, and the points in today's stakes.
"""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from paizhuo.doudizhu._kinds import RANKS
from paizhuo.doudizhu._learn.batches import Batch
from paizhuo.doudizhu._learn.model import Shape, Towers
from paizhuo.doudizhu._learn.optimiser import Muon
from paizhuo.doudizhu._learn.self_play import WORDS, WORDS_WITH_HIDDEN

STAKE_SHARE = 0.3  # of the policy's aim; the rest is the win
TRACE = 0.75
OPINIONS = 80  # the two values, five counts for each rank of the next seat's hand, and padding
_CRITIC_SCALE = 0.25  # so that one step of the optimiser moves a value little
_NEVER = -1e4  # the score of a spare row


class Turn(NamedTuple):
    """A choice in each game: the row that was taken, and the logarithm of its probability."""

    batch: Batch
    rows: Tensor
    log_chances: Tensor


class Groups:
    """Sums over each game's rows."""

    def __init__(self, batch: Batch) -> None:
        self._games = len(batch.situations)
        self.spare = batch.owners < 0
        self.owners = torch.where(self.spare, ~batch.owners, batch.owners).long()

    def sum(self, values: Tensor) -> Tensor:
        return values.new_zeros(self._games, *values.shape[1:]).index_add(0, self.owners, values)

    def max(self, values: Tensor) -> Tensor:
        empty = values.new_zeros(self._games)
        return empty.scatter_reduce(0, self.owners, values, "amax", include_self=False)

    def spread(self, totals: Tensor) -> Tensor:
        return totals.index_select(0, self.owners)

    def best_rows(self, values: Tensor) -> Tensor:
        rows = torch.arange(len(values), dtype=torch.int32, device=values.device)
        return self.max(rows * (values == self.spread(self.max(values))))

    def log_softmax(self, scores: Tensor) -> tuple[Tensor, Tensor]:
        """Return it, and what was taken from each game's scores."""
        scores = scores.masked_fill(self.spare, _NEVER)
        top = self.max(scores.detach())
        level = top + self.sum((scores - self.spread(top)).exp()).log()
        return scores - self.spread(level), level


class Learner:
    """Its tensors stay in place, so that a GPU can replay each method as one graph."""

    def __init__(self, policy: Shape, critic: Shape, example: Batch, device: torch.device) -> None:
        def zeros(*shape: int) -> Tensor:
            return torch.zeros(shape, device=device)

        self.policy = Towers(WORDS, policy, OPINIONS).to(device)
        self.critic = Towers(WORDS_WITH_HIDDEN, critic, 8).to(device)
        self._optimiser = Muon([*self.policy.parameters(), *self.critic.parameters()])
        games = len(example.situations)
        self.rate, self.temperature = zeros(), zeros()
        self.noise = zeros() + 1
        """1 to draw moves from the policy, and 0 to take its best."""
        self.going_on = zeros()
        """0 if the turn to study is not the one before the last that was studied."""
        self.gauges = zeros(4)
        self._now = Turn(example.to(device), zeros(games).int(), zeros(games))
        self._past = Turn(example.to(device), zeros(games).int(), zeros(games))
        self._returns = zeros(games, 2)  # of the turn before the last that was studied
        self._choose, self._study = _recorded(self._choose_now), _recorded(self._study_past)

    def choose(self, batch: Batch) -> Turn:
        self._now.batch.take(batch)
        self._choose()
        batch, rows, log_chances = self._now
        return Turn(batch.to(rows.device), rows.clone(), log_chances.clone())

    def study(self, turn: Turn) -> None:
        """Take a step. Turns come latest first, so that each hands its returns to the one before."""
        self._past.batch.take(turn.batch)
        self._past.rows.copy_(turn.rows)
        self._past.log_chances.copy_(turn.log_chances)
        self._study()

    @torch.no_grad()
    def _choose_now(self) -> None:
        groups = Groups(self._now.batch)
        logs, _ = groups.log_softmax(self.policy(self._now.batch, groups.owners)[0][:, 0])
        gumbel = -torch.empty_like(logs).exponential_().clamp(min=1e-10).log()
        self._now.rows.copy_(groups.best_rows(logs + self.noise * gumbel))
        self._now.log_chances.copy_(logs[self._now.rows])

    def _study_past(self) -> None:
        batch, rows, old_logs = self._past
        groups = Groups(batch)
        scores, opinions = self.policy(batch, groups.owners)
        logs, level = groups.log_softmax(scores[:, 0])
        chances, taken_logs = logs.exp(), logs.index_select(0, rows)
        values = _CRITIC_SCALE * self.critic(batch, groups.owners)[0][:, :2]
        surprise = self.going_on * (self._returns - values.index_select(0, rows))

        with torch.no_grad():
            expected = groups.sum(chances[:, None] * values)
            gains = _aim(values - groups.spread(expected)) - self.temperature * logs
            ratio = (taken_logs - old_logs).exp()  # the policy has moved since it chose
            later = expected + TRACE * ratio.clamp(max=1)[:, None] * surprise
            ended, factor = batch.outcomes.unbind(1)
            earlier = torch.stack([factor.sign(), factor], 1) * later.masked_fill(
                ended[:, None] > 0, 1
            )
        # The second term makes up for what the critic has wrong about the move that was made.
        gain = (chances * gains).sum() / len(rows)
        gain = gain + (taken_logs * (ratio.clamp(max=2) * _aim(surprise)).detach()).mean()
        errors = surprise.square().mean(0)
        belief = _belief_loss(opinions, batch)
        loss = errors[0] + 0.1 * errors[1] - gain + 1e-4 * level.square().mean()
        loss = loss + 0.01 * belief + 0.02 * (opinions[:, :2] - expected).square().mean()
        self._optimiser.descend(loss, self.rate * self.going_on)

        with torch.no_grad():
            self._returns.copy_(earlier)
            entropy = -(chances * logs).sum() / len(rows)
            self.gauges.lerp_(torch.stack([errors[0], belief, entropy, ratio.std()]), 0.02)


def _aim(values: Tensor) -> Tensor:
    return values[:, 0].lerp(values[:, 1], STAKE_SHARE)


def _belief_loss(opinions: Tensor, batch: Batch) -> Tensor:
    """How badly the policy guesses the next seat's hand, which is the first hidden word."""
    word = batch.situations[:, 8 * WORDS[0] : 8 * WORDS[0] + 8, None]
    bits = word >> torch.arange(8, dtype=torch.uint8, device=word.device) & 1
    counts = bits.view(-1, 16, 4).sum(2)[:, : len(RANKS)]
    guesses = opinions[:, 2 : 2 + 5 * len(RANKS)].reshape(-1, 5)
    logs = functional.log_softmax(guesses, 1).gather(1, counts.reshape(-1, 1))
    return -len(RANKS) * logs.mean()


def _recorded(work: Callable[[], None]) -> Callable[[], None]:
    """A step is hundreds of small kernels, which Python would take longer to start than to run."""
    if not torch.cuda.is_available():
        return work
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        for _ in range(3):  # the rate is still 0
            work()
    with torch.cuda.graph(graph, stream=stream):
        work()
    return graph.replay
