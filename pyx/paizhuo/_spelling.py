"""How cards are written: the styles that we print and every spelling that we read."""

import re
import unicodedata

from paizhuo._errors import CardError, quote

MAX_TEXT = 4096

_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_JOKERS = ("BJ", "RJ")

NAMES = {
    "poker": (*(rank + suit for rank in "23456789TJQKA" for suit in "cdhs"), *_JOKERS),
    "wire": (*(suit + rank for rank in _RANKS for suit in "*#&$"), *_JOKERS),
    "symbol": (*(rank + suit for rank in _RANKS for suit in "♣♦♥♠"), *_JOKERS),
}

_SUITS_AFTER = ("c♣♧", "d♦♢", "h♥♡", "s♠♤")
_SUITS_BEFORE = (
    ("*", "♣", "♧", "梅花", "草花"),
    ("#", "♦", "♢", "方块", "方塊", "方片"),
    ("&", "♥", "♡", "红桃", "紅桃", "红心", "紅心"),
    ("$", "♠", "♤", "黑桃"),
)


def _lower_case_spellings() -> dict[str, int]:
    spellings = {"bj": 52, "rj": 53, "小王": 52, "大王": 53}
    for card in range(52):
        rank, suit = divmod(card, 4)
        for name in ("10", "t") if _RANKS[rank] == "10" else (_RANKS[rank].lower(),):
            spellings.update((name + mark, card) for mark in _SUITS_AFTER[suit])
            spellings.update((mark + name, card) for mark in _SUITS_BEFORE[suit])
    return spellings


_SPELLINGS = _lower_case_spellings()
_LENGTHS = sorted({len(spelling) for spelling in _SPELLINGS})
_PRINTED = {name: card for names in NAMES.values() for card, name in enumerate(names)}
# Byte-order marks, zero-width spaces and the selectors that turn a suit into an emoji.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\ufe0e\ufe0f"))
_WORD = re.compile(r"[^\s,;|、]+")


def words(text: str) -> list[str]:
    """Split text at separators, with full-width forms folded to ASCII."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).translate(_INVISIBLE))


def read_text(text: str) -> list[int]:
    """Return the cards that `text` spells, repeats included."""
    if len(text) > MAX_TEXT:
        raise CardError(f"card text is limited to {MAX_TEXT} characters, got {len(text)}")
    try:
        return [_PRINTED[word] for word in text.split()]
    except KeyError:
        pass
    return [card for word in words(text) for card in _read_word(word)]


def _read_word(word: str) -> list[int]:
    """Read cards that stand side by side. No spelling begins another, so none is ambiguous."""
    cards = []
    start = 0
    while start < len(word):
        for length in _LENGTHS:
            card = _SPELLINGS.get(word[start : start + length].lower())
            if card is not None:
                cards.append(card)
                start += length
                break
        else:
            within = f" in {quote(word)}" if start else ""
            raise CardError(f"unknown card {quote(word[start:])}{within}")
    return cards


def all_names(card: int) -> str:
    """Name a card for an error message, in the styles that its writer is likely to know."""
    poker, wire = NAMES["poker"][card], NAMES["wire"][card]
    return f"{poker} ({card})" if poker == wire else f"{poker} ({wire}, {card})"
