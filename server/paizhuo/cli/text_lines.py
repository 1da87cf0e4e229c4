"""Streams the lines of a text file in whatever encoding people's programs saved it."""

import codecs
import io
from collections.abc import Callable, Iterator
from itertools import chain
from typing import BinaryIO, NamedTuple

import click

LONGEST_LINE = 4096
_CHUNK = 8192
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF")
# The likeliest first.
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "gb18030", "big5", "cp1252", "utf_16_le", "utf_16_be"]


class Line(NamedTuple):
    number: int
    text: str


class LineReader:
    """`sense` rates a reading of the file's start: a few cards are too little like a language."""

    def __init__(self, file: BinaryIO, sense: Callable[[str], int]) -> None:
        self._file = file
        self._sense = sense
        self.bytes_read = 0

    def __iter__(self) -> Iterator[Line]:
        number, pending, after_return = 0, "", False
        for text in filter(None, self._texts()):
            # A text may end between the two characters of a CRLF.
            pending += text.removeprefix("\n") if after_return else text
            after_return = text.endswith("\r")
            *lines, pending = io.StringIO(pending, newline=None).read().split("\n")
            for line in lines:
                number += 1
                yield _checked(number, line)
            _checked(number + 1, pending)
        if pending:
            yield Line(number + 1, pending)

    def _texts(self) -> Iterator[str]:
        chunks = iter(self._read, b"")
        start = sample = b""
        for chunk in chunks:
            start += chunk
            if self.bytes_read == len(start) and start.startswith(_NOT_TEXT):
                raise click.ClickException(
                    "this is a spreadsheet, archive or PDF, not text: save it as CSV or plain text"
                )
            sample = start[: max(start.rfind(b"\n"), start.rfind(b"\r")) + 1]  # whole characters
            # ASCII tells nothing of the encoding, so the choice waits for a line that does.
            if sample.isascii() and not (sample and 0 in start):
                yield sample.decode()
                start, sample = start[len(sample) :], b""
            if sample or len(start) > 4 * LONGEST_LINE:
                break
        encoding = "utf_8" if not start else self._encoding(sample or start, start)
        yield from codecs.iterdecode(chain([start], chunks), encoding, "replace")

    def _encoding(self, sample: bytes, start: bytes) -> str:
        from charset_normalizer import from_bytes  # slow to import, and ASCII does without

        whole = sample + bytes(-len(sample) % 4)  # the rest of a wide encoding's line end
        matches = from_bytes(whole, cp_isolation=_ENCODINGS, threshold=float("inf"))
        possible = sorted((match.encoding for match in matches), key=_ENCODINGS.index)
        return max(
            possible, key=lambda name: self._sense(start.decode(name, "replace")), default="utf_8"
        )

    def _read(self) -> bytes:
        # read1 returns what has arrived, so a pipe's lines are answered as they come.
        chunk: bytes = getattr(self._file, "read1", self._file.read)(_CHUNK)
        self.bytes_read += len(chunk)
        return chunk


def _checked(number: int, text: str) -> Line:
    if len(text) > LONGEST_LINE:
        raise click.ClickException(f"line {number}: over {LONGEST_LINE} bytes; put one hand a line")
    return Line(number, text)
