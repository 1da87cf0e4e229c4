"""The engine over HTTP, for clients that hold no rules."""

from paizhuo import CardError, RuleError, doudizhu, format_cards, thirteen
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.v1 import models


def arrange(fields: models.ArrangeRequest) -> models.Arrangements:
    """Suggest splits of a Thirteen Water hand, best first."""
    rules = thirteen.CLASSIC if fields.rules == "classic" else thirteen.FUZHOU
    try:
        splits = thirteen.suggest(fields.hand, fields.count or 5, rules=rules)
    except CardError as error:
        raise RefusedError(Reason.BAD_CARDS, str(error)) from None
    return models.Arrangements(
        splits[0].special or "",
        [
            models.Split(
                [format_cards(row, "wire") for row in split],
                [thirteen.category(thirteen.row_value(r, rules=rules), rules=rules) for r in split],
                round(split.expected, 3),
            )
            for split in splits
        ],
    )


def moves(fields: models.MovesRequest) -> models.Moves:
    """List the legal moves of a Dou Dizhu hand, the likeliest wanted first."""
    try:
        found = doudizhu.hints(fields.hand, fields.last)
    except (CardError, RuleError) as error:
        raise RefusedError(Reason.BAD_CARDS, str(error)) from None
    return models.Moves([models.Move(str(move), move.kind) for move in found])
