"""The bot: go out in the fewest plays, and spend the lowest cards first."""

from ._plays import Play, write


def ranks_in(cards: set[int]) -> int:
    return len({card // 4 for card in cards})


def plays_needed(cards: set[int], fives: list[set[int]]) -> int:
    """Guess at it: one play for each rank, unless a five-card hand saves some."""
    with_a_five = (1 + plays_needed(cards - five, fives) for five in fives if five <= cards)
    return min([ranks_in(cards), *with_a_five])


def advise(
    hand: set[int], plays: list[Play], last: Play | None, opening: list[int], fewest: int
) -> list[str]:
    """List the best of the hand's `plays` that are legal. An opponent has only `fewest` cards."""
    fives = [set(play.cards) for play in plays if len(play.cards) == 5]
    fives = sorted(fives, key=lambda five: ranks_in(hand - five))[:6]  # there may be 1,287

    def cost(play: Play) -> tuple[int, ...]:
        needed = plays_needed(hand - set(play.cards), fives)
        if needed and fewest == len(play.cards) == 1:  # a low single would let them out
            return 13, -play.height
        return needed, *(play.strength if last else (play.cards[0], sum(play.cards)))

    legal = (p for p in plays if (p.beats(last) if last else set(opening) <= set(p.cards)))
    return [write(play.cards) for play in sorted(legal, key=cost)[:10]] + (["pass"] if last else [])
