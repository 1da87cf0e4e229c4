"""`paizhuo new`. test_tutorial.py serves the project, and runs its own tests."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from paizhuo.cli import main

FILES = {
    ".gitignore",
    "README.md",
    "studio.py",
    "test_studio.py",
    "test_twenty_one.py",
    "twenty_one.py",
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def new(name):
    return CliRunner().invoke(main, ["new", name])


@pytest.mark.parametrize("name", ["mygame", "My Game", "牌/backend", "."])
def test_it_writes_the_project(name):
    result = new(name)
    assert result.exit_code == 0
    assert {path.name for path in Path(name).iterdir()} == FILES
    assert "paizhuo serve --dev --app studio:app" in result.stdout
    assert ("  cd " in result.stdout) == (name != ".")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "blank"),
        ("  ", "blank"),
        ("a\0b", "unprintable"),
        ("mine", "a folder that is not empty"),
        (".", "a folder that is not empty"),
        ("mine/studio.py", "is a file"),
        ("mine/studio.py/game", "cannot write mine/studio.py/game: Not a directory"),
        ("x" * 300, "too long"),
    ],
)
def test_a_bad_name_is_explained_and_nothing_is_written(tmp_path, name, cause):
    (tmp_path / "mine").mkdir()
    own = tmp_path / "mine" / "studio.py"
    own.write_text("# mine")
    result = new(name)
    assert result.exit_code
    assert cause in result.stderr
    assert set(tmp_path.rglob("*")) == {own.parent, own}
    assert own.read_text() == "# mine"
