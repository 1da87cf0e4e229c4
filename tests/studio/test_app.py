"""Making an App, and serving it from the command line."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from paizhuo.cli import main
from paizhuo.client import Account, RequestError, guest
from paizhuo.server import App, Tier
from paizhuo.server.errors import StartupError
from paizhuo.server.testing import serving
from tests.server.harness import logged
from tests.server.visitor import Visitor, call, play_out, seated
from tests.studio.tools import SHOP, rpc, saved
from tests.support import ROOT

HEAD = "from paizhuo.server import App\napp = App()\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    yield (tmp_path / "backend.py").write_text
    sys.modules.pop("backend", None)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"starting_coins": "5000"}, "starting_coins must be an int"),
        ({"fine_coins": -1}, "fine_coins must be an int from 0"),
        ({"public_replays": "no"}, "True or False"),
        ({"call_seconds": 0}, "call_seconds"),
        ({"tiers": [("low", 1)]}, "must look like Tier"),
        ({"tiers": [Tier("low", 1.5)]}, "whole numbers"),
        ({"tiers": [Tier("low", 1, 9, 8)]}, "a maximum from its minimum"),
        ({"tiers": [Tier("low", 1)] * 2}, "two tiers"),
        ({"games": "mine:Game"}, "takes a list"),
        ({"sign_in": ["google"]}, "a file's path, or a dict"),
    ],
)
def test_a_bad_setting_is_named(settings, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        App(**settings)


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        (HEAD, "nowhere:app", "no module nowhere"),
        (HEAD, "backend:ap", "backend.py has no paizhuo.server.App named ap"),
        (HEAD, "src/backend.py", "must look like studio:app"),
        ("import nowhere", "backend", 'backend.py", line 1'),
        ("def f(:", "backend.py", "SyntaxError"),
        (HEAD + "@app.rpc\nasync def f(player): pass", "backend", "no async"),
        (HEAD + "@app.rpc\ndef f(): pass", "backend", "(player) or (player, body)"),
        (HEAD + "@app.rpc\ndef f(p): pass\napp.rpc(f)", "backend", "two functions named f"),
        (
            HEAD + "@app.rpc\ndef f(p, body: int): pass",
            "backend",
            "function f: <class 'int'> is no",
        ),
        (HEAD + "@app.rpc\ndef f(p) -> 'Gone': pass", "backend", "'Gone' is not defined"),
        (HEAD + "@app.rpc\ndef f(p) -> dict[str, App]: pass", "backend", "function f"),
        (HEAD + "@app.before\ndef f(p, r): pass", "backend", "one of 'sign_in', 'join', 'chat'"),
        (HEAD + "@app.after('match')\ndef f(p): pass", "backend", "(player, event)"),
    ],
    ids=range(13),
)
def test_an_app_that_cannot_be_served_says_why(write, source, name, cause):
    write(source)
    result = CliRunner().invoke(main, ["serve", "--app", name])
    assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr
    assert "importlib" not in result.stderr


def test_an_app_holds_providers_and_games(write, make_site):
    wechat = {"wechat": {"client": "mini-game", "app_id": "wx1", "secret": "s"}}
    write(HEAD.replace("()", f"(sign_in={wechat}, games=['examples.high_card:HighCard'])"))
    site = make_site(app="backend")
    assert call(site, "", "GET", "providers")["providers"][0]["kind"] == "wechat"
    assert call(site, "", "GET", "games")["games"][-1]["name"] == "high_card"


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "example.org"])
def test_dev_stays_on_loopback(host):
    result = CliRunner().invoke(main, ["serve", "--dev", f"--host={host}"])
    assert (result.exit_code, "--allow-remote" in result.stderr) == (2, True)


def test_a_flag_overrides_the_app_and_the_python_client_has_every_call(gates, monkeypatch):
    monkeypatch.setenv("PAIZHUO_REDIS", "which a test must not reach")
    with serving(SHOP, "--starting-coins=1") as url:
        account, other = Account(url, guest(url).token), guest(url).user_id
        assert account.rpc("daily_bonus", {"day": "monday"})["coins"] == 101
        assert account.put_save("a.b", [1], 0) == account.get_save("a.b")
        assert account.saves() == [{"key": "a.b", "version": 1, "size": 3}]
        with pytest.raises(RequestError, match="cannot be a part of a URL"):
            account.delete_save("..", 1)
        account.delete_save("a.b", 1)
        account.block(other)
        assert [each["user_id"] for each in account.blocks()] == [other]
        account.unblock(other)
        account.report(other, "rude")
        export = account.export()
        assert (export["saves"], export["blocks"], export["reports"][0]["reason"]) == (
            [],
            [],
            "rude",
        )


def test_importing_app_loads_no_server():
    code = "import sys; from paizhuo.server import App; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"flask", "gevent", "sqlalchemy"} & set(loaded)


def test_the_manuals_app_works(write, make_site):
    page = (ROOT / "docs" / "studio.md").read_text(encoding="utf-8")
    write(page.partition("```python\n")[2].partition("```")[0])
    site = make_site(app="backend", call_seconds=60)
    loser, winner = seated(site, "thirteen", 2, options={"seats": 2})
    assert [rpc(winner, "buy", item="red_back") for _ in range(2)] == [{"coins": 4700}] * 2
    assert saved(winner, "server.owned") == ["red_back"]
    loser.ok("act", turn=loser.state["turn"], action="forfeit")
    play_out(site, [winner])
    site.wait(0.2)
    assert [len(player.pushes("message")) for player in (loser, winner)] == [0, 1]


STYLES = """
from __future__ import annotations
import functools
from dataclasses import dataclass
from typing import TYPE_CHECKING
from paizhuo.server import App, Refused
if TYPE_CHECKING:
    from paizhuo.server import Player

