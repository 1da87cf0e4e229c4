import threading

from paizhuo import doudizhu
from paizhuo.server.v1 import doudizhu_endgames


def ask(site, *hands, **body):
    return site.http.post("/v1/doudizhu/solve", json={"hands": hands, **body})


def test_a_position_is_solved_after_its_moves(site):
    found = ask(site, "A 4 3", "5♠ K♦", moves=["3", "K"]).json
    assert found.pop("nodes") > 0
    assert found == {
        "hands": ["4A", "5"],
        "turn": 0,
        "last": "K",
        "winner": "landlord",
        "line": ["A", "pass", "4"],
        "legal": ["A", "pass"],
    }


def test_who_made_the_last_move_counts(site):
    def winner(**body):
        return ask(site, "44", "35", "6", turn=1, last="K", **body).json["winner"]

    assert [winner(), winner(last_seat=0), winner(last_seat=2)] == ["landlord"] * 2 + ["peasants"]
    assert ask(site, "3", "4", last="不要", last_seat=0).json["winner"] == "landlord"


def test_a_finished_play_has_its_winner_and_no_moves(site):
    found = ask(site, "35", "4", moves=["3", "4"]).json
    assert (found["winner"], found["hands"], found["legal"]) == ("peasants", ["5", ""], [])
    refusal = ask(site, "35", "4", moves=["3", "4", "5"]).json
    assert refusal["message"] == "moves[2], by seat 1: the play is over"


def test_too_large_a_position_is_undecided(site, monkeypatch):
    monkeypatch.setattr(doudizhu_endgames, "BUDGET", 5)
    found = ask(site, "3456889JQQK2", "356799TTKAA2").json
    assert (found["winner"], found["line"], found["nodes"]) == ("", [], 5)
    assert "88" in found["legal"]


def test_it_is_solved_off_the_loop_and_at_a_limited_rate(make_site, monkeypatch):
    threads, solve = [], doudizhu.solve

    def watched(*arguments, **options):
        threads.append(threading.current_thread())
        return solve(*arguments, **options)

    monkeypatch.setattr(doudizhu, "solve", watched)
    monkeypatch.setattr(doudizhu_endgames, "ENDGAMES_PER_ADDRESS", "2 per minute")
    site = make_site()
    assert [ask(site, "3", "4").status_code for _ in range(3)] == [200, 200, 429]
    assert len(threads) == 2
    assert threading.main_thread() not in threads
