"""Streams the lines of a text file in whatever encoding people's programs saved it."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO, NamedTuple

import click

LONGEST_LINE = 4096
_CHUNK = 1 << 16
_LINE_END = re.compile(rb"\r\n|\r|\n")
# The longer marks come first, because UTF-32's begins with UTF-16's.
_WIDE_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF")
_NARROW_ENCODINGS = ("gb18030", "big5", "cp1252")


class Line(NamedTuple):
    number: int
    raw: bytes

    def readings(self) -> Iterator[str]:
        """Yield the texts that the bytes could be, the likeliest first."""
        for encoding in ("utf-8", *_NARROW_ENCODINGS):
            with suppress(UnicodeDecodeError):
                yield self.raw.decode(encoding)
        yield self.raw.decode(errors="replace")


class LineReader:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.bytes_read = 0

    def __iter__(self) -> Iterator[Line]:
        number, pending, after_return = 0, b"", False
        for chunk in self._narrow_chunks():
            # A chunk may end between the two bytes of a CRLF.
            text = pending + (chunk.removeprefix(b"\n") if after_return else chunk)
            after_return = chunk.endswith(b"\r")
            *lines, pending = _LINE_END.split(text)
            for raw in lines:
                number += 1
                yield _checked(number, raw)
            _checked(number + 1, pending)
        if pending:
            yield Line(number + 1, pending)

    def _narrow_chunks(self) -> Iterator[bytes]:
        """Yield the file in an encoding whose line ends are single bytes."""
        chunk = self._read()
        while 0 < len(chunk) < 4 and (more := self._read()):
            chunk += more
        if chunk.startswith(_NOT_TEXT):
            raise click.ClickException(
                "this is a spreadsheet, archive or PDF, not text: save it as CSV or plain text"
            )
        encoding = _wide_encoding(chunk)
        decoder = codecs.getincrementaldecoder(encoding)("replace") if encoding else None
        while chunk:
            narrow = decoder.decode(chunk).encode() if decoder else chunk
            if narrow:
                yield narrow
            chunk = self._read()

    def _read(self) -> bytes:
        # read1 returns what has arrived, so a pipe's lines are answered as they come.
        chunk: bytes = getattr(self._file, "read1", self._file.read)(_CHUNK)
        self.bytes_read += len(chunk)
        return chunk


def _checked(number: int, raw: bytes) -> Line:
    if len(raw) > LONGEST_LINE:
        raise click.ClickException(f"line {number}: over {LONGEST_LINE} bytes; put one hand a line")
    return Line(number, raw)


def _wide_encoding(start: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS:
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte that each ASCII character has.
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if abs(even - odd) <= len(start) // 32:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"
