"""The operator's file."""

import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from paizhuo.server.errors import StartupError
from paizhuo.server.players.providers.file import read_providers
from paizhuo.server.players.providers.provider import Proof
from paizhuo.server.players.providers.registry import Providers
from tests.providers.standins import SECRET, ec, pem, rsa_key
from tests.providers.tools import edited
from tests.support import ROOT

WECHAT = f'[wechat]\nclient = "app"\napp_id = "wx1"\nsecret = "{SECRET}"\n'
APPLE = '[apple]\nclient_ids = "a"\nteam_id = "T"\nkey_id = "K"\n'
OIDC = '[oidc]\nclient_ids = "a"\nissuer = "https://id.example"\n'


def complaint(folder, text):
    path = folder / "file.toml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(StartupError) as failed:
        Providers(str(path))
    assert str(path) in str(failed.value)
    return str(failed.value)


MISTAKES = {
    "names no provider": "# nothing yet\n",
    "line 4": WECHAT.replace(f'"{SECRET}"', SECRET),
    "not valid TOML": WECHAT + WECHAT,
    "save it as UTF-8": WECHAT.encode("utf-16"),
    "'client' must be, or be inside, a table": WECHAT.removeprefix("[wechat]"),
    "'wechat' must be": WECHAT.replace("[wechat]", "[[wechat]]"),
    "[WeChat], the name must be": WECHAT.replace("wechat", "WeChat"),
    "[device], the name must be": WECHAT.replace("[wechat]", '[device]\nkind = "wechat"'),
    "kind must be one of apple, google": WECHAT.replace("wechat", "weixin"),
    "kind must be": WECHAT + "kind = []",
    "'appid' is no setting: wechat has api_url, app_id": WECHAT.replace("app_id", "appid"),
    "client is missing": WECHAT.replace('client = "app"', ""),
    "one of app, website, mini-game": WECHAT.replace('"app"', f'"{SECRET}"'),
    "secret must be 1 to 200": WECHAT.replace(SECRET, f"{SECRET} "),
    "Expected `str`, got `array` - at `secret`": WECHAT.replace(f'"{SECRET}"', f'["{SECRET}"]'),
    "api_url must be an https://": WECHAT + 'api_url = "http://api.example"',
    "client_ids or web_client_id is missing": "[google]\nclient_ids = []",
    "client_ids must be": '[google]\nclient_ids = "a, b"',
    "keys_url must be": '[unity]\nproject_id = "p"\nkeys_url = "https://a:b/"',
    "issuer must be an https://": OIDC.replace("https://", ""),
    "algorithms must be": OIDC + 'algorithms = ["HS256"]',
    "both web_client_id and authorize_url": OIDC + 'web_client_id = "w"',
    "needs all of team_id, key_id": APPLE,
    "whole text of Apple's .p8": APPLE + f'private_key = "{SECRET}"',
    "private_key_file cannot be read: No such file": APPLE + f'private_key_file = "{SECRET}"',
    "not both": APPLE + f'private_key = "{SECRET}"\nprivate_key_file = "a.p8"',
}


@pytest.mark.parametrize("cause", MISTAKES)
def test_a_mistake_is_named_and_no_secret_is(tmp_path, cause):
    said = complaint(tmp_path, MISTAKES[cause])
    assert cause in said
    assert SECRET not in said


def test_a_key_of_another_sort(tmp_path):
    for key in (rsa_key("first"), ec.generate_private_key(ec.SECP384R1())):
        assert "P-256" in complaint(tmp_path, f"{APPLE}private_key = '''{pem(key).decode()}'''")


def test_a_missing_file(tmp_path):
    with pytest.raises(StartupError, match=r"none\.toml cannot be read: No such file"):
        Providers(str(tmp_path / "none.toml"))


def test_files_as_windows_saves_them(world, tmp_path):
    for path in (Path(world.file), tmp_path / "AuthKey.p8"):
        path.write_text(path.read_text() + "\n# 登录\n", encoding="utf-8-sig", newline="\r\n")
    with closing(Providers(world.file)) as providers:
        assert not world.asked
        assert providers.verify("apple", Proof(**world.proof("apple"))).kept


def test_a_key_in_the_file_itself(world):
    inline = f'private_key = """\n{pem(world.team_key).decode()}"""'
    with edited(world, 'private_key_file = "AuthKey.p8"', inline) as providers:
        assert providers.verify("apple", Proof(**world.proof("apple"))).kept
    shown = repr(read_providers(Path(world.file)))
    assert "PRIVATE" not in shown
    assert SECRET not in shown


@pytest.mark.parametrize("module", ["jwt", "cryptography"])
def test_a_missing_extra(tmp_path, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    assert 'pip install ".[sign-in]"' in complaint(tmp_path, OIDC)


def test_nothing_is_loaded_before_it_is_needed(tmp_path):
    (tmp_path / "wechat.toml").write_text(WECHAT)
    program = """
import sys, threading
from paizhuo.server.players.providers.registry import Providers
for path in (None, "wechat.toml"):
    Providers(path)
    print(threading.active_count() > 1, *{"httpx", "jwt", "cryptography"} & set(sys.modules))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert printed.splitlines() == ["False", "True httpx"]


def test_the_manuals_file(world, tmp_path):
    manual = (ROOT / "docs" / "sign-in.md").read_text(encoding="utf-8")
    (tmp_path / "manual.toml").write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    providers = read_providers(tmp_path / "manual.toml")
    assert {each.kind for each in providers.values()} == {
        "apple",
        "google",
        "unity",
        "oidc",
        "wechat",
    }
    assert providers["apple"].web_url() == (
        "https://appleid.apple.com/auth/authorize"
        "?client_id=org.example.cards.web&response_type=code+id_token&response_mode=fragment"
    )
