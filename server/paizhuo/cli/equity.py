"""``paizhuo equity``."""

from contextlib import suppress

import click

from paizhuo import CardError, format_cards, parse_cards
from paizhuo.cli import common, poker_options


@click.command()
@click.argument("players", nargs=-1, required=True)
@poker_options.board_option
@click.option("--dead", default="", metavar="CARDS", help="Cards that are out of the deck.")
@poker_options.variant_option(*poker_options.WITH_BOARD)
@click.option(
    "--samples", type=int, default=0, metavar="N", help="Deal N times, instead of every way."
)
@click.option("--seed", type=int, default=0, show_default=True, help="Chooses the samples.")
@click.option(
    "--threads", type=int, default=1, show_default=True, help="The answer does not depend on it."
)
@click.option("--categories", is_flag=True, help="Show how often each player makes each hand.")
@click.option("--grid/--no-grid", default=True, help="Draw each range of two-card hands.")
@common.json_option
def equity(
    players: tuple[str, ...],
    board: str,
    dead: str,
    variant: str,
    samples: int,
    seed: int,
    threads: int,
    categories: bool,
    grid: bool,
    as_json: bool,
) -> None:
    """Find the shares of the pot of 2 to 10 poker PLAYERS, numbered from 0.

    Each is one argument: a hand, a range or random.

    \b
    paizhuo equity AsKs QhQd
    paizhuo equity AsKs "22+, A2s+, KQo:0.5" --board "Qs 7s 2d"
    paizhuo equity AAxx random random --variant omaha --samples 1000000
    """
    # These load the poker tables, which no other command should wait for.
    from paizhuo import poker
    from paizhuo.cli import equity_tables
    from paizhuo.server.v1.equity.models import Equities
    from paizhuo.server.v1.equity.report import player_reports

    players = _joined(players)
    shown = poker_options.read_cards(board, "the board")
    gone = poker_options.read_cards(dead, "the dead cards")
    with common.progress_bar() as bar:
        task = bar.add_task("", total=None)

        def progress(done: float) -> None:
            bar.update(task, total=1, completed=done, description=f"{done:.0%}")

        try:
            found = poker_options.variant_named(variant).equity(
                players, shown, gone, samples, seed, threads, progress=progress
            )
        except poker.TooManyDealsError:
            raise click.ClickException(
                "there are too many deals for an exact answer: add --samples 1000000"
            ) from None
        except ValueError as error:
            raise click.ClickException(f"{error}{_hint(players, variant)}") from error

    reports = list(player_reports(found, variant, shown + gone, "poker"))
    answer = Equities(
        variant, format_cards(shown), format_cards(gone), found.exact, samples, found.error, reports
    )
    if as_json:
        common.print_json(answer)
        return
    poker_options.print_known(board=shown, dead=gone)
    equity_tables.print_shares(answer, players)
    if categories:
        equity_tables.print_categories(answer)
    if grid:
        equity_tables.print_grids(answer)


def _joined(words: tuple[str, ...]) -> tuple[str, ...]:
    """The shell parts an unquoted range at its spaces, but the commas show that it goes on."""
    players: list[str] = []
    for word in words:
        if players and (players[-1].rstrip().endswith(",") or word.startswith(",")):
            players[-1] += f" {word}"
        elif word.lower() not in ("vs", "vs."):
            players.append(word)
    return tuple(players)


def _hint(players: tuple[str, ...], variant: str) -> str:
    sizes = set()
    for player in players:
        with suppress(CardError):
            sizes.add(len(parse_cards(player)))
    if 1 in sizes:
        return f". {poker_options.QUOTING}"
    return ". For Omaha, add --variant omaha" if sizes == {4} and "omaha" not in variant else ""
