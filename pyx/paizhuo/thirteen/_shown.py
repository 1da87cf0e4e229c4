"""What a table of Thirteen Water shows: its views and events."""

from typing import Annotated, TypedDict

from paizhuo.game import CardText


class ThirteenOptions(TypedDict):
    """The room's house rules. The arrange and judge routes take them as `options`."""

    seats: int
    wheel: Annotated[str, "The place of A-2-3-4-5 among straights: none, lowest or second."]
    jokers: Annotated[int, "0 or 2."]
    jokers_in_specials: bool
    extra_suits: Annotated[int, "Suits that are in the deck twice: 0 to 4."]
    flush_pairs: Annotated[str, "How flushes with a repeated rank compare: ranks or groups."]
    horse: Annotated[str, "none, random, or a card such as 8h."]
    banker: Annotated[str, "off, host or rotate."]
    foul: Annotated[str, "What becomes of rows out of order: refuse or forfeit."]
    declare: Annotated[str, "auto, or optional if a special hand counts only when claimed."]
    special_order: Annotated[str, "ladder or points."]


class ThirteenResult(TypedDict):
    """One seat at the showdown."""

    rows: Annotated[list[CardText], "Front, middle and back. None for a forfeit."]
    categories: list[str]
    special: Annotated[str, "The special hand that counted, or empty."]
    foul: Annotated[bool, "Whether the rows are out of order, and scored as a forfeit."]
    horse: Annotated[bool, "Whether the seat holds the horse."]
    stand_ins: Annotated[CardText, "What each joker stood for, in the order of the rows."]


class Duel(TypedDict):
    """The settlement between two seats. Points are the first seat's."""

    first: int
    second: int
    rows: Annotated[list[int], "Points for front, middle and back, before multipliers."]
    special: Annotated[int, "Points for a special hand."]
    bonus: Annotated[int, "Points for winning all three rows."]
    shot: Annotated[bool, "Whether a shot doubled it."]
    sweep: Annotated[bool, "Whether a sweep doubled it."]
    points: Annotated[int, "The total."]
    horse: Annotated[bool, "Whether the horse doubled it."]


class ThirteenView(TypedDict):
    """A view of the game "thirteen"."""

    hand: Annotated[CardText, "It may hold jokers, and a card of an extra suit twice."]
    split: Annotated[str, "Your rows, once submitted."]
    submitted: list[bool]
    results: Annotated[list[ThirteenResult], "Empty until the end."]
    duels: Annotated[list[Duel], "Empty until the end. With a banker, only the banker's."]
    special: Annotated[str, "The special hand that your cards hold, or empty."]
    claimed: Annotated[bool, "Whether you have submitted, and your special hand counts."]
    horse: Annotated[CardText, "This round's horse, or empty."]
    banker: Annotated[int, "The banker's seat, or -1."]
    options: ThirteenOptions


class ThirteenEvent(TypedDict):
    """A seat has acted. What it did stays secret until the showdown."""

    type: Annotated[str, "Always submit."]
    seat: int
