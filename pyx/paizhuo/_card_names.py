"""The styles in which we print cards."""

MAX_TEXT = 4096

RANK_NAMES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_JOKERS = ("BJ", "RJ")

NAMES = {
    "poker": (*(rank + suit for rank in "23456789TJQKA" for suit in "cdhs"), *_JOKERS),
    "wire": (*(suit + rank for rank in RANK_NAMES for suit in "*#&$"), *_JOKERS),
    "symbol": (*(rank + suit for rank in RANK_NAMES for suit in "♣♦♥♠"), *_JOKERS),
}


def wire_name(card: int) -> str:
    """Name a card for an error's values."""
    return NAMES["wire"][card]


def all_names(card: int) -> str:
    """Name a card for an error message, in the styles that its writer is likely to know."""
    poker, wire = NAMES["poker"][card], NAMES["wire"][card]
    return f"{poker} ({card})" if poker == wire else f"{poker} ({wire}, {card})"
