"""POST /v1/poker/equity: its answers, and what keeps it from holding up the server."""

import itertools
import threading
from functools import partial

import gevent
import pytest

from paizhuo import format_cards, poker
from paizhuo.server.errors import RefusedError
from paizhuo.server.v1.equity import budget, route
from paizhuo.server.v1.slow_questions import MOST_IN_LINE
from tests.server.visitor import check_unity_can_read, play_out, seated


def ask(site, *players, address="10.0.0.1", **fields):
    return site.http.post(
        "/v1/poker/equity",
        json={"players": players, **fields},
        environ_base={"REMOTE_ADDR": address},
    )


def answer(site, *players, **fields):
    response = ask(site, *players, **fields)
    assert response.status_code == 200, response.text
    check_unity_can_read(response.json)
    return response.json


@pytest.mark.parametrize(
    ("variant", "players", "share", "cards"),
    [
        ("holdem", ["K♠ A♠", "QhQd"], 0.46214457, "$A $K"),
        ("holdem", ["*A *K", "&Q #Q"], 0.46214457, "*A *K"),
        ("short_deck", ["AsKs", "QhQd"], 0.542773, "$A $K"),
        ("omaha", ["AsKs QdJd", "2c7cJh9d"], 0.638564, "$A $K #Q #J"),
        ("omaha_hi_lo", ["AsKsQdJd", "2c7cJh9d"], 0.508923, "$A $K #Q #J"),
    ],
)
def test_hand_against_hand_is_exact(site, variant, players, share, cards):
    reply = answer(site, *players, variant=variant)
    first = reply["players"][0]
    assert (reply["exact"], reply["samples"], reply["error"]) == (True, 0, 0)
    assert (first["cards"], first["combinations"], first["grid"]) == (cards, 1, [])
    assert first["share"] == pytest.approx(share, abs=5e-7)
    assert sum(each["chance"] for each in first["categories"]) == pytest.approx(1)


def test_a_range_comes_back_as_read_with_its_grid(site):
    reply = answer(site, "AsKs", "kk, aa, qq, kqo:50%", board="Qs Qh 2d", dead="qd")
    ranged = reply["players"][1]
    assert (reply["board"], reply["dead"]) == ("$Q &Q #2", "#Q")
    assert (ranged["range"], ranged["cards"], ranged["combinations"]) == ("QQ+, KQo:0.5", "", 8)
    grid = {cell.pop("hand"): cell for cell in ranged["grid"]}
    aces = poker.equity(["AsKs", "AA"], "Qs Qh 2d", "Qd").shares[1]
    assert list(grid) == ["AA", "KK", "KQo", "QQ"]
    assert grid["AA"] == {"weight": 1, "share": pytest.approx(aces)}
    assert (grid["KQo"]["weight"], grid["QQ"]["share"]) == (0.5, -1)


