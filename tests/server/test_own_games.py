"""A stranger's game: how it is found, and what its faults do."""

import json
import shutil
from pathlib import Path

import httpx
import numpy as np
import pytest

import paizhuo
from paizhuo.doudizhu import DouDizhu
from paizhuo.game import Preset
from paizhuo.server.errors import StartupError
from paizhuo.server.games import Games
from paizhuo.server.v1.catalogue import describe
from tests.live import serving
from tests.own_games import Shed, variant
from tests.server.harness import logged
from tests.server.visitor import Visitor, play_out, seated
from tests.support import ROOT

FOLDER = """
from pathlib import Path
from tests.own_games import Shed

class Own(Shed):
    name = "own"
    web = Path(__file__).with_name("web")
"""


def write_folder(folder):
    (folder / "web").mkdir(parents=True)
    (folder / "web" / "table.js").write_text("export class Table {}")
    (folder / "_game.py").write_text(FOLDER)
    (folder / "__init__.py").write_text("from ._game import Own\nfrom tests.own_games import Shed")
    return folder


def test_a_folder_brings_its_game_and_its_table(make_site, tmp_path):
    site = make_site(game=[f"{write_folder(tmp_path / 'my-games' / 'own_folder')}/"])
    *_, built_in, own = site.http.get("/v1/games").json["games"]
    assert (built_in["name"], own["name"], own["web"]) == ("disks", "own", ["table.js"])
    assert site.http.get("/static/games/own/table.js").text == "export class Table {}"
    for path in ("own/../_game.py", "own/%2e%2e/_game.py", "own/table.css", "chess/table.js"):
        assert site.http.get(f"/static/games/{path}").status_code == 404


def test_a_folder_is_all_that_adds_or_removes_a_built_in_game(tmp_path):
    engine = tmp_path / "paizhuo"
    shutil.copytree(Path(paizhuo.__file__).parent, engine)
    for folder in ("arcade/drop2048", "doudizhu", "thirteen"):
        shutil.rmtree(engine / folder)
    write_folder(engine / "own")
    for part in ("cli", "client", "server"):
        source = Path(__import__(f"paizhuo.{part}", fromlist=["_"]).__file__).parent
        shutil.copytree(source, engine / part, dirs_exist_ok=True)
    with serving(tmp_path, PYTHONPATH=str(ROOT)) as server:  # its folder comes first on the path
        games = httpx.get(f"{server.url}/v1/games", trust_env=False).json()["games"]
    assert [game["name"] for game in games] == ["disks", "own"]


def test_an_entry_point_adds_a_game(tmp_path, monkeypatch):
    (tmp_path / "plugin-1.dist-info").mkdir()
    (tmp_path / "plugin-1.dist-info" / "METADATA").write_text("Name: plugin\nVersion: 1\n")
    points = "[paizhuo.games]\nhigh_card = examples.high_card:HighCard\nshed = tests.own_games\n"
    (tmp_path / "plugin-1.dist-info" / "entry_points.txt").write_text(points)
    monkeypatch.syspath_prepend(tmp_path)
    assert Games().names()[-2:] == ["high_card", "shed"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("absent:Game", "No module named 'absent'"),
        ("games/absent", "there is no file .*__init__.py"),
        ("json", "json has no game"),
        ("json:JSONDecoder", "not a subclass"),
        ("paizhuo.game:Game", "lacks __init__, apply"),
        (variant(web=Path("absent")), "names a web folder that is not there: absent"),
        (variant(presets={"big": Preset({"cards": 9})}), "preset big, it has wrong options: cards"),
        (variant(seat_count=lambda options: 9), "must have 1 to 8 seats"),
    ],
)
def test_wrong_games(given, message):
    with pytest.raises(StartupError, match=message):
        Games([given])


def test_a_folder_may_not_take_a_modules_name(tmp_path):
    with pytest.raises(StartupError, match="another module is named json"):
        Games([str(write_folder(tmp_path / "json"))])


def test_a_folders_neighbours_hide_nothing(tmp_path):
    write_folder(tmp_path / "first" / "one_folder")
    (tmp_path / "first" / "other_folder.py").write_text("raise SystemExit")
    other = write_folder(tmp_path / "second" / "other_folder")
    (other / "_game.py").write_text(FOLDER.replace('"own"', '"other"'))
    games = Games([str(tmp_path / "first" / "one_folder"), str(other), str(other)])
    assert games.names()[-2:] == ["own", "other"]


def test_a_file_is_loaded_by_its_path(tmp_path):
    (tmp_path / "lone_file.py").write_text(FOLDER.replace("web = ", "other = "))
    assert Games([str(tmp_path / "lone_file.py")]).names()[-1] == "own"


