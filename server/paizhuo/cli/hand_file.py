"""Reads one hand a line from text as people and spreadsheets save it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

import click
import msgspec

from paizhuo import CardError, Cards, parse_cards, quote, thirteen
from paizhuo.cards import parse_hand
from paizhuo.cli import csv_rows
from paizhuo.cli.text_lines import Line

MOST_HEADINGS = 20
# Quotes, Markdown fences, brackets round a list, and the end-of-file mark of DOS.
_WRAPPING = re.compile("[\"'`‘’“”\\[\\]()\x1a]")
_WORD = re.compile(r"[^\s,;|、\ufeff]+")
_OTHER_SPELLING = re.compile(r"[cdhs]?([tjqka]|\d{1,3})|[cdhs♠-♧]", re.IGNORECASE)
_SUIT_FIRST = re.compile(r"[cdhs]([2-9tjqka]|10)", re.IGNORECASE)
_TOTAL = re.compile(
    r"\W*(((grand |sub-?)?totals?|sum|count|average|mean)\b|[合总總小共][计計]|总数|總數|平均|共)",
    re.IGNORECASE,
)
_JSON_HAND = re.compile(r'[\s\ufeff]*([\[{].*)?"hand"\s*:')
_HYPHEN = re.compile("[-–—/]")
_LIKE_A_CODE = re.compile(rf"(?<!\S)({_SUIT_FIRST.pattern}|\w)(?!\S)|[-/]", re.IGNORECASE)
_FIGURES = re.compile(r"[-+\d\s.%]*")
_NUMBERED = re.compile(r"\b1 2 3 4 5\b")
_CARDS_IN_A_HAND_LINE = 4  # fewer may be words of a title, such as "As" or "ad"
_LONGEST_PROSE = 16  # in a word no longer, "ha" or "st" is no card


class _Dealt(msgspec.Struct):
    hand: str | list[str]


_JSON: msgspec.json.Decoder[_Dealt | list[str]] = msgspec.json.Decoder(_Dealt | list[str])


def read_hands(
    lines: Iterable[Line], note: Callable[[str], None], rules: thirteen.Rules
) -> Iterator[list[int]]:
    """Yield each hand, and `note` each title, header or total that is passed over.

    Only lines above the first hand, and repeats of those, can be headings. Any other line that is
    not a hand or a total stops the reading: passing over it would shift every later result.
    """
    headings: set[tuple[str, ...]] = set()
    first_heading = header = ""
    found_hand = False
    for row in csv_rows.rows(lines):
        for number, text in _joined(row, header, rules):
            words = _words(text)
            if not words or words in headings:
                continue
            try:
                hand = _hand_in(text, header, rules)
            except CardError as error:
                if found_hand and _is_total(text, header):
                    note(f"line {number}: passed over as a total")
                    continue
                if found_hand or len(headings) == MOST_HEADINGS or _is_meant_as_cards(text):
                    raise click.ClickException(f"line {number}: {error}") from None
                headings.add(words)
                header = text
                first_heading = first_heading or f" (line {number}: {error})"
                note(f"line {number}: passed over as a title or header")
            else:
                found_hand = True
                yield hand
    if not found_hand:
        raise click.ClickException(f"the file holds no hands{first_heading}")


def card_likeness(text: str) -> int:
    """Count the words that are cards or suits, less the NULs that a wrong reading leaves."""
    count = -text.count("\0")
    for word, times in Counter(_words(text)).items():
        for spelt in (word, word + "A"):
            with suppress(CardError):
                count += times * len(parse_cards(spelt))
                break
    return count


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(_WRAPPING.sub(" ", unicodedata.normalize("NFKC", text))))


def _joined(row: list[Line], header: str, rules: thirteen.Rules) -> list[Line]:
    """Make one line of a row, unless that would lose a hand: quotes may stand round several."""
    if len(row) == 1:
        return row
    whole = Line(row[0].number, " ".join(line.text for line in row))
    hands = sum(_is_hand(line.text, header, rules) for line in row)
    return [whole] if hands <= _is_hand(whole.text, header, rules) else row


def _is_hand(text: str, header: str, rules: thirteen.Rules) -> bool:
    with suppress(CardError):
        return bool(_hand_in(text, header, rules))
    return False


def _hand_in(text: str, header: str, rules: thirteen.Rules) -> list[int]:
    if (spelt := _json_hand(text)) is not None:
        return _hand(spelt, rules)
    try:
        return _hand(" ".join(_words(text)), rules)
    except CardError:
        # Only under a header can a cell be another column, and not a slip.
        if cells := _cells_under(header, text):
            return _hand_among(cells, rules)
        raise


def _hand(cards: Cards, rules: thirteen.Rules) -> list[int]:
    return thirteen.read_cards(cards, 13, 13, rules=rules)


def _json_hand(text: str) -> str | None:
    """Return the cards of a JSON list of strings, or of an object's `hand`, or else None."""
    text = text.strip(" \t\ufeff\x1a,")
    if not text.startswith(("{", "[", '"hand"')):
        return None
    try:
        found = _JSON.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        if _JSON_HAND.match(text):
            raise CardError(
                f"expected one JSON object a line, with cards as text: {error}"
            ) from None
        return None
    hand = found.hand if isinstance(found, _Dealt) else found
    return hand if isinstance(hand, str) else " ".join(hand)


