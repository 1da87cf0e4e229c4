"""`paizhuo eval` and `paizhuo equity`."""

import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from paizhuo import poker
from tests.cli.test_commands import run as run_words
from tests.live import PAIZHUO


def run(line):
    return run_words(*shlex.split(line))


def as_json(line):
    return json.loads(run(f"{line} --json").stdout)


@pytest.mark.parametrize(
    ("line", "best", "description", "value"),
    [
        ("A ♠ '$K' --board 'Qs Js 10s 2c'", "As Ks Qs Js Ts", "straight flush, A-K-Q-J-T", 7462),
        ("3c As Ad", "As Ad 3c", "pair, A-A-3", None),
        ("As6d7c8h9s --variant short-deck", "9s 8h 7c 6d As", "straight, 9-8-7-6-A", ...),
        ("AsKsQsJs --board Ts2d2c --variant omaha", "2d 2c As Ks Ts", "pair, 2-2-A-K-T", ...),
        ("As2s3s4s5sKd --variant ace-to-five", "5s 4s 3s 2s As", "high card, 5-4-3-2-A", 6175),
        ("7s5d4c3h2s --variant deuce-to-seven", "7s 5d 4c 3h 2s", "high card, 7-5-4-3-2", 7462),
        ("As Ah 2d 2c BJ --wild 2", "As Ah BJ 2d 2c", "five of a kind, A-A-A-A-A", 7475),
        ("As Ah 2d 2c BJ --wild ''", "As Ah BJ 2d 2c", "full house, A-A-A-2-2", ...),
    ],
)
def test_eval_in_each_variant(line, best, description, value):
    (hand,) = as_json(f"eval {line}")["hands"]
    assert (hand["best"], hand["description"], hand["share"]) == (best, description, 1)
    assert value in (hand["value"], ...)
    assert f"{best}  {description}" in run(f"eval {line}").stdout


@pytest.mark.parametrize(
    ("line", "shares", "verdict"),
    [
        ("Qh Qd vs As Kd --board Kh7c2d9s3h", [0, 1], "As Kd wins"),
        ("AsKd VS AhKc vs 4c4d --board Kh7c2d9s3h", [0.5, 0.5, 0], "As Kd and Ah Kc tie"),
        ("'AsKd vs QhQd' --board 7c2d9s", [0, 1], "Qh Qd is ahead"),
        ("AsKd vs AhKc", [0.5, 0.5], "As Kd and Ah Kc are level"),
        (
            "As2dKhKd vs Ah2cQhQd --board 4s5s8dKcJc --variant omaha-hi-lo",
            [0.75, 0.25],
            "high: As 2d Kh Kd wins\nlow: As 2d Kh Kd and Ah 2c Qh Qd tie",
        ),
        (
            "As2dKhKd vs Ah2cQhQd --board 4s9s8dKcJc --variant omaha-hi-lo",
            [1, 0],
            "low: none, so the high takes all",
        ),
    ],
)
def test_eval_says_who_wins(line, shares, verdict):
    assert [hand["share"] for hand in as_json(f"eval {line}")["hands"]] == shares
    assert run(f"eval {line}").stdout.endswith(f"{verdict}\n")


def test_eval_notes_what_may_have_been_meant_as_two_hands():
    assert "put vs between" in run("eval AsKd QhQd --board Kh7c2d").stderr
    assert run("eval As Kd --board Kh7c2d").stderr == ""


@pytest.mark.parametrize(
    ("line", "share"),
    [("AsKs QhQd", 0.46214457), ("AsKsQdJd 2c7cJh9d --variant omaha --threads 2", 0.638564)],
)
def test_exact_equity(line, share):
    found = as_json(f"equity {line}")
    assert (found["exact"], found["players"][0]["share"]) == (True, pytest.approx(share, abs=5e-7))
    assert f"{share:.2%}" in run(f"equity {line}").stdout


