"""Thirteen Water's engine over HTTP, for clients that hold no rules."""

from collections.abc import Iterable, Sequence
from itertools import compress

from paizhuo import CardError, RuleError, format_cards, thirteen
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.games import house_options
from paizhuo.server.store.throttle import Throttle
from paizhuo.server.v1 import models
from paizhuo.server.v1.endpoints import Endpoint
from paizhuo.server.wire.addresses import client_address

HOUSE_SPLITS_PER_ADDRESS = "600 per minute"
_RULES = {"": thirteen.FUZHOU, "fuzhou": thirteen.FUZHOU, "classic": thirteen.CLASSIC}
_ROW_SIZES = {"front": 3, "middle": 5, "back": 5}


def endpoints() -> list[Endpoint]:
    throttle = Throttle("splits for this address", HOUSE_SPLITS_PER_ADDRESS)

    def arrange(fields: models.ArrangeRequest) -> models.Arrangements:
        """Suggest splits of a Thirteen Water hand, best first."""
        if fields.options or fields.preset:  # rules that nobody has used lately need new tables
            throttle.take(client_address())
        return _arranged(fields)

    return [
        Endpoint(
            "POST", "/v1/thirteen/arrange", arrange, models.ArrangeRequest, models.Arrangements
        ),
        Endpoint("POST", "/v1/thirteen/judge", judge, models.JudgeRequest, models.Verdict),
    ]


def _arranged(fields: models.ArrangeRequest) -> models.Arrangements:
    rules = _rules(fields)
    try:
        splits = thirteen.suggest(
            fields.hand, fields.count or 5, rules=rules, opponents=fields.opponents or "mixed"
        )
    except CardError as error:
        raise RefusedError.of(Code.BAD_CARDS, error, game=thirteen.ThirteenWater.name) from None
    return models.Arrangements(
        splits[0].special or "",
        [
            models.Split(
                [format_cards(row, "wire", repeats=True) for row in split],
                [_category(row, rules) for row in split],
                round(split.expected, 3),
                split.claim,
            )
            for split in splits
        ],
    )


def judge(fields: models.JudgeRequest) -> models.Verdict:
    """Name the full rows of a Thirteen Water split, and once all are full, look for a foul."""
    rules, verdict = _rules(fields), models.Verdict([], "", "", "", [])
    try:
        rows = [thirteen.read_cards(row, 0, len(rules.deck), rules=rules) for row in fields.rows]
        cards = thirteen.read_cards([card for row in rows for card in row], rules=rules)
        for row, (place, size) in zip(rows, _ROW_SIZES.items(), strict=True):
            if len(row) > size:
                raise CardError(
                    f"rows hold up to 3, 5 and 5 cards, got a row of {len(row)}",
                    reason="too_many_cards",
                    most=size,
                    count=len(row),
                    place=place,
                )
            verdict.categories.append(_category(row, rules) if len(row) == size else "")
        verdict.stand_ins = _stand_ins(compress(rows, verdict.categories), rules)
        if all(verdict.categories):
            verdict.special = thirteen.special(cards, rules=rules) or ""
            thirteen.check(thirteen.Claim(cards) if fields.claim else cards, rules=rules)
    except CardError as error:
        raise RefusedError.of(Code.BAD_CARDS, error, game=thirteen.ThirteenWater.name) from None
    except RuleError as error:
        verdict.foul, verdict.foul_rows = str(error), _too_high(rows, rules)
    return verdict


def _rules(fields: models.ArrangeRequest | models.JudgeRequest) -> thirteen.Rules:
    base, game = _RULES[fields.rules], thirteen.ThirteenWater
    if not (fields.options or fields.preset):
        return base
    house = house_options(game, fields.options, fields.preset)
    return thirteen.house_rules(house, fields.preset, base=base)


def _category(row: Sequence[int], rules: thirteen.Rules) -> str:
    return thirteen.category(thirteen.row_value(row, rules=rules), rules=rules)


def _too_high(rows: list[list[int]], rules: thirteen.Rules) -> list[str]:
    front, middle, back = (thirteen.row_value(row, rules=rules) for row in rows)
    return list(compress(("front", "middle"), (front > middle, middle > back)))


def _stand_ins(rows: Iterable[list[int]], rules: thirteen.Rules) -> str:
    cards = [card for row in rows for card in thirteen.stand_ins(row, rules=rules)]
    return format_cards(cards, "wire", repeats=True)
