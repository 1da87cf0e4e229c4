from typing import SupportsIndex

from paizhuo.doudizhu._play import Play
from paizhuo.doudizhu._solution import Solution

def solve(play: Play, budget: SupportsIndex | None = None, *, line: bool = False) -> Solution: ...
