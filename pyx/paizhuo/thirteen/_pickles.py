"""Opens pickles from before a class gained fields."""

from typing import Any


def restore(instance: Any, state: list[Any]) -> None:
    """As the `__setstate__` of a dataclass with slots, give the fields it lacks their defaults."""
    instance.__init__(*state)
