"""Calls that can be given too much: they name their limit, and stop on Ctrl-C."""

import gc
import signal
import sys
import traceback

import numpy as np
import pytest

from paizhuo import doudizhu, poker, shuffled, thirteen
from paizhuo.arcade import Obstacle, obstacle_map
from paizhuo.arcade._cells import records
from tests.support import random_hands

HAND = list(range(13))
HARD_DEAL = ["3346679TTJQQKKA22R", "34457899JJQKAA2", "3556788T9JQKA2B"]
DECK = doudizhu.rank_counts(range(54))


@pytest.mark.parametrize("number", [10**30, -(10**30), 10**5000], ids=["big", "small", "vast"])
@pytest.mark.parametrize(
    "call",
    [
        doudizhu.random_playouts,
        lambda number: doudizhu.legal_ids([[number] * 15]),
        lambda number: doudizhu.legal_masks([DECK], [number]),
        lambda number: doudizhu.Match(seed=0).observe(number),
        lambda number: doudizhu.Match(seed=0).apply(number),
        lambda number: thirteen.arrange(HAND, number),
        lambda number: thirteen.arrange_many([HAND], number),
        lambda number: thirteen.arrange_many([[number] * 13]),
        thirteen.describe,
        lambda number: obstacle_map(number, 1, 1),
        lambda number: obstacle_map(2, 2, number),
        lambda number: obstacle_map(2, 2, 1, max_height=number),
    ],
)
def test_a_huge_number_gets_a_plain_error(call, number):
    with pytest.raises(ValueError, match=r"\d") as refusal:
        call(number)
    assert "convert" not in str(refusal.value)


def test_the_limit_of_playouts_is_named():
    with pytest.raises(ValueError, match="from 0 to 9,223,372,036,854,775,807, got a number of"):
        doudizhu.random_playouts(10**30)


def test_work_in_several_stretches_is_whole():
    ids, offsets = doudizhu.legal_ids(np.tile(DECK, (400, 1)))
    assert np.array_equal(ids.reshape(400, -1), np.tile(np.arange(27471), (400, 1)))
    assert offsets[-1] == len(ids)
    hands = np.tile(doudizhu.rank_counts("3"), (300_000, 1))
    assert np.array_equal(doudizhu.legal_ids(hands)[1], np.arange(300_001))
    assert doudizhu.legal_masks(hands[:1100]).sum(axis=1).tolist() == [1] * 1100
    hands[[290_000, 290_001], 0] = 5
    with pytest.raises(ValueError, match=r"^row 290000: "):
        doudizhu.legal_ids(hands)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a timer of processor time")
@pytest.mark.parametrize(
    ("call", "arguments", "inside"),
    [
        (doudizhu.random_playouts, lambda: [10**15], "_playouts.pyx"),
        (doudizhu.solve, lambda: [doudizhu.Play.from_position(HARD_DEAL)], "solve.pyx"),
        (doudizhu.legal_ids, lambda: [np.tile(DECK, (3_000, 1))], "_batches.pyx"),
        (doudizhu.legal_masks, lambda: [np.tile(DECK, (3_000, 1))], "_batches.pyx"),
        (poker.evaluate_many, lambda: [["As Kd Qh Jc Ts"] * 5_000_000], "cards.pyx"),
        (poker.equity, lambda: [["AA", "random", "random"]], "_equity.py"),
        (poker.equity, lambda: [["TT+"] * 10, "", "", 10**12, 0, 2], "_equity.py"),
        (
            poker.wild("2").evaluate_many,
            lambda: [np.tile(HAND[:7], (2_000_000, 1)).astype("u1")],
            "_threads.py",
        ),
        (thirteen.arrange, lambda: [HAND, 10_000_000], "_arranger.pyx"),
        (thirteen.arrange_many, lambda: [random_hands(50_000, 13)], "_arrange.py"),
        (shuffled, lambda: [bytes(5_000_000), 0], "_shuffle.pyx"),
        (records, lambda: [Obstacle, [range(1_000_000)] * 6], "_cells.pyx"),
    ],
)
def test_a_signal_is_heard_inside_the_work(call, arguments, inside):
    """A kernel that ignored it would leave it to be raised after the return, outside its frames."""
    given = arguments()
    thirteen.arrange(HAND, 1)  # builds its tables
    before = signal.signal(signal.SIGPROF, signal.default_int_handler)
    gc.disable()  # Hypothesis watches collections, and would swallow the error
    try:
        signal.setitimer(signal.ITIMER_PROF, 0.005)
        with pytest.raises(KeyboardInterrupt) as stop:
            call(*given)
    finally:
        gc.enable()
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
    assert any(frame.filename.endswith(inside) for frame in traceback.extract_tb(stop.tb))
