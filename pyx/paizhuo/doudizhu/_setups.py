"""A room's set-up: its deals, and any house rules with the wild rank."""

from collections.abc import Sequence
from random import Random

from paizhuo._card_names import NAMES
from paizhuo._errors import CardError, RepeatedCardError, RuleError, located
from paizhuo._shuffle import shuffled_by
from paizhuo._stacking import Stack
from paizhuo.cards import parse_cards
from paizhuo.doudizhu._dealing import DECK_BITS, clumped_by
from paizhuo.doudizhu._ranks import ranks_of
from paizhuo.doudizhu._room_options import OPTIONS
from paizhuo.doudizhu._rules import WILD_RANKS
from paizhuo.game import Json, Options, read_options

# Idle players pass every bid, so the redeals must end. After these, nobody wins anything.
DEALS = 8
_HOLDERS = {"seat 0": 17, "seat 1": 17, "seat 2": 17, "the kitty": 3}
_DECK = NAMES["wire"]


def new_setup(options: Options, random: Random, hands: Sequence[str] | None = None) -> Json:
    """Under the default rules there is no key "rules", as in the matches of the first release."""
    given = read_options(OPTIONS, options, "doudizhu")
    rules = {name: value for name, value in given.items() if value != OPTIONS[name].default}
    deals: list[Json] = []
    if hands is not None:
        deals.append({"deck": wire(_stacked_deck(random, hands)), "first_bidder": 0})
    ordered_by = clumped_by if "deal" in rules else shuffled_by
    while len(deals) < DEALS:
        # One draw for the whole deck, since each is a system call.
        deck = ordered_by(_DECK, random.getrandbits(DECK_BITS))
        deals.append({"deck": " ".join(deck), "first_bidder": random.randrange(3)})
    if "wild" in rules:
        rules["wild"] = random.choice(WILD_RANKS)
    return {"deals": deals, "rules": rules} if rules else {"deals": deals}


def wire(cards: Sequence[int]) -> str:
    """Like format_cards, without checking the match's own cards again."""
    return " ".join([_DECK[card] for card in cards])


def _stacked_deck(random: Random, hands: Sequence[str]) -> list[int]:
    if len(hands) > len(_HOLDERS):
        raise RuleError(f"at most 3 hands and the kitty can be set, got {len(hands)} hands")
    stack = Stack(len(_DECK), random)
    chosen: dict[str, list[int]] = {holder: [] for holder in _HOLDERS}
    # Real cards go first, so that a bare rank never takes a suit that another hand names.
    for holder, hand in sorted(zip(_HOLDERS, hands, strict=False), key=lambda e: _is_ranks(e[1])):
        with located(holder):
            ranks = ranks_of(hand)
            if len(ranks) > _HOLDERS[holder]:
                raise CardError(f"expected at most {_HOLDERS[holder]} cards, got {len(ranks)}")
            cards = _of_ranks(stack.left, ranks) if _is_ranks(hand) else parse_cards(hand)
            chosen[holder] = stack.take(cards, holder)
    dealt = stack.fill(list(chosen.values()), list(_HOLDERS.values()))
    return [card for hand in dealt for card in hand]


def _is_ranks(hand: str) -> bool:
    try:
        parse_cards(hand)
    except CardError:
        return True
    return False


def _of_ranks(left: list[int], ranks: str) -> list[int]:
    cards = []
    for rank in dict.fromkeys(ranks):
        wanted, found = ranks.count(rank), [card for card in left if ranks_of([card]) == rank]
        if len(found) < wanted:
            raise RepeatedCardError(f"too many of rank {rank}: the other hands leave {len(found)}")
        cards += found[:wanted]
    return cards
