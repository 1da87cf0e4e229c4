from paizhuo._types import Cards
from paizhuo.thirteen._judge import Judge

def list_patterns(judge: Judge, cards: Cards) -> list[tuple[int, tuple[int, ...]]]: ...