def test_sampled_equity_states_its_error():
    line = "equity AA random --board 2c3d4h --dead 5s --samples 5000 --seed 3"
    expected = poker.equity(["AA", "random"], "2c3d4h", "5s", 5000, 3)
    found = as_json(line)
    assert [player["share"] for player in found["players"]] == pytest.approx(expected.shares)
    assert (found["exact"], found["samples"], found["error"]) == (False, 5000, expected.error)
    assert f"5,000 samples; standard error up to {100 * expected.error:.2g}%" in run(line).stdout


def test_the_grid_reads_without_colour():
    line = "equity AsKs 'QQ+, AQs, KQo:0.5' --board QsQhQd2c3c"
    lines = [each.rstrip() for each in run(line).stdout.splitlines()]
    top = lines.index("player 1: equity of each hand, %")
    assert [each[:21] for each in lines[top + 1 : top + 5]] == [
        "    A    K    Q    J ",
        "A 100    .  100    . ",
        "K   .  100    .    . ",
        "Q   .  100*   -    . ",
    ]
    assert "player 1:" not in run(f"{line} --no-grid").stdout


def test_an_unquoted_range_is_one_player():
    assert run("equity AsKs vs QQ+, AKs , AQs").stdout == run("equity AsKs QQ+,AKs,AQs").stdout


def test_ten_wide_ranges_fit_80_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    printed = run(f"equity {'random ' * 10} --samples 2000 --categories").stdout
    assert max(map(len, printed.splitlines())) <= 80
    assert printed.count("equity of each hand") == 1
    assert "straight flush" in printed


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("eval As Kx", "unknown card 'Kx'"),
        ("eval As Kd --board Zz", "the board: unknown card"),
        ("eval As Kd vs As Qd", "repeated card As"),
        ("eval As Kd vs Qd", "of one size"),
        ("eval As Kd vs Qd Z", "hand 1: unknown card"),
        ("eval As 2d --variant short-deck", "no twos to fives"),
        ("eval As 2d --variant ace-to-five", "5 to 7 cards"),
        ("eval AsKsQsJs --variant omaha", "a --board of 3 to 5, got 4 and 0"),
        ("eval As Ah Ad Ac BJ", "a joker needs --wild"),
        ("eval As Ah Ad Ac 2c --wild Z", "unknown rank 'Z'"),
        ("eval As Ah Ad Ac 2c --wild 2 --variant omaha", "takes no --variant"),
        ("equity AsKs", "2 to 10 players"),
        ("equity AA '[b]KK'", "player 1: cannot read '[b]KK'"),
        ("equity AA KK --dead Z", "the dead cards: unknown card"),
        ("equity AsKs QhQd --board Qs 7s 2d", "Put quotes round"),
        ("eval As Kd vs Qh Qd --board Kh 7c 2d", "Put quotes round"),
        ("equity AsKsQdJd 2c7cJh9d", "add --variant omaha"),
        ("equity AA AA AA", "cannot all be dealt"),
        ("equity random random random", "add --samples"),
        ("equity AA KK --samples -1", "samples must be from 0 to"),
        ("equity AA KK --threads 0", "threads must be from 1 to"),
    ],
)
def test_mistakes_are_named(line, words):
    result = run(line)
    assert (result.exit_code > 0, result.stdout) == (True, "")
    assert words in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_a_terminal_gets_a_bar_and_ctrl_c_stops_the_work():
    ours, theirs = os.openpty()
    command = [*PAIZHUO, "equity", "AA", "KK", "--samples", str(10**12), "--threads", "2"]
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env=environment) as job:
        try:
            shown = b""
            while b"0%" not in shown:
                shown += os.read(ours, 4096)
            job.send_signal(signal.SIGINT)
            while b"Aborted" not in shown:
                shown += os.read(ours, 4096)
            assert (job.wait(), job.stdout.read()) == (1, b"")
        finally:
            job.kill()
            os.close(ours)
            os.close(theirs)
    assert b"Traceback" not in shown


def test_other_commands_do_not_load_poker():
    program = "import sys, paizhuo.cli; print([m for m in sys.modules if 'paizhuo.poker' in m])"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
