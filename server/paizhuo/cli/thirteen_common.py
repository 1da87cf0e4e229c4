"""What Thirteen Water's commands share."""

from collections.abc import Iterable

import click

from paizhuo import thirteen

ROW_NAMES = ("front", "middle", "back")
_RULES = {"fuzhou": thirteen.FUZHOU, "classic": thirteen.CLASSIC}

rules_option = click.option(
    "--rules",
    type=click.Choice(list(_RULES), case_sensitive=False),
    default="fuzhou",
    show_default=True,
    callback=lambda context, option, name: _RULES[name],
    help="The rule set.",
)


def row_name(cards: Iterable[int], rules: thirteen.Rules) -> str:
    return thirteen.describe(thirteen.row_value(cards, rules=rules), rules=rules)
