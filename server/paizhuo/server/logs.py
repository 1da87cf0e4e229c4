"""Structured logs: one JSON object a line, in which users' text stays a string."""

import json
import logging
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from logging.handlers import QueueHandler, QueueListener
from queue import Queue

_REPEAT_SECONDS = 30
_MOST_UNWRITTEN = 10_000  # lines; more are dropped
_log = logging.getLogger("paizhuo")
_last_said: dict[tuple[str, str], float] = {}


def info(event: str, **fields: object) -> None:
    _log.info(event, extra={"fields": fields})


def failure(event: str, error: BaseException | None = None, **fields: object) -> None:
    """Log where an exception came from, but not its message, which may hold a hidden card."""
    if error is not None:
        frames = traceback.extract_tb(error.__traceback__)
        fields["error"] = type(error).__name__
        fields["stack"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
    _log.error(event, extra={"fields": fields})


def trouble(event: str, cause: str) -> None:
    """Log a fault that lasts, such as a full disk, without a line for each time that it strikes."""
    now = time.monotonic()
    if now >= _last_said.get((event, cause), -_REPEAT_SECONDS) + _REPEAT_SECONDS:
        _last_said[event, cause] = now
        failure(event, cause=cause)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        when = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"time": when, "level": record.levelname.lower(), "event": record.getMessage()}
        return json.dumps(line | getattr(record, "fields", {}), default=str)


@contextmanager
def to_stderr() -> Iterator[None]:
    """A thread does the writing, since a log's disk or pipe can stall too."""
    lines: Queue[logging.LogRecord] = Queue(_MOST_UNWRITTEN)
    handler, writer = QueueHandler(lines), QueueListener(lines, logging.StreamHandler())
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler])
    logging.raiseExceptions = False  # a line that cannot be written is not worth a traceback
    _log.setLevel(logging.INFO)
    writer.start()
    try:
        yield
    finally:
        if not lines.full():
            writer.stop()
