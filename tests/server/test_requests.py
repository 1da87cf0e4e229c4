"""What real clients send, and what broken ones do."""

import json
import logging
from urllib.parse import quote, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paizhuo import format_cards
from paizhuo.server.fuzhou import statements
from tests.server.harness import best_rows, data, logged, refusal

BOM = b"\xef\xbb\xbf"
LOGIN = {"username": "王小明", "password": "p&w=1 %"}
LOGIN_JSON = json.dumps(LOGIN, ensure_ascii=False).encode()
MULTIPART = (
    "".join(
        f'\r\n--xYz\r\nContent-Type: text/plain; charset="utf-8"\r\n'
        f'Content-disposition: form-data; name="{name}"\r\n\r\n{value}'
        for name, value in LOGIN.items()
    )
    + "\r\n--xYz--\r\n"
)


@pytest.mark.parametrize(
    "content_type",
    [
        None,
        "application/json;charset=utf-8",
        "aplication/json",
        "application/x-www-form-urlencoded",
    ],
)
@pytest.mark.parametrize(
    "body",
    [
        LOGIN_JSON,
        BOM + LOGIN_JSON,
        json.dumps(LOGIN | {"remember": [True]}, indent=2),
        urlencode(LOGIN),
        quote(LOGIN_JSON).lower(),
        quote(BOM + LOGIN_JSON),
        MULTIPART,
    ],
    ids=["json", "bom", "unknown field", "form", "escaped json", "escaped bom", "multipart"],
)
def test_a_body_is_read_for_what_it_is(site, body, content_type):
    user_id = data(site.http.post("/auth/register", data=body, content_type=content_type))[
        "user_id"
    ]
    assert data(site.http.post("/auth/login", json=LOGIN))["user_id"] == user_id


@pytest.mark.parametrize("body", [b"", b"{}", BOM, BOM + b"{}", b"null", b" \r\n"])
def test_open_needs_no_body(site, body):
    assert data(site.player().post("/game/open", data=body))["id"] == 1


@pytest.mark.parametrize(
    "encode",
    [
        lambda rows: json.dumps({"id": "1", "card": rows}),
        lambda rows: json.dumps({"id": 1.0, "card": [f"  {r.replace(' ', '   ')} " for r in rows]}),
        lambda rows: json.dumps({"id": 1, "card": [format_cards(r, "symbol") for r in rows]}),
        lambda rows: urlencode({"id": 1, "card": rows}, doseq=True),
        lambda rows: urlencode({"id": 1, "card[]": rows}, doseq=True),
        lambda rows: urlencode({"id": 1, "card": json.dumps(rows)}),
    ],
    ids=["id as text", "spaces", "symbols", "form", "form list", "json in a form"],
)
def test_forms_of_a_submission(site, encode):
    alice = site.player()
    rows = best_rows(alice.open()["card"])
    data(alice.post("/game/submit", data=encode(rows)))
    assert data(alice.get("/history"))[0]["card"] == rows


@pytest.mark.parametrize("form", ['"{}"', "{};charset=utf-8", '"{}"; charset=utf-8'])
def test_forms_of_a_token(site, form):
    alice = site.player()
    headers = {"X-Auth-Token": form.format(alice.token)}
    assert data(site.http.get("/auth/validate", headers=headers)) == {"user_id": alice.id}
    data(site.http.post("/auth/logout", headers=headers))
    assert refusal(alice.get("/history")) == 1004


@pytest.mark.parametrize("token", ["", "stale"])
def test_a_bad_token_is_ignored_when_signing_in(site, token):
    for path in ("/auth/register", "/auth/login"):
        assert data(site.http.post(path, json=LOGIN, headers={"X-Auth-Token": token}))["user_id"]


PAGE = '{"player_id":6,"limit":"1","page":1}'


@pytest.mark.parametrize(
    ("method", "query", "body", "expected"),
    [
        ("GET", "player_id=6&limit=1&page=1", "", [2]),
        ("GET", "", PAGE, [2]),
        ("GET", "", "player_id=6&limit=1&page=1", [2]),
        ("GET", PAGE, "", [2]),
        ("GET", quote(PAGE), "", [2]),
        ("GET", PAGE.replace('"', "%22") + "&_=1571722210", "", [2]),
        ("GET", "", json.dumps(PAGE), [2]),
        ("GET", quote(PAGE) + "=", "", [2]),
        ("GET", "params=" + quote(PAGE), "", [2]),
        ("GET", "page=1", '{"limit":1}', [2]),
        ("POST", "", PAGE, [2]),
        ("GET", "", "", [3, 2, 1]),
        ("GET", "", "JsonData object", [3, 2, 1]),
        ("GET", "player_id=&limit=&page=", BOM, [3, 2, 1]),
    ],
)
def test_forms_of_history_parameters(site, method, query, body, expected):
    alice = site.player()
    for _ in range(3):
        alice.open()
    games = data(alice.request(method, "/history", query_string=query, data=body))
    assert [game["id"] for game in games] == expected


