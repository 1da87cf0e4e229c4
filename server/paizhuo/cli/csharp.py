"""``paizhuo csharp``."""

import sys
from pathlib import Path
from typing import get_type_hints, is_typeddict

import click

from paizhuo.cli.csharp_classes import Classes, UntypedError, item_of
from paizhuo.game import Game
from paizhuo.server.errors import StartupError


@click.command()
@click.argument("game")
@click.option("--namespace", default="Games", show_default=True, help="Of the classes.")
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="Write this file, in UTF-8."
)
def csharp(game: str, namespace: str, out: Path | None) -> None:
    """Print the C# classes that read the views and events of GAME.

    GAME is a folder, a module, or module:Class, as for `serve --game`.
    """
    from paizhuo.server.game_loading import load_games

    if not all(map(str.isidentifier, namespace.split("."))):
        raise click.BadParameter("write names with dots between", param_hint="--namespace")
    sys.path.append(str(Path.cwd()))
    try:
        source = models_of(load_games(game), namespace)
    except (StartupError, UntypedError) as error:
        raise click.ClickException(str(error)) from error
    if out is None:
        click.echo(source, nl=False)
        return
    try:
        out.write_text(source, "utf-8", newline="\n")
    except OSError as error:
        raise click.ClickException(f"cannot write {out}: {error.strerror}") from error


def models_of(games: list[type[Game]], namespace: str) -> str:
    classes = Classes()
    for game in games:
        try:
            view, events = (get_type_hints(each).get("return") for each in (game.view, game.apply))
        except NameError as error:
            raise UntypedError(f"an annotation of {game.__name__} is unknown: {error}") from None
        models = {"view -> MyView": view, "apply -> list[MyEvent]": item_of(events)}
        for wanted, model in models.items():
            if not (is_typeddict(model) and isinstance(model, type)):
                raise UntypedError(f"annotate {game.__name__}.{wanted}, with a TypedDict")
            classes.add(model, reader="public")
    names = ", ".join(game.__name__ for game in games)
    return classes.source(namespace, f"`paizhuo csharp` from {names}")
