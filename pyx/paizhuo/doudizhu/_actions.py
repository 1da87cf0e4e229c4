"""A seat's actions as a room spells them: its hints, and what a bot chooses."""

from paizhuo.doudizhu._bidding import AUCTIONS, BidObservation
from paizhuo.doudizhu._bots import BOTS, HouseBot, RuleBot
from paizhuo.doudizhu._hints import hints
from paizhuo.doudizhu._move import PASS, Move
from paizhuo.doudizhu._moves import has_standard_moves, readings
from paizhuo.doudizhu._observation import Observation
from paizhuo.doudizhu._rules import FACTORS, Rules
from paizhuo.doudizhu._setups import wire

SHOW = "show"
_FACTOR_WORDS = {1: "pass", 2: "double", 4: "super"}
_MOST_HINTS = 20
_RULE_BOT = RuleBot()


def bid_words(rules: Rules, bids: tuple[int, ...]) -> dict[str, int]:
    auction = AUCTIONS[rules.bidding]
    return {auction.word(bids, bid): bid for bid in auction.legal_bids(bids)}


def factor_words(rules: Rules) -> dict[str, int]:
    return {_FACTOR_WORDS[factor]: factor for factor in FACTORS[rules.doubling]}


def hinted(seen: BidObservation | Observation, cards: list[int], doubling: bool) -> list[str]:
    """The rule bot's choice comes first, and then the others."""
    if isinstance(seen, BidObservation):
        others = list(bid_words(seen.rules, seen.bids))
    elif doubling:
        others = list(factor_words(seen.rules))
    else:
        moves = hints(seen.hand, seen.last, rules=seen.rules)[:_MOST_HINTS]
        moves = [_RULE_BOT.choose(seen), *moves, *([PASS] if seen.last else [])]
        return [_spelt(move, seen, cards) for move in dict.fromkeys(moves)]
    return list(dict.fromkeys([_chosen(_RULE_BOT, seen, cards, doubling), *others]))


def bot_action(
    name: str, seen: BidObservation | Observation, cards: list[int], doubling: bool, may_show: bool
) -> str:
    bot = BOTS[name](0)
    if may_show and isinstance(seen, Observation) and bot.show(seen):
        return SHOW
    return _chosen(bot, seen, cards, doubling)


def _chosen(
    bot: HouseBot, seen: BidObservation | Observation, cards: list[int], doubling: bool
) -> str:
    if isinstance(seen, BidObservation):
        return AUCTIONS[seen.rules.bidding].word(seen.bids, bot.bid(seen))
    return _FACTOR_WORDS[bot.double(seen)] if doubling else _spelt(bot.choose(seen), seen, cards)


def _spelt(move: Move, seen: Observation, cards: list[int]) -> str:
    """Name the reading only if the cards alone would get another."""
    if move is PASS:
        return "pass"
    text, rules = wire(move.cards(cards)), seen.rules
    if has_standard_moves(rules) or readings(str(move), seen.last, rules=rules)[0] == move:
        return text
    return f"{text} as {move.reading}"
