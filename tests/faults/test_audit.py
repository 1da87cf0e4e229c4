"""The audit must be able to fail. `make faults` runs the faults themselves."""

from types import SimpleNamespace

import pytest

from tests.support import outside_module


@pytest.fixture(scope="module")
def harness():
    outside_module("psycopg", 'pip install ".[cluster]"')
    return outside_module("tests.faults.harness")


def test_a_planted_lost_write_is_found(harness):
    complaints = harness.run(0, 1, single=True, plant=True).complaints
    assert any("has a gap in its actions" in complaint for complaint in complaints)
    assert any(" lost '" in complaint for complaint in complaints)


def test_each_other_check_notices_a_wrong_record(harness):
    clean = harness.run(0, 1, single=True)
    assert clean.complaints == []

    # Rows that were stored, though the answer was lost, earn the result too.
    looker = next(player for player in clean.audit.fuzhou_players if player.results)
    looker.results = [(False, result) for _, result in looker.results]
    assert clean.audit.complaints() == []

    def edited(row, **changes):
        return SimpleNamespace(**row._asdict() | changes)

    def pay_coins(audit):
        audit.rows["users"][-1] = edited(audit.rows["users"][-1], coins=1)

    def mint(audit):
        audit.rows["match_seats"][1] = edited(audit.rows["match_seats"][1], coins=99_999)

    def hide_a_source(audit):
        audit.rows["ledger"][0] = edited(audit.rows["ledger"][0], reason="match")

    def pay_points(audit):
        audit.rows["users"][-2] = edited(audit.rows["users"][-2], score=1)

    def leak(audit):
        player = audit.room_players[10]  # the one at Dou Dizhu with two bots
        state = next(state for state, _ in player.heard if state["view"])
        others = audit._match_of(state).hands[state["turn"]][state["you"] - 1]
        player.heard.append((state, {"type": "error", "message": others}))

    def show_early(audit):
        for seat in looker.results[0][1]["detail"]:
            seat["card"] = []

    def leave_running(audit):
        audit.matches[1].header.ended_at = None

    def announce_twice(audit):
        audit.room_players[11].heard *= 2

    def forget_rows(audit):
        audit.rows["fuzhou_seats"][0] = edited(audit.rows["fuzhou_seats"][0], split=None)

    def fine(audit):
        audit.room_players[11].left_at = None
        match = next(
            m
            for m in audit.matches.values()
            if m.seats[0].user_id == audit.room_players[11].user_id
        )
        match.seats[0] = edited(match.seats[0], deserted=True)

    def lose_a_rating(audit):
        audit.rows["match_seats"][0] = edited(audit.rows["match_seats"][0], rating=99)

    def be_unclear(audit):
        audit.room_players[0].refusals["internal", "the server failed"] += 1

    for spoil, words in [
        (hide_a_source, "have a source"),
        (mint, "made or destroyed coins"),
        (pay_coins, "coins differ"),
        (pay_points, "total differs"),
        (leak, " saw "),
        (show_early, "before submitting"),
        (leave_running, "never ended"),
        (announce_twice, "announced 2 times"),
        (forget_rows, "lost a submission"),
        (fine, "was fined"),
        (lose_a_rating, "rating differs"),
        (be_unclear, "was told"),
    ]:
        assert not any(words in complaint for complaint in clean.audit.complaints())
        spoil(clean.audit)
        assert any(words in complaint for complaint in clean.audit.complaints()), spoil.__name__
