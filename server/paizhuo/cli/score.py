"""``paizhuo score``."""

import dataclasses

import click

from paizhuo import parse_cards, thirteen
from paizhuo.cli import common

_FORFEITS = ("-", "forfeit")


@click.command()
@click.argument("seats", nargs=-1, required=True)
@common.rules_option
@common.json_option
def score(seats: tuple[str, ...], rules: thirteen.Rules, as_json: bool) -> None:
    """Score a table of 2 to 4 SEATS, numbered from 0.

    Quote each seat's 13 cards, in the order front, middle, back. A forfeit is -.

    \b
    paizhuo score "Qs Qh 3d | 9s 9c 2s 2c Ah | Ac Kc Tc 6c 5c" -
    """
    if not 2 <= len(seats) <= 4:
        raise click.UsageError(
            f"a table has 2 to 4 seats, got {len(seats)}: put each seat's cards in quotes"
        )
    splits = [None if seat.lower() in _FORFEITS else seat for seat in seats]
    scorecard = thirteen.explain(splits, rules=rules)
    if as_json:
        common.print_json(dataclasses.asdict(scorecard))
        return

    players = common.plain_table("seat", "points", "hand", numeric=["points"])
    for number, seat in enumerate(seats):
        name = scorecard.specials[number] or _describe(seat, rules)
        players.add_row(str(number), f"{scorecard.scores[number]:+}", common.spaced(name))
    numeric = (*common.ROW_NAMES, "points")
    duels = common.plain_table("duel", *numeric, "", numeric=numeric)
    for duel in scorecard.duels:
        points = [f"{value:+}" if value else "0" for value in (*duel.rows, duel.points)]
        duels.add_row(f"{duel.first} v {duel.second}", *points, _notes(duel, rules))
    common.console().print(players, "", duels)


def _describe(seat: str, rules: thirteen.Rules) -> str:
    if seat.lower() in _FORFEITS:
        return "forfeit"
    cards = parse_cards(seat)
    return " | ".join(common.row_name(row, rules) for row in (cards[:3], cards[3:8], cards[8:]))


def _notes(duel: thirteen.Duel, rules: thirteen.Rules) -> str:
    notes = {
        f"special hand {duel.special:+}": duel.special,
        f"all three rows {duel.bonus:+}": duel.bonus,
        f"shot x{rules.shot_multiplier}": duel.shot,
        f"sweep x{rules.sweep_multiplier}": duel.sweep,
    }
    return ", ".join(note for note, applies in notes.items() if applies)
