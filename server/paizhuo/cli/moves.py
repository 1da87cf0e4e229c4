"""``paizhuo moves``."""

import click

from paizhuo import doudizhu
from paizhuo.cli import common


@click.command()
@click.argument("hand", nargs=-1, required=True)
@click.option("--last", metavar="MOVE", help="The move to beat. Without it, the hand leads.")
@common.json_option
def moves(hand: tuple[str, ...], last: str | None, as_json: bool) -> None:
    """List the legal Dou Dizhu moves of a HAND, the likeliest wanted first.

    Write ranks (3456789TJQKA2BR; B and R are the jokers) or real cards.

    \b
    paizhuo moves 33345678KKBR --last 55
    """
    cards = " ".join(hand)
    found = doudizhu.hints(cards, last)
    if as_json:
        listed = [{"move": str(move), "kind": move.kind, "id": move.id} for move in found]
        common.print_json({"hand": doudizhu.ranks_of(cards), "moves": listed})
        return
    width = max((len(str(move)) for move in found), default=0)
    for move in found:
        kind = "" if move is doudizhu.PASS else common.spaced(move.kind)
        click.echo(f"{move!s:{width}}  {kind}".rstrip())
