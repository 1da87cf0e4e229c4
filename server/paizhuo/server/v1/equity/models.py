"""A question of equity, and its answer."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MOST_SAMPLES = 1_000_000
LONGEST_CARDS = 400

VariantName = Literal["holdem", "short_deck", "omaha", "omaha_hi_lo"]


class EquityRequest(Struct):
    players: Annotated[
        list[str],
        Meta(
            min_length=2,
            max_length=10,
            description="Each is a hand, a range or random. Errors number them from 0",
            examples=[["AsKs", "QQ+, AKs"]],
        ),
    ]
    variant: VariantName = "holdem"
    board: Annotated[str, Meta(max_length=LONGEST_CARDS, examples=["Qs 7s 2d"])] = ""
    dead: Annotated[str, Meta(max_length=LONGEST_CARDS)] = ""
    samples: Annotated[
        int, Meta(ge=0, le=MOST_SAMPLES, description="0 asks for an exact answer, if there is time")
    ] = 0
    seed: Annotated[int, Meta(ge=0, le=2**53)] = 0


class CategoryChance(Struct):
    category: str
    chance: float


class RangeCell(Struct):
    hand: Annotated[str, Meta(description="A class of two cards, such as QQ, AKs or AKo")]
    weight: Annotated[float, Meta(description="How much of the class the range holds, up to 1")]
    share: Annotated[float, Meta(description="Its equity, or -1 if it was never dealt")]


class PlayerEquity(Struct):
    range: Annotated[str, Meta(description="As it was read; empty for a long one in Omaha")]
    cards: Annotated[str, Meta(description="The hand, if the range holds only one")]
    combinations: Annotated[
        int, Meta(description="How many the known cards leave; 0 for Omaha's random")
    ]
    share: Annotated[float, Meta(description="The part of the pot to expect")]
    win: Annotated[float, Meta(description="The chance to take the whole pot")]
    tie: Annotated[float, Meta(description="The chance to take a part of it")]
    categories: Annotated[list[CategoryChance], Meta(description="From the weakest up")]
    grid: Annotated[list[RangeCell], Meta(description="The classes in a range of two-card hands")]


class Equities(Struct):
    variant: str
    board: str
    dead: str
    exact: bool
    samples: Annotated[int, Meta(description="How many were dealt; 0 if exact")]
    error: Annotated[float, Meta(description="The largest standard error of a share")]
    players: list[PlayerEquity]