def test_a_trailing_slash_is_the_same_route(site):
    assert data(site.player().post("/game/open/"))["id"] == 1


def test_cors(site):
    origin = {"Origin": "http://localhost:3000"}
    for path in ("/game/submit", "/history/1", "/auth/validate"):
        asking = {
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "content-type,x-auth-token",
        }
        preflight = site.http.options(path, headers=origin | asking)
        assert preflight.status_code == 200
        assert preflight.headers["Access-Control-Allow-Origin"] == "*"
        assert preflight.headers["Access-Control-Allow-Headers"] == "content-type, x-auth-token"
        assert "POST" in preflight.headers["Access-Control-Allow-Methods"]
    for path in ("/rank", "/rank/rank.json", "/history", "/game/open", "/nowhere"):
        assert site.http.get(path, headers=origin).headers["Access-Control-Allow-Origin"] == "*"


def named(name):
    return json.dumps(LOGIN | {"username": name})


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("", "username is missing"),
        ('{"username":"a"}', "password is missing"),
        ('{"username":"a",', "bad JSON"),
        ("{'username':'a'}", "bad JSON"),
        ("[]", "must be an object"),
        ('{"a":' * 10_000, "nested too deeply"),
        ("[" * 60_000, "nested too deeply"),
        ('{"username":1e999}', "out of range"),
        ('{"username":' + "9" * 5000 + "}", "out of range"),
        (b'{"username":"\xff"}', "UTF-8"),
        ("username=%ff&password=a", "UTF-8"),
        ("a=1&" * 200, "over 100 fields"),
        ("--x\r\nnonsense", "form is broken"),
        (named("\ud800"), "bad JSON"),
        (named(7), "username must be a string, got a number"),
        (named(["a"]), "got an array"),
        (named(""), "1 to 64 characters"),
        (named("名" * 65), "got 65"),
        (named("   "), "blank"),
        (named("\u3164"), "blank"),
        ("--x\r\nContent-Disposition: form-data\r\n\r\nabc\r\n--x--", "form is broken"),
        (MULTIPART.encode("gbk"), "UTF-8"),
        (named("a\nb"), "U+000A"),
        (named("a\x00"), "U+0000"),
        (named("a\u202eb"), "U+202E"),
        (json.dumps(LOGIN | {"password": "x" * 257}), "1 to 256"),
    ],
    ids=lambda value: ascii(value)[:25],
)
def test_bad_bodies_name_the_cause_and_change_nothing(site, body, cause):
    before = site.dump()
    for path in ("/auth/register", "/auth/login", "/Register"):
        assert refusal(site.http.post(path, data=body), cause) == 2005
    assert site.dump() == before


@pytest.mark.parametrize("game_id", [True, 1.5, "one", "１", -1, 2**31, 10**100, [1], None])
def test_bad_ids(site, game_id):
    alice = site.player()
    game = alice.open()
    assert refusal(alice.submit(game | {"id": game_id}), "id ") == 2005


def test_a_broken_open_starts_no_game(site):
    alice = site.player()
    assert refusal(alice.post("/game/open", data="{")) == 2005
    assert data(alice.get("/history")) == []


def test_unknown_routes_and_methods_get_json(site):
    missing = site.http.get("/nowhere")
    assert (missing.status_code, missing.json["status"]) == (404, 5000)
    assert refusal(site.http.get("/game/open"), "takes POST") == 5000


def test_a_bug_is_logged_and_not_shown(site, monkeypatch, caplog):
    monkeypatch.setattr(statements, "ranking", lambda *_: 1 / 0)
    response = site.http.get("/rank/rank.json")
    assert refusal(response) == 5000
    assert "ZeroDivision" in logged(caplog)
    assert "ZeroDivision" not in response.text


def test_the_log_holds_no_secret_and_no_forged_line(site, caplog):
    caplog.set_level(logging.INFO)
    alice = site.player()
    alice.submit(alice.open(), ["BJ $2 $3", "$4 $5 $6 $7 $8", "&4 &5 &6 &7 &8"])
    alice.get("/x%0AERROR forged?password=hunter2")
    assert len(logged(caplog).splitlines()) == 2
    for secret in (alice.token, "hunter2", "BJ"):
        assert secret not in logged(caplog)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=5
)
FIELDS = ["username", "password", "student_number", "id", "card", "player_id", "limit", "page"]
PATHS = ["/auth/register2", "/auth/bind", "/game/submit", "/history", "/history/{id}"]


@given(
    body=st.dictionaries(st.sampled_from(FIELDS), json_values).map(json.dumps)
    | st.binary()
    | st.text().map(lambda text: f"--b\r\n{text}\r\n\r\nvalue\r\n--b--")
)
def test_no_body_is_an_internal_error(site, body):
    alice = site.player()
    for path in PATHS:
        assert alice.post(path, data=body).json["status"] != 5000
