"""A user's own Cython, built against the installed `.pxd`."""

import os
import shutil
import subprocess
import sys

from tests.support import ROOT, outside_module

PROBE = """
from libc.stdint cimport uint8_t, uint16_t

def values(cards, hole, board):
    return capi.holdem(cards), capi.short_deck(cards), capi.omaha(hole, board)

def many(bytes hands, int size):
    cdef uint16_t[3] found = [0, 0, 0]
    return capi.holdem_many(<const uint8_t*><const char*>hands, size, 3, found), found
"""
CHECKS = """
from outs import many, outs, values
from paizhuo import format_cards, parse_cards, poker

def bits(cards):
    return sum(1 << card for card in parse_cards(cards))

assert format_cards(outs("As Ks", "Qh Qd", "Qs 7s 2d 3c")) == "4s 5s 6s 8s 9s Ts Js"
seven, hole, board = "As Ks 9s 7s 6s 6d 6c", "As Ks Qd Jd", "Qs Qh 2s 3s"
assert values(bits(seven), bits(hole), bits(board)) == (
    poker.evaluate(seven), poker.SHORT_DECK.evaluate(seven), poker.OMAHA.evaluate(hole, board)
)
assert values(bits(range(5)), bits(hole), bits("As 2c 3c"))[1:] == (0, 0)
for wrong in (0, bits(range(48, 52)), bits(range(44, 52)), bits(range(48, 53)), 2**64 - 1):
    assert values(wrong, wrong, bits(range(2))) == (0, 0, 0)
rows = [*range(5), *parse_cards("As Ks Qs Js Ts"), 9, 9, 1, 2, 3]
assert many(bytes(rows), 5) == (2, [poker.evaluate(range(5)), 7462, 0])
assert many(bytes(rows), 4) == (0, [0, 0, 0])
"""


def test_the_example_builds_and_every_function_answers(tmp_path):
    outside_module("Cython", "pip install cython")
    shutil.copytree(ROOT / "examples" / "cython", tmp_path, dirs_exist_ok=True)
    with (tmp_path / "outs.pyx").open("a") as source:
        source.write(PROBE)
    for arguments in (["setup.py", "-q", "build_ext", "--inplace"], ["-c", CHECKS]):
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=os.environ | {"CFLAGS": "-O0"},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
