"""Whether a view or an event is JSON that Unity can read, and of the type that is declared."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from math import isfinite
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from paizhuo._errors import CardError, quote
from paizhuo._formats import format_cards
from paizhuo.cards import parse_cards
from paizhuo.game import CardText, Long

_LONG, _CARDS = get_args(Long)[1], get_args(CardText)[1]


def as_sent(value: Any) -> Any:
    """Copy a value as a client gets it. What JSON cannot hold is left, for `flaws` to name."""
    if type(value).__module__ == "numpy":
        return value.tolist()
    if isinstance(value, dict):
        return {key: as_sent(part) for key, part in value.items()}
    return list(map(as_sent, value)) if isinstance(value, list | tuple) else value


def flaws(value: object, path: str, in_list: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, part in value.items():
            if not (isinstance(key, str) and key.isidentifier()):
                yield f"{path} has the key {quote(key)}: Unity needs fixed names"
            yield from flaws(part, f"{path}.{key}")
    elif isinstance(value, list):
        if in_list:
            yield f"{path} is a list directly in a list, which Unity cannot read"
        for index, part in enumerate(value):
            yield from flaws(part, f"{path}[{index}]", in_list=True)
    elif isinstance(value, int | float):
        if not (abs(value) <= 2**53 and isfinite(value)):
            yield f"{path} is {quote(value)}, which a client cannot read exactly"
    elif not isinstance(value, str):
        yield f"{path} is {quote(value)}: use numbers, booleans, strings, lists and dicts"


def returned_by(method: Callable[..., object]) -> Any:
    return get_type_hints(method, include_extras=True).get("return", Any)


def mismatches(value: Any, hint: Any, path: str, marks: Sequence[object] = ()) -> Iterator[str]:
    origin, inner = get_origin(hint), get_args(hint)
    if origin in (Annotated, NotRequired, Required):
        yield from mismatches(value, inner[0], path, inner[1:])
    elif is_typeddict(hint) and isinstance(value, dict):
        fields = _fields(hint)
        if odd := sorted((fields.keys() ^ value.keys()) - hint.__optional_keys__):
            yield f"{path} and {hint.__name__} differ in the keys {', '.join(odd)}"
        for key in fields.keys() & value.keys():
            yield from mismatches(value[key], fields[key], f"{path}.{key}")
    elif origin in (list, tuple, Sequence) and isinstance(value, list):
        for index, part in enumerate(value):
            yield from mismatches(part, inner[0], f"{path}[{index}]")
    elif wanted := _wanted(value, hint, marks):
        yield f"{path} is {quote(value)}, but is declared as {wanted}"


@cache
def _fields(hint: type) -> dict[str, Any]:
    return get_type_hints(hint, include_extras=True)


def _wanted(value: Any, hint: Any, marks: Sequence[object]) -> str:
    """Name the declared type, unless the value is of it."""
    kind = get_origin(hint) or hint
    if kind is Literal:
        return "" if value in get_args(hint) else f"one of {get_args(hint)}"
    if kind is int:
        fits = type(value) is not bool and isinstance(value, int)
        return "" if fits and (_LONG in marks or abs(value) < 2**31) else "an int (of 32 bits)"
    if _CARDS in marks:
        return "" if isinstance(value, str) and _is_wire(value) else 'cards in the "wire" spelling'
    if is_typeddict(kind) or kind in (dict, Mapping):
        return "" if isinstance(value, dict) else "a dict"
    json_type = {str: str, bool: bool, float: int | float, list: list, tuple: list, Sequence: list}
    return "" if isinstance(value, json_type.get(kind, object)) else f"a {kind.__name__}"


def _is_wire(text: str) -> bool:
    try:
        return all(format_cards(parse_cards(card), "wire") == card for card in text.split())
    except CardError:
        return False
