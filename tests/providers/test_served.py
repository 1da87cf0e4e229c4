"""The providers through `paizhuo serve --sign-in`."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx
import pytest

from tests.live import PAIZHUO, serving
from tests.providers.standins import HANG, SECRET, standing_in
from tests.support import cluster_programs

pytestmark = pytest.mark.xdist_group("providers")
NAMES = ["apple", "google", "club", "unity", "wechat", "wechat-web", "wechat-game"]
TRADE = "/wechat/sns/oauth2/access_token"
_users = count()


class Api:
    def __init__(self, http, world, url):
        self.http, self.world, self.url = http, world, url

    def ask(self, method, path, session=None, **fields):
        """The answer, or an error's status and code."""
        headers = {"Authorization": f"Bearer {session['token']}"} if session else {}
        reply = self.http.request(
            method, f"{self.url}/v1{path}", json=fields or None, headers=headers
        )
        return reply.json() if reply.is_success else (reply.status_code, reply.json()["code"])

    def guest(self):
        return self.ask("POST", "/guests")

    def sign_in(self, name, user, **fields):
        return self.ask("POST", f"/sessions/{name}", **self.world.proof(name, user) | fields)

    def link(self, session, name, user):
        return self.ask("PUT", f"/me/identities/{name}", session, **self.world.proof(name, user))

    def unlink(self, session, name):
        return self.ask("DELETE", f"/me/identities/{name}", session)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    with (
        standing_in(folder) as world,
        serving(folder, "--sign-in", world.file) as server,
        httpx.Client(timeout=60) as http,
    ):
        api = Api(http, world, server.url.rstrip("/"))
        api.log = server.log
        yield api
        assert SECRET not in server.log.read_text()


@pytest.fixture
def api(running):
    yield running
    running.world.faults.clear()


@pytest.fixture
def user():
    return f"user{next(_users)}"


def test_the_list(api):
    listed = api.ask("GET", "/providers")["providers"]
    assert [each["name"] for each in listed] == NAMES
    assert [each["kind"] for each in listed[1:5]] == ["google", "oidc", "unity", "wechat"]
    assert listed[1]["authorize_url"].startswith(f"{api.world.url}/google/authorize?client_id=")
    assert api.ask("POST", "/sessions/steam", proof="p") == (404, "unknown_provider")


@pytest.mark.parametrize("name", NAMES)
def test_a_player_is_made_once(api, user, name):
    assert api.sign_in(name, user, create=False) == (404, "no_player")
    first, again = api.sign_in(name, user), api.sign_in(name, user, create=False)
    assert (first["created"], again["created"], again["user_id"]) == (True, False, first["user_id"])
    me = api.ask("GET", "/me", again)
    assert (me["identities"], me["guest"]) == ([name], False)
    assert api.sign_in(name, f"{user}b")["user_id"] != first["user_id"]


def test_one_sub_at_two_issuers_is_two_players(api, user):
    assert api.sign_in("google", user)["user_id"] != api.sign_in("club", user)["user_id"]


def test_the_longest_subject_and_a_large_token(api):
    proof = api.world.token("club", "牌" * 255, groups=["a group"] * 700)
    first, again = (api.ask("POST", "/sessions/club", proof=proof) for _ in range(2))
    assert first["user_id"] == again["user_id"]


def test_a_bad_proof_neither_signs_in_nor_links(api, user):
    guest, proof = api.guest(), api.world.token("google", user, nonce="n")
    assert api.ask("POST", "/sessions/google", proof=proof, nonce="m") == (401, "bad_proof")
    assert api.ask("PUT", "/me/identities/google", guest, proof=proof) == (401, "bad_proof")
    assert api.ask("PUT", "/me/identities/google", guest, proof=proof, nonce="n")["identities"]


def test_linking_keeps_the_player_and_takes_nobody_elses(api, user):
    guest, stranger = api.guest(), api.guest()
    for _ in range(2):
        me = api.link(guest, "google", user)
        assert (me["user_id"], me["identities"], me["guest"]) == (
            guest["user_id"],
            ["google"],
            False,
        )
    assert api.sign_in("google", user)["user_id"] == guest["user_id"]
    assert api.link(stranger, "google", user) == (409, "identity_taken")
    assert api.link(guest, "google", f"{user}b") == (409, "identity_taken")


def test_unlinking_frees_an_identity_but_never_the_last(api, user):
    session = api.sign_in("google", user)
    assert api.unlink(session, "google") == (409, "last_identity")
    api.link(session, "unity", user)
    assert api.unlink(session, "google")["identities"] == ["unity"]
    assert api.sign_in("google", user, create=False) == (404, "no_player")
    assert api.link(api.guest(), "google", user)["identities"] == ["google"]


