"""`paizhuo csharp`. tests/unity compiles and runs what it writes for the built-in games."""

from typing import Annotated, NotRequired, TypedDict

import pytest
from click.testing import CliRunner

from paizhuo.cli import main
from paizhuo.cli.csharp import models_of
from paizhuo.cli.csharp_classes import UntypedError
from tests.own_games import variant


def with_view(model):
    def view(self, seat) -> model: ...

    return [variant(view=view)]


def test_a_games_classes_are_written(tmp_path):
    out = tmp_path / "Shed.cs"
    arguments = ["csharp", "tests.own_games", "--namespace", "Studio.Shed"]
    assert CliRunner().invoke(main, [*arguments, "--out", out]).exit_code == 0
    source = out.read_text("utf-8")
    assert source == CliRunner().invoke(main, arguments).output
    for line in (
        "namespace Studio.Shed",
        "public ShedView(Json json)",
        'Hand = Paizhuo.Card.ParseAll(json["hand"].Text);',
        "public readonly IReadOnlyList<int> Counts;",
        '/// <summary>Always "shed".</summary>',
    ):
        assert line in source


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["examples.high_card"], "annotate HighCard.view -> MyView, with a TypedDict"),
        (["absent"], "cannot load the game absent"),
        (["tests.own_games", "--namespace", "a b"], "names with dots between"),
        (["tests.own_games", "--out", "absent/Shed.cs"], "cannot write absent"),
    ],
)
def test_what_is_refused(arguments, message):
    result = CliRunner().invoke(main, ["csharp", *arguments])
    assert result.exit_code
    assert message in result.output


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"last": int | None}, r"View.last is int \| None: use int"),
        ({"rows": list[list[int]]}, "View.rows is a list directly in a list"),
        ({"view": int}, "View cannot have a member View"),
        ({"row_1": int, "row1": int}, "rename 'row1'"),
        ({"inner": TypedDict("Json", {})}, "rename the type"),
        ({"a b": int}, "rename 'a b'"),
        ({"inner": TypedDict("View", {})}, "two types are named View"),
    ],
)
def test_a_type_that_unity_cannot_read_is_named(fields, message):
    with pytest.raises(UntypedError, match=message):
        models_of(with_view(TypedDict("View", fields)), "Games")


def test_a_key_that_may_be_left_out_has_a_default():
    view = TypedDict("View", {"pile": NotRequired[list[int]]})  # noqa: UP013
    read = 'Pile = json.Has("pile") ? json["pile"].Ints : System.Array.Empty<int>();'
    assert read in models_of(with_view(view), "G")


def test_a_description_stays_text():
    view = TypedDict("View", {"n": Annotated[int, "under <3>\n& {odd}"]})  # noqa: UP013
    assert "/// <summary>Under &lt;3&gt; &amp; {odd}.</summary>" in models_of(with_view(view), "G")
