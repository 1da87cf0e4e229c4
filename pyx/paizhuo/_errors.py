"""The engine's errors: cards that cannot be read, and plays that are not allowed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from types import MappingProxyType

_QUOTE_LIMIT = 40
_UNREASONED = {"reason": "", "values": MappingProxyType({})}


class _ReasonedError(ValueError):
    reason: str
    """A snake_case name for what is wrong, by which a client chooses its own words."""
    values: Mapping[str, object]
    """What those words may mention, by name."""

    def __init__(self, /, *args: object, reason: str = "", **values: object) -> None:
        super().__init__(*args)
        if reason:
            self.reason, self.values = reason, values

    def __getattr__(self, name: str) -> object:
        # Defaults on the class would become those of a dataclass's fields of these names.
        return _UNREASONED[name] if name in _UNREASONED else super().__getattribute__(name)


class CardError(_ReasonedError):
    """The cards are unknown, repeated, too few or too many."""

    __module__ = "paizhuo"


class RepeatedCardError(CardError):
    """A card appears twice."""

    __module__ = "paizhuo"


class RuleError(_ReasonedError):
    """The cards are fine, but the rules do not allow the play."""

    __module__ = "paizhuo"


def quote(value: object) -> str:
    """Return a short, escaped form of someone's input for an error message."""
    if isinstance(value, int) and value.bit_length() > 64:
        return f"a number of {value.bit_length()} bits"  # repr() refuses the largest ints
    text = repr(value)
    return text if len(text) <= _QUOTE_LIMIT else f"{text[:_QUOTE_LIMIT]}..."


def locate(error: CardError | RuleError, where: str, **values: object) -> None:
    """Put `where`, such as "row 3", in front of an error's message, and add to its values."""
    error.args = (f"{where}: {error}",)
    error.values = {**error.values, **values}


@contextmanager
def located(where: str) -> Iterator[None]:
    """Locate any engine error. Entering this is slow: a hot path catches and calls `locate`."""
    try:
        yield
    except (CardError, RuleError) as error:
        locate(error, where)
        raise
