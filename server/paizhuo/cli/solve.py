"""``paizhuo solve``."""

import sys

import click

from paizhuo import CardError, RuleError, doudizhu
from paizhuo.cli import common
from paizhuo.cli.moves import show_reading

_STUBBORN_BUDGET = 200_000  # for each of a lost position's moves


@click.command()
@click.argument("hands", nargs=-1, required=True)
@click.option("--turn", type=int, default=0, metavar="SEAT", help="The seat to move.  [default: 0]")
@click.option("--last", metavar="MOVE", help="The move to beat. Without it, the seat leads.")
@click.option(
    "--last-seat", type=int, metavar="SEAT", help="Who made it.  [default: the seat before]"
)
@click.option(
    "--budget",
    type=click.IntRange(1, 10**18),
    metavar="N",
    help="Give up after N positions. Millions take a second.",
)
@click.option(
    "--play", "playing", is_flag=True, help="Play the seat to move yourself, against the solver."
)
@click.option("--seat", type=int, metavar="SEAT", help="Play this seat yourself.")
@common.json_option
def solve(
    hands: tuple[str, ...],
    turn: int,
    last: str | None,
    last_seat: int | None,
    budget: int | None,
    playing: bool,
    seat: int | None,
    as_json: bool,
) -> None:
    """Solve a Dou Dizhu endgame (残局) of two or three open HANDS.

    Seat 0 has the first hand, and is the landlord. Put a hand with spaces in quotes.

    \b
    paizhuo solve 3JJKAA 4QQA
    paizhuo solve 3JJKAA 4QQA --play
    paizhuo solve 36JJ2 57QQ 48AB --turn 1 --last 4
    """
    if not 2 <= len(hands) <= 3:
        raise click.UsageError(
            f"give two or three hands, not {len(hands)}; put a hand with spaces in quotes"
        )
    if seat is not None and not 0 <= seat < len(hands):
        raise click.BadParameter(f"seats are 0 to {len(hands) - 1}", param_hint="--seat")
    if last_seat is not None and not last:
        raise click.UsageError("--last-seat needs --last, the move that it made")
    if as_json and (playing or seat is not None):
        raise click.UsageError("--json cannot go with --play or --seat")
    play = doudizhu.Play.from_position(hands, turn, last, last_seat)
    for number, typed in enumerate(hands):
        show_reading(f"seat {number}", typed, always=not as_json)
    if playing or seat is not None:
        _play_against(play, turn if seat is None else seat, len(hands), budget)
        return
    found = doudizhu.solve(play, budget, line=True)
    if as_json:
        common.print_json(
            {
                "wins": found.wins,
                "winner": found.winner,
                "move": str(found.move) if found.move else None,
                "line": [*map(str, found.line)],
                "nodes": found.nodes,
            }
        )
    elif found.winner:
        _print_line(play, found, len(hands))
    if not found.winner:
        raise click.ClickException(f"undecided after {found.nodes:,} positions: raise --budget")


def _print_line(play: doudizhu.Play, found: doudizhu.Solution, seats: int) -> None:
    how = f", by {found.move}" if found.move else f", whatever seat {play.turn} does"
    click.echo(f"{_verdict(found.winner, seats)}{how} ({found.nodes:,} positions)")
    for move in found.line:
        _make(play, move)
    if not play.over:
        click.echo("... and there the budget ran out")


def _verdict(winner: str | None, seats: int) -> str:
    if seats == 2:
        return f"seat {int(winner != 'landlord')} wins"
    return "the landlord wins" if winner == "landlord" else "the peasants win"


def _make(play: doudizhu.Play, chosen: doudizhu.Move | str) -> None:
    seat = play.turn
    play.apply(chosen)
    move = play.history[-1]
    left = "" if move is doudizhu.PASS else f"leaves {play.hand(seat) or 'nothing'}"
    click.echo(f"seat {seat}: {move!s:12} {left}".rstrip())


def _play_against(play: doudizhu.Play, own: int, seats: int, budget: int | None) -> None:
    click.echo(f"You are seat {own}. Type cards, pass, hint or undo. Ctrl-C stops.")
    made_before: list[int] = []  # at each of one's own choices
    while not play.over:
        if play.turn != own:
            _make(play, _best_move(play, budget))
        elif play.legal_moves() == [doudizhu.PASS]:
            _make(play, doudizhu.PASS)
        else:
            _ask(play, made_before, seats, budget)
        if play.over:
            won = (play.winner == "landlord") == (own == 0)
            click.echo(f"{_verdict(play.winner, seats)}: you {'win' if won else 'lose'}")
            if made_before and not won and sys.stdin.isatty() and click.confirm("undo?"):
                _take_back(play, made_before, seats)


def _ask(play: doudizhu.Play, made_before: list[int], seats: int, budget: int | None) -> None:
    task = f"beat {play.last}" if play.last else "lead"
    typed = click.prompt(f"you hold {play.hand(play.turn)}; {task}").strip()
    if typed.lower() == "hint":
        found = doudizhu.solve(play, budget)
        failure = "nothing wins from here" if found.winner else "the budget ran out"
        click.echo(f"{found.move} wins" if found.move else failure)
    elif typed.lower() == "undo":
        _take_back(play, made_before, seats)
    else:
        try:
            if doudizhu.classify(typed) or doudizhu.ranks_of(typed):  # no cards would be a pass
                _make(play, typed)
                made_before.append(len(play.history) - 1)
        except (CardError, RuleError) as error:
            click.echo(str(error), err=True)


def _take_back(play: doudizhu.Play, made_before: list[int], seats: int) -> None:
    if not made_before:
        click.echo("you have made no move")
        return
    for _ in play.history[made_before.pop() :]:
        play.undo()
    click.echo(", ".join(f"seat {seat} holds {play.hand(seat)}" for seat in range(seats)))


def _best_move(play: doudizhu.Play, budget: int | None) -> doudizhu.Move:
    """In a lost position, make the move that is hardest to refute."""
    found = doudizhu.solve(play, budget)
    if found.move:
        return found.move
    if not found.winner:
        return doudizhu.bot("strong").choose(play.observe(play.turn))

    def trouble(move: doudizhu.Move) -> int:
        play.apply(move)
        nodes = doudizhu.solve(play, _STUBBORN_BUDGET).nodes
        play.undo()
        return nodes

    return max(play.legal_moves(), key=trouble)
