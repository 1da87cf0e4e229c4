"""``paizhuo arrange``."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, BinaryIO, Literal

import click

from paizhuo import Cards, format_cards, thirteen
from paizhuo.cli import common, thirteen_common
from paizhuo.cli.hand_file import card_likeness, read_hands
from paizhuo.cli.text_lines import LineReader


@click.command()
@click.argument("cards", nargs=-1)
@click.option(
    "--file",
    type=click.File("rb"),
    metavar="FILE",
    help="Arrange one hand a line from FILE, or from standard input for -.",
)
@click.option("--top", type=click.IntRange(min=1), default=1, help="Show up to N kinds of split.")
@click.option(
    "--samples",
    type=click.IntRange(0, 10_000_000),
    default=0,
    help="Refine the best split by dealing the other cards N times.",
)
@click.option(
    "--opponents",
    type=click.Choice(["mixed", "experts"], case_sensitive=False),
    default="mixed",
    show_default=True,
    help="Whom to expect. One in three of the mixed is a novice.",
)
@thirteen_common.rules_option
@common.house_options
@common.json_option
def arrange(
    cards: tuple[str, ...],
    file: BinaryIO | None,
    top: int,
    samples: int,
    opponents: Literal["mixed", "experts"],
    rules: thirteen.Rules,
    preset: str,
    options: dict[str, str],
    as_json: bool,
) -> None:
    """Split 13 CARDS into the best front, middle and back.

    \b
    paizhuo arrange As Ah Kd Kc 9s 9h 9d 7c 6c 5h 4s 3d 2c
    paizhuo arrange --file hands.csv --json
    paizhuo arrange --preset fujian BJ Ah Kd Kc 9s 9h 9d 7c 6c 5h 4s 3d 2c
    """
    if bool(cards) == (file is not None):
        raise click.UsageError("give either 13 cards or --file")
    if samples and top > 1:
        raise click.UsageError("--samples chooses one split, so it cannot go with --top")
    rules = thirteen.house_rules(options, preset, base=rules)

    for hand in _hands(file, rules) if file else [" ".join(cards)]:
        if samples:
            splits = [thirteen.arrange(hand, samples, rules=rules, opponents=opponents)]
        else:
            splits = thirteen.suggest(hand, top, rules=rules, opponents=opponents)
        if as_json:
            common.print_json(_as_json(hand, splits, rules))
        elif file:
            for split in splits:
                click.echo(_as_line(split, rules))
        else:
            _print_tables(splits, rules)


def _hands(file: BinaryIO, rules: thirteen.Rules) -> Iterator[list[int]]:
    reader = LineReader(file, card_likeness, enough=13)
    # Results that scroll by on the terminal are their own progress, and would tear the bar.
    with common.progress_bar(shown=not sys.stdout.isatty()) as progress:
        task = progress.add_task("0 hands", total=_size(file))
        for count, hand in enumerate(read_hands(reader, _note, rules), 1):
            yield hand
            if count % 64 == 0 or count < 64:
                progress.update(task, completed=reader.bytes_read, description=f"{count:,} hands")


def _note(message: str) -> None:
    print(message, file=sys.stderr)


def _size(file: BinaryIO) -> int | None:
    with suppress(OSError):
        status = os.fstat(file.fileno())
        if stat.S_ISREG(status.st_mode):
            return status.st_size
    return None


def _spelt(cards: Cards) -> str:
    return format_cards(cards, repeats=True)


def _categories(split: thirteen.Arrangement, rules: thirteen.Rules) -> list[str]:
    return [thirteen.category(thirteen.row_value(row, rules=rules), rules=rules) for row in split]


def _as_json(
    hand: Cards, splits: list[thirteen.Arrangement], rules: thirteen.Rules
) -> dict[str, Any]:
    return {
        "hand": _spelt(hand),
        "special": splits[0].special,
        "splits": [
            {
                **dict(zip(thirteen_common.ROW_NAMES, map(_spelt, split), strict=True)),
                "categories": _categories(split, rules),
                "expected": round(split.expected, 3),
                "claim": split.claim,
            }
            for split in splits
        ],
    }


def _as_line(split: thirteen.Arrangement, rules: thirteen.Rules) -> str:
    counts = split.special if split.claim or rules.declare == "auto" else None
    names = counts or ", ".join(_categories(split, rules))
    return f"{split}\t{split.expected:+.2f}\t{common.spaced(names)}"


def _print_tables(splits: list[thirteen.Arrangement], rules: thirteen.Rules) -> None:
    console = common.console()
    if splits[0].special:
        console.print(f"special hand: {common.spaced(splits[0].special)}", style="bold")
    for number, split in enumerate(splits):
        if number:
            console.print()
        for name, row in zip(thirteen_common.ROW_NAMES, split, strict=True):
            cards = common.coloured(row)
            cards.align("left", 15)
            console.print(f"{name:7}", cards, thirteen_common.row_name(row, rules))
        choice = ""
        if split.special and rules.declare == "optional":
            choice = ", claimed" if split.claim else ", not claimed"
        console.print(f"expected {split.expected:+.2f} points{choice}", style="bold")
