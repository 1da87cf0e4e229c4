"""Reads a body or a query string for what it is, whatever its Content-Type claims."""

import codecs
import re
from io import BytesIO
from typing import Any
from urllib.parse import parse_qsl, unquote_plus

import msgspec
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import MultiPartParser

from paizhuo.server.errors import Reason, RefusedError

_MOST_FIELDS = 100
_ESCAPED_BRACE = re.compile(r"%7b", re.IGNORECASE)
_LIST_SUFFIX = re.compile(r"\[\d*\]$")  # card[] and card[0]


def read_fields(raw: bytes) -> dict[str, Any]:
    """Return the fields of JSON, a form or a multipart form. Other text has none."""
    raw = raw.removeprefix(codecs.BOM_UTF8).strip()
    try:
        if raw.startswith(b"--"):
            return _multipart(raw)
        text = raw.decode()
        if text.startswith(("{", "[")):
            return _json_object(text)
        if _ESCAPED_BRACE.match(text):  # UnityWebRequest.Post escapes the JSON that it is given
            return _json_object(unquote_plus(text, errors="strict").removesuffix("="))
        pairs = parse_qsl(
            text, keep_blank_values=True, errors="strict", max_num_fields=_MOST_FIELDS
        )
    except UnicodeDecodeError:
        raise RefusedError(Reason.MALFORMED, "the request is not valid UTF-8") from None
    except (ValueError, RequestEntityTooLarge):
        raise RefusedError(
            Reason.MALFORMED, f"the form is broken, or has over {_MOST_FIELDS} fields"
        ) from None
    return _gathered(pairs)


def decode_json(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        raise RefusedError(Reason.MALFORMED, f"bad JSON: {error}") from None
    except RecursionError:
        raise RefusedError(Reason.MALFORMED, "bad JSON: nested too deeply") from None


def _json_object(text: str) -> dict[str, Any]:
    value = decode_json(text)
    if not isinstance(value, dict):
        raise RefusedError(Reason.MALFORMED, "the JSON must be an object, not an array")
    return value


def _multipart(raw: bytes) -> dict[str, Any]:
    boundary = raw.splitlines()[0][2:]
    form, files = MultiPartParser(
        stream_factory=lambda *args, **kwargs: BytesIO(), max_form_parts=_MOST_FIELDS
    ).parse(BytesIO(raw + b"\r\n"), boundary, None)
    uploads = [(name, file.read().decode()) for name, file in files.items(multi=True)]
    return _gathered([*form.items(multi=True), *uploads])


def _gathered(pairs: list[tuple[str, str]]) -> dict[str, Any]:
    """Make a list of each field that repeats."""
    lists: dict[str, list[str]] = {}
    for name, value in pairs:
        lists.setdefault(_LIST_SUFFIX.sub("", name), []).append(value)
    return {name: values[0] if len(values) == 1 else values for name, values in lists.items()}
