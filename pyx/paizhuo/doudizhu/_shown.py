"""What a Dou Dizhu table is shown."""

from typing import Annotated, TypedDict

from paizhuo.game import CardText


class DouDizhuRules(TypedDict):
    """The room's options. POST /v1/doudizhu/moves takes this as its `options`."""

    bidding: Annotated[str, '"points" or "grab".']
    doubling: Annotated[str, '"off", "double" or "super".']
    open_hand: bool
    max_stake: Annotated[int, "The most that a peasant wins or loses, or 0 for no cap."]
    deal: Annotated[str, '"shuffled" or "clumped".']
    joker_kickers: bool
    quad_kickers: bool
    trio_kickers: bool
    four_with_two: Annotated[str, '"both", "solos", "pairs" or "off".']
    wild: bool
    wild_factors: Annotated[str, "For a soft, hard and pure bomb and the rocket, such as 2,4,4,2."]


class StandardView(TypedDict):
    """What every match shows."""

    hand: CardText
    phase: Annotated[str, '"bidding", "doubling", "playing" or "over".']
    bids: Annotated[list[int], "By seat: 0 for a pass, and -1 for none yet. A call or grab is 1."]
    landlord: Annotated[int, "A seat, or -1."]
    kitty: CardText
    counts: list[int]
    plays: Annotated[list[str], 'By seat: the latest cards, "pass", or nothing.']
    last: Annotated[CardText, "The cards to beat."]
    last_seat: int
    multiplier: Annotated[int, "From grabs, an open hand, bombs and a spring."]
    spring: bool
    offers: Annotated[list[str], 'What an awaited seat may say, such as "grab" or "show".']
    redeals: Annotated[int, "How many deals everyone has passed, before this one."]
    bombs: Annotated[
        list[str], 'So far: "bomb" or "rocket"; with wilds, a bomb is "soft", "hard" or "pure".'
    ]
    readings: Annotated[list[str], 'By seat: what its latest cards are, such as "solo_run 8".']
    last_reading: Annotated[str, "What the cards to beat are."]


class HouseView(TypedDict, total=False):
    """What only house rules add. It would double the size of every standard match's views."""

    rules: DouDizhuRules
    calls: Annotated[list[str], 'By seat: "call", "no_call", "grab", "no_grab", or nothing.']
    factors: Annotated[list[int], "By seat: 1, 2 or 4; -1 for none yet, and 0 while it is secret."]
    stakes: Annotated[list[int], "By seat: what it stands to win or lose, within any cap."]
    shown: Annotated[bool, "Whether the landlord has shown the hand."]
    open_hand: Annotated[CardText, "What the landlord holds, once it is shown."]
    wild: Annotated[str, 'The wild rank, such as "7" or "T", once the landlord is known.']
    stands_for: Annotated[list[str], "By seat: a rank for each wild among its latest cards."]


class DouDizhuView(StandardView, HouseView):
    """A view of the game "doudizhu". The keys from "rules" on come only under house rules."""


class DouDizhuEvent(TypedDict):
    """Something that happened in the game "doudizhu"."""

    type: Annotated[
        str, '"bid", "redeal", "landlord", "wild", "chose", "double", "show", "play" or "pass".'
    ]
    seat: int
    cards: CardText
    kind: str
    bid: int
    call: Annotated[str, 'A bid under call-and-grab: "call", "no_call", "grab" or "no_grab".']
    factor: Annotated[int, "What a grab, double, open hand or bomb multiplies by; otherwise 1."]
    wild: Annotated[str, 'The rank that "wild" turns up.']
    reading: Annotated[str, 'What a play is, such as "solo_run 8".']
    stands_for: Annotated[str, "A rank for each wild in a play."]
    bomb: Annotated[str, 'With wild cards, the class of a bomb: "soft", "hard" or "pure".']
