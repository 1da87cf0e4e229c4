"""Finds a table's cells and rows, whichever delimiter it has."""

import csv
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from itertools import islice, tee

from paizhuo.cli.text_lines import LONGEST_LINE, Line

DELIMITERS = ",;\t"


def cells(text: str, delimiter: str) -> list[str]:
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])


def rows(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Yield each row's lines: one, unless a quoted cell holds a line break."""
    (unread,) = tee(lines, 1)  # a copy of it can look ahead
    for line in unread:
        more = 0
        if line.text.count('"') % 2:
            more = max(_more_lines(line, copy(unread), delimiter) for delimiter in DELIMITERS)
        yield [line, *islice(unread, more)]


def _more_lines(first: Line, later: Iterator[Line], delimiter: str) -> int:
    def texts() -> Iterator[str]:
        yield first.text
        room = LONGEST_LINE - len(first.text)
        for line in later:
            room -= len(line.text) + 1
            if room < 0:
                return
            yield line.text

    reader = csv.reader(texts(), delimiter=delimiter, skipinitialspace=True, strict=True)
    with suppress(csv.Error):  # the quote was a stray one
        next(reader)
        return reader.line_num - 1
    return 0
