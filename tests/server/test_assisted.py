"""A score that had hints or autoplay goes on no leaderboard."""

import pytest

from tests.server.dice import Dice
from tests.server.harness import on_both_databases
from tests.server.test_arcade import act, alone, board
from tests.server.visitor import Visitor, play_out, seated


class Darts(Dice):
    """Each seat names five digits, and scores their sum."""

    name = "darts"
    boards = ("darts",)
    bars_assisted_scores = True

    def __init__(self, setup):
        super().__init__(setup)
        self.throws = []

    def to_act(self):
        seats = self.setup["seats"]
        return [len(self.throws) % seats] if len(self.throws) < 5 * seats else []

    def apply(self, seat, action):
        self.throws.append(int(action))
        return []

    def hints(self, seat):
        return ["9", "0"]

    def scores(self):
        seats = self.setup["seats"]
        return [sum(self.throws[seat::seats]) for seat in range(seats)]


class FriendlyDarts(Darts):
    bars_assisted_scores = Dice.bars_assisted_scores


DARTS = {"game": (Darts,)}


def marks(message):
    return [seat["assisted"] for seat in message["seats"]]


def stored(site):
    return [bool(mark) for (mark,) in site.sql("SELECT assisted FROM match_seats")]


@on_both_databases
@pytest.mark.parametrize("request_type", ["hint", "autoplay"])
def test_help_keeps_only_that_match_off_the_board(site, request_type):
    player = alone(site)
    assert marks(player.state) == [False]
    player.ok(request_type)
    assert marks(player.state) == stored(site) == [True]
    act(player, *["drop"] * 4, "quit")
    assert board(site, "drop2048-1") == []
    (listed,) = player.call("GET", "matches")["matches"]
    for shown in (player.pushes("result")[0], listed, player.call("GET", "matches/1")):
        assert shown["seats"][0]["assisted"] is True
    assert player.call("GET", "me/export")["matches"][0]["assisted"] is True
    assert marks(player.state) == [False]

    player.ok("ready")
    act(player, "quit")
    assert marks(player.pushes("result")[1]) == [False]
    assert board(site, "drop2048-1") == [(player.id, 0)]


@on_both_databases
def test_the_mark_outlasts_a_crash(make_site):
    player = alone(make_site())
    assert player.ok("hint")["actions"]
    site = make_site()
    back = Visitor(site, player.token)
    assert marks(back.state) == [True]
    back.ok("autoplay", on=False)
    act(back, "drop", "quit")
    assert (marks(back.pushes("result")[0]), board(site, "drop2048-1")) == ([True], [])


@on_both_databases
def test_no_hint_is_given_until_the_mark_is_stored(site):
    player = alone(site)
    site.set_writable(False)
    assert [player.error("hint") for _ in range(2)] == ["storage_down"] * 2
    site.set_writable(True)
    assert player.ok("hint")["actions"]
    assert stored(site) == [True]


def test_only_the_first_hint_waits_for_storage(site):
    player = alone(site)
    player.ok("hint")
    assert player.answer(player.post("hint"))["actions"]


def test_card_games_are_never_marked_and_their_hints_do_not_wait(site):
    players = seated(site, "thirteen", 2, options={"seats": 2})
    assert players[0].answer(players[0].post("hint"))["actions"]
    players[1].ok("autoplay")
    assert marks(play_out(site, players)) == stored(site) == [False, False]


def test_only_the_seat_that_got_a_hint_is_marked(make_site):
    site = make_site(**DARTS)
    first, second = seated(site, "darts", 2, bots=1)
    assert second.error("hint") == "not_your_turn"
    for _ in range(5):
        first.play()
        site.wait(1.1)
        act(second, "1")
    assert marks(first.pushes("result")[0]) == [True, False, False]
    assert board(site, "darts") == [(second.id, 5)]


def test_timeouts_count_once_autoplay_has_moved(make_site):
    site = make_site(**DARTS)
    player = alone(site, "darts", seats=1, turn_seconds=5)
    site.wait(10.5)
    assert (player.state["seats"][0]["autoplay"], marks(player.state)) == (True, [False])
    site.wait(1)
    assert marks(player.state) == stored(site) == [True]


def test_autoplay_from_before_the_deal_counts(site):
    (player,) = seated(site, "drop2048", 1, ready=False)
    player.ok("autoplay")
    assert marks(player.state) == [False]
    player.ok("ready")
    site.wait(1.1)
    assert marks(player.state) == stored(site) == [True]


def test_a_hint_played_for_an_absent_player_counts_though_it_is_the_last_move(make_site):
    site = make_site(**DARTS)
    player = alone(site, "darts", seats=1)
    act(player, *"1111")
    player.drop()
    site.wait(4)
    (seat,) = Visitor(site, player.token).pushes("result")[0]["seats"]
    assert (seat["score"], seat["deserted"], seat["assisted"]) == (13, False, True)
    assert board(site, "darts") == []


def test_an_own_game_keeps_hinted_scores_unless_it_asks(make_site):
    site = make_site(game=(FriendlyDarts,))
    player = alone(site, "darts", seats=1)
    player.ok("hint")
    act(player, *"99999")
    assert stored(site) == [False]
    assert len(board(site, "darts")) == 1


def test_a_pause_for_an_absent_player_is_no_help(site):
    player = alone(site)
    player.drop()
    site.wait(10)
    back = Visitor(site, player.token)
    assert back.state["view"]["paused"]
    act(back, "quit")
    assert board(site, "drop2048-1") == [(player.id, 0)]
