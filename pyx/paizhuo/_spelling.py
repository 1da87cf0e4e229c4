"""Every spelling of the cards that we read."""

import re
import unicodedata
from collections import Counter

from paizhuo._card_names import MAX_TEXT, NAMES, RANK_NAMES
from paizhuo._errors import CardError, quote

# What is read, in lower case. The wire's suits stand before the rank; the others on either side.
_RANK_OF = {name.lower(): rank for rank, name in enumerate(RANK_NAMES)} | {"t": 8}
_WIRE_SUITS = "*#&$"
_SUIT_LETTERS = "cdhs"
_SUIT_MARKS = (
    "c ♣ ♧ 梅花 草花",
    "d ♦ ♢ 方块 方塊 方片 方角 方砖 方磚 阶砖 階磚",
    "h ♥ ♡ ❤ 红桃 紅桃 红心 紅心",
    "s ♠ ♤ 黑桃 葵扇",
)
_SUIT_OF = {
    mark: suit
    for suit, marks in enumerate(_SUIT_MARKS)
    for mark in (_WIRE_SUITS[suit], *marks.split())
}
_RANK_WORD_OF = _RANK_OF | {
    word: rank
    for rank, word in enumerate(
        ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    )
}
_RANK_WORD_OF |= {"jack": 9, "queen": 10, "king": 11, "ace": 12}
_SUIT_WORD_OF = {"clubs": 0, "diamonds": 1, "hearts": 2, "spades": 3}

# Unicode's card faces: a row of 16 for each suit, with a knight between the jack and the queen.
_FACE_ROWS = (0x1F0D0, 0x1F0C0, 0x1F0B0, 0x1F0A0)
_FACE_COLUMNS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 1)
_FACES = range(0x1F0A0, 0x1F100)

JOKER_NAMES = {
    name: cards
    for cards, names in {
        (52,): "小王 小鬼 小怪 小猫 小貓 副王 小joker 🃏 blackjoker smalljoker littlejoker",
        (53,): "大王 大鬼 大怪 大猫 大貓 正王 大joker 🂿 🃟 redjoker bigjoker colorjoker colourjoker",
        (52, 53): "王炸 双王 雙王 对王 對王 大小王 大小鬼 火箭 rocket",
    }.items()
    for name in names.split()
}
"""Besides BJ and RJ. None could be mistaken for Dou Dizhu's ranks."""
_EITHER_JOKER = ("joker", "王", "鬼")


