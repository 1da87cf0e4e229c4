"""Reads the rows that a player sends, for the engine to judge."""

from collections.abc import Sequence

from paizhuo import CardError, RepeatedCardError, RuleError, parse_cards, thirteen
from paizhuo.server.errors import Code, RefusedError


def hand_at(deck: bytes, position: int) -> list[int]:
    return list(deck[13 * position : 13 * position + 13])


def rows_of(split: Sequence[int]) -> list[list[int]]:
    return [list(split[:3]), list(split[3:8]), list(split[8:])]


def judge(hand: list[int], texts: Sequence[str]) -> bytes:
    """Return the split that `texts` spell, or refuse it."""
    try:
        rows = [parse_cards(text) for text in texts]
        _check_sizes(hand, [len(row) for row in rows])
        split = parse_cards([card for row in rows for card in row])
        thirteen.check(split, hand=hand)
    except (RepeatedCardError, thirteen.NotDealtError) as error:
        raise RefusedError(Code.NOT_DEALT, str(error)) from None
    except CardError as error:
        raise RefusedError(Code.MALFORMED, str(error)) from None
    except RuleError as error:
        raise RefusedError(Code.ROWS_OUT_OF_ORDER, str(error)) from None
    return bytes(split)


def repeats(accepted: bytes, hand: list[int], texts: Sequence[str]) -> bool:
    """Say whether `texts` is the accepted split again, in any spelling or order within rows."""
    try:
        again = judge(hand, texts)
    except RefusedError:
        return False
    same_rows = list(map(set, rows_of(again))) == list(map(set, rows_of(accepted)))
    return same_rows or thirteen.special(hand) is not None


def _check_sizes(hand: list[int], sizes: list[int]) -> None:
    if sizes == [3, 5, 5]:
        return
    whole = sorted(size for size in sizes if size) in ([13], [3, 5, 5])
    if not (whole and thirteen.special(hand)):
        got = ", ".join(map(str, sizes)) or "no rows"
        note = " (that is allowed only for a special hand)" if whole else ""
        raise RefusedError(Code.MALFORMED, f"rows must hold 3, 5 and 5 cards, got {got}{note}")
