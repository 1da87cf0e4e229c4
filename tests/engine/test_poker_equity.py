import random
from itertools import combinations

import numpy as np
import pytest

from paizhuo import CardError, RepeatedCardError, format_cards, poker
from paizhuo.poker import Range, _equity
from paizhuo.poker._jobs import MatchupJob, SweepJob
from tests.engine import poker_reference as reference

GAMES = {
    "holdem": (poker.HOLDEM, 2),
    "short_deck": (poker.SHORT_DECK, 2),
    "omaha": (poker.OMAHA, 4),
    "omaha5": (poker.OMAHA, 5),
    "hi_lo": (poker.OMAHA_HI_LO, 4),
    "hi_lo6": (poker.OMAHA_HI_LO, 6),
}
every_game = pytest.mark.parametrize(("variant", "size"), GAMES.values(), ids=GAMES)
WIDE = "22+, A2s+, KTs+, QTs+, JTs, ATo+:0.7, KQo:0.3"
OTHER = "55+, A7s+, K9s+, Q9s+, J9s+, T9s, 98s:0.1, A9o+, KJo+"


def random_spot(rng, variant, size, players, board_size):
    """Few cards are left, mostly of two suits, so that flushes, ties and blockers are common."""
    deck = list(range(16 if variant is poker.SHORT_DECK else 0, 52))
    deck.sort(key=lambda card: rng.random() + 0.3 * (card % 4 > 1))
    live = deck[: players * size + board_size + (20, 20, 20, 14, 12, 10)[5 - board_size]]
    rng.shuffle(live)
    board, ranges = live[:board_size], []
    for player in range(players):
        own = live[board_size + player * size :][:size]
        hands = [
            own,
            *(rng.sample(live, size) for _ in range(rng.randrange(4 if players < 5 else 2))),
        ]
        resuited = [card ^ 1 for card in own]
        ranges.append(
            Range({tuple(hand): rng.choice([1, rng.random()]) for hand in [resuited, *hands]})
        )
    return ranges, board, sorted(set(deck) - set(live))


def assert_exact(answer, wanted):
    assert (answer.exact, answer.error) == (True, 0)
    for player, sums in enumerate(wanted):
        got = (answer.shares[player], answer.wins[player], answer.ties[player])
        assert got == pytest.approx(sums["sums"], abs=1e-11)
        made = {name: part for name, part in answer.categories[player].items() if part}
        assert made == pytest.approx(sums["categories"], abs=1e-11)
        for name in ("frequencies", "by_combination"):
            assert getattr(answer, name)[player] == pytest.approx(
                sums[name], abs=1e-11, nan_ok=True
            )


def assert_near(sampled, exact):
    assert not sampled.exact
    assert sampled.shares == pytest.approx(exact.shares, abs=4.5 * sampled.error + 1e-12)
    slack = 0.01 + 8 * sampled.error
    assert sampled.wins + sampled.ties == pytest.approx(exact.wins + exact.ties, abs=slack)
    for player in range(len(exact.shares)):
        assert sampled.categories[player] == pytest.approx(exact.categories[player], abs=slack)
        assert sampled.frequencies[player] == pytest.approx(exact.frequencies[player], abs=slack)


def only(monkeypatch, job):
    monkeypatch.setattr(_equity, "MatchupJob", job)
    monkeypatch.setattr(_equity, "SweepJob", job)


@pytest.mark.parametrize(
    ("variant", "players", "share"),
    [
        (poker, ["AsKs", "QhQd"], "0.46214457"),
        (poker, ["AA", "random"], "0.852037"),
        (poker, ["72o", "random"], "0.345836"),
        (poker.OMAHA, ["AsKsQdJd", "2c7cJh9d"], "0.638564"),
    ],
)
def test_known_equities(variant, players, share):
    assert f"{variant.equity(players).shares[0]:.{len(share) - 2}f}" == share


