"""Structured logs: one JSON object a line, in which users' text stays a string."""

import json
import logging
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

_REPEAT_SECONDS = 30
_WRITE_SECONDS = 0.1
_MOST_UNWRITTEN = 10_000  # lines; older ones are dropped
_encode = json.JSONEncoder(default=str).encode
_log = logging.getLogger("paizhuo")
_last_said: dict[tuple[str, str], float] = {}


def info(event: str, **fields: object) -> None:
    _log.info(event, extra={"fields": fields})


def failure(event: str, error: BaseException | None = None, **fields: object) -> None:
    """Log where an exception came from, but not its message, which may hold a hidden card."""
    if error is not None:
        frames = traceback.extract_tb(error.__traceback__)
        fields["error"] = type(error).__name__
        fields |= getattr(error, "log_fields", {})  # what an error knows to be no secret
        fields["stack"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
    _log.error(event, extra={"fields": fields, "raised": error})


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
        return _encode(line | getattr(record, "fields", {}))


class _WithTracebacks(JsonLines):
    """For a developer's terminal, where no card is a secret."""

    def format(self, record: logging.LogRecord) -> str:
        whole, fields = traceback_of(record), getattr(record, "fields", {})
        brief = {name: fields[name] for name in fields if name not in ("stack", "traceback")}
        line = super().format(logging.makeLogRecord(vars(record) | {"fields": brief}))
        return f"{line}\n{whole}".rstrip()


def traceback_of(record: logging.LogRecord) -> str:
    if error := getattr(record, "raised", None):
        return "".join(traceback.format_exception(error))
    return str(getattr(record, "fields", {}).get("traceback", ""))


@contextmanager
def copied_to(handler: logging.Handler) -> Iterator[None]:
    _log.addHandler(handler)
    try:
        yield
    finally:
        _log.removeHandler(handler)


class _Backlog(logging.Handler):
    """A thread writes lines in batches, since a log's disk or pipe can stall too."""

    def __init__(self) -> None:
        super().__init__()
        self._closing = False
        self._due = threading.Event()
        self._lines: deque[str] = deque(maxlen=_MOST_UNWRITTEN)

    def emit(self, record: logging.LogRecord) -> None:
        self._lines.append(f"{self.format(record)}\n")
        if record.levelno >= logging.WARNING:  # it may be the process's last word
            self._due.set()

    def keep_writing(self) -> None:
        while not self._closing:
            self._due.wait(_WRITE_SECONDS)
            self._due.clear()
            self._write()
        self._write()

    def stop_writing(self) -> None:
        self._closing = True
        self._due.set()

    def _write(self) -> None:
        if text := "".join(self._lines.popleft() for _ in range(len(self._lines))):
            with suppress(OSError):  # a line that cannot be written is not worth a traceback
                print(text, end="", file=sys.stderr, flush=True)


@contextmanager
def to_stderr(tracebacks: bool = False) -> Iterator[None]:
    backlog = _Backlog()
    backlog.setFormatter(_WithTracebacks() if tracebacks else JsonLines())
    # A studio's module may have set logging up, which is meant for the process of its own code.
    logging.basicConfig(handlers=[backlog], level=logging.WARNING, force=True)
    _log.disabled = False
    _log.setLevel(logging.INFO)
    writer = threading.Thread(target=backlog.keep_writing, daemon=True)
    writer.start()
    try:
        yield
    finally:
        backlog.stop_writing()
        writer.join(timeout=1)
