"""``paizhuo new``."""

import shlex
from pathlib import Path

import click

_TEMPLATE = Path(__file__).with_name("template")


@click.command()
@click.argument("name")
def new(name: str) -> None:
    """Write a small studio project into the new or empty folder NAME.

    It has a function, a hook, a game and their tests.
    """
    if not name.strip() or not name.isprintable():
        raise click.BadParameter("it is blank, or has an unprintable character", param_hint="NAME")
    folder = Path(name)
    try:
        if folder.is_file() or (folder.is_dir() and any(folder.iterdir())):
            kind = "a file" if folder.is_file() else "a folder that is not empty"
            raise click.ClickException(f"{name} is {kind}: choose another NAME")
        folder.mkdir(parents=True, exist_ok=True)
        for source in filter(Path.is_file, _TEMPLATE.iterdir()):
            with (folder / source.name).open("xb") as copy:
                copy.write(source.read_bytes())
    except OSError as error:
        raise click.ClickException(f"cannot write {name}: {error.strerror}") from error
    click.echo(f"Wrote a project in {folder.resolve()}. To serve it:")
    if folder.resolve() != Path.cwd().resolve():
        click.echo(f"  cd {shlex.quote(name)}")
    click.echo("  paizhuo serve --dev --app studio:app")