@every_game
@pytest.mark.parametrize("board_size", range(6))
def test_exact_equity_is_that_of_every_board(variant, size, board_size, monkeypatch):
    only(monkeypatch, MatchupJob)
    rng = random.Random(f"{size} {board_size}")
    for players in (2, 3, {2: 10 if variant is poker.HOLDEM else 8, 4: 5}.get(size, 4)):
        spot = random_spot(rng, variant, size, players, board_size)
        assert_exact(variant.equity(*spot), reference.equity(variant, *spot))


@pytest.mark.parametrize("variant", [poker.HOLDEM, poker.SHORT_DECK])
@pytest.mark.parametrize("board", ["Ah Kh 7h", "Qs Qd 9s", "Ts 9s 8s 7s", "As Ks 9s 7s 6s"])
def test_the_sweep_agrees(variant, board, monkeypatch):
    small = [Range("AKs, QQ:0.5, JsTs, AhKd:0.01"), Range("AK:0.3, QhQc, JsTs, 9h8h")]
    only(monkeypatch, SweepJob)
    assert_exact(variant.equity(small, board, "6c"), reference.equity(variant, small, board, "6c"))
    swept = variant.equity([WIDE, "random"], board)
    only(monkeypatch, MatchupJob)
    counted = variant.equity([WIDE, "random"], board)
    assert swept.shares + swept.ties == pytest.approx(counted.shares + counted.ties, abs=1e-11)
    for player in range(2):
        assert swept.categories[player] == pytest.approx(counted.categories[player], abs=1e-11)
        assert swept.grid(player) == pytest.approx(counted.grid(player), abs=1e-11, nan_ok=True)


def test_tiny_weights_are_not_rounded():
    tiny, usual = (
        poker.equity([hands, "Asx"], "Kd 9h 4s").shares
        for hands in ("random:1e-12, Kx:2e-12, Ax:0, AsAh", "random:0.5, Kx, Ax:0, AsAh")
    )
    assert tiny == pytest.approx(usual)


def test_arguments_as_people_write_them():
    sampled = poker.equity(["AA", "KK"], None, None, samples=1e3)
    assert sampled.shares == poker.equity(["AA", "KK"], samples=1000).shares
    with pytest.raises(ValueError, match="samples must be a whole number"):
        poker.equity(["AA", "KK"], samples=0.5)


def test_matchups_of_many_players_outgrow_the_table_of_corrections():
    players, board = ["AK", "QJ", "T9", "87s", "65s", "43s"], "2s 2h Ks Kh"
    whole = poker.equity(players, board)
    for hand, share in zip(whole.ranges[0], whole.by_combination[0], strict=True):
        if not np.isnan(share):
            assert poker.equity([hand, *players[1:]], board).shares[0] == pytest.approx(share)
    held = ~np.isnan(whole.by_combination[0])
    assert whole.shares[0] == pytest.approx(
        whole.by_combination[0][held] @ whole.frequencies[0][held]
    )


def test_omahas_random_is_every_hand():
    board, dead = "Ah 7h 2c 3d", format_cards(range(24, 48))
    live = [card for card in range(24) if card not in (0, 5, 22)] + [48, 49, 51]
    listed = poker.OMAHA_HI_LO.equity([Range(combinations(live, 4)), "As 2s 4h 5h"], board, dead)
    dealt = poker.OMAHA_HI_LO.equity(["random", "As2s 4h5h"], board, dead)
    assert dealt.shares == pytest.approx(listed.shares)
    assert [len(each) for each in (*dealt.ranges, *dealt.by_combination)] == [0, 1, 0, 1]
    assert dealt.by_combination[1] == pytest.approx([dealt.shares[1]])
    assert_near(poker.OMAHA_HI_LO.equity(["xxxx", "As2s4h5h"], board, dead, 50_000), dealt)


@every_game
@pytest.mark.parametrize("board_size", range(6))
def test_samples_come_near_the_exact_answer(variant, size, board_size):
    rng = random.Random(f"{size} {board_size}")
    for players in (2, 4):
        spot = random_spot(rng, variant, size, players, board_size)
        assert_near(variant.equity(*spot, samples=20_000), variant.equity(*spot))


