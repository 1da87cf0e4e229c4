"""Dou Dizhu's play as a PettingZoo environment. It needs the extra `rl`."""

from collections.abc import Mapping
from typing import Any, ClassVar, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from paizhuo._errors import quote
from paizhuo.doudizhu._agents.tables import Tables
from paizhuo.doudizhu._move import PASS, move
from paizhuo.doudizhu._play import Play

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}: install paizhuo's extra rl", name=error.name) from None

__all__ = ["env", "raw_env"]

_AGENTS = ("landlord_0", "peasant_0", "peasant_1")  # by seat
_Seen: TypeAlias = dict[str, NDArray[np.int8]]


def env(render_mode: str | None = None) -> AECEnv[str, _Seen, SupportsIndex | None]:
    """Return a game of the default rules, without bidding. An action is a move's id."""
    return OrderEnforcingWrapper(raw_env(render_mode))


class raw_env(AECEnv[str, _Seen, SupportsIndex | None]):  # type: ignore[misc]  # noqa: N801
    metadata: ClassVar[dict[str, Any]] = {
        "name": "paizhuo_doudizhu_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    play: Play
    """The game, with all three hands."""

    def __init__(self, render_mode: str | None = None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode is None, "ansi" or "human", got {quote(render_mode)}')
        super().__init__()
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: spaces.Discrete(PASS.id + 1) for agent in _AGENTS}
        self.observation_spaces = {agent: _observation_space() for agent in _AGENTS}
        self._random = np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        deck = self._random.permutation(54)
        self.play = Play([deck[:20], deck[20:37], deck[37:]], deck[17:20])
        self.agents, self.agent_selection = list(_AGENTS), _AGENTS[0]
        self.rewards = dict.fromkeys(_AGENTS, 0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}

    def observe(self, agent: str) -> _Seen:
        seen = self.play.observe(_AGENTS.index(agent))
        mask = np.zeros(PASS.id + 1, np.int8)
        mask[[legal.id for legal in seen.legal_moves()]] = 1
        return {"observation": Tables.row_of(seen).view(np.int8), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """An illegal action raises IllegalMoveError, and changes nothing."""
        if self.play.over:
            self._was_dead_step(action)
            return
        self.play.apply(move(action))  # type: ignore[arg-type]
        self.agent_selection = _AGENTS[self.play.turn]
        if self.play.over:
            stake = self.play.multiplier * (1 if self.play.winner == "landlord" else -1)
            self.rewards = dict(zip(_AGENTS, (2 * stake, -stake, -stake), strict=True))
            self.terminations = dict.fromkeys(_AGENTS, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        hands = [f"{agent}: {self.play.hand(seat)}" for seat, agent in enumerate(_AGENTS)]
        text = "\n".join([*hands, f"to beat: {self.play.last or 'nothing'}"])
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """It holds nothing open."""


def _observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 20, (Tables.COLUMNS["bombs"].stop,), np.int8),
        action_mask=spaces.Box(0, 1, (PASS.id + 1,), np.int8),
    )
