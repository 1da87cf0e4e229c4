import re
import threading
from types import SimpleNamespace

import gevent
import pytest

from paizhuo import parse_cards, thirteen
from paizhuo.server.errors import StorageDownError
from paizhuo.server.fuzhou.tables import Tables
from paizhuo.server.settings import Settings
from tests.server.harness import best_rows, data, on_both_databases, refusal

pytestmark = [on_both_databases, pytest.mark.usefixtures("location")]

ROWS = ["$2 &3 *5", "$7 &7 *8 #9 *J", "$K &K #K *4 #4"]
HAND = " ".join(ROWS)
DRAGON = "$A &K *Q $J &10 *9 #8 #7 $6 &5 *4 #3 #2"
SUCCESS = b'{"status":0,"data":{"msg":"Success"}}'


def scores(player, game):
    return [seat["score"] for seat in data(player.get(f"/history/{game['id']}"))["detail"]]


@pytest.mark.parametrize(
    ("opening", "submitting"), [("/game/open", "/game/submit"), ("/StartGame", "/submit")]
)
def test_open_and_submit(site, opening, submitting):
    alice = site.player()
    opened = alice.post(opening)
    card = r"[$&*#](?:[2-9JQKA]|10)"
    assert re.fullmatch(
        rf'{{"status":0,"data":{{"id":1,"card":"{card}( {card}){{12}}"}}}}', opened.text
    )
    rows = best_rows(data(opened)["card"])
    assert alice.post(submitting, json={"id": 1, "card": rows}).data == SUCCESS


def test_four_players_share_a_deck_and_the_last_submission_settles(site):
    players = site.players(4)
    games = [player.open() for player in players]
    assert {game["id"] for game in games} == {1}
    assert sorted(parse_cards(" ".join(game["card"] for game in games))) == list(range(52))
    for player, game in zip(players, games, strict=True):
        assert refusal(player.get("/history/1")) == 3001
        data(player.submit(game))
    expected = thirteen.score([best_rows(game["card"]) for game in games])
    assert scores(players[0], games[0]) == expected
    assert [site.totals()[player.id] for player in players] == [max(0, s) for s in expected]


def test_seating_takes_the_oldest_table_with_room_that_lacks_the_player(site):
    alice, bob, carol, dan, eve = site.players(5)
    order = (alice, alice, alice, bob, bob, carol, dan, eve, carol, eve)
    assert [player.open()["id"] for player in order] == [1, 2, 3, 1, 2, 1, 1, 2, 2, 3]


def test_bots_fill_the_table_after_the_wait(site):
    alice = site.player()
    game = alice.play()
    site.wait(2.9)
    assert refusal(alice.get("/history/1")) == 3001
    site.wait(0.1)
    detail = data(alice.get("/history/1"))["detail"]
    assert len({seat["name"] for seat in detail if seat["name"].startswith("bot-")}) == 3
    assert scores(alice, game) == thirteen.score(" ".join(seat["card"]) for seat in detail)
    assert site.player("bob").open()["id"] == 2


def test_bots_do_not_hurry_a_player(site):
    alice = site.player()
    game = alice.open()
    site.wait(59)
    data(alice.submit(game))
    assert sum(scores(alice, game)) == 0


def test_bot_fill_zero_seats_them_at_once(make_site):
    alice = make_site(bot_fill=0).player()
    assert len(scores(alice, alice.play())) == 4


def test_without_bots_a_table_waits_for_four(make_site):
    site = make_site(bot_fill=None)
    first, *others = site.players(4)
    game = first.open()
    site.wait(3600)
    assert refusal(first.submit(game), "too late") == 2006
    assert refusal(first.get("/history/1")) == 3001
    played = [best_rows(player.play()["card"]) for player in others]
    assert scores(first, game) == thirteen.score([None, *played])


def test_each_seat_has_its_own_deadline(make_site):
    site = make_site(bot_fill=None, submit_seconds=10)
    early, *late = site.players(4)
    game = early.open()
    site.wait(6)
    for player in late:
        player.play()
    site.wait(3.9)
    assert refusal(early.get("/history/1")) == 3001
    site.wait(0.1)
    assert scores(early, game)[0] < 0
    assert refusal(early.submit(game)) == 2006


def test_a_stall_costs_no_seat_its_time_though_requests_keep_coming(make_site):
    site = make_site(submit_seconds=3, bot_fill=0)
    alice, bob = site.players(2)
    before, release, opening = alice.open(), threading.Event(), []
    stall = gevent.spawn(site.database.write, lambda db: release.wait(20))
    for _ in range(8):
        opening.append(gevent.spawn(site.parts.tables.open, bob.token))
        gevent.sleep(0.01)
        site.clock.elapsed += 0.5
    release.set()
    gevent.joinall([stall, *opening], raise_error=True)
    site.wait(2.5)
    during = opening[0].value
    data(alice.submit(before))
    data(bob.submit({"id": during.game_id, "card": during.hand}))


def test_a_submission_that_hangs_on_another_node_may_be_sent_again(site):
    alice = site.player()
    game = alice.open()
    site.wait(57)

    def hang(*arguments):
        site.wait(4)
        raise StorageDownError("no answer")

    hung = SimpleNamespace(read=site.database.read, write=hang)
    node = Tables(
        hung, site.parts.desk.tokens, Settings(), site.clock, site.parts.tables.hear_of_refusal
    )
    with pytest.raises(StorageDownError):
        node.submit(alice.token, game["id"], best_rows(game["card"]))
    data(alice.submit(game))


