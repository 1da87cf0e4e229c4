"""The inspector's record of what has lately passed."""

import itertools
import logging
import re
import secrets
from collections import deque
from collections.abc import Callable
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from paizhuo.server import logs

MOST_ENTRIES = 2000
LONGEST_TEXT = 20_000
_FIELD = "(?:password|token|secret|device|proof)"
# Each is what leads up to a secret, and then the secret. A broken request may spell it in any way.
_SECRETS = [
    re.compile(pattern, re.IGNORECASE | re.MULTILINE)
    for pattern in (
        rf'({_FIELD}"?\s*[:=]\s*")(?:[^"\\]|\\.)+',
        rf"({_FIELD}'?\s*[:=]\s*')[^']+",
        rf'({_FIELD}\\+"\s*:\s*\\+")[^\\]+',  # JSON in JSON
        rf"({_FIELD}%22%3A(?:\+|%20)*%22)(?:(?!%22).)+",
        rf'({_FIELD}"\r\n(?:.+\n)*?\r\n).+',  # multipart
        rf"""({_FIELD}["']?\s*[:=] *+)(?!["'\[{{]|true\b|false\b|null\b)[^\s&,}}]+""",
        r"(^authorization: (?:bearer )?|^cookie: ).+",
    )
]


class Entry(Struct, kw_only=True):
    kind: Literal["http", "open", "in", "out", "close", "failure"]
    client: Annotated[str, Meta(description="A socket's number, or a request's address")] = ""
    user_id: int = 0
    name: str = ""
    summary: str
    text: str = ""
    headers: str = ""
    reply: str = ""
    status: int = 0
    ms: float = 0
    code: Annotated[str, Meta(description="Of a refusal")] = ""
    why: str = ""
    time: float = 0
    number: int = 0


class Recent(Struct):
    run: Annotated[str, Meta(description="It changes when the server starts again")]
    entries: list[Entry]
    next: Annotated[int, Meta(description="What to ask for entries after")]
    dropped: Annotated[int, Meta(description="How many were missed")]


class Traffic(logging.Handler):
    """It also takes failures from the log, on any thread."""

    def __init__(self, clock: Callable[[], float]) -> None:
        super().__init__(logging.ERROR)
        self._clock = clock
        self._run = secrets.token_hex(4)
        self._numbers = itertools.count(1)
        self._entries: deque[Entry] = deque(maxlen=MOST_ENTRIES)

    def add(self, entry: Entry) -> None:
        for part in ("summary", "text", "headers", "reply"):
            text = getattr(entry, part)[:LONGEST_TEXT].encode(errors="replace").decode()
            setattr(entry, part, text if entry.kind == "failure" else _masked(text))
        entry.time, entry.number = self._clock(), next(self._numbers)
        self._entries.append(entry)

    def after(self, number: int) -> Recent:
        entries = [entry for entry in self._entries.copy() if entry.number > number]
        last, dropped = (
            (entries[-1].number, entries[0].number - number - 1) if entries else (number, 0)
        )
        return Recent(self._run, entries, last, dropped)

    def emit(self, record: logging.LogRecord) -> None:
        fields: dict[str, Any] = getattr(record, "fields", {})
        summary = f"{record.getMessage()} {fields.get('call') or fields.get('game') or ''}".strip()
        text = logs.traceback_of(record) or str(fields)
        self.add(Entry(kind="failure", summary=summary, text=text[-LONGEST_TEXT:]))


def _masked(text: str) -> str:
    for secret in _SECRETS:
        text = secret.sub(r"\1•••", text)
    return text
