"""The engine over HTTP, for clients that hold no rules."""

from collections.abc import Sequence

from paizhuo import CardError, RuleError, doudizhu, format_cards, parse_cards, thirteen
from paizhuo.cards import parse_hand
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.v1 import models

_RULES = {"": thirteen.FUZHOU, "fuzhou": thirteen.FUZHOU, "classic": thirteen.CLASSIC}
_ROW_SIZES = (3, 5, 5)


def arrange(fields: models.ArrangeRequest) -> models.Arrangements:
    """Suggest splits of a Thirteen Water hand, best first."""
    rules = _RULES[fields.rules]
    try:
        splits = thirteen.suggest(fields.hand, fields.count or 5, rules=rules)
    except CardError as error:
        raise RefusedError(Reason.BAD_CARDS, str(error)) from None
    return models.Arrangements(
        splits[0].special or "",
        [
            models.Split(
                [format_cards(row, "wire") for row in split],
                [_category(row, rules) for row in split],
                round(split.expected, 3),
            )
            for split in splits
        ],
    )


def judge(fields: models.JudgeRequest) -> models.Verdict:
    """Name the full rows of a Thirteen Water split, and once all are full, look for a foul."""
    rules, verdict = _RULES[fields.rules], models.Verdict([], "", "")
    try:
        rows = [parse_cards(row) for row in fields.rows]
        cards = parse_hand([card for row in rows for card in row], 0, sum(_ROW_SIZES))
        for row, size in zip(rows, _ROW_SIZES, strict=True):
            if len(row) > size:
                raise CardError(f"rows hold up to 3, 5 and 5 cards, got a row of {len(row)}")
            verdict.categories.append(_category(row, rules) if len(row) == size else "")
        if all(verdict.categories):
            verdict.special = thirteen.special(cards, rules=rules) or ""
            thirteen.check(cards, rules=rules)
    except CardError as error:
        raise RefusedError(Reason.BAD_CARDS, str(error)) from None
    except RuleError as error:
        verdict.foul = str(error)
    return verdict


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


def _category(row: Sequence[int], rules: thirteen.Rules) -> str:
    return thirteen.category(thirteen.row_value(row, rules=rules), rules=rules)