def _lower_case_spellings() -> dict[str, tuple[int, ...]]:
    spellings = {"bj": (52,), "rj": (53,), **JOKER_NAMES}
    for name, rank in _RANK_OF.items():
        for mark, suit in _SUIT_OF.items():
            spellings[mark + name] = (4 * rank + suit,)
            if mark not in _WIRE_SUITS:
                spellings[name + mark] = (4 * rank + suit,)
    for card in range(52):
        spellings[chr(_FACE_ROWS[card % 4] + _FACE_COLUMNS[card // 4])] = (card,)
    return spellings


_SPELLINGS = _lower_case_spellings()
_LENGTHS = [length for length, _ in Counter(map(len, _SPELLINGS)).most_common()]
_SUIT_FIRST = {suit + rank for suit in _SUIT_LETTERS for rank in _RANK_OF}
_RANK_FIRST = {rank + suit for suit in _SUIT_LETTERS for rank in _RANK_OF}
# Byte-order marks, zero-width characters, and what turns a suit or a digit into an emoji.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\u20e3"))
_WORD = re.compile(r"[^\s,;|、]+")
# These part cards too, but `words` leaves them in: in a range of hands, a hyphen has a meaning.
_PUNCTUATION = dict.fromkeys(map(ord, "-‐–—−/·・。()[]{}【】「」『』《》\"'`‘’“”"), " ")


def words(text: str) -> list[str]:
    """Split text at separators, with full-width forms folded to ASCII."""
    return _WORD.findall(_folded(text))


def card_words(text: str) -> list[str]:
    """Like `words`, but also split at brackets, quotes and dashes, and keep a card in one word."""
    parts = _WORD.findall(_folded(text).translate(_PUNCTUATION))
    lowered = [part.lower() for part in parts]
    joined = []
    place = 0
    while place < len(parts):
        card, length = _card_in_words(*lowered[place : place + 3])
        joined.append(card or parts[place])
        place += length
    return joined


def read_text(text: str) -> list[int]:
    """Return the cards that `text` spells, repeats included."""
    if len(text) > MAX_TEXT:
        raise CardError(
            f"card text is limited to {MAX_TEXT} characters, got {len(text)}",
            reason="text_too_long",
            longest=MAX_TEXT,
        )
    try:
        return _read_words(words(text), text)
    except CardError:  # most text has no punctuation and no parted cards, which cost more
        return _read_words(card_words(text), text)


def has_suited_card(word: str) -> bool:
    """Say whether a word is meant as real cards: it can be read as far as one with a suit."""
    if cards := _SPELLINGS.get(word.lower()):
        return cards[0] < 52
    spellings, read = _spellings_in(word)
    return any(_SPELLINGS[each][0] < 52 for each in spellings) and not _is_prose(word, read)


def is_either_joker(unknown: str) -> bool:
    return unknown.lower().startswith(_EITHER_JOKER)


def hint_for(unknown: str) -> str:
    """Return the end of an error message about text that is no card, if its cause is known."""
    if is_either_joker(unknown):
        return ": say which joker, BJ (小王) or RJ (大王)"
    if ord(unknown[0]) in _FACES:
        name = unicodedata.name(unknown[0], "face").lower().removeprefix("playing card ")
        return f": the deck has no {name}"
    return ""


def _folded(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def _card_in_words(first: str, second: str = "", third: str = "") -> tuple[str, int]:
    """Return the card that the next words spell between them, if any, and how many they are."""
    if second == "of" and first in _RANK_WORD_OF and third in _SUIT_WORD_OF:
        return NAMES["poker"][4 * _RANK_WORD_OF[first] + _SUIT_WORD_OF[third]], 3
    if second and first + second in _SPELLINGS:
        is_suited = first in _RANK_OF or first in _SUIT_OF
        if is_suited or second == "joker":
            return first + second, 2
    return "", 1


def _spellings_in(word: str) -> tuple[list[str], int]:
    """Return the spellings that stand side by side from the start, and where they end.

    No spelling begins another, and no rank is written like a suit, so there is one way to read.
    """
    spellings = []
    start = 0
    while start < len(word):
        for length in _LENGTHS:
            spelling = word[start : start + length].lower()
            if spelling in _SPELLINGS:
                spellings.append(spelling)
                start += min(length, len(word) - start)
                break
        else:
            break
    return spellings, start


def _read_words(parts: list[str], text: str) -> list[int]:
    return [
        card for word in parts for card in _SPELLINGS.get(word.lower()) or _read_run(word, text)
    ]


def _read_run(word: str, text: str) -> list[int]:
    spellings, read = _spellings_in(word)
    if read < len(word):
        if read and not _is_prose(word, read):
            raise _unknown(word, read)
        raise _unknown(_as_typed(word, text), 0)
    # Losing a rank and a later suit would look just like this.
    if not _SUIT_FIRST.isdisjoint(spellings) and not _RANK_FIRST.isdisjoint(spellings):
        raise CardError(
            f"{quote(word)} puts the suit both before and after the rank: "
            "keep to one order, or part the cards with spaces",
            reason="mixed_suit_order",
            text=word,
        )
    return [card for spelling in spellings for card in _SPELLINGS[spelling]]


def _is_prose(word: str, read: int) -> bool:
    """Many words begin like a card with its suit first, as "hand" does with the ace of hearts."""
    return read == 2 and len(word) > 2 and word.isalpha() and word[0].lower() in _SUIT_LETTERS


def _as_typed(word: str, text: str) -> str:
    """Give back a word's punctuation, unless that stands round cards or between them."""
    marked = [typed for typed in words(text) if typed.translate(_PUNCTUATION) != typed]
    parts = card_words(marked[0]) if len(marked) == 1 else []
    return marked[0] if word in parts and not any(map(has_suited_card, parts)) else word


def _unknown(word: str, start: int) -> CardError:
    rest = word[start:]
    within = f" in {quote(word)}" if start else ""
    message = f"unknown card {quote(rest)}{within}{hint_for(rest)}"
    if is_either_joker(rest):
        return CardError(message, reason="which_joker")
    return CardError(message, reason="unknown_card", text=rest)
