"""Dou Dizhu's moves over HTTP, for clients that hold no rules."""

from collections import Counter

from paizhuo import CardError, RuleError, doudizhu
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.games import house_options
from paizhuo.server.store.throttle import Throttle
from paizhuo.server.v1 import models
from paizhuo.server.v1.endpoints import Endpoint
from paizhuo.server.wire.addresses import client_address

WILD_LISTS_PER_ADDRESS = "120 per minute"


def endpoints() -> list[Endpoint]:
    throttle = Throttle("lists of wild moves for this address", WILD_LISTS_PER_ADDRESS)

    def moves(fields: models.MovesRequest) -> models.Moves:
        """List the legal moves of a Dou Dizhu hand, the likeliest wanted first."""
        if fields.wild and not fields.selected.strip():  # there may be over 10,000
            throttle.take(client_address())
        return _listed(fields)

    return [Endpoint("POST", "/v1/doudizhu/moves", moves, models.MovesRequest, models.Moves)]


def _listed(fields: models.MovesRequest) -> models.Moves:
    game = doudizhu.DouDizhu
    house = house_options(game, fields.options, fields.preset)
    try:
        rules = doudizhu.house_rules(house, fields.preset, wild=fields.wild)
    except RuleError as error:
        raise RefusedError.of(Code.BAD_OPTION, error, game=game.name) from None
    if rules.wild is True:
        raise RefusedError(
            Code.BAD_OPTION,
            "these rules have wild cards: give the rank as wild",
            reason="wild_needed",
        )
    last = f"{fields.last} as {fields.last_reading}" if fields.last_reading else fields.last
    try:
        hand, selected = doudizhu.ranks_of(fields.hand), doudizhu.ranks_of(fields.selected)
        if Counter(selected) - Counter(hand):
            raise CardError(
                f"the selected {selected} is not in the hand", reason="not_held", cards=selected
            )
        if selected:
            found = doudizhu.readings(selected, last, rules=rules)
        else:
            found = doudizhu.hints(hand, last, rules=rules)
    except (CardError, RuleError) as error:
        raise RefusedError.of(Code.BAD_CARDS, error, game=game.name) from None
    rival = doudizhu.classify(last, rules=rules)
    return models.Moves(
        [
            models.Move(
                str(move), move.kind, move.reading, move.stands_for, move.bomb if rules.wild else ""
            )
            for move in found[: fields.count or None]
        ],
        hand,
        "" if rival in (None, doudizhu.PASS) else str(rival),
    )
