import subprocess
import threading

import pytest
from click.testing import CliRunner

from paizhuo.cli import main
from paizhuo.client import Client, RequestError, guest, sign_in, sign_up
from tests.live import PAIZHUO, serving


def paizhuo(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), **options)


def test_a_backup_taken_under_load_restores_accounts_and_a_running_match(tmp_path):
    copy, guests, stop = tmp_path / "备份 1.db", [], threading.Event()
    with serving(tmp_path, "--bot-seconds", "600") as server:

        def keep_writing():
            while not stop.is_set():
                guests.append(guest(server.url))

        token = sign_up(server.url, "ada", "secret").token
        with Client(server.url, token) as client:
            client.request("create", game="thirteen", bots=3)
            client.request("ready")
            while not (view := client.receive()["view"]):
                pass
            writer = threading.Thread(target=keep_writing)
            writer.start()
            latest = guest(server.url)
            subprocess.run([*PAIZHUO, "db", "backup", copy], cwd=tmp_path, check=True)
            stop.set()
            writer.join()
    assert guests
    assert [path.name for path in tmp_path.glob("备份*")] == [copy.name]
    with serving(tmp_path, "--db", copy) as restored:
        with Client(restored.url, sign_in(restored.url, "ada", "secret").token) as client:
            assert client.receive()["view"] == view
        with Client(restored.url, latest.token) as client:
            assert client.hello["user_id"] == latest.user_id


def test_a_backup_that_cannot_be_made_leaves_nothing(tmp_path):
    (tmp_path / "notes.txt").write_text("not a database, but worth keeping\n" * 9)
    (tmp_path / "empty.db").touch()
    for source, copy, message in [
        ("missing.db", "copy.db", "there is no database"),
        ("notes.txt", "copy.db", "not a database"),
        ("empty.db", "copy.db", "not a paizhuo database"),
        ("empty.db", "notes.txt", "exists already"),
        ("empty.db", "missing/copy.db", "No such file"),
    ]:
        result = paizhuo("db", "backup", tmp_path / copy, "--db", tmp_path / source)
        assert (result.exit_code, message in result.stderr) == (1, True), result.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["empty.db", "notes.txt"]
    assert "pg_dump" in paizhuo("db", "backup", "x", "--db", "postgresql://127.0.0.1:1/x").stderr


def test_a_new_password_ends_the_old_one_and_its_tokens(tmp_path):
    database = ("--db", tmp_path / "paizhuo.db")
    with serving(tmp_path) as server:
        old = sign_up(server.url, "小明", "forgotten")
        for name, typed, message in [
            ("nobody", "x\n", "no player named 'nobody'"),
            ("bot-plum", "x\n", "no player named"),
            ("小明", "\n", "1 to 256 characters"),
            ("小明", b"\xff\n", "must be UTF-8"),
        ]:
            assert message in paizhuo("user", "passwd", name, *database, input=typed).stderr
        assert paizhuo("user", "passwd", "小明", *database, input="新 密码\r\n").exit_code == 0
        assert sign_in(server.url, "小明", "新 密码").user_id == old.user_id
        with pytest.raises(RequestError, match="bad_login"):
            sign_in(server.url, "小明", "forgotten")
        with pytest.raises(RequestError, match="bad_token"):
            Client(server.url, old.token)
