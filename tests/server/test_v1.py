import subprocess
import sys
from pathlib import Path

import pytest

from paizhuo.client import guest
from tests.live import serving
from tests.server.harness import on_both_databases
from tests.server.visitor import Visitor, check_unity_can_read, matched, play_out, seated

ADA = {"name": "ada", "password": "secret"}


def get(site, path, token=""):
    response = site.http.get(path, headers={"Authorization": f"Bearer {token}"})
    assert response.status_code == 200, response.text
    check_unity_can_read(response.json)
    return response.json


def test_accounts_and_tokens_are_shared_with_the_fuzhou_api(site):
    session = site.http.post("/v1/users", json=ADA).json
    headers = {"X-Auth-Token": session["token"]}
    assert site.http.post("/game/open", headers=headers).json["status"] == 0
    assert get(site, "/v1/me", site.player("ada").token) == {
        "user_id": session["user_id"],
        "name": "ada",
        "coins": 1000,
        "ratings": [{"game": "doudizhu", "rating": 1500}, {"game": "thirteen", "rating": 1500}],
        "room": "",
        "guest": False,
        "has_password": True,
        "identities": [],
        "matches": 0,
        "reliefs_left": 0,
    }
    assert site.http.post("/v1/sessions", json=ADA).json["user_id"] == session["user_id"]
    assert site.http.post("/v1/users", json=ADA).status_code == 409
    assert [site.http.delete("/v1/sessions", headers=headers).status_code for _ in range(2)] == [
        200,
        401,
    ]


def test_a_guest_needs_no_form(site):
    session = site.http.post("/v1/guests").json
    assert list(session) == ["user_id", "token"]
    assert get(site, "/v1/me", session["token"])["name"].startswith("guest-")


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("GET", "/v1/me", None, 401, "bad_token"),
        ("POST", "/v1/sessions", ADA, 401, "bad_login"),
        ("POST", "/v1/users", {"name": "a"}, 400, "malformed"),
        ("POST", "/v1/users", ADA | {"name": "a\tb"}, 400, "malformed"),
        ("GET", "/v1/rooms?limit=0", None, 400, "malformed"),
        ("GET", "/v1/leaderboards/go", None, 404, "unknown_game"),
        ("GET", "/v1/matches/1", None, 404, "no_result"),
        ("GET", "/v1/nowhere", None, 404, "no_route"),
        ("GET", "/v1/guests", None, 405, "wrong_method"),
        ("GET", "/v1/ws", None, 400, "malformed"),
        ("POST", "/v1/thirteen/arrange", {"hand": "As"}, 422, "bad_cards"),
        ("POST", "/v1/thirteen/judge", {"rows": ["As", "As", ""]}, 422, "bad_cards"),
        ("POST", "/v1/thirteen/judge", {"rows": ["As Ks Qs Js", "", ""]}, 422, "bad_cards"),
        ("POST", "/v1/thirteen/judge", {"rows": ["BJ", "", ""]}, 422, "bad_cards"),
        ("POST", "/v1/doudizhu/moves", {"hand": "5", "last": "34"}, 422, "bad_cards"),
    ],
)
def test_errors(site, method, path, body, status, code):
    response = site.http.open(path, method=method, json=body)
    assert (response.status_code, response.json["code"]) == (status, code)
    assert list(response.json) == ["code", "message", "reason", "values"]


def test_games_and_rooms(site):
    thirteen = get(site, "/v1/games")["games"][1]
    assert (thirteen["name"], thirteen["seats"]) == ("thirteen", 4)
    seats = next(option for option in thirteen["options"] if option["name"] == "seats")
    assert (seats["default"], seats["lowest"], seats["kind"]) == (4, 2, "number")
    seated(site)
    *playing, waiting = matched(site, count=4)
    listed = [
        (room["code"], room["phase"], len(room["players"]))
        for room in get(site, "/v1/rooms")["rooms"]
    ]
    assert listed == [
        (waiting.state["code"], "waiting", 1),
        (playing[0].state["code"], "playing", 3),
    ]
    assert get(site, "/healthz") == {"status": "ok", "database": "ok", "redis": "unused"}


@on_both_databases
def test_leaderboards(site):
    players = [Visitor(site) for _ in range(7)]
    for player, rating in zip(players, (1600, 1550, 1500, 1500, 1500, 1400), strict=False):
        site.sql("INSERT INTO ratings VALUES (?, 'doudizhu', ?)", player.id, rating)
    top = get(site, "/v1/leaderboards/doudizhu")["places"]
    assert [(p["rank"], p["value"]) for p in top] == list(
        zip((1, 2, 3, 3, 3, 6), (1600, 1550, 1500, 1500, 1500, 1400), strict=True)
    )
    for player in players[:6]:
        at = [place["user_id"] for place in top].index(player.id)
        around = get(site, "/v1/leaderboards/doudizhu/me?limit=3", player.token)["places"]
        assert around == top[max(0, at - 1) : at + 2]
    assert get(site, "/v1/leaderboards/doudizhu/me", players[6].token)["places"] == []
    assert get(site, "/v1/leaderboards/thirteen")["places"] == []
    assert len(get(site, "/v1/leaderboards/coins/me", players[6].token)["places"]) == 7


