import time
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from paizhuo.cli import admin, main
from paizhuo.server.errors import StorageDownError
from paizhuo.server.rooms.records import Records
from paizhuo.server.store import matches, pruning
from tests.server.conftest import location, make_site, site  # noqa: F401
from tests.server.harness import START, data, on_both_databases
from tests.server.visitor import Visitor, awaited, play_out, seated

# ruff: noqa: F811
DAY = 24 * 3600


def paizhuo_db(site, *arguments):
    return CliRunner().invoke(main, ["db", *arguments, "--db", str(site.path)])


@pytest.fixture(autouse=True)
def ten_days_on(monkeypatch):
    clock = SimpleNamespace(**vars(time) | {"time": lambda: START + 10.5 * DAY})
    monkeypatch.setattr(admin, "time", clock)


def played(site):
    players = seated(site, "thirteen", 4)
    return players[0], play_out(site, players)["match"]


def all_but_replays(site):
    rows = [row for row in site.dump().splitlines() if not row.startswith(("matches ", "match_ac"))]
    return sorted(rows), site.sql("SELECT id, code, started_at, ended_at FROM matches ORDER BY id")


@on_both_databases
def test_only_old_replays_go(make_site):
    site = make_site(bot_fill=0)
    running = seated(site)
    awaited(running).play()
    fuzhou = site.player()
    table = fuzhou.play()["id"]
    (ada, old), (bo, recent) = played(site), played(site)
    site.sql("UPDATE matches SET ended_at = ended_at + ? WHERE id = ?", DAY, recent)
    site.wait(1)

    def kept():
        return (
            all_but_replays(site),
            ada.call("GET", "matches")["matches"][0]["seats"],
            bo.call("GET", f"matches/{recent}")["frames"],
            data(fuzhou.get(f"/history/{table}")),
        )

    before, replay = kept(), ada.call("GET", f"matches/{old}")
    counted = "1 replay, with 4 steps, of matches that ended before 2027-01-15 20:00 UTC.\n"
    assert paizhuo_db(site, "prune", "--days=10", "--dry-run").stdout == f"Would drop {counted}"
    assert ada.call("GET", f"matches/{old}") == replay

    printed = paizhuo_db(site, "prune", "--days=10").stdout
    assert printed.startswith(f"Dropped {counted}")
    assert "not shrink" in printed
    assert ada.call("GET", f"matches/{old}")["code"] == "replay_pruned"
    assert site.sql("SELECT 1 FROM match_actions WHERE match_id = ?", old) == []
    assert kept() == before
    assert paizhuo_db(site, "prune", "--days=10").stdout.startswith("Dropped 0 replays")
    assert paizhuo_db(site, "coins").exit_code == 0

    assert paizhuo_db(site, "prune", "--days=0").stdout.startswith("Dropped 1 replay,")
    site = make_site()
    returned = [Visitor(site, player.token) for player in running]
    site.wait(1)
    assert [each.state["view"] for each in returned] == [each.state["view"] for each in running]


@pytest.mark.parametrize("interruption", [KeyboardInterrupt(), StorageDownError("it is locked")])
def test_an_interrupted_prune_leaves_whole_replays_and_goes_on(site, monkeypatch, interruption):
    (ada, first), (_, second), (_, third) = played(site), played(site), played(site)
    replay = ada.call("GET", f"matches/{second}")
    monkeypatch.setattr(pruning, "_IDS_A_LOOK", 3)
    monkeypatch.setattr(pruning, "_ROWS_A_BATCH", 1)
    drop = pruning._drop

    def drop_only_the_first(db, ids):
        drop(db, ids)
        if ids != f"[{first}]":
            raise interruption

    with monkeypatch.context() as patch:
        patch.setattr(pruning, "_drop", drop_only_the_first)
        stopped = paizhuo_db(site, "prune", "--days=1")
    assert (stopped.exit_code, stopped.stdout[:17]) == (1, "Dropped 1 replay,")
    assert ada.call("GET", f"matches/{second}") == replay
    assert paizhuo_db(site, "prune", "--days=1").stdout.startswith("Dropped 2 replays, with 8")
    assert ada.call("GET", f"matches/{third}")["code"] == "replay_pruned"


def test_a_replay_that_is_pruned_while_it_is_read_is_not_shown_empty(site, monkeypatch):
    ada, match = played(site)
    steps = matches.steps

    def prune_first(db, match_id):
        pruning._drop(db, f"[{match_id}]")
        return steps(db, match_id)

    monkeypatch.setattr(matches, "steps", prune_first)
    assert ada.call("GET", f"matches/{match}")["code"] == "replay_pruned"


def test_a_game_whose_set_up_is_null_is_not_taken_for_pruned(site):
    _, match = played(site)
    site.sql("UPDATE matches SET setup = 'null'")
    assert len(Records(site.database).finished(match).steps) == 4
    assert paizhuo_db(site, "prune", "--days=1").stdout.startswith("Dropped 1 replay,")


@pytest.mark.parametrize("days", [[], ["--days=-1"], ["--days=a week"], [f"--days={10**20}"]])
def test_the_days_must_be_given(days):
    result = CliRunner().invoke(main, ["db", "prune", *days])
    assert (result.exit_code, "--days" in result.stderr) == (2, True)


def test_a_mistyped_path_makes_no_database(tmp_path):
    result = CliRunner().invoke(main, ["db", "prune", "--days=1", f"--db={tmp_path}/absent.db"])
    assert "there is no database" in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_the_books_stay_in_columns_whatever_the_reasons_are(site):
    ada = Visitor(site)
    reasons = {"每日奖励": 900, "x" * 64: -800, "red\x1b[31m\n": 700}
    reasons |= {f"order {number}": 1 for number in range(100)}
    for reason, amount in reasons.items():
        site.sql(
            "INSERT INTO ledger (user_id, at, amount, balance, reason) VALUES (?, 0, ?, 0, ?)",
            *(ada.id, amount, reason),
        )
    site.sql("UPDATE users SET coins = coins + 900 WHERE id = ?", ada.id)
    *lines, verdict = paizhuo_db(site, "coins").stdout.splitlines()
    assert verdict == "The coins add up."
    assert {len(line.encode("gbk")) for line in lines} == {85}
    totals = dict(line.rsplit(maxsplit=1) for line in lines)
    assert len(totals) == 33
    assert totals["From 每日奖励"] == "900"
    assert totals[r"From red\x1b[31m\n"] == "700"
    assert totals["From 74 more"] == "74"
