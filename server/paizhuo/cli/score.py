"""``paizhuo score``."""

import dataclasses

import click

from paizhuo import thirteen
from paizhuo.cli import common, thirteen_common

_FORFEITS = ("-", "forfeit")


@click.command()
@click.argument("seats", nargs=-1, required=True)
@thirteen_common.rules_option
@common.house_options
@click.option("--banker", type=int, metavar="SEAT", help="Where there is a banker.  [default: 0]")
@common.json_option
def score(
    seats: tuple[str, ...],
    rules: thirteen.Rules,
    preset: str,
    options: dict[str, str],
    banker: int | None,
    as_json: bool,
) -> None:
    """Score a table of 2 to 4 SEATS, or more with extra suits, numbered from 0.

    Quote each seat's 13 cards, in the order front, middle, back, and after "claim" to claim a
    special hand. A forfeit is -, or "forfeit 8h" for one that holds that horse.

    \b
    paizhuo score "Qs Qh 3d | 9s 9c 2s 2c Ah | Ac Kc Tc 6c 5c" -
    """
    rules = thirteen.house_rules(options, preset, base=rules)
    if not 2 <= len(seats) <= rules.most_seats:
        raise click.UsageError(
            f"a table has 2 to {rules.most_seats} seats, got {len(seats)}: {_advice(seats)}"
        )
    splits = [_split(seat) for seat in seats]
    scorecard = thirteen.explain(splits, rules=rules, banker=banker)
    if as_json:
        common.print_json(dataclasses.asdict(scorecard))
        return

    players = common.plain_table("seat", "points", "hand", numeric=["points"])
    for number, split in enumerate(splits):
        name = common.spaced(scorecard.specials[number] or _describe(split, rules))
        marks = {"foul: ": scorecard.foul_seats, "horse: ": scorecard.horse_seats}
        mark = "".join(mark for mark, holders in marks.items() if number in holders)
        players.add_row(str(number), f"{scorecard.scores[number]:+}", mark + name)
    numeric = (*thirteen_common.ROW_NAMES, "points")
    duels = common.plain_table("duel", *numeric, "", numeric=numeric)
    for duel in scorecard.duels:
        points = [f"{value:+}" if value else "0" for value in (*duel.rows, duel.points)]
        duels.add_row(f"{duel.first} v {duel.second}", *points, _notes(duel, rules))
    common.console().print(players, "", duels)


def _advice(seats: tuple[str, ...]) -> str:
    if 4 < len(seats) <= 8 and all(len(seat) > 13 or seat in _FORFEITS for seat in seats):
        return f"add --option extra_suits={len(seats) - 4}"
    return "put each seat's cards in quotes"


def _split(seat: str) -> str | thirteen.Forfeit:
    if seat.lower().startswith("forfeit"):
        return thirteen.Forfeit(seat[len("forfeit") :])
    return thirteen.Forfeit() if seat == "-" else seat


def _describe(split: str | thirteen.Forfeit, rules: thirteen.Rules) -> str:
    if isinstance(split, thirteen.Forfeit):
        return "forfeit"
    cards = thirteen.split_cards(split, rules=rules)
    return " | ".join(
        thirteen_common.row_name(row, rules) for row in (cards[:3], cards[3:8], cards[8:])
    )


def _notes(duel: thirteen.Duel, rules: thirteen.Rules) -> str:
    notes = {
        f"special hand {duel.special:+}": duel.special,
        f"all three rows {duel.bonus:+}": duel.bonus,
        f"shot x{rules.shot_multiplier}": duel.shot,
        f"sweep x{rules.sweep_multiplier}": duel.sweep,
        "horse x2": duel.horse,
    }
    return ", ".join(note for note, applies in notes.items() if applies)