def _cells_under(header: str, text: str) -> list[str]:
    for delimiter in csv_rows.DELIMITERS:
        cells = csv_rows.cells(text, delimiter)
        if 1 < len(cells) == len(csv_rows.cells(header, delimiter)):
            return [" ".join(_words(cell)) for cell in cells]
    return []


def _hand_among(cells: list[str], rules: thirteen.Rules) -> list[int]:
    doubled = 2**52 - 1 if rules.extra_suits else 0  # the hand as a whole is checked last
    held, others = [], []
    usual = []  # without such cells as CA, A-C or Rocket, which are as often codes and names
    for cell in cells:
        try:
            held.append(parse_hand(cell, 0, 2 * 52 + 2, True, doubled))
        except CardError:
            if _card_count(cell) >= _CARDS_IN_A_HAND_LINE:
                raise
            others.append(quote(cell))
        else:
            if max(held[-1], default=0) < 52 + rules.jokers and not _LIKE_A_CODE.search(cell):
                usual += held[-1]
    if len(usual) == 13:
        return _hand(usual, rules)
    whole = [cards for cards in held if len(cards) == 13]  # beside it, JD is someone's initials
    try:
        return _hand([card for cards in whole or held for card in cards], rules)
    except CardError as error:
        raise CardError(f"{error} (not cards: {', '.join(others)})" if others else error) from None


def _is_total(text: str, header: str) -> bool:
    """It says so, or it has only figures and nothing in the first column."""
    if _TOTAL.match(text):
        return _card_count(text) < _CARDS_IN_A_HAND_LINE
    cells = _cells_under(header, text)
    return bool(cells) and not cells[0] and all(map(_FIGURES.fullmatch, cells))


def _is_meant_as_cards(text: str) -> bool:
    """Tell a hand with a slip, or in a spelling that we lack, from a title or a header."""
    if _JSON_HAND.match(text):
        return True
    if _NUMBERED.search(" ".join(re.findall(r"\d+", text))):  # columns such as #1, #2 or 4th, 5th
        return False
    words = _words(text)
    like_cards = sum(bool(_card_count(word) or _OTHER_SPELLING.fullmatch(word)) for word in words)
    return _card_count(text) >= _CARDS_IN_A_HAND_LINE or 2 * like_cards > len(words)


def _card_count(text: str) -> int:
    """Count the cards that can be made out, also in a run such as AsKdXh with a slip in it."""
    count = 0
    for typed in _words(text):
        # Hyphens part the cards of a long word, but "ad-hoc" and "a-c" hold none.
        word = _HYPHEN.sub("" if len(typed) > _LONGEST_PROSE else "?", typed)
        found = sum(_is_card(word, start) for start in range(len(word)))
        count += found if 3 * found >= len(word) - 1 else 0
    return count


def _is_card(word: str, start: int) -> bool:
    if len(word) <= _LONGEST_PROSE and _SUIT_FIRST.match(word, start):
        return False
    for length in (1, 2, 3, 4):
        with suppress(CardError):
            return len(parse_cards(word[start : start + length])) == 1
    return False
