from typing import SupportsIndex

from paizhuo.doudizhu._endgames.solution import Solution
from paizhuo.doudizhu._play import Play

def solve(play: Play, budget: SupportsIndex | None = None, *, line: bool = False) -> Solution: ...
