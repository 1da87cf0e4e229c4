"""House rules again, from their text alone: every substitution of the wilds is tried."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from paizhuo.doudizhu import Rules
from tests.engine.doudizhu_support import DECK, RANKS, spell

# A kind's core width, its shortest and longest run, its kickers for each rank, and their width.
SHAPES = {
    "bomb": (4, 1, 1, 0, 0),
    "trio_run": (3, 2, 6, 0, 0),
    "pair_run": (2, 3, 10, 0, 0),
    "solo_run": (1, 5, 12, 0, 0),
    "trio_run_with_pairs": (3, 2, 4, 1, 2),
    "trio_run_with_solos": (3, 2, 5, 1, 1),
    "four_with_pairs": (4, 1, 1, 2, 2),
    "four_with_solos": (4, 1, 1, 2, 1),
    "trio_with_pair": (3, 1, 1, 1, 2),
    "trio_with_solo": (3, 1, 1, 1, 1),
    "trio": (3, 1, 1, 0, 0),
    "pair": (2, 1, 1, 0, 0),
    "solo": (1, 1, 1, 0, 0),
}
LEAD_ORDER = ["rocket", *SHAPES]
CLASSES = ["", "soft", "hard", "pure"]


class Reading(NamedTuple):
    cards: str
    kind: str
    rank: int
    length: int
    bomb: str


def reading_of(move):
    return Reading(str(move), move.kind, move.rank, move.length, move.bomb)


def kickers_fit(kickers, width, core, switches):
    jokers, quads, trios, _ = switches
    for rank, count in kickers.items():
        if rank in core or count % width or (count == 4 and not quads):
            return False
        if count == 3 and not trios and (rank + core in RANKS[:12] or core + rank in RANKS[:12]):
            return False
    return jokers or not ("B" in kickers and "R" in kickers)


@cache
def natural_readings(cards, switches):
    """List (kind, rank, length) for cards that are what they show."""
    held = Counter(cards)
    if cards == "BR":
        return [("rocket", 13, 2)]
    if max(held.values()) > 4:
        return []
    found = []
    for kind, (width, shortest, longest, kickers, kicker_width) in SHAPES.items():
        length, rest = divmod(len(cards), width + kickers * kicker_width)
        if rest or not shortest <= length <= longest:
            continue
        if kind.startswith("four_with_") and switches[3] not in ("both", kind[10:]):
            continue
        for start in map(RANKS.index, held):
            core = RANKS[start : start + length]
            if len(core) < length or (length > 1 and core not in RANKS[:12]):
                continue
            if all(held[rank] >= width for rank in core) and kickers_fit(
                held - Counter(core * width), kicker_width, core, switches
            ):
                found.append((kind, start, length))
    return found


def substitutions(cards, rules):
    """Return each reading of exactly these cards, with every way that the wilds can give it."""
    switches = rules.joker_kickers, rules.quad_kickers, rules.trio_kickers, rules.four_with_two
    naturals = "".join(card for card in cards if card != rules.wild)
    wilds = len(cards) - len(naturals)
    ways = combinations_with_replacement(RANKS[:13], wilds) if naturals else [cards]
    found = {}
    for way in map("".join, ways):
        for kind, rank, length in natural_readings(spell(naturals + way), switches):
            bomb = "" if kind != "bomb" else "pure" if wilds == 4 else "soft" if wilds else "hard"
            found.setdefault(Reading(spell(cards), kind, rank, length, bomb), []).append(way)
    return found


def beats(move, last):
    if last is None or move.kind == "rocket":
        return last is None or last.kind != "rocket"
    if move.kind == "bomb" and last.kind != "rocket":
        return (CLASSES.index(move.bomb), move.rank) > (CLASSES.index(last.bomb), last.rank)
    return (move.kind, move.length) == (last.kind, last.length) and move.rank > last.rank


def readings(cards, last, rules):
    """List the legal readings, first the one that undeclared cards get."""

    def order(move):
        return last is not None and move.kind != last.kind, LEAD_ORDER.index(move.kind), -move.rank

    return sorted((move for move in substitutions(cards, rules) if beats(move, last)), key=order)


def parts(hand):
    held = Counter(hand)
    for counts in product(*(range(count + 1) for count in held.values())):
        if any(counts):
            yield "".join(map(str.__mul__, held, counts))


def leads(hand, rules):
    return [move for cards in parts(hand) for move in substitutions(cards, rules)]


def random_options(rng):
    return {
        "bidding": rng.choice(["points", "grab"]),
        "doubling": rng.choice(["off", "double", "super"]),
        "max_stake": rng.choice([0, 0, 1, 6, 64]),
        "deal": rng.choice(["shuffled", "clumped"]),
        "four_with_two": rng.choice(["both", "both", "solos", "pairs", "off"]),
        "wild_factors": rng.choice(["2,2,2,2", "2,4,4,2"]),
    } | {
        name: rng.random() < 0.5
        for name in ("open_hand", "joker_kickers", "quad_kickers", "trio_kickers", "wild")
    }


def random_rules(rng):
    return Rules(**random_options(rng) | {"wild": rng.random() < 0.8 and rng.choice(RANKS[:13])})


def random_hand(rng, rules, size, wilds):
    """Draw from a few neighbouring ranks, so that trios, runs and odd kickers are common."""
    wilds = wilds if rules.wild else 0
    span = rng.choice([4, 5, 6, 8, 13])
    start = rng.randrange(14 - span)
    ranks = RANKS[start : start + span] + rng.choice(["", "", "BR"])
    pile = [card for card in DECK if card in ranks and card != rules.wild]
    return spell(rng.sample(pile, min(len(pile), max(0, size - wilds))) + [rules.wild] * wilds)