@on_both_databases
def test_own_matches_and_replays_show_only_what_is_finished(site):
    players = seated(site)
    assert site.http.get("/v1/matches/1").status_code == 404
    results = []
    for _ in range(2):
        results.append(play_out(site, players))
        for player in players:
            player.ok("ready")
    token = players[0].token
    assert [match["match"] for match in get(site, "/v1/matches", token)["matches"]] == [2, 1]
    (older,) = get(site, "/v1/matches?before=2", token)["matches"]
    assert [seat["coins"] for seat in older["seats"]] == [s["coins"] for s in results[0]["seats"]]

    frames = get(site, "/v1/matches/1")["frames"]
    dealt = next(state for state in players[0].pushes("state") if state["view"])
    assert frames[0]["hands"][0] == dealt["view"]["hand"]
    assert frames[-1]["hands"] == players[0].pushes("reveal")[0]["hands"]


def test_the_evaluator(site):
    hand = "As Ah Kd Kc 9s 9h 9d 7c 6c 5h 4s 3d 2c"
    reply = site.http.post("/v1/thirteen/arrange", json={"hand": hand, "count": 2}).json
    check_unity_can_read(reply)
    assert [split["rows"][0] for split in reply["splits"]] == ["$A &A *2", "$A &A #K"]
    assert reply["splits"][0]["categories"] == ["pair", "straight", "full_house"]
    assert site.http.post("/v1/doudizhu/moves", json={"hand": "3KK", "last": "55"}).json == {
        "moves": [
            {"move": "KK", "kind": "pair", "reading": "pair K", "stands_for": "", "bomb": ""},
            {"move": "pass", "kind": "pass", "reading": "", "stands_for": "", "bomb": ""},
        ],
        "hand": "3KK",
        "last": "55",
    }
    read = site.http.post("/v1/doudizhu/moves", json={"hand": "22BJRJ", "last": "不要"}).json
    assert (read["hand"], read["last"]) == ("JJ22BR", "")


@pytest.mark.parametrize(
    ("split", "categories", "special", "foul"),
    [
        ("As Ah 2c | 7c 6c |", ["pair", "", ""], "", ""),
        ("As Ah 2c | 7c 6c 5h 4s 3d | 9s 9h 9d Kd Kc", ["pair", "straight", "full_house"], "", ""),
        (
            "As Ah 2c | 9s 9h 9d Kd Kc | 7c 6c 5h 4s 3d",
            ["pair", "full_house", "straight"],
            "",
            "rows out of order: the middle (full house, 9-9-9-K-K) beats the back",
        ),
        (
            "As Kh Qc | Js Th 9d 8d 7c | 6c 5h 4s 3d 2c",
            ["high_card", "straight", "straight"],
            "dragon",
            "",
        ),
    ],
)
def test_judging_rows(site, split, categories, special, foul):
    verdict = site.http.post("/v1/thirteen/judge", json={"rows": split.split("|")}).json
    assert (verdict["categories"], verdict["special"]) == (categories, special)
    assert verdict["foul"].startswith(foul)
    assert bool(verdict["foul"]) == bool(foul)


def test_schemathesis_finds_nothing_against_the_openapi_document(tmp_path):
    with serving(tmp_path) as server:
        result = subprocess.run(
            [
                *(
                    Path(sys.executable).with_name("schemathesis"),
                    "run",
                    f"{server.url}/v1/openapi.json",
                ),
                *("--header", f"Authorization: Bearer {guest(server.url).token}"),
                *("--exclude-operation-id", "sign_out"),  # it would end the token
                *("--max-examples", "15", "--seed", "1", "--generation-database", "none"),
                # A schema cannot say that a name has no control character, or that cards are real.
                *("--exclude-checks", "positive_data_acceptance"),
                *("--phases", "examples,coverage,fuzzing"),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    assert result.returncode == 0, result.stdout[-6000:]


@pytest.mark.parametrize(
    ("routes", "limit", "path"),
    [
        ("v1", "REPLAYS", "/v1/matches/1"),
        ("v1", "MAPS", "/v1/maps?width=3&height=3&obstacles=1"),
        ("v1", "RANKS", "/v1/leaderboards/coins/me"),
        ("fuzhou", "RANK_LISTS", "/rank/rank.json"),
        ("fuzhou", "LONG_HISTORIES", "/history?limit=1000"),
    ],
)
def test_a_costly_route_has_a_limit_for_each_address(make_site, monkeypatch, routes, limit, path):
    monkeypatch.setattr(f"paizhuo.server.{routes}.routes.{limit}_PER_ADDRESS", "2 per minute")
    player = make_site().player()
    answers = [player.get(path, environ_base={"REMOTE_ADDR": f"10.0.0.{n}"}) for n in (1, 1, 1, 2)]
    assert ["Retry-After" in answer.headers for answer in answers] == [False, False, True, False]
    assert "too many" in answers[2].text
