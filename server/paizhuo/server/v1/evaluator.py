"""The engine over HTTP, for clients that hold no rules."""

from paizhuo import CardError, RuleError, doudizhu
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.v1 import models


def moves(fields: models.MovesRequest) -> models.Moves:
    """List the legal moves of a Dou Dizhu hand, the likeliest wanted first."""
    try:
        found = doudizhu.hints(fields.hand, fields.last)
    except (CardError, RuleError) as error:
        raise RefusedError(Reason.BAD_CARDS, str(error)) from None
    last = doudizhu.classify(fields.last)
    return models.Moves(
        [models.Move(str(move), move.kind) for move in found],
        doudizhu.ranks_of(fields.hand),
        "" if last in (None, doudizhu.PASS) else str(last),
    )
