"""Turns what msgspec says of a request into a reason: which field, and what was expected."""

import re
from functools import partial

from msgspec import ValidationError

from paizhuo.server.errors import Code, RefusedError

_PLACE = re.compile(r"(.*) - at (?:`key` in )?`\$\.?([^`]*)`", re.DOTALL)
_FIELD = re.compile(r"Object (missing required|contains unknown) field `(.*)`", re.DOTALL)
_BOUND = re.compile(r"Expected `(\w+)`(?: of length)? ([<>])= (\S+)")
_TYPE = re.compile(r"Expected `(int|float|str|bool|array|object)(?: \| null)?`, got `\w+`")


def unreadable(error: Exception) -> RefusedError:
    """The message stays the parser's, as it was released."""
    message = str(error)[:200]
    if not isinstance(error, ValidationError):
        return RefusedError(Code.MALFORMED, message, reason="not_json")
    placed = _PLACE.fullmatch(str(error))
    fault, path = placed.groups() if placed else (str(error), "")
    field = re.sub(r"\[[^]]*\]", "", path)
    refused = partial(RefusedError, Code.MALFORMED, message)
    if found := _FIELD.fullmatch(fault):
        field = f"{field}.{found[2]}".removeprefix(".")
        if found[1].startswith("missing"):
            return refused(reason="missing_field", field=field)
        return refused(reason="unknown_field", field=field)
    if not field:
        return refused(reason="not_json")
    if found := _TYPE.fullmatch(fault):
        return refused(reason="wrong_type", field=field, expected=found[1])
    match found.groups() if (found := _BOUND.fullmatch(fault)) else None:
        case "int" | "float", ">", bound:
            return refused(reason="too_low", field=field, lowest=bound)
        case "int" | "float", "<", bound:
            return refused(reason="too_high", field=field, highest=bound)
        case "str", ">", "1":
            return refused(reason="blank", field=field)
        case "str", ">", bound:
            return refused(reason="too_short", field=field, shortest=bound)
        case "str", "<", bound:
            return refused(reason="too_long", field=field, longest=bound)
        case "array", ">", bound:
            return refused(reason="too_few_items", field=field, fewest=bound)
        case "array", "<", bound:
            return refused(reason="too_many_items", field=field, most=bound)
    return refused(reason="bad_value", field=field)
