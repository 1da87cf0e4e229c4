"""What the solver finds."""

from dataclasses import dataclass
from typing import Literal

from paizhuo.doudizhu._move import Move


@dataclass(frozen=True)
class Solution:
    wins: bool | None
    """Whether the side of the seat to move wins; None if the budget ran out first."""
    move: Move | None
    """A winning move, which may be PASS; None unless it wins."""
    nodes: int
    """The positions searched."""
    winner: Literal["landlord", "peasants"] | None
    """The side that wins, as `Play.winner` names it."""
    line: tuple[Move, ...] = ()
    """If asked for, one way that the play goes. It stops short if the budget ran out on the way."""
