"""Reads a body or a query string for what it is, whatever its Content-Type claims."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any
from urllib.parse import parse_qsl, unquote_plus

import msgspec
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.sansio.multipart import Data, Epilogue, Field, File, MultipartDecoder

from paizhuo.server.errors import Code, RefusedError

_MOST_FIELDS = 100
_ESCAPED_JSON = re.compile(r"(%ef%bb%bf)?(%7b|{%22)", re.IGNORECASE)
_LIST_SUFFIX = re.compile(r"\[\d*\]$")  # card[] and card[0]


def read_body(raw: bytes) -> dict[str, Any]:
    """Return the fields of JSON, a form or a multipart form. Other text has none."""
    raw = raw.removeprefix(codecs.BOM_UTF8).strip()
    with _refusing_broken_forms():
        if raw.startswith(b"--"):
            return _gathered(list(_multipart(raw)))
        text = raw.decode()
        if _ESCAPED_JSON.match(text):  # UnityWebRequest.Post escapes the JSON that it is given
            text = unquote_plus(text, errors="strict").removeprefix("\ufeff").removesuffix("=")
        elif text.startswith('"{'):  # JSON that was encoded twice
            text = decode_json(text)
        return _json_object(text) if text.startswith(("{", "[")) else _gathered(_form(text))


def read_query(raw: bytes) -> dict[str, Any]:
    """Return a query's fields, with those of any JSON object that is a name or a value in it."""
    with _refusing_broken_forms():
        pairs = _form(raw.decode())
    fields: dict[str, Any] = {}
    for text in chain.from_iterable(pairs):
        if text.startswith("{"):
            fields |= _json_object(text)
    return fields | _gathered(pairs)


def decode_json(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        raise RefusedError(Code.MALFORMED, f"bad JSON: {error}") from None
    except RecursionError:
        raise RefusedError(Code.MALFORMED, "bad JSON: nested too deeply") from None


def _json_object(text: str) -> dict[str, Any]:
    value = decode_json(text)
    if not isinstance(value, dict):
        raise RefusedError(Code.MALFORMED, "the JSON must be an object, not an array")
    return value


@contextmanager
def _refusing_broken_forms() -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError:
        raise RefusedError(Code.MALFORMED, "the request is not valid UTF-8") from None
    except (ValueError, RequestEntityTooLarge):
        raise RefusedError(
            Code.MALFORMED, f"the form is broken, or has over {_MOST_FIELDS} fields"
        ) from None


def _form(text: str) -> list[tuple[str, str]]:
    return parse_qsl(text, keep_blank_values=True, errors="strict", max_num_fields=_MOST_FIELDS)


def _multipart(raw: bytes) -> Iterator[tuple[str, str]]:
    """Werkzeug's form parser would replace bad bytes, and so make two passwords equal."""
    decoder = MultipartDecoder(raw.splitlines()[0][2:], max_parts=_MOST_FIELDS)
    decoder.receive_data(raw + b"\r\n")
    decoder.receive_data(None)
    name, value = "", b""
    while not isinstance(event := decoder.next_event(), Epilogue):
        if isinstance(event, Field | File):
            if not event.name:
                raise ValueError("a part has no name")
            name, value = event.name, b""
        elif isinstance(event, Data):
            value += event.data
            if not event.more_data:
                yield name, value.decode()


def _gathered(pairs: list[tuple[str, str]]) -> dict[str, Any]:
    """Make a list of each field that repeats."""
    lists: dict[str, list[str]] = {}
    for name, value in pairs:
        lists.setdefault(_LIST_SUFFIX.sub("", name), []).append(value)
    return {name: values[0] if len(values) == 1 else values for name, values in lists.items()}