def test_a_table_settles_once(site):
    alice = site.player()
    game = alice.play()
    site.wait(3)
    settled = site.dump()
    site.wait(1000)
    assert alice.submit(game).data == SUCCESS
    assert site.dump() == settled


def test_a_clock_set_back_does_not_reopen_a_table(site):
    alice = site.player()
    game = alice.open()
    site.wait(60)
    site.wait(-30)
    assert refusal(alice.submit(game)) == 2006


def test_deadlines_and_bot_fills_survive_a_restart(make_site):
    site = make_site()
    alice = site.player()
    submitted, abandoned, resumed = alice.play(), alice.open(), alice.open()
    alice.site = site = make_site(submit_seconds=1000)
    site.wait(3)
    assert len(scores(alice, submitted)) == 4
    data(alice.submit(resumed))
    site.wait(57)
    assert scores(alice, abandoned)[0] < 0


def test_a_total_never_falls_below_zero_or_leaves_32_bits(site):
    alice = site.player()
    alice.open()
    site.wait(60)
    assert site.totals()[alice.id] == 0
    for before, after in ((0, 156), (2**31 - 10, 2**31 - 1)):
        site.sql("UPDATE users SET score = ? WHERE id = ?", before, alice.id)
        data(alice.submit(alice.open_holding(DRAGON)))
        site.wait(3)
        assert site.totals()[alice.id] == after


def test_a_hundred_unfinished_games(site):
    alice = site.player()
    for _ in range(100):
        alice.play()
    assert refusal(alice.post("/game/open"), "100 unfinished") == 2001
    assert site.player("bob").open()["id"] == 1
    site.wait(3)
    assert alice.open()["id"] == 101


@pytest.mark.parametrize(
    ("rows", "code", "cause"),
    [
        (["$A &3 *5", *ROWS[1:]], 2002, "$A"),
        (["BJ &3 *5", *ROWS[1:]], 2002, "BJ"),
        (["$2 $2 *5", *ROWS[1:]], 2002, "$2"),
        (["$K &3 *5", *ROWS[1:]], 2002, "$K"),
        ([ROWS[0], ROWS[2], ROWS[1]], 2003, "the middle (full house"),
        (["$7 &7 *8", "$2 &3 *5 #9 *J", ROWS[2]], 2003, "the front (pair"),
        (["$1 &3 *5", *ROWS[1:]], 2005, "$1"),
        (["$2 &3", "*5 " + ROWS[1], ROWS[2]], 2005, "got 2, 6, 5"),
        (ROWS[::-1], 2005, "got 5, 5, 3"),
        (ROWS[:2], 2005, "got 3, 5"),
        ([HAND], 2005, "special hand"),
        ([*ROWS, ""], 2005, "got 4"),
        ([], 2005, "no rows"),
        ([ROWS[0], ROWS[1], [1, 2]], 2005, "each row"),
        ({"front": ROWS[0]}, 2005, "got an object"),
        (["$2 " * 9000, "", ""], 2005, "4096 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refused_submission_changes_nothing_and_can_be_corrected(site, rows, code, cause):
    alice = site.player()
    game = alice.open_holding(HAND)
    before = site.dump()
    assert refusal(alice.submit(game, rows), cause) == code
    assert site.dump() == before
    assert alice.submit(game, ROWS).data == SUCCESS


def test_only_the_accepted_submission_may_be_sent_again(site):
    alice = site.player()
    game = alice.open_holding(HAND)
    data(alice.submit(game, ROWS))
    before = site.dump()
    assert alice.submit(game, ["5c 3h 2s", *ROWS[1:]]).data == SUCCESS
    for other in (["$2 &3 *8", "$7 &7 *5 #9 *J", ROWS[2]], ["junk"]):
        assert refusal(alice.submit(game, other), "already submitted") == 2004
    assert site.dump() == before


def test_only_a_seated_player_may_submit(site):
    game = site.player().open()
    bob = site.player("bob")
    assert refusal(bob.submit(game)) == refusal(bob.submit(game | {"id": 99})) == 2004


@pytest.mark.parametrize("cuts", [(), (3, 8), (5, 10), (5, 8), (13, 13)])
def test_a_special_hand_is_legal_however_it_is_cut(site, cuts):
    alice = site.player()
    game, cards = alice.open_holding(DRAGON), DRAGON.split()
    rows = [" ".join(cards[a:b]) for a, b in zip((0, *cuts), (*cuts, 13), strict=True)]
    assert refusal(alice.submit(game, [" ".join(cards[:n]) for n in (1, 2, 3)])) == 2005
    assert alice.submit(game, rows).data == alice.submit(game, DRAGON).data == SUCCESS
    site.wait(3)
    assert data(alice.get("/history"))[0]["card"] == [DRAGON]


def test_a_seed_repeats_the_deals_and_no_seed_does_not(make_site):
    def deals(seed):
        player = make_site(seed=seed, bot_fill=0).player()
        return [player.open()["card"] for _ in range(2)]

    first = deals(0)
    assert first == deals(0) != deals(1)
    assert first[0] != first[1]
    assert deals(None) != deals(None)
