"""``paizhuo load``."""

import time
from typing import Any

import click
import numpy as np

from paizhuo import doudizhu
from paizhuo.cli import common

_SETTLING_SECONDS = 60
_RECOVERY_SECONDS = 1  # our first full collection holds actions up, and they then leave in a burst


@click.command()
@common.url_option
@click.option(
    "--rooms",
    type=click.IntRange(1, 10_000),
    default=10,
    show_default=True,
    help="Of three players.",
)
@click.option(
    "--seconds",
    type=click.IntRange(1, 3600),
    default=10,
    show_default=True,
    help="How long to measure.",
)
@click.option(
    "--pace",
    type=click.FloatRange(0, 10),
    default=0,
    help="Average seconds before each action.  [default: none]",
)
@click.option(
    "--churn",
    type=click.FloatRange(0, 0.5),
    default=0,
    help="The chance that a player drops and comes back before an action.",
)
@common.house_options
@common.json_option
def load(
    url: str,
    rooms: int,
    seconds: int,
    pace: float,
    churn: float,
    preset: str,
    options: dict[str, str],
    as_json: bool,
) -> None:
    """Play real Dou Dizhu matches against a server, and report rates and latency.

    It makes three guest accounts for each room. Latency is from sending an action until its state.
    """
    # A server of the first release takes no options, so none are sent unless some are asked for.
    house = doudizhu.DouDizhu.complete_options(options, preset) if options or preset else {}
    report = _measure(url if "://" in url else f"http://{url}", rooms, seconds, pace, churn, house)
    if as_json:
        common.print_json(report)
    else:
        latency = "  ".join(f"{name} {ms:.1f}" for name, ms in report["latency_ms"].items())
        click.echo(
            f"{report['sockets']:,} sockets for {seconds} s: {report['actions_per_second']:,.0f} "
            f"actions a second, {report['matches']:,} matches, "
            f"{report['reconnects']:,} reconnects\n"
            f"latency, ms: {latency or 'no action was answered'}"
        )
    if report["errors"]:
        counts = ", ".join(f"{error['count']} x {error['code']}" for error in report["errors"])
        raise click.ClickException(f"some players failed: {counts}")


def _measure(
    url: str, rooms: int, seconds: int, pace: float, churn: float, options: dict[str, Any]
) -> dict[str, Any]:
    # Slow to import, and no other command needs them.
    import gevent
    from gevent.event import AsyncResult

    from paizhuo.cli.load_players import Load, Player
    from paizhuo.client import RequestError, guest
    from paizhuo.server.loop import Loop
    from paizhuo.server.process import calm_the_collector, raise_file_limit

    raise_file_limit()
    state, players = Load(url, pace, churn, options), []
    with common.progress_bar() as progress:
        try:
            tokens = [
                guest(url).token for _ in progress.track(range(3 * rooms), description="guests")
            ]
        except (OSError, ValueError, RequestError) as error:
            raise click.ClickException(f"cannot make guests at {url}: {error}") from None
    for _ in range(rooms):
        code: AsyncResult[str] = AsyncResult()
        for seat in range(3):
            players.append(gevent.spawn(Player(state, tokens.pop(), seat, code).run))
        gevent.sleep(0.005)
    give_up_at = time.monotonic() + _SETTLING_SECONDS
    while state.playing < len(players) and not state.errors and time.monotonic() < give_up_at:
        gevent.sleep(0.1)

    calm_the_collector(Loop())  # our own pauses would count as the server's
    gevent.sleep(_RECOVERY_SECONDS)
    state.measuring = True
    gevent.sleep(seconds)
    state.measuring = False
    gevent.killall(players)
    points = {"p50": 50, "p90": 90, "p99": 99, "max": 100} if state.latencies else {}
    return {
        "sockets": state.playing,
        "actions_per_second": len(state.latencies) / seconds,
        "matches": round(state.matches),
        "reconnects": state.reconnects,
        "latency_ms": {
            name: round(1000 * float(np.percentile(state.latencies, point)), 2)
            for name, point in points.items()
        },
        "errors": [{"code": str(code), "count": count} for code, count in state.errors.items()],
    }