def test_a_union_id_joins_apps_also_when_it_comes_late(api, user):
    def without_union(name):
        return api.sign_in(name, user, proof=api.world.wechat_code(name, user, union=False))

    player = without_union("wechat")["user_id"]
    assert api.sign_in("wechat", user)["user_id"] == player
    assert api.sign_in("wechat-game", user)["user_id"] == player
    assert without_union("wechat-game")["user_id"] == player
    assert api.link(api.guest(), "wechat-web", user) == (409, "identity_taken")


def test_players_made_before_a_union_id_came_both_stay(api, user):
    players = {
        name: api.sign_in(name, user, proof=api.world.wechat_code(name, user, union=False))
        for name in ("wechat", "wechat-game")
    }
    for name, session in 2 * list(players.items()):
        assert api.sign_in(name, user)["user_id"] == session["user_id"]


def test_unlinking_wechat_leaves_no_way_in_by_the_union_id(api, user):
    session = api.sign_in("wechat", user)
    api.link(session, "google", user)
    assert api.unlink(session, "wechat")["identities"] == ["google"]
    for name in ("wechat", "wechat-game"):
        assert api.sign_in(name, user, create=False) == (404, "no_player")


def test_deleting_revokes_though_a_later_sign_in_had_no_code(api, user):
    api.sign_in("apple", user)
    session = api.sign_in("apple", user, code="")
    assert user not in api.world.revoked
    assert "org.example.cards" not in str(api.ask("GET", "/me/export", session))
    assert api.ask("DELETE", "/me", session) == {}
    assert user in api.world.revoked
    assert api.sign_in("apple", user, create=False) == (404, "no_player")


def test_unlinking_revokes_unless_it_is_refused(api, user):
    session = api.guest()
    api.link(session, "apple", user)
    assert api.unlink(session, "apple") == (409, "last_identity")
    assert user not in api.world.revoked
    api.link(session, "google", user)
    assert api.unlink(session, "apple")["identities"] == ["google"]
    assert user in api.world.revoked


def test_apple_being_down_stops_no_deletion(api, user):
    session = api.sign_in("apple", user)
    api.world.faults["/apple/revoke"] = 503, b""
    assert api.ask("DELETE", "/me", session) == {}
    assert api.ask("GET", "/me", session) == (401, "bad_token")


def test_an_outage_asks_for_a_retry_and_stalls_nothing(api, user):
    api.world.faults[TRADE] = 200, {"errcode": 40125}
    reply = api.http.post(f"{api.url}/v1/sessions/wechat", json={"proof": "c"})
    assert (reply.status_code, reply.json()["code"]) == (503, "provider_down")
    assert reply.headers["Retry-After"] == "5"
    api.world.faults[TRADE] = HANG
    with ThreadPoolExecutor() as pool:
        hung = pool.submit(api.sign_in, "wechat", user)
        assert api.sign_in("wechat-game", user)["created"]
        api.world.released.set()
        assert not hung.result()["created"]


def test_a_wrong_file_stops_the_start(tmp_path):
    (tmp_path / "a.toml").write_text("[unity]\n")
    command = [*PAIZHUO, "serve", "--port=0", "--sign-in=a.toml"]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert ended.returncode
    assert "a.toml: in [unity], project_id is missing" in ended.stderr
    assert "Traceback" not in ended.stderr


def test_two_nodes_make_one_player_and_either_revokes(world):
    cluster_programs("initdb", "redis-server", "nginx")
    from tests.cluster.stack import stack

    with (
        stack("--sign-in", world.file) as cluster,
        httpx.Client(timeout=60) as http,
        ThreadPoolExecutor(6) as pool,
    ):
        one, other = (Api(http, world, node.url) for node in cluster.nodes)
        doors = [(api, name) for api in (one, other) for name in NAMES[4:]]
        for user in map(str, range(10)):
            sessions = list(pool.map(lambda door, user=user: door[0].sign_in(door[1], user), doors))
            assert [each for each in sessions if isinstance(each, tuple)] == []
            assert len({each["user_id"] for each in sessions}) == 1
            assert sum(each["created"] for each in sessions) == 1
        one.link(sessions[0], "apple", "bob")
        assert other.ask("DELETE", "/me", sessions[1]) == {}
        assert world.revoked == ["bob"]
        assert one.sign_in("wechat", user, create=False) == (404, "no_player")