app = App(call_seconds=60)

@dataclass
class Order:
    item: str

def with_shop(function):
    return functools.wraps(function)(lambda player, body: function(player, body, "the shop"))

def plainly(function):
    return functools.wraps(function)(lambda *arguments: function(*arguments))

@app.rpc
@with_shop
def injected(player: Player, order: Order, shop) -> dict[str, str]:
    return {"got": f"{order.item} from {shop}"}

@app.rpc
@plainly
def defaulted(player, order: Order = Order("usual")):
    return order

@app.rpc
def optional(player, order: Order | None):
    return {"none": order is None}

@app.before("chat")
def forgets_to_raise(player, request):
    return Refused("rude")

@app.before("join")
@plainly
def returns_false(player, request):
    return False

@app.after("sign_up")
def meets_a_bot(player, event):
    player.other(1)

@app.after("sign_up")
def gives_up(player, event):
    raise Refused("not_now")

@app.after("sign_up")
def returns_what_it_likes(player, event):
    return False
"""


def test_functions_as_people_write_them_and_hooks_with_mistakes(write, make_site, caplog):
    write(STYLES)
    site = make_site(app="backend")
    player = Visitor(site)
    assert rpc(player, "injected", item="hat") == {"got": "hat from the shop"}
    assert rpc(player, "injected")["code"] == "malformed"
    assert [rpc(player, "defaulted", **b)["item"] for b in ({}, {"item": "a"})] == ["usual", "a"]
    assert [rpc(player, "optional", **b)["none"] for b in ({}, {"item": "a"})] == [True, False]

    assert player.error("chat", text="a") == player.error("match", game="thirteen") == "internal"
    site.wait(0.5)
    assert site.sql("SELECT hook FROM hook_runs") == [("after sign_up meets_a_bot",)]
    assert "player.other(1)" in logged(caplog)


def test_an_app_that_loads_only_once_is_not_served(write, make_site):
    write(HEAD + "open('once', 'x').close()\n@app.rpc\ndef f(player): pass")
    with pytest.raises(StartupError, match=r"(?s)imported again.*FileExistsError"):
        make_site(app="backend")


def test_an_apps_logging_leaves_the_servers_log_whole(write, capfd):
    own = "import logging.config as c; c.dictConfig({'version': 1}); c.logging.basicConfig()\n"
    write(own + HEAD + "@app.rpc\ndef broken(player): 1 / 0")
    with serving("backend") as url, pytest.raises(RequestError):
        Account(url, guest(url).token).rpc("broken")
    lines = map(json.loads, capfd.readouterr().err.splitlines())
    assert any("ZeroDivisionError" in line.get("traceback", "") for line in lines)
