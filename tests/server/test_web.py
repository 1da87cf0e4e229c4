"""The browser table's files. tests/browser plays on it."""

import re

import pytest

from paizhuo import thirteen
from paizhuo._naming import Category
from paizhuo.doudizhu._kinds import Kind
from paizhuo.server.games import Games
from paizhuo.server.web import _FOLDER

SCRIPTS = "".join(path.read_text("utf-8") for path in _FOLDER.rglob("*.js"))


def phrases(*paths):
    """Return the keys, having checked that each is there once, in both languages."""
    listed = "".join(path.read_text("utf-8") for path in paths)
    pairs = re.findall(r'^  "?([\w.-]+)"?: \[\s*"(.+)",\s*"(.+)",?\s*\],$', listed, re.MULTILINE)
    keys = {key for key, *_ in pairs}
    assert len(keys) == len(re.findall(r"^  \S+: ", listed, re.MULTILINE))
    for _, english, chinese in pairs:
        assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", chinese))
    return keys


def pages_phrases():
    return phrases(*(_FOLDER / "text").glob("*.js"))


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
    keys = pages_phrases()
    wanted = {f"category.{name}" for name in Category}
    assert wanted | set(re.findall(r'\bt\("([\w.]+)"', SCRIPTS)) <= keys


@pytest.mark.parametrize("game", Games().all(), ids=lambda game: game.name)
def test_a_game_has_its_own_words_in_both_languages(game):
    scripts = "".join(path.read_text("utf-8") for path in game.web.glob("*.js"))
    group, names = {"thirteen": ("special", thirteen.Special), "doudizhu": ("kind", Kind)}.get(
        game.name, ("", ())
    )
    wanted = {*re.findall(r'\bt(?:\(|, )"([\w.]+)"', scripts), *(f"{group}.{n}" for n in names)}
    assert wanted <= pages_phrases() | phrases(game.web / "words.js")
    labels = [game.title, game.about, *(each.label for each in game.options.values())]
    assert all(label.en and label.zh for label in labels)
