"""``paizhuo arena``."""

import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any

import click
import numpy as np
from numpy.typing import NDArray

from paizhuo import doudizhu, thirteen
from paizhuo.cli import common, thirteen_common
from paizhuo.cli.duplicate import Contest, Tally

_DEALS_A_TASK = 10


@click.command()
@click.argument("bot")
@click.argument("opponent")
@click.option(
    "--game", type=click.Choice(["doudizhu", "thirteen"]), default="doudizhu", show_default=True
)
@click.option(
    "-n",
    "--deals",
    type=click.IntRange(2, 10_000_000),
    default=200,
    show_default=True,
    help="Each is played twice.",
)
@click.option("-j", "--jobs", type=click.IntRange(1, 61), default=1, help="Processes to play in.")
@click.option("--seed", type=int, default=0, help="Chooses the deals, and seeds the bots.")
@click.option(
    "--bidding/--no-bidding",
    default=None,
    help="Dou Dizhu: let the bots bid for the kitty.  [default: only with bidding=grab]",
)
@thirteen_common.rules_option
@common.house_options
@common.json_option
def arena(
    bot: str,
    opponent: str,
    game: str,
    deals: int,
    jobs: int,
    seed: int,
    bidding: bool | None,
    rules: thirteen.Rules,
    preset: str,
    options: dict[str, str],
    as_json: bool,
) -> None:
    """Measure BOT against OPPONENT in duplicate matches.

    A bot is random, rule, strong, or your own as module:Class; for Dou Dizhu also gentle, quick or
    douzero:DIR. --rules is for Thirteen Water.

    \b
    paizhuo arena strong rule --deals 100 --jobs 2
    paizhuo arena strong rule --preset wild
    paizhuo arena mybot:Bot strong --game thirteen
    """
    if game == "doudizhu" and rules is not thirteen.FUZHOU:
        raise click.UsageError("--rules is for --game thirteen")
    if game == "thirteen":
        if bidding is not None:
            raise click.UsageError("--bidding is for --game doudizhu")
        seats = thirteen.ThirteenWater.complete_options(options, preset)["seats"]
        rules = thirteen.house_rules(options, preset, base=rules)
        contest = Contest(game, (bot, opponent), rules, seed, seats)
    else:
        house = doudizhu.house_rules(options, preset)
        bidding = house.bidding == "grab" if bidding is None else bidding
        contest = Contest(game, (bot, opponent), rules, seed, house=house, bidding=bidding)
    for name in contest.names:
        contest.make_bot(name, seed)  # a wrong name fails here, before any process starts
    tallies = []
    with common.progress_bar() as progress:
        task = progress.add_task(f"{bot} v {opponent}", total=deals)
        for tally in _play(contest, deals, jobs):
            tallies.append(tally)
            progress.advance(task, len(tally.deals))
    summary = _summary(contest, tallies)
    if as_json:
        common.print_json(summary)
    else:
        _print_summary(summary)


def _play(contest: Contest, deals: int, jobs: int) -> Iterator[Tally]:
    size = max(_DEALS_A_TASK, deals // 500)
    tasks = [range(start, min(start + size, deals)) for start in range(0, deals, size)]
    if jobs == 1:
        yield from map(contest.play, tasks)
        return
    # Spawned, because the progress bar's thread makes forking unsafe. Only we answer Ctrl-C.
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        try:
            yield from pool.map(contest.play, tasks)
        except BaseException as error:
            for worker in multiprocessing.active_children():  # or the pool finishes its tasks first
                worker.terminate()
            if isinstance(error, BrokenExecutor):
                raise click.ClickException("a bot's process died") from None
            raise


def _summary(contest: Contest, tallies: list[Tally]) -> dict[str, Any]:
    outcomes = np.array([deal for tally in tallies for deal in tally.deals], np.float64)
    seconds = np.sum([tally.seconds for tally in tallies], axis=0)
    choices = np.sum([tally.choices for tally in tallies], axis=0)
    # A deal's two games are one sample, since they are not independent.
    wins, points = outcomes.mean(axis=1).T
    summary = {
        "game": contest.game,
        "bot": contest.names[0],
        "opponent": contest.names[1],
        "deals": len(outcomes),
        "win_rate": _rate(wins),
        "points": _estimate(points),
        "ms_per_move": (1000 * seconds / np.maximum(choices, 1)).round(4).tolist(),
    }
    if contest.game == "doudizhu" and not contest.bidding:
        summary["as_landlord"] = _rate(outcomes[:, 0, 0])
        summary["as_peasants"] = _rate(outcomes[:, 1, 0])
    return summary


def _estimate(samples: NDArray[np.float64]) -> dict[str, float]:
    margin = 1.96 * samples.std(ddof=1) / len(samples) ** 0.5
    values = samples.mean() + np.array([0, -margin, margin])
    return dict(zip(("mean", "low", "high"), values.round(4).tolist(), strict=True))


def _rate(wins: NDArray[np.float64]) -> dict[str, float]:
    """Add two wins and two losses (Agresti and Coull), or a short clean sweep would look sure."""
    padded = _estimate(np.append(wins, [0, 0, 1, 1]))
    mean = round(float(wins.mean()), 4)
    return {"mean": mean, "low": max(0, padded["low"]), "high": min(1, padded["high"])}


def _print_summary(summary: dict[str, Any]) -> None:
    click.echo(
        f"{summary['bot']} v {summary['opponent']}: {summary['deals']:,} deals, played twice"
    )
    for key, label, form in (
        ("win_rate", "win rate", ".3f"),
        ("as_landlord", "  as landlord", ".3f"),
        ("as_peasants", "  as peasants", ".3f"),
        ("points", "points a game", "+.2f"),
    ):
        if key in summary:
            mean, low, high = (format(value, form) for value in summary[key].values())
            click.echo(f"{label:14} {mean:>6}  (95%: {low} to {high})")
    click.echo("ms a move      {:>6.3g}  (opponent: {:.3g})".format(*summary["ms_per_move"]))
