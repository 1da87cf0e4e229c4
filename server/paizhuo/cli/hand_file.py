"""Reads one hand a line from text as people and spreadsheets save it."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

import click

from paizhuo import CardError, parse_cards, quote
from paizhuo.cards import parse_hand
from paizhuo.cli.text_lines import Line

MOST_HEADINGS = 20
# Quotes, Markdown fences, brackets round a list, and the end-of-file mark of DOS.
_WRAPPING = re.compile("[\"'`‘’“”\\[\\]()\x1a]")
_WORD = re.compile(r"[^\s,;|、\ufeff]+")
_OTHER_SPELLING = re.compile(r"[cdhs]?([tjqka]|\d{1,3})|[cdhs]", re.IGNORECASE)
_NUMBERED = re.compile(r"\b1 2 3 4 5\b")
_CARDS_IN_A_HAND_LINE = 4  # fewer may be words of a title, such as "As" or "ad"


def read_hands(lines: Iterable[Line], note: Callable[[str], None]) -> Iterator[list[int]]:
    """Yield each hand, and `note` each title or header that is passed over.

    Only lines above the first hand, and repeats of those, can be headings. Any other line that is
    not a hand stops the reading: passing over it would shift every later result.
    """
    headings: set[tuple[str, ...]] = set()
    first_heading = header = ""
    found_hand = False
    for line in lines:
        words = _words(next(line.readings()))
        if not words or words in headings:
            continue
        try:
            hand = _hand(line, header)
        except CardError as error:
            may_be_heading = not found_hand and len(headings) < MOST_HEADINGS
            if not may_be_heading or any(map(_is_meant_as_cards, line.readings())):
                raise click.ClickException(f"line {line.number}: {error}") from None
            headings.add(words)
            header = next(line.readings())
            first_heading = first_heading or f" (line {line.number}: {error})"
            note(f"line {line.number}: passed over as a title or header")
        else:
            found_hand = True
            yield hand
    if not found_hand:
        raise click.ClickException(f"the file holds no hands{first_heading}")


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(_WRAPPING.sub(" ", unicodedata.normalize("NFKC", text))))


def _hand(line: Line, header: str) -> list[int]:
    """Read the line in the first encoding that makes a hand of it."""
    errors = []
    for text in line.readings():
        try:
            return _hand_in(text, header)
        except CardError as error:
            errors.append((text, error))
    raise max(errors, key=lambda failed: _card_count(failed[0]))[1]


def _hand_in(text: str, header: str) -> list[int]:
    try:
        return parse_hand(" ".join(_words(text)), 13, 13)
    except CardError:
        # Only under a header can a cell be another column, and not a slip.
        for delimiter in ",;\t":
            cells = _cells(text, delimiter)
            if 1 < len(cells) == len(_cells(header, delimiter)):
                return _hand_among(cells)
        raise


def _cells(text: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    return [" ".join(_words(cell)) for cell in cells]


def _hand_among(cells: list[str]) -> list[int]:
    held, others = [], []
    for cell in cells:
        try:
            held.append(parse_cards(cell))
        except CardError:
            if _card_count(cell) >= _CARDS_IN_A_HAND_LINE:
                raise
            others.append(quote(cell))
    whole = [cards for cards in held if len(cards) == 13]  # beside it, JD is someone's initials
    try:
        return parse_hand([card for cards in whole or held for card in cards], 13, 13)
    except CardError as error:
        raise CardError(f"{error} (not cards: {', '.join(others)})" if others else error) from None


def _is_meant_as_cards(text: str) -> bool:
    """Tell a hand with a slip, or in a spelling that we lack, from a title or a header."""
    if _NUMBERED.search(" ".join(re.findall(r"\d+", text))):  # columns such as #1, #2 or 4th, 5th
        return False
    words = _words(text)
    like_cards = sum(bool(_card_count(word) or _OTHER_SPELLING.fullmatch(word)) for word in words)
    return _card_count(text) >= _CARDS_IN_A_HAND_LINE or 2 * like_cards > len(words)


def _card_count(text: str) -> int:
    """Count the cards that can be made out, also in a run such as AsKdXh with a slip in it."""
    count = 0
    for word in _words(text):
        found = sum(_is_card(word, start) for start in range(len(word) - 1))
        count += found if 3 * found >= len(word) - 1 else 0
    return count


def _is_card(word: str, start: int) -> bool:
    for length in (2, 3, 4):
        with suppress(CardError):
            return len(parse_cards(word[start : start + length])) == 1
    return False
