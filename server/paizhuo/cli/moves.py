"""``paizhuo moves``."""

import re

import click

from paizhuo import doudizhu
from paizhuo.cli import common

_JOKER_OR_JACK = re.compile("[BR]J(?!oker)", re.IGNORECASE)
_READING = re.compile(r"\sas\s+[a-z_]{4,}(\s+\w+)?\s*$", re.IGNORECASE)
_DEFAULT_RULES = doudizhu.Rules()


@click.command()
@click.argument("hand", nargs=-1, required=True)
@click.option("--last", metavar="MOVE", help="The move to beat. Without it, the hand leads.")
@click.option("--wild", metavar="RANK", default="", help="Play with this rank wild.")
@common.house_options
@common.json_option
def moves(
    hand: tuple[str, ...],
    last: str | None,
    wild: str,
    preset: str,
    options: dict[str, str],
    as_json: bool,
) -> None:
    """List the legal Dou Dizhu moves of a HAND, the likeliest wanted first.

    Write ranks (3456789TJQKA2BR; B and R are the jokers) or real cards. How they
    were read is shown on standard error.

    \b
    paizhuo moves 33345678KKBR --last 55
    paizhuo moves 79TJQK --wild 7 --last "789TJ as solo_run 7"
    """
    cards, rules = " ".join(hand), doudizhu.house_rules(options, preset, wild=wild)
    if rules.wild is True:
        raise click.UsageError("these rules have wild cards: name the rank with --wild")
    show_reading("hand", cards, always=not as_json)
    if last and doudizhu.classify(last, rules=rules) is not doudizhu.PASS:
        show_reading("to beat", _READING.sub("", last), always=not as_json)
    found = doudizhu.hints(cards, last, rules=rules)
    if as_json:
        listed = [_described(move, rules) for move in found]
        common.print_json({"hand": doudizhu.ranks_of(cards), "moves": listed})
        return
    width = max((len(str(move)) for move in found), default=0)
    for move in found:
        click.echo(f"{move!s:{width}}  {_in_words(move, rules)}".rstrip())


def _described(move: doudizhu.Move, rules: doudizhu.Rules) -> dict[str, object]:
    described: dict[str, object] = {
        "move": str(move),
        "kind": move.kind,
        "id": move.id if move.standard else None,
    }
    if rules == _DEFAULT_RULES:
        return described
    return described | {"reading": move.reading, "stands_for": move.stands_for}


def _in_words(move: doudizhu.Move, rules: doudizhu.Rules) -> str:
    if move is doudizhu.PASS:
        return ""
    words = common.spaced(move.kind if move.standard else move.reading)
    if rules.wild and move.bomb:
        words = f"{move.bomb} {words}"
    return f"{words} ({rules.wild} as {' '.join(move.stands_for)})" if move.stands_for else words


def show_reading(name: str, typed: str, *, always: bool) -> None:
    ranks = doudizhu.ranks_of(typed)
    count = "1 card" if len(ranks) == 1 else f"{len(ranks)} cards"
    has_trap = ranks != doudizhu.ranks_of(_JOKER_OR_JACK.sub(r" \g<0> ", typed))
    if always or has_trap:
        click.echo(f"{name}: {' '.join(ranks)} ({count})", err=True)
    if has_trap:
        click.echo("among ranks, the J of BJ or RJ is a jack: the jokers are B and R", err=True)
