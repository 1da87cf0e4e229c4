import json

import pytest

from tests.server.harness import START, best_rows, data, on_both_databases, refusal

pytestmark = [on_both_databases, pytest.mark.usefixtures("location")]


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def ids(response):
    return [game["id"] for game in data(response)]


def test_history_and_detail_byte_for_byte(site):
    players = [site.player(name) for name in ("张三", 'a"b\\', "<b>c</b>", "'; DROP TABLE users;")]
    site.wait(0.75)
    games = [player.play() for player in players]
    scores = [data(player.get("/history"))[0]["score"] for player in players]
    rows = [best_rows(game["card"]) for game in games]

    entry = {"id": 1, "card": rows[0], "score": scores[0], "timestamp": START}
    assert players[0].get("/history").data == compact({"status": 0, "data": [entry]})
    names = ("张三", 'a"b\\', "<b>c</b>", "'; DROP TABLE users;")
    detail = [
        {"player_id": player.id, "name": name, "score": score, "card": card}
        for player, name, score, card in zip(players, names, scores, rows, strict=True)
    ]
    expected = compact({"status": 0, "data": {"id": 1, "timestamp": START, "detail": detail}})
    onlooker = site.player("onlooker")
    for path in ("/history/1", "/history/{id}?id=1", "/history/%7Bid%7D?id=1"):
        assert onlooker.get(path).data == expected


def test_nobody_else_sees_a_hand_before_settlement(site):
    alice, bob = site.players(2)
    game = alice.open()
    bob.open()
    assert data(alice.get("/history"))[0]["card"] == [game["card"]]
    data(alice.submit(game))
    own = data(alice.get("/history"))[0]
    assert (own["card"], own["score"]) == (best_rows(game["card"]), 0)

    site.wait(3)  # bots sit down, but Bob is still awaited
    for user in site.totals().keys() - {bob.id}:
        assert data(bob.get(f"/history?player_id={user}")) == []
    assert refusal(bob.get("/history/1")) == 3001
    site.wait(57)
    assert ids(bob.get(f"/history?player_id={alice.id}")) == [1]


def test_a_forfeit_is_one_string(site):
    alice = site.player()
    game = alice.open()
    site.wait(60)
    assert data(alice.get("/history/1"))["detail"][0]["card"] == [game["card"]]


def test_pages(make_site):
    alice = make_site(bot_fill=0).player()
    for _ in range(1002):
        alice.play()
    assert ids(alice.get("/history")) == list(range(1002, 982, -1))
    assert ids(alice.get("/history?limit=3&page=1")) == [999, 998, 997]
    assert len(ids(alice.get("/history?limit=5000"))) == 1000
    assert ids(alice.get(f"/history?limit={10**30}&page=1")) == [2, 1]
    assert ids(alice.get("/history?limit=0")) == ids(alice.get("/history?page=2147483647")) == []


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("/history?player_id=999", 3002),
        ("/history/999", 3001),
        ("/history/-1", 3001),
        (f"/history/{10**40}", 3001),
        ("/history/seven", 2005),
        ("/history/{id}", 2005),
        ("/history?limit=-1", 2005),
        ("/history?page=first", 2005),
        (f"/history?page={10**40}", 2005),
        (f"/history?player_id={10**40}", 2005),
    ],
)
def test_refusals(site, path, code):
    assert refusal(site.player().get(path)) == code


@pytest.mark.parametrize("path", ["/rank", "/game/rank"])
def test_rank_redirects_to_an_absolute_address(site, path):
    response = site.http.get(path, headers={"Host": "cards.example:81"})
    assert response.status_code == 302
    assert response.headers["Location"] == "http://cards.example:81/rank/rank.json"
    assert response.json["status"] == 0


def test_the_rank_list_is_bare_best_first_and_never_under_five_rows(site):
    assert len(site.http.get("/rank/rank.json").json) == 5
    site.player("李四")
    site.sql("UPDATE users SET score = 9 WHERE name = '李四'")
    response = site.http.get("/rank/rank.json")
    assert response.data.startswith(
        '[{"player_id":6,"score":9,"name":"李四"},{"player_id":1,"score":0,'.encode()
    )
    assert response.data.endswith(b"}]")
    assert response.content_type == "application/json;charset=UTF-8"
