"""How `paizhuo equity` shows its answer."""

import textwrap
from collections.abc import Sequence

from rich.text import Text

from paizhuo import parse_cards
from paizhuo.cli import common
from paizhuo.server.v1.equity.models import Equities, PlayerEquity, RangeCell
from paizhuo.server.v1.equity.report import NEVER_DEALT, class_name, ranks_in

_LONGEST_RANGE = 120
# From no equity to all. Blue and orange stay apart for most who confuse red and green.
_SHADES = ("#5f87ff", "#87afff", "#afd7ff", "#e4e4e4", "#ffd7af", "#ffaf5f", "#ff8700")


def print_shares(answer: Equities, typed: Sequence[str]) -> None:
    numeric = ("equity", "win", "tie", "hands")
    table = common.plain_table("player", *numeric, "holds", numeric=numeric)
    for number, (player, text) in enumerate(zip(answer.players, typed, strict=True)):
        table.add_row(
            str(number),
            *(f"{fraction:.2%}" for fraction in (player.share, player.win, player.tie)),
            f"{player.combinations:,}" if player.combinations else "any",
            _holding(player, text),
        )
    sampled = f"{answer.samples:,} samples; standard error up to {100 * answer.error:.2g}%"
    common.console().print(table, "exact" if answer.exact else sampled)


def print_categories(answer: Equities) -> None:
    """One decimal, so that ten players fit in 80 columns."""
    numbers = [str(number) for number in range(len(answer.players))]
    table = common.plain_table("makes, %", *numbers, numeric=numbers)
    for chances in zip(*(player.categories for player in answer.players), strict=True):
        figures = (f"{100 * each.chance:.1f}" if each.chance else "." for each in chances)
        table.add_row(common.spaced(chances[0].category), *figures)
    common.console().print("", table)


def print_grids(answer: Equities) -> None:
    """Players with the same range stand alike, so only the first of them is drawn."""
    console, ranks = common.console(), ranks_in(answer.variant)
    holders: dict[str, list[int]] = {}
    for number, player in enumerate(answer.players):
        if len(player.grid) > 1:  # one class, such as AA, has nothing to add to its share
            holders.setdefault(player.range, []).append(number)
    for first, *others in holders.values():
        cells = {cell.hand: cell for cell in answer.players[first].grid}
        alike = f" (and {', '.join(map(str, others))})" if others else ""
        console.print(f"\nplayer {first}{alike}: equity of each hand, %", style="bold")
        console.print(" " + "".join(f"{rank:>4} " for rank in ranks).rstrip())
        for row, rank in enumerate(ranks):
            line = [_cell(cells.get(class_name(row, column))) for column in range(len(ranks))]
            console.print(Text.assemble(rank, *line), soft_wrap=True)
    if holders:
        console.print("\nsuited above the diagonal   * held in part   - never dealt   . not held")


def _holding(player: PlayerEquity, typed: str) -> Text:
    if player.cards:
        return common.coloured(parse_cards(player.cards))
    return Text(textwrap.shorten(player.range or typed, _LONGEST_RANGE, placeholder=" ..."))


def _cell(cell: RangeCell | None) -> Text:
    if cell is None:
        return Text("   . ", "dim")
    if cell.share == NEVER_DEALT:
        return Text("   - ")
    shade = _SHADES[min(int(cell.share * len(_SHADES)), len(_SHADES) - 1)]
    return Text(f"{100 * cell.share:4.0f}{'*' if cell.weight < 1 else ' '}", f"#000000 on {shade}")
