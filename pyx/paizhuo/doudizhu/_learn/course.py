"""The whole course of training, which can be stopped and taken up again."""

import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch

from paizhuo.doudizhu._learn.batches import Floor
from paizhuo.doudizhu._learn.learner import Learner, Turn
from paizhuo.doudizhu._learn.model import Shape

TURNS_A_ROUND = 32  # one round is played while the one before is studied
FIRST_RATE = 2e-3
WARMING_STEPS = 200
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.025, 0.004  # the reward for a policy's entropy
SECONDS_BETWEEN_SAVES = 100


@dataclass(frozen=True)
class Course:
    folder: Path
    """Holds the progress."""
    steps: int = 110_000
    games: int = 16_384
    """A step plays and studies one choice in each."""
    seed: int = 54
    policy: Shape = Shape(384, 2, 256, 2)  # noqa: RUF009 - it is a tuple
    critic: Shape = Shape(512, 3, 256, 2)  # noqa: RUF009

    def follow(self, seconds: float, report: Callable[[str], None]) -> Learner:
        """Train to the last step, or until the time is up."""
        end = time.monotonic() + seconds
        device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        saved = [torch.load(path, device) for path in self._files if path.exists()]
        first = saved[0]["step"] if saved else 0
        torch.manual_seed(self.seed + first)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            floor = Floor(self.games, self.seed + first, pool)
            trials = Floor(self.games, 0, pool, against_rule=True)
            learner = Learner(self.policy, self.critic, floor.batch, device)
            for network, state in zip((learner.policy, learner.critic), saved, strict=False):
                network.load_state_dict(state["weights"])
            step = first
            while step < self.steps and time.monotonic() < end:
                pause = min(end, time.monotonic() + SECONDS_BETWEEN_SAVES)
                step = self._train(learner, floor, step, first, pause)
                self._save(learner, step)
                wins = _share_won(learner, trials)
                error, belief, entropy, drift = learner.gauges.tolist()
                report(
                    f"step {step:,} of {self.steps:,}: {wins:.3f} v rule; critic {error:.4f}, "
                    f"belief {belief:.2f}, entropy {entropy:.2f}, drift {drift:.3f}"
                )
        return learner

    @property
    def _files(self) -> tuple[Path, Path]:
        return self.folder / "policy.pt", self.folder / "critic.pt"

    def _train(self, learner: Learner, floor: Floor, step: int, first: int, pause: float) -> int:
        played: list[Turn] = []
        while step < self.steps and time.monotonic() < pause:
            to_study, played = played, []
            for number in range(TURNS_A_ROUND):
                played.append(learner.choose(floor.batch))
                wait = floor.step(played[-1].rows)
                if to_study and step < self.steps:
                    done, warmth = step / self.steps, min(1, (step - first) / WARMING_STEPS)
                    cooling = (LAST_TEMPERATURE / FIRST_TEMPERATURE) ** done
                    learner.rate.fill_(FIRST_RATE * warmth * (1 - done))
                    learner.temperature.fill_(FIRST_TEMPERATURE * cooling)
                    learner.going_on.fill_(number > 0)
                    learner.study(to_study.pop())
                    step += 1
                wait()
        return step

    def _save(self, learner: Learner, step: int) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        for network, path in zip((learner.policy, learner.critic), self._files, strict=True):
            torch.save({"step": step, "weights": network.state_dict()}, path.with_suffix(".new"))
            path.with_suffix(".new").replace(path)


def _share_won(learner: Learner, floor: Floor) -> float:
    """Only a measure of progress: nothing is learnt from these games."""
    won = ended = 0
    learner.noise.fill_(0)
    for number in range(80):
        floor.step(learner.choose(floor.batch).rows)()
        if number >= 20:  # the first games were begun earlier
            factors = floor.batch.outcomes[floor.batch.outcomes[:, 0] > 0, 1]
            won, ended = won + int((factors > 0).sum()), ended + len(factors)
    learner.noise.fill_(1)
    return won / ended
