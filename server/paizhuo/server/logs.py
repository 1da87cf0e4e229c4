"""Structured logs: one JSON object a line, in which users' text stays a string."""

import json
import logging
import traceback
from datetime import UTC, datetime

_log = logging.getLogger("paizhuo")


def info(event: str, **fields: object) -> None:
    _log.info(event, extra={"fields": fields})


def failure(event: str, error: BaseException | None = None, **fields: object) -> None:
    """Log where an exception came from, but not its message, which may hold a hidden card."""
    if error is not None:
        frames = traceback.extract_tb(error.__traceback__)
        fields["error"] = type(error).__name__
        fields["stack"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
    _log.error(event, extra={"fields": fields})


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        when = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"time": when, "level": record.levelname.lower(), "event": record.getMessage()}
        return json.dumps(line | getattr(record, "fields", {}), default=str)


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler])
    _log.setLevel(logging.INFO)
