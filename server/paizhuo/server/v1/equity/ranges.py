"""Reads strangers' ranges, in which a few letters can stand for a million hands."""

import re
from collections.abc import Iterator
from contextlib import suppress

from paizhuo import CardError, parse_cards, poker

LONGEST_RANGE = 20_000  # a solver's export, with a weight for each of 1,326 hands
MOST_IN_A_RANGE = 10_000  # the event loop waits while one is read
MOST_IN_ALL = 30_000

_ANY_OMAHA_HAND = re.compile(r"random|any|100%|[x*]{4,6}")


def is_unlisted(text: str, omaha: bool) -> bool:
    """Say whether this is Omaha's `random`, whose hands are too many to go through."""
    return omaha and bool(_ANY_OMAHA_HAND.fullmatch(text.strip().lower()))


def read_players(texts: list[str], omaha: bool) -> Iterator[poker.Range | str]:
    """Yield what `equity` takes for each player, so that it has next to nothing left to read."""
    total = 0
    for player, text in enumerate(texts):
        if is_unlisted(text, omaha):
            yield text
            continue
        try:
            hands = _read(text, omaha)
        except CardError as error:
            message, values = f"player {player}: {error}", {**error.values, "player": player}
            raise CardError(message, reason=error.reason, **values) from None
        total += len(hands)
        if total > MOST_IN_ALL:
            raise CardError(
                f"all the ranges together may hold up to {MOST_IN_ALL:,} combinations",
                reason="ranges_too_wide",
                most=MOST_IN_ALL,
            )
        yield hands


def _read(text: str, omaha: bool) -> poker.Range:
    if len(text) > LONGEST_RANGE:
        raise CardError(
            f"a range has up to {LONGEST_RANGE:,} characters here, got {len(text):,}",
            reason="text_too_long",
            longest=LONGEST_RANGE,
        )
    with suppress(CardError):
        if omaha and 4 <= len(cards := parse_cards(text)) <= 6:
            return poker.Range([cards])  # as text, "AsKs QdJd" would be two hands
    return poker.Range(text, limit=MOST_IN_A_RANGE)
