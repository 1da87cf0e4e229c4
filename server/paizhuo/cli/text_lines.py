"""Streams the lines of a text file in whatever encoding people's programs saved it."""

import codecs
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from typing import BinaryIO, NamedTuple

import click

LONGEST_LINE = 4096
_CHUNK = 8192
_LINE_END = re.compile(rb"\r\n|\r|\n")
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF")
# The likeliest first.
_WIDE = ["utf_32", "utf_16", "utf_16_le", "utf_16_be"]
_NARROW = ["gb18030", "big5", "cp1252"]


class Line(NamedTuple):
    number: int
    text: str


class LineReader:
    """`sense` rates a reading, since a few cards are too little like a language to go by.

    Files get pasted together, so each line may have its own encoding. That of the line before is
    kept while it makes `enough` sense.
    """

    def __init__(self, file: BinaryIO, sense: Callable[[str], int], enough: int) -> None:
        self._file = file
        self._sense = sense
        self._enough = enough
        self._encoding = "utf_8"
        self.bytes_read = 0

    def __iter__(self) -> Iterator[Line]:
        number, pending, after_return = 0, b"", False
        for chunk in filter(None, self._narrow_chunks()):
            # A chunk may end between the two bytes of a CRLF.
            pending += chunk.removeprefix(b"\n") if after_return else chunk
            after_return = chunk.endswith(b"\r")
            *lines, pending = _LINE_END.split(pending)
            for line in lines:
                number += 1
                yield Line(number, self._text(_checked(number, line)))
            _checked(number + 1, pending)
        if pending:
            yield Line(number + 1, self._text(pending))

    def _narrow_chunks(self) -> Iterator[bytes]:
        """Yield the file in an encoding whose line ends are single bytes."""
        chunks = iter(self._read, b"")
        start = b""
        for chunk in chunks:
            start += chunk
            if _LINE_END.search(start) or len(start) > LONGEST_LINE:
                break
        if start.startswith(_NOT_TEXT):
            raise click.ClickException(
                "this is a spreadsheet, archive or PDF, not text: save it as CSV or plain text"
            )
        chunks = chain([start], chunks)
        if 0 not in start:  # which every space and line end of a wide encoding has
            return chunks
        # Up to the last line end, whose other bytes the zeros supply.
        whole = start[: max(start.rfind(b"\n"), start.rfind(b"\r")) + 1] or start
        encoding = self._likeliest(start, _WIDE, whole + bytes(-len(whole) % 4))
        if encoding not in _WIDE:
            return chunks
        return map(str.encode, codecs.iterdecode(chunks, encoding, "replace"))

    def _text(self, line: bytes) -> str:
        with suppress(UnicodeDecodeError):
            return line.decode()
        if self._sense(line.decode(self._encoding, "replace")) < self._enough:
            self._encoding = self._likeliest(line, _NARROW, line)
        return line.decode(self._encoding, "replace")

    def _likeliest(self, data: bytes, encodings: list[str], whole_characters: bytes) -> str:
        from charset_normalizer import from_bytes  # slow to import, and UTF-8 does without

        matches = from_bytes(whole_characters, cp_isolation=encodings, threshold=float("inf"))
        possible = {name for match in matches for name in match.could_be_from_charset}
        return max(
            [*filter(possible.__contains__, encodings), "utf_8"],
            key=lambda name: self._sense(data.decode(name, "replace")),
        )

    def _read(self) -> bytes:
        # read1 returns what has arrived, so a pipe's lines are answered as they come.
        chunk: bytes = getattr(self._file, "read1", self._file.read)(_CHUNK)
        self.bytes_read += len(chunk)
        return chunk


def _checked(number: int, line: bytes) -> bytes:
    if len(line) > LONGEST_LINE:
        raise click.ClickException(f"line {number}: over {LONGEST_LINE} bytes; put one hand a line")
    return line
