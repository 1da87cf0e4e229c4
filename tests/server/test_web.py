"""The browser table's files. tests/browser plays on it."""

import re

import pytest

from paizhuo import thirteen
from paizhuo._naming import Category
from paizhuo.doudizhu._kinds import Kind
from paizhuo.server.errors import Reason
from paizhuo.server.games import Games
from paizhuo.server.web import _FOLDER

SCRIPTS = "".join(path.read_text("utf-8") for path in _FOLDER.rglob("*.js"))


def phrases(language):
    source = (_FOLDER / "text" / f"{language}.js").read_text("utf-8")
    return dict(re.findall(r'^  "?([\w.-]+)"?:\s+"(.*)",$', source, re.MULTILINE))


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/", "text/html"),
        ("/static/main.js", "text/javascript"),
        ("/static/css/base.css", "text/css"),
    ],
)
def test_files_come_with_a_strict_policy_and_can_be_cached(site, path, kind):
    response = site.http.get(path)
    assert (response.status_code, response.mimetype) == (200, kind)
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert not re.search(r"unsafe|\*|http|data:", policy)
    again = site.http.get(path, headers={"If-None-Match": response.headers["ETag"]})
    assert (again.status_code, again.data) == (304, b"")


@pytest.mark.parametrize("name", ["../__init__.py", "%2e%2e/__init__.py", "css", "nothing.js"])
def test_no_other_file_is_served(site, name):
    assert site.http.get(f"/static/{name}").status_code == 404


def test_both_languages_have_every_phrase():
    english, chinese = phrases("en"), phrases("zh")
    blanks = [{k: set(re.findall(r"{\d}", v)) for k, v in p.items()} for p in (english, chinese)]
    assert blanks[0] == blanks[1]
    wanted = {f"category.{name}" for name in Category}
    assert wanted | set(re.findall(r'\bt\("([\w.]+)"', SCRIPTS)) <= set(english)
    errors = {key.removeprefix("error.") for key in english if key.startswith("error.")}
    assert errors - set(Reason) == {"network", "replaced"}


@pytest.mark.parametrize("game", Games().all(), ids=lambda game: game.name)
def test_a_game_has_its_own_words_in_both_languages(game):
    scripts = "".join(path.read_text("utf-8") for path in game.web.glob("*.js"))
    listed = (game.web / "words.js").read_text("utf-8")
    own = re.findall(r'^  "?([\w.-]+)"?: \[\s*"(.+)",\s*"(.+)",?\s*\],$', listed, re.MULTILINE)
    assert len(own) == len(re.findall(r"^  \S+: ", listed, re.MULTILINE))
    for _, english, chinese in own:
        assert set(re.findall(r"{\d}", english)) == set(re.findall(r"{\d}", chinese))
    group, names = {"thirteen": ("special", thirteen.Special), "doudizhu": ("kind", Kind)}.get(
        game.name, ("", ())
    )
    wanted = {*re.findall(r'\bt(?:\(|, )"([\w.]+)"', scripts), *(f"{group}.{n}" for n in names)}
    assert wanted <= {*phrases("en"), *(key for key, *_ in own)}
    labels = [game.title, game.about, *(each.label for each in game.options.values())]
    assert all(label.en and label.zh for label in labels)