@pytest.mark.parametrize(
    ("players", "board"),
    [
        (["AsKs", "QhQd"], ""),
        ([WIDE, OTHER], "Kh 9h 2c"),
        (["AA, 72o:0.2", "AA, AK", "random"], "Qs Jd 5c 2h"),
        # Fewer than one draw in a thousand fits, so these are drawn in turn.
        (["AA, 32s:0.001", "AA, KK:0.002", "AA, KK:0.001, 54s:0.0005", "AK"], "Qs Jd 5c"),
        (["AA, 32s:1e-9", "AA, 76s:1e-9", "AA, QQ:2e-9"], "Qs Jd 5c"),
        (["AJs+, 72s:0.01"] * 3 + ["ATo+, 33:0.01"] * 3, "Qs Jd 5c 9h 9d"),
    ],
)
def test_sampling_has_no_bias_and_its_error_is_true(players, board):
    exact = poker.equity(players, board)
    assert_near(poker.equity(players, board, samples=200_000), exact)
    runs = [poker.equity(players, board, samples=1000, seed=seed) for seed in range(300)]
    misses = np.array([run.shares for run in runs]) - exact.shares
    stated = np.mean([run.error for run in runs])
    assert np.sqrt(np.mean(misses**2, axis=0)).max() == pytest.approx(stated, rel=0.15)
    assert np.abs(misses.mean(axis=0)).max() < 4 * stated / np.sqrt(len(runs))


@pytest.mark.parametrize(
    ("variant", "players"),
    [(poker, ["TT+"] * 10), (poker, ["random"] * 10), (poker.OMAHA, ["random"] * 10)],
)
def test_like_players_at_a_full_table_share_alike(variant, players):
    answer = variant.equity(players, samples=20_000)
    assert answer.shares == pytest.approx([0.1] * 10, abs=4.5 * answer.error)
    assert 0.001 < answer.error < 0.004


@pytest.mark.parametrize(
    ("players", "options"),
    [
        ([WIDE, "QQ+:0.3, AK"], {}),
        ([WIDE, "random"], {"board": "Kh 9h 2c"}),
        ([WIDE, OTHER, "random"], {"samples": 1_000_001, "seed": 7}),
        (["TT+"] * 10, {"samples": 30_000, "seed": -1}),
    ],
)
def test_threads_change_no_bit_of_the_answer(players, options):
    done = []
    alone = poker.equity(players, **options)
    shared = poker.equity(players, **options, threads=3, progress=done.append)
    assert (alone.shares, alone.ties, alone.error) == (shared.shares, shared.ties, shared.error)
    assert alone.by_combination[0].tobytes() == shared.by_combination[0].tobytes()
    assert len(done) > 1
    assert done == sorted(set(done))
    assert done[-1] == 1


def test_a_few_deals_that_agree_claim_no_certainty():
    assert poker.equity(["AA", "KK"], samples=1).error == 0.5
    assert poker.equity(["AsKs", "22"], "Qs Js Ts", samples=1000).error == pytest.approx(0.0005)


def test_a_seed_gives_the_same_answer_on_every_platform():
    answers = [poker.equity([WIDE, OTHER, "random"], samples=1000, seed=seed) for seed in (0, 1)]
    assert [answer.wins for answer in answers] == [(0.354, 0.403, 0.213), (0.361, 0.402, 0.21)]


@pytest.mark.parametrize("threads", [1, 2])
def test_progress_can_stop_the_work(threads):
    def give_up(done):
        raise TimeoutError(done)

    with pytest.raises(TimeoutError):
        poker.equity(["AA", "KK"], samples=10**12, threads=threads, progress=give_up)


