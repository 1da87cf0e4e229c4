"""What clients are sent. `paizhuo csharp` turns these into classes for Unity."""

from typing import Annotated, Literal, TypedDict

from paizhuo.game import CardText


class BigTwoSeat(TypedDict):
    """What everyone knows of a seat."""

    count: Annotated[int, "the cards that it holds"]
    cards: Annotated[CardText, "its latest play in this trick"]
    passed: Annotated[bool, "whether it passed instead"]


class BigTwoView(TypedDict):
    """What a seat sees."""

    hand: Annotated[CardText, "lowest first"]
    seats: list[BigTwoSeat]
    opening: Annotated[CardText, "the card that the first play must hold, until it is made"]
    last_seat: Annotated[int, "whose play is to be beaten, or -1 for a free lead"]
    last_kind: Annotated[str, "that play's kind, such as full_house"]


class BigTwoEvent(TypedDict):
    """One seat's turn."""

    type: Literal["play", "pass"]
    seat: int
    cards: CardText