def test_the_short_deck_has_no_low_cards(site):
    anyone = answer(site, "AsKs", "random", variant="short_deck", samples=100)["players"][1]
    assert (anyone["combinations"], len(anyone["grid"])) == (34 * 33 // 2, 81)


@pytest.mark.parametrize(
    ("variant", "players", "read"),
    [
        ("holdem", ["AsKs", "random", "any"], [("AsKs", 1), ("random", 1225), ("random", 1225)]),
        ("omaha", ["AAxx", " XXXX"], [("", 6961), ("random", 0)]),
    ],
)
def test_too_many_deals_are_sampled_and_the_answer_says_how(site, variant, players, read):
    reply = answer(site, *players, variant=variant, seed=7)
    again = getattr(poker, variant.upper()).equity(players, samples=reply["samples"], seed=7)
    assert (reply["exact"], reply["error"]) == (False, again.error)
    assert [each["share"] for each in reply["players"]] == pytest.approx(again.shares)
    assert [(each["range"], each["combinations"]) for each in reply["players"]] == read


@pytest.mark.parametrize(
    ("players", "fields", "status", "words"),
    [
        (["AA"], {}, 400, "length >= 2"),
        (["random"] * 11, {}, 400, "length <= 10"),
        (["AA", "KK," * 6667], {}, 422, "player 1: a range has up to 20,000 characters"),
        (["AA", "KK"], {"samples": 10**6 + 1}, 400, "<= 1000000"),
        (["AA", "KK"], {"variant": "razz"}, 400, "variant"),
        (["AA", "ZZ"], {}, 422, "player 1: cannot read 'ZZ'"),
        (["AA", ""], {}, 422, "player 1: the range is empty"),
        (["AA", "KK"], {"board": "Qs Q"}, 422, "the board: unknown card 'Q'"),
        (["AsKs", "KK"], {"dead": "As"}, 422, "repeated card As"),
        (["AA", "AA", "AA"], {}, 422, "cannot all be dealt"),
        (["AsKs", "AAxx"], {"variant": "omaha"}, 422, "player 0: a hand of Omaha has 4 to 6"),
        (["AAxx", "Axxx"], {"variant": "omaha"}, 422, "player 1: a range's terms may make up to"),
        (["AA", "xxxxxx"], {}, 422, "up to 10,000 combinations"),
        (["AA", "any," * 8], {}, 422, "up to 10,000 combinations"),
        (["AAxx"] * 5, {"variant": "omaha"}, 422, "together may hold up to 30,000"),
    ],
)
def test_refusals_name_the_cause(site, players, fields, status, words):
    response = ask(site, *players, **fields)
    assert response.status_code == status
    assert words in response.json["message"]


def test_a_solvers_export_is_taken(site):
    hands = [format_cards(hand).replace(" ", "") for hand in poker.Range("random")]
    export = ", ".join(f"{hand}: 0.{100 + place % 899}" for place, hand in enumerate(hands))
    assert answer(site, export, "AsKs", board="Qs 7s 2d")["players"][0]["combinations"] == 1081


class Slow:
    """Stands in for `equity` and for the clock."""

    def __init__(self, exact_seconds, samples_a_second):
        self.exact_seconds, self.rate = exact_seconds, samples_a_second
        self.now = 0

    def __call__(self, samples, progress):
        for step in range(1, 1001):
            self.now += (samples / self.rate if samples else self.exact_seconds) / 1000
            progress(step / 1000)
        return "answer"


@pytest.mark.parametrize(
    ("exact_seconds", "rate", "asked", "fewest", "most"),
    [
        (0.4, 1e7, 0, 0, 0),
        (0.6, 1e7, 0, 10**6, 10**6),
        (100, 1e5, 0, 30_000, 50_000),
        (0, 1e5, 90_000, 90_000, 90_000),
        (0, 1e5, 200_000, 40_000, 50_000),
    ],
)
def test_a_question_is_fitted_into_its_time(exact_seconds, rate, asked, fewest, most):
    work = Slow(exact_seconds, rate)
    found, samples = budget.within_budget(work, asked, lambda: work.now)
    assert found == "answer"
    assert fewest <= samples <= most
    assert work.now <= budget.SECONDS


def test_too_few_samples_are_no_answer():
    work = Slow(0, 1000)
    with pytest.raises(RefusedError, match="too hard to deal in the 1 s"):
        budget.within_budget(work, 10_000, lambda: work.now)


def test_the_line_is_bounded_and_rooms_play_on(site, monkeypatch):
    release = threading.Event()

    def held(*arguments):
        assert threading.current_thread() is not threading.main_thread()
        release.wait(60)
        return budget.within_budget(*arguments)

    monkeypatch.setattr(route, "within_budget", held)
    question = partial(ask, site, "AsKs", "QhQd")
    addresses = [f"10.0.1.{n // 2}" for n in range(MOST_IN_LINE)]
    waiting = [gevent.spawn(question, address=address) for address in addresses]
    try:
        assert play_out(site, seated(site))["match"] == 1
        refused = [question(address=addresses[0]), question()]
    finally:
        release.set()
    assert [each.json["code"] for each in refused] == ["rate_limited", "server_full"]
    assert all("Retry-After" in each.headers for each in refused)
    assert {each.get().status_code for each in waiting} == {200}
    assert question().status_code == 200


def test_slow_reading_counts_as_further_questions(make_site, monkeypatch):
    monkeypatch.setattr(route, "QUESTIONS_PER_ADDRESS", "4 per minute")
    monkeypatch.setattr(route, "thread_time", itertools.count(0, 0.006).__next__)
    site = make_site()
    assert [ask(site, "AA", "ZZ").status_code for _ in range(3)] == [422, 422, 429]


def test_each_address_has_a_rate_that_refusals_count_against(make_site, monkeypatch):
    monkeypatch.setattr(route, "QUESTIONS_PER_ADDRESS", "3 per minute")
    monkeypatch.setattr(route, "thread_time", lambda: 0)
    site = make_site()
    answers = [ask(site, "AA", "ZZ", address=f"10.0.0.{n}") for n in (1, 1, 1, 1, 2)]
    assert [each.status_code for each in answers] == [422, 422, 422, 429, 422]
