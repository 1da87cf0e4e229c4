"""The engine's errors: cards that cannot be read, and plays that are not allowed."""

from collections.abc import Iterator
from contextlib import contextmanager

_QUOTE_LIMIT = 40


class CardError(ValueError):
    """The cards are unknown, repeated, too few or too many."""

    __module__ = "paizhuo"


class RepeatedCardError(CardError):
    """A card appears twice."""

    __module__ = "paizhuo"


class RuleError(ValueError):
    """The cards are fine, but the rules do not allow the play."""

    __module__ = "paizhuo"


def quote(value: object) -> str:
    """Return a short, escaped form of someone's input for an error message."""
    if isinstance(value, int) and value.bit_length() > 64:
        return f"a number of {value.bit_length()} bits"  # repr() refuses the largest ints
    text = repr(value)
    return text if len(text) <= _QUOTE_LIMIT else f"{text[:_QUOTE_LIMIT]}..."


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place`, such as "row 3", in front of the message of an engine error."""
    try:
        yield
    except (CardError, RuleError) as error:
        raise type(error)(f"{place}: {error}") from None