@pytest.mark.parametrize(
    "members",
    [
        {"presets": {"short": 3}},
        {"presets": ["short"]},
        {"web": "https://example.org"},
        {"title": lambda self: "Shed", "about": None, "listed_at": "noon"},
        {"check_options": lambda self: 1 / 0},
        {"for_round": lambda self, number: 1 / 0},
    ],
)
def test_a_game_may_use_the_contracts_optional_names_for_its_own_ends(make_site, members):
    site = make_site(game=[variant(**members)])
    assert site.http.get("/v1/games").json["games"][-1]["title"]["en"].lower() == "shed"
    assert play_out(site, seated(site, "shed", 2))["seats"][0]["score"] == 3


def test_options_cannot_give_a_room_over_eight_seats(make_site):
    site = make_site(game=[variant(seat_count=lambda options: options["seats"] + 1)])
    reply = Visitor(site).ask("create", game="shed", options={"seats": 8})
    assert reply["message"] == "a room has 1 to 8 seats"


def test_a_subclass_keeps_the_table_but_not_the_title():
    own = describe(type("Own", (DouDizhu,), {"name": "our_way"}))
    assert (own.title.en, "table.js" in own.web) == ("our way", True)


def test_lists_that_the_game_changes_later_are_shown_as_they_were(make_site):
    site = make_site(game=[Shed])
    players = seated(site, "shed", 2)
    match = play_out(site, players)["match"]
    frames = players[0].call("GET", f"matches/{match}")["frames"]
    assert [len(frame["view"]["pile"]) for frame in frames] == [0, 1, 2, 3, 4, 5]
    assert [len(frame["events"][0]["pile"]) for frame in frames[1:]] == [1, 2, 3, 4, 5]
    turns = [state["turn"] for state in players[0].pushes("state") if state["events"]]
    assert turns == [2, 3, 4, 5, 6]


def test_events_of_one_push_are_each_as_they_were(make_site):
    def advance(self, now):
        due, self.rung = now >= 1000 * (self.rung + 1), now // 1000
        self.pile += ["tick"] * due
        return [{"type": "shed", "pile": self.pile}] * due

    ticking = variant(rung=0, advance=advance, alarm=lambda self: 1000 * (self.rung + 1))
    site = make_site(game=[ticking])
    player, _ = seated(site, "shed", 2)
    match = site.rooms[player.state["code"]].playing.match
    match.pass_time(site.clock.now() + 3.5)
    assert [len(event["pile"]) for event in json.loads(match.take_events())] == [1, 2, 3]


def test_numpy_values_are_numbers(make_site):
    class InNumpy(Shed):
        @classmethod
        def new_setup(cls, options, random):
            return super().new_setup(options, random) | {"bonus": np.int8(2)}

        def to_act(self):
            return list(np.array(self.awaited, dtype=int))

        def view(self, seat):
            return {"counts": np.array([1, 2]), "n": np.int64(3), "odds": np.float32(0.5)}

        def hints(self, seat):
            return list(np.array(self.hands[seat]))

        def scores(self):
            return np.array(super().scores())

        def reveal(self):
            return np.array(super().reveal())

    site = make_site(game=[InNumpy])
    players, view = seated(site, "shed", 2), {"counts": [1, 2], "n": 3, "odds": 0.5}
    assert players[0].state["view"] == view
    players[1].ok("autoplay")
    result = play_out(site, players[:1])
    assert [seat["score"] for seat in result["seats"]] == [2, -2]
    assert players[0].call("GET", f"matches/{result['match']}")["frames"][-1]["view"] == view


class Secret:
    def __repr__(self):
        return "the ace of spades"


@pytest.mark.parametrize(
    ("member", "method", "cause"),
    [
        ("view", lambda *_: {"seats": [{"hand": Secret()}]}, "a Secret at ['seats'][0]['hand']"),
        ("apply", lambda *_: [{"n": 1j}], "returned a complex at [0]['n'], which JSON cannot hold"),
        ("new_setup", lambda *_: {"deck": range(52)}, "a range at ['deck']"),
        ("reveal", lambda _: [Secret()] * 2, "a Secret at [0]"),
        ("scores", lambda _: [np.float64(1.5), 0], "1.5"),
        ("scores", lambda _: [0, 2**31], "gave seat 1 2147483648, not an int of 32 bits"),
        ("scores", lambda _: [0], "returned 1 scores for 2 seats"),
    ],
)
def test_the_log_names_a_wrong_value_and_its_code(make_site, caplog, member, method, cause):
    site = make_site(game=[variant(**{member: method})])
    player, _ = seated(site, "shed", 2)
    site.wait(200)
    assert player.pushes("closed")[0]["reason"] == "game_failed"
    (line,) = [json.loads(line) for line in logged(caplog).splitlines() if "room failed" in line]
    assert cause in line["cause"]
    assert line["code"] == f"{__file__}:{method.__code__.co_firstlineno}"
    assert "spades" not in logged(caplog)
