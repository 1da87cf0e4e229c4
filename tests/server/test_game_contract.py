"""Every game keeps the contract, under its presets and under random options."""

import pytest

from paizhuo.server.games import Games
from paizhuo.testing import check_game

GAMES = Games(["examples.high_card", "paizhuo.cli.template.twenty_one"]).all()


@pytest.mark.parametrize("rules", GAMES, ids=lambda game: game.name)
def test_the_contract(rules):
    check_game(rules, matches=3 if rules.boards else 25)
