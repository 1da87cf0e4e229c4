"""Runs any game through the checks of the contract in paizhuo.game. It needs no test framework.

For example:

    def test_the_contract():
        check_game(MyGame)
"""

from paizhuo.testing._checks import check_game
from paizhuo.testing._declaration import check_declaration
from paizhuo.testing._matches import ContractError, RandomMatch, random_options

__all__ = ["ContractError", "RandomMatch", "check_declaration", "check_game", "random_options"]
