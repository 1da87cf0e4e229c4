"""Loads a studio's files, runs the server, and says where it is."""

import sys
import threading
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

import click

from paizhuo.server.errors import RefusedError, StartupError
from paizhuo.server.settings import Settings
from paizhuo.server.studio.app import Contents


def configure(given: dict[str, Any]) -> tuple[Settings, Contents | None]:
    """Load the studio's files. `given` has the settings that flags and variables have named."""
    from paizhuo.server.games import Games
    from paizhuo.server.players.providers.registry import Providers
    from paizhuo.server.players.words import Words
    from paizhuo.server.studio.loading import load

    if given.get("game") or given.get("app"):
        sys.path.append(str(Path.cwd()))
    try:
        app = load(given["app"]) if given.get("app") else None
        settings = Settings(**(app.settings if app else {}) | given)
        _check_levels(settings)
        if settings.dev:  # so that a broken file is found while the old server still serves
            Games([*settings.game, *(app.games if app else ())])
            Words(settings.word_list)
            Providers(settings.sign_in).close()
    except StartupError as error:
        raise click.ClickException(str(error)) from error
    return settings, app


def _check_levels(settings: Settings) -> None:
    tiers = [tier.name for tier in settings.tier]
    for name, _ in settings.bot_level:
        if name and name not in tiers:
            known = f"there are {', '.join(tiers)}" if tiers else "there are none"
            raise StartupError(f"--bot-level names the tier {name!r}, but {known}")


def run(
    settings: Settings,
    app: Contents | None,
    stop: threading.Event | None = None,
    quiet: bool = False,
) -> None:
    from paizhuo.server import runner  # slow to import, and no other command needs it

    try:
        runner.serve(settings, partial(_announce, settings, quiet), app, stop)
    except (StartupError, RefusedError) as error:
        raise click.ClickException(str(error)) from error


def _announce(settings: Settings, quiet: bool, port: int, database: str) -> None:
    host = settings.host
    reachable = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
    url = f"http://[{reachable}]:{port}" if ":" in reachable else f"http://{reachable}:{port}"
    everywhere = "" if reachable == host else " and on every other address of this machine"
    click.echo(f"paizhuo is serving on {url}{everywhere}")
    if quiet:
        return
    click.echo(f"Games are stored in {database}")
    if settings.admin_token:
        secret = f"#token={quote(settings.admin_token, safe='')}" if settings.dev else ""
        click.echo(f"The console is at {url}/admin{secret}")
    click.echo(
        f"\nOpen {url} in a browser to play. Or try, in another terminal:\n"
        f"  {_command()} play --url {url} --games 5\n"
        f"  curl -L {url}/rank\n"
        f"  curl {url}/v1/games\n"
        "A Thirteen Water client can use it too. Ctrl-C stops the server."
    )


def _command() -> str:
    """Return how to run this program from another shell, which may lack its venv."""
    return sys.argv[0] if Path(sys.argv[0]).stem == "paizhuo" else "paizhuo"
