"""Reads one hand a line from text as people and spreadsheets save it."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

import click

from paizhuo import CardError, parse_cards
from paizhuo.cards import parse_hand
from paizhuo.cli.text_lines import Line

MOST_HEADINGS = 20
# Quotes, Markdown fences, brackets round a list, and the end-of-file mark of DOS.
_WRAPPING = re.compile("[\"'`‘’“”\\[\\]()\x1a]")
_WORD = re.compile(r"[^\s,;|、\ufeff]+")
_CARDS_IN_A_HAND_LINE = 4  # fewer may be words of a title, such as "As" or "ad"


class _Columns(NamedTuple):
    """Where the cards are in a table that has other columns too."""

    delimiter: str
    places: list[int]

    def pick(self, text: str) -> str:
        cells = _cells(text, self.delimiter)
        return " ".join(cells[place] for place in self.places if place < len(cells))


def read_hands(lines: Iterable[Line], note: Callable[[str], None]) -> Iterator[list[int]]:
    """Yield each hand, and `note` each title or header that is passed over.

    Only lines above the first hand, and repeats of those, can be headings. Any other line that is
    not a hand stops the reading: passing over it would shift every later result.
    """
    headings: set[tuple[str, ...]] = set()
    first_heading = last_heading = ""
    columns = None
    found_hand = False
    for line in lines:
        words = _words(next(line.readings()))
        if not words or words in headings:
            continue
        if last_heading and not found_hand and (columns := _card_columns(last_heading, line)):
            note(f"line {line.number}: passing over the columns that hold no cards")
        try:
            hand = _hand(line, columns)
        except CardError as error:
            if found_hand or len(headings) == MOST_HEADINGS or _holds_cards(line):
                raise click.ClickException(f"line {line.number}: {error}") from None
            headings.add(words)
            last_heading = next(line.readings())
            first_heading = first_heading or f" (line {line.number}: {error})"
            note(f"line {line.number}: passed over as a title or header")
        else:
            found_hand = True
            yield hand
    if not found_hand:
        raise click.ClickException(f"the file holds no hands{first_heading}")


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(_WRAPPING.sub(" ", unicodedata.normalize("NFKC", text))))


def _cells(text: str, delimiter: str) -> list[str]:
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))


def _card_columns(header: str, line: Line) -> _Columns | None:
    """Find 13 cards among cells that the header names. Without one, a spare cell is a slip."""
    for text in line.readings():
        for delimiter in ",;\t":
            cells = _cells(text, delimiter)
            columns = _Columns(delimiter, [n for n, cell in enumerate(cells) if _is_cards(cell)])
            has_others = len(columns.places) < sum(bool(_words(cell)) for cell in cells)
            if has_others and len(cells) == len(_cells(header, delimiter)):
                with suppress(CardError):
                    parse_hand(" ".join(_words(columns.pick(text))), 13, 13)
                    return columns
    return None


def _is_cards(cell: str) -> bool:
    try:
        return bool(parse_cards(" ".join(_words(cell))))
    except CardError:
        return False


def _hand(line: Line, columns: _Columns | None) -> list[int]:
    """Read the line in the first encoding that makes a hand of it."""
    errors = []
    for text in line.readings():
        try:
            return parse_hand(" ".join(_words(columns.pick(text) if columns else text)), 13, 13)
        except CardError as error:
            errors.append((_card_count(text), error))
    raise max(errors, key=lambda counted: counted[0])[1]


def _holds_cards(line: Line) -> bool:
    for text in line.readings():
        count = _card_count(text)
        if count >= _CARDS_IN_A_HAND_LINE or count >= len(_words(text)) > 0:
            return True
    return False


def _card_count(text: str) -> int:
    """Count the cards that can be made out, also in a run such as AsKdXh with a slip in it."""
    count = 0
    for word in _words(text):
        found = sum(_is_card(word, start) for start in range(len(word) - 1))
        count += found if 3 * found >= len(word) - 2 else 0
    return count


def _is_card(word: str, start: int) -> bool:
    for length in (2, 3, 4):
        try:
            return len(parse_cards(word[start : start + length])) == 1
        except CardError:
            continue
    return False
