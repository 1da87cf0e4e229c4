"""What people train their own agents with."""

import subprocess
import sys

import numpy as np
import pytest

from paizhuo import doudizhu
from tests.support import ROOT


@pytest.fixture
def env():
    if sys.version_info >= (3, 15):
        pytest.skip("PettingZoo has no release for this Python")
    from paizhuo.doudizhu.pettingzoo import env

    return env


# It warns of any observation with an action mask, unless the game is one of its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
def test_pettingzoos_own_checks(env):
    from pettingzoo.test import api_test, render_test, seed_test

    api_test(env(), num_cycles=300)
    seed_test(env)
    render_test(env)


def test_the_environment_pays_each_agent_its_points(env):
    game, rule, stakes = env(), doudizhu.bot("rule"), set()
    for seed in range(20):
        game.reset(seed=seed)
        play, paid = game.unwrapped.play, {}
        for agent in game.agent_iter():
            seen, paid[agent], over, _, _ = game.last()
            legal = [move.id for move in play.legal_moves()]
            assert np.flatnonzero(seen["action_mask"]).tolist() == legal
            game.step(None if over else rule.choose(play.observe(play.turn)).id)
        stake = play.multiplier * (1 if play.winner == "landlord" else -1)
        assert paid == {"landlord_0": 2 * stake, "peasant_0": -stake, "peasant_1": -stake}
        stakes.add(stake)
    assert {1, -1} < stakes


def test_an_illegal_action_changes_nothing(env):
    game = env(render_mode="ansi")
    game.reset(seed=0)
    before = game.render()
    with pytest.raises(doudizhu.IllegalMoveError, match="may not pass"):
        game.step(doudizhu.PASS.id)
    assert (game.render(), game.agent_selection) == (before, "landlord_0")


def test_the_example_learns():
    command = [sys.executable, ROOT / "examples" / "learn_doudizhu.py", "20"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    first, last = (float(lines[number].split()[-1]) for number in (1, -1))
    assert first < 0.15 < 0.22 < last