def test_the_grid_weighs_each_class_by_its_deals():
    answer = poker.equity(["AKs, QQ:0.5", "AhAd, JJ"], "Qs 7s 2d")
    grid = answer.grid()
    assert np.count_nonzero(~np.isnan(grid)) == 2
    assert grid[0, 1] == pytest.approx(poker.equity(["AKs", "AhAd, JJ"], "Qs 7s 2d").shares[0])
    assert grid[2, 2] == pytest.approx(poker.equity(["QQ", "AhAd, JJ"], "Qs 7s 2d").shares[0])


def test_hands_come_in_any_form():
    forms = ("AsKs", "A♠ K♠", [51, 47], ["As", "Ks"], np.array([47, 51]), Range("AsKs:0.1"))
    shares = {poker.equity(iter([form, "QhQd"]), [0, 5, "Js"]).shares for form in forms}
    assert len(shares) == 1


@pytest.mark.parametrize("samples", [0, 100])
@pytest.mark.parametrize(
    ("variant", "question", "error", "message"),
    [
        (poker, (["AA"] * 3,), CardError, "cannot all be dealt"),
        (poker, (["JJ+"] * 9,), CardError, "cannot all be dealt"),
        (poker, (["Ax, Kx"] * 9,), CardError, "cannot all be dealt"),
        (poker.OMAHA, (["AAxx"] * 3,), CardError, "cannot all be dealt"),
        (poker, (["KK", "AA"], "As Ah", "Ad"), CardError, "player 1 is left no combination"),
        (poker, (["AA", "AsAh", "AA"],), CardError, "player 0 is left no combination"),
        (poker, (["AsKs", "AsAd"],), RepeatedCardError, "As .*: player 0 and player 1"),
        (poker, (["AA", "AsKs"], "As 2c 3c"), RepeatedCardError, "the board and player 1"),
        (poker, (["AA", "KK"], "2c", "2c"), RepeatedCardError, "the board and the dead cards"),
        (poker, (["AA", "KK"], range(6)), CardError, "the board: expected 0 to 5 cards, got 6"),
        (poker, (["AA", "KK"], "", range(44)), CardError, "make 53, but the deck has 52"),
        (poker, (["AA"],), CardError, "2 to 10 players, got 1"),
        (poker, (["random"] * 11,), CardError, "2 to 10 players, got more"),
        (poker, ("AA, KK",), TypeError, "must be a list"),
        (poker, (["AA", ""],), CardError, "player 1: the range is empty"),
        (poker, (["AA", "KZ"],), CardError, "player 1: cannot read 'KZ'"),
        (poker, (["AA", "AsKsQsJs"],), CardError, "player 1: a hand of hold'em has 2 cards, got 4"),
        (poker.OMAHA, (["AA", "random"],), CardError, "player 0: .* 4 to 6 cards, got 2"),
        (poker.OMAHA, (["AAKK", "xxxxx"],), CardError, "one size, got 4 and 5"),
        (poker.OMAHA, (["xxxxxx"] * 8,), CardError, "make 53, but the deck has 52"),
        (poker.SHORT_DECK, (["As5s", "KK"],), CardError, "player 0: short deck has no twos"),
        (poker.SHORT_DECK, (["AA", "22-55"],), CardError, "player 1 is left no combination"),
    ],
)
def test_wrong_questions(variant, question, error, message, samples):
    with pytest.raises(error, match=message):
        variant.equity(*question, samples=samples)


@pytest.mark.parametrize("samples", [-1, 10**30])
def test_the_limit_of_samples_is_named(samples):
    with pytest.raises(ValueError, match="samples must be from 0 to 1,000,000,000,000"):
        poker.equity(["AA", "KK"], samples=samples)


@pytest.mark.parametrize(
    ("variant", "players"),
    [
        (poker, ["random"] * 4),
        (poker, ["TT+"] * 10),
        (poker.OMAHA, ["xxxxxx", "random"]),
        (poker.OMAHA, ["random"] * 2),
    ],
)
def test_a_hopeless_exact_job_says_to_sample(variant, players, monkeypatch):
    monkeypatch.delattr(_equity, "_every_hand")  # too slow for a refusal
    with pytest.raises(poker.TooManyDealsError, match="ask for samples"):
        variant.equity(players)
