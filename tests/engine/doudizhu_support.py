"""Dou Dizhu's moves again, plain and slow, and positions to test with."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

from paizhuo import doudizhu, shuffled

RANKS = "3456789TJQKA2BR"
DECK = "".join(rank * 4 for rank in RANKS[:13]) + "BR"


def spell(cards):
    return "".join(sorted(cards, key=RANKS.index))


def runs(shortest, longest):
    for length in range(shortest, longest + 1):
        for start in range(13 - length):
            yield RANKS[start : start + length]


@cache
def reference_moves():
    """Return (kind, rank, length) by spelling."""
    moves = {"BR": ("rocket", 13, 2)}

    def add(kind, core, width, kickers=""):
        spelling = spell(core * width + "".join(kickers))
        assert spelling not in moves
        moves[spelling] = (kind, RANKS.index(core[0]), len(core))

    def add_with_solos(kind, core, width, count):
        for kickers in combinations_with_replacement([r for r in RANKS if r not in core], count):
            held = Counter(kickers)
            lengthens = any(
                n == 3 and (r + core in RANKS[:12] or core + r in RANKS[:12])
                for r, n in held.items()
            )
            if max(held.values()) <= 3 and held["B"] + held["R"] <= 1 and not lengthens:
                add(kind, core, width, kickers)

    def add_with_pairs(kind, core, width, count):
        for kickers in combinations([r for r in RANKS[:13] if r not in core], count):
            add(kind, core, width, kickers * 2)

    for rank in RANKS:
        add("solo", rank, 1)
    for rank in RANKS[:13]:
        for kind, width in (("pair", 2), ("trio", 3), ("bomb", 4)):
            add(kind, rank, width)
        add_with_solos("trio_with_solo", rank, 3, 1)
        add_with_pairs("trio_with_pair", rank, 3, 1)
        add_with_solos("four_with_solos", rank, 4, 2)
        add_with_pairs("four_with_pairs", rank, 4, 2)
    for kind, width, *lengths in (
        ("solo_run", 1, 5, 12),
        ("pair_run", 2, 3, 10),
        ("trio_run", 3, 2, 6),
    ):
        for core in runs(*lengths):
            add(kind, core, width)
    for core in runs(2, 5):
        add_with_solos("trio_run_with_solos", core, 3, len(core))
    for core in runs(2, 4):
        add_with_pairs("trio_run_with_pairs", core, 3, len(core))
    return moves


def play_with(landlord="", second="", third="", kitty=None):
    """Deal these cards, and fill each hand up with the lowest that are left."""
    left = list((Counter(DECK) - Counter(landlord + second + third)).elements())
    hands = []
    for wanted, size in ((landlord, 20), (second, 17), (third, 17)):
        hands.append(wanted + "".join(left[: size - len(wanted)]))
        left = left[size - len(wanted) :]
    return doudizhu.Play(hands, kitty or hands[0][:3])


def dealt(seed):
    deck = shuffled(range(54), seed)
    return doudizhu.Play([deck[:20], deck[20:37], deck[37:]], deck[17:20])


def random_steps(seed):
    """Yield a play before each move of a random game."""
    play, rng = dealt(seed), random.Random(seed)
    while not play.over:
        yield play
        play.apply(rng.choice(play.legal_moves()))


def after(play, moves):
    for move in moves.split():
        play.apply(move)
    return play


def random_position(rng, most):
    """Two or three hands from a few ranks, so that they hold runs and bombs, at any turn."""
    low = rng.randrange(10)
    ranks = RANKS[low : low + rng.randint(5, 15)] + rng.choice(["", "BR"])
    deck = [card for card in DECK if card in ranks]
    rng.shuffle(deck)
    seats = rng.choice([2, 3])
    sizes = [rng.randint(1, min(most, len(deck) // seats)) for _ in range(seats)]
    hands = ["".join(deck.pop() for _ in range(size)) for size in sizes]
    turn = rng.randrange(seats)
    if not deck or rng.random() < 0.5:
        return doudizhu.Play.from_position(hands, turn)
    last = rng.choice(doudizhu.legal_moves("".join(deck[:6])))
    return doudizhu.Play.from_position(hands, turn, last, (turn + rng.randrange(1, seats)) % seats)


def win_rate(choose, opponent, deals):
    wins = 0
    for seed in range(deals):
        for as_landlord in (True, False):
            play = dealt(seed)
            while not play.over:
                ours = (play.turn == 0) == as_landlord
                play.apply((choose if ours else opponent)(play.observe(play.turn)))
            wins += (play.winner == "landlord") == as_landlord
    return wins / (2 * deals)
