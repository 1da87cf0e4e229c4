"""Takes what a game returns. The game's code is a stranger's, so a fault must name its place."""

import inspect
from collections.abc import Callable, Mapping
from numbers import Integral
from typing import Any

import msgspec

from paizhuo import quote

UNFIT = (TypeError, ValueError, OverflowError, RecursionError)
_DEEPEST = 20  # a list may hold itself


class GameFaultError(Exception):
    """Its message holds no card, so it is logged."""

    def __init__(self, method: Callable[..., object], fault: str) -> None:
        code = getattr(inspect.unwrap(method), "__code__", None)
        name = getattr(method, "__qualname__", "the game")
        super().__init__(f"{name} {fault}")
        place = f"{code.co_filename}:{code.co_firstlineno}" if code else ""
        self.log_fields = {"cause": str(self), "code": place}


def _plain(value: Any) -> object:
    if type(value).__module__ == "numpy":
        return value.tolist()
    raise TypeError


encode_shown = msgspec.json.Encoder(enc_hook=_plain).encode
"""For the hottest path, which on a fault calls `encoded` to have it named."""


def encoded(value: object, method: Callable[..., object]) -> bytes:
    """Encode what `method` has returned, at once: the game may change it later."""
    try:
        return encode_shown(value)
    except UNFIT:
        raise GameFaultError(method, f"returned {_flaw(value)}, which JSON cannot hold") from None


def scores_from(method: Callable[[], list[int]], seats: int) -> list[int]:
    scores = list(method())
    if len(scores) != seats:
        raise GameFaultError(method, f"returned {len(scores)} scores for {seats} seats")
    for seat, score in enumerate(scores):
        if isinstance(score, bool) or not isinstance(score, Integral) or abs(int(score)) >= 2**31:
            raise GameFaultError(method, f"gave seat {seat} {quote(score)}, not an int of 32 bits")
    return list(map(int, scores))


def _flaw(value: object, path: str = "", depth: int = 0) -> str:
    """Name the first part that cannot be encoded by its type and place, for it may be a secret."""
    parts: list[tuple[str, object]] = []
    if isinstance(value, Mapping):
        parts = [(f"{path}[{quote(key)}]", part) for key, part in value.items()]
    elif isinstance(value, list | tuple):
        parts = [(f"{path}[{index}]", part) for index, part in enumerate(value)]
    for place, part in parts if depth < _DEEPEST else ():
        try:
            encode_shown(part)
        except UNFIT:
            return _flaw(part, place, depth + 1)
    return f"a {type(value).__name__}" + (f" at {path}" if path else "")
