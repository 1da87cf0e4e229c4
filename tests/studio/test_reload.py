"""`paizhuo serve --dev` follows the studio's files."""

import os
import re
import shutil
import signal

import httpx
import pytest

from paizhuo.client import Account, Client, RequestError, guest
from tests.live import PAIZHUO
from tests.studio.developing import terminal
from tests.support import ROOT

pytestmark = pytest.mark.xdist_group("reload")  # they share a server

APP = """
from high_card import HighCard
from paizhuo.server import App
from shop.prices import PRICE

app = App(games=[HighCard], word_list="lists/words.txt")

@app.rpc
def price(player):
    return {"price": PRICE}
"""
DEV = [*PAIZHUO, "serve", "--dev", "--app=studio:app", "--bot-seconds=0"]


def write_project(folder):
    for name, text in {
        "studio.py": APP,
        "shop/prices.py": "PRICE = 1\n",
        "lists/words.txt": "darn\n",
    }.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    shutil.copy(ROOT / "examples" / "high_card.py", folder)
    return folder


@pytest.fixture(scope="module")
def dev(tmp_path_factory):
    folder = write_project(tmp_path_factory.mktemp("studio"))
    with terminal(folder, DEV) as process:
        process.until_serving()
        process.folder = folder
        process.account = Account(process.url, guest(process.url).token)
        yield process


def save(path, text):
    """As editors do that rename. The time stays, as if both saves were in one second."""
    draft = path.with_suffix(".tmp")
    draft.write_text(text)
    if path.exists():
        shutil.copystat(path, draft)
    draft.replace(path)


def next_turn(client):
    while (push := client.receive())["type"] != "state" or push["you"] not in push["to_act"]:
        pass
    return push


def test_a_match_the_port_and_the_admin_token_outlast_a_reload(dev):
    token, game = guest(dev.url).token, dev.folder / "high_card.py"
    with Client(dev.url, token) as client:
        client.request("create", game="high_card", bots=1, options={"rounds": 1})
        client.request("ready", ready=True)
        before = next_turn(client)
        (dev.folder / "test_studio.py").write_text("")
        game.write_text(game.read_text().replace("pick one of your cards", "not yours"))
        # Neither the test nor the database, which has been busy, has had any effect.
        assert re.findall("Reloading for (.*)", dev.until_reloaded()) == ["high_card.py"]
    with Client(dev.url, token) as client:
        after = next_turn(client)
        assert (after["code"], after["view"]) == (before["code"], before["view"])
        with pytest.raises(RequestError, match="not yours"):
            client.request("act", turn=after["turn"], action="nothing")
        client.request("act", turn=after["turn"], action=after["view"]["hand"])
        while client.receive()["type"] != "result":
            pass
    admin = {"Authorization": "Bearer " + re.search(r"#token=(\S+)", dev.banner)[1]}
    assert httpx.get(f"{dev.url}/admin/v1/server", headers=admin, trust_env=False).json()["dev"]


def test_an_imported_module_is_followed_past_its_bytecode(dev):
    assert list(dev.folder.glob("shop/__pycache__/prices.*.pyc"))
    save(dev.folder / "shop" / "prices.py", "PRICE = 2\n")
    dev.until_reloaded()
    assert dev.account.rpc("price") == {"price": 2}


def test_the_word_list_is_followed(dev):
    dev.account.rename("heck")
    save(dev.folder / "lists" / "words.txt", "heck\n")
    dev.until_reloaded()
    with pytest.raises(RequestError) as refusal:
        Account(dev.url, guest(dev.url).token).rename("oh heck")
    assert refusal.value.code == "bad_name"


def test_a_save_that_does_not_load_leaves_the_old_server_until_it_is_mended(dev):
    price, sale = dev.account.rpc("price"), dev.folder / "sale" / "__init__.py"
    sale.parent.mkdir()
    sale.write_text("PRICE = (\n")
    with Client(dev.url, guest(dev.url).token) as client:
        save(dev.folder / "studio.py", APP.replace("shop.prices", "sale"))
        assert "SyntaxError" in dev.until("the old code still serves")
        sale.write_text("PRICE = 1 / 0\n")
        printed = dev.until("the old code still serves")
        assert f'File "{sale}", line 1' in printed
        assert "ZeroDivisionError" in printed
        assert client.request("rpc", name="price")["result"] == price
    sale.write_text("PRICE = 3\n")
    dev.until_reloaded()
    assert dev.account.rpc("price") == {"price": 3}


def test_a_killed_supervisor_leaves_nothing_running_even_if_an_import_hangs(dev):
    save(dev.folder / "studio.py", "print('hanging', flush=True)\nwhile True: pass\n")
    dev.until("hanging")
    dev.kill()
    assert "Traceback" not in dev.rest()
    with pytest.raises(httpx.ConnectError):
        httpx.get(dev.url, trust_env=False)


def test_a_game_without_an_app_is_followed_until_sigterm(tmp_path):
    game = write_project(tmp_path) / "high_card.py"
    command = [*PAIZHUO, "serve", "--dev", "--db=:memory:", "--game=high_card:HighCard"]
    with terminal(tmp_path, command) as process:
        process.until_serving()
        assert "each reload forgets" in process.banner
        save(game, "def (")
        printed = process.until("the old code still serves")
        assert re.findall('File "(.*)"', printed) == [str(game)]
        os.kill(process.pid, signal.SIGTERM)
        assert "Traceback" not in process.rest()
        assert process.wait() == 0


def test_a_first_start_that_fails_ends_the_command(tmp_path):
    write_project(tmp_path)
    for flag, cause in [("--app=nowhere:app", "nowhere"), ("--db=shop", "shop")]:
        with terminal(tmp_path, [*DEV, flag]) as process:
            assert re.search(f"Error: .*{cause}", process.rest())
            assert process.wait() == 1
