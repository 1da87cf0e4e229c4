"""Reads typed cards over HTTP, for clients that hold no parser."""

import re
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct

from paizhuo import CardError, format_cards, parse_cards
from paizhuo.server.games import Games
from paizhuo.server.v1.endpoints import Endpoint
from paizhuo.server.v1.models import CardText

_WORD = re.compile(r"[^\s,;|、\uff0c\uff1b]+")
_MOST_WORDS_A_CARD = 3  # ace of spades
_MOST_UNREAD = 10  # each costs three refusals, on the event loop
_FIRST_JOKER = 52

_Reader = Callable[[str, list[int]], list[int]]
"""Adds the cards of a text to those read so far, or raises CardError."""


class CardsRequest(Struct):
    text: Annotated[CardText, Meta(examples=["黑桃A Kh 1"])]
    ranks: Annotated[
        bool, Meta(description="Also read Dou Dizhu's ranks alone, and give each a free suit")
    ] = False


class CardReading(Struct):
    cards: Annotated[str, Meta(description="In the wire's spelling, each once")]
    unread: Annotated[str, Meta(description="The words that are no cards, or repeat one")]


def endpoint(games: Games) -> Endpoint:
    def read_cards(fields: CardsRequest) -> CardReading:
        """Read cards in any spelling, however few, and even while a word is unfinished."""
        cards, unread = _read(fields.text, _with_cards)
        if fields.ranks and all(card >= _FIRST_JOKER for card in cards):
            games.get("doudizhu")  # its folder may have been left out
            cards, unread = _read(fields.text, _with_ranks)
        return CardReading(format_cards(cards, "wire"), " ".join(unread))

    return Endpoint("POST", "/v1/cards", read_cards, CardsRequest, CardReading)


def _read(text: str, add: _Reader) -> tuple[list[int], list[str]]:
    try:
        return add(text, []), []
    except CardError:
        words = _WORD.findall(text)
    cards: list[int] = []
    unread: list[str] = []
    while words and len(unread) < _MOST_UNREAD:
        for count in range(min(_MOST_WORDS_A_CARD, len(words)), 0, -1):
            try:
                cards = add(" ".join(words[:count]), cards)
            except CardError:
                continue
            del words[:count]
            break
        else:
            unread.append(words.pop(0))
    return cards, unread + words


def _with_cards(text: str, cards: list[int]) -> list[int]:
    return parse_cards(cards + parse_cards(text))


def _with_ranks(text: str, cards: list[int]) -> list[int]:
    from paizhuo.doudizhu import ranks_of

    held = list(cards)
    for rank in ranks_of(text):
        alike = parse_cards([f"{rank}J"] if rank in "BR" else [rank + suit for suit in "shcd"])
        held.append(next((card for card in alike if card not in held), alike[0]))
    return parse_cards(held)  # which refuses one too many of a rank
