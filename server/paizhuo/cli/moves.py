"""``paizhuo moves``."""

import re

import click

from paizhuo import doudizhu
from paizhuo.cli import common

_JOKER_OR_JACK = re.compile("[BR]J(?!oker)", re.IGNORECASE)


@click.command()
@click.argument("hand", nargs=-1, required=True)
@click.option("--last", metavar="MOVE", help="The move to beat. Without it, the hand leads.")
@common.json_option
def moves(hand: tuple[str, ...], last: str | None, as_json: bool) -> None:
    """List the legal Dou Dizhu moves of a HAND, the likeliest wanted first.

    Write ranks (3456789TJQKA2BR; B and R are the jokers) or real cards. How they
    were read is shown on standard error.

    \b
    paizhuo moves 33345678KKBR --last 55
    """
    cards = " ".join(hand)
    _show_reading("hand", cards, always=not as_json)
    if last and doudizhu.classify(last) is not doudizhu.PASS:
        _show_reading("to beat", last, always=not as_json)
    found = doudizhu.hints(cards, last)
    if as_json:
        listed = [{"move": str(move), "kind": move.kind, "id": move.id} for move in found]
        common.print_json({"hand": doudizhu.ranks_of(cards), "moves": listed})
        return
    width = max((len(str(move)) for move in found), default=0)
    for move in found:
        kind = "" if move is doudizhu.PASS else common.spaced(move.kind)
        click.echo(f"{move!s:{width}}  {kind}".rstrip())


def _show_reading(name: str, typed: str, *, always: bool) -> None:
    ranks = doudizhu.ranks_of(typed)
    count = "1 card" if len(ranks) == 1 else f"{len(ranks)} cards"
    has_trap = ranks != doudizhu.ranks_of(_JOKER_OR_JACK.sub(r" \g<0> ", typed))
    if always or has_trap:
        click.echo(f"{name}: {' '.join(ranks)} ({count})", err=True)
    if has_trap:
        click.echo("among ranks, the J of BJ or RJ is a jack: the jokers are B and R", err=True)
