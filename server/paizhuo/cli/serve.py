"""``paizhuo serve``."""

import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from paizhuo.server.errors import RefusedError, StartupError
from paizhuo.server.settings import Settings, Tier

_Command = TypeVar("_Command", bound=Callable[..., Any])
_DEFAULTS = Settings()
DB_HELP = "A SQLite file, as a path or a URL; or a postgresql:// URL."
_A_YEAR = 365 * 24 * 3600


class _Seconds(click.ParamType[float | None]):
    name = "seconds"

    def __init__(self, *, optional: bool, zero: bool = False) -> None:
        self._optional = optional
        self._zero = zero or optional

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float | None:
        if self._optional and str(value).lower() == "off":
            return None
        try:
            if 0 < float(value) <= _A_YEAR or (self._zero and float(value) == 0):
                return float(value)
        except ValueError:
            pass
        wanted = "from 0 to a year" if self._zero else "above 0, up to a year"
        wanted += ", or off" if self._optional else ""
        raise click.BadParameter(f"{value!r} is not a number of seconds {wanted}", ctx, param)


class _Tier(click.ParamType[Tier | None]):
    name = "name:base:min[:max]"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> Tier | None:
        if value.lower() == "off":
            return None
        parts = re.fullmatch(r"([\w-]{1,32}):([0-9]{1,9}):([0-9]{1,9})(?::([0-9]{1,9}))?", value)
        if not parts:
            raise click.BadParameter(
                f"{value!r} must look like silver:80:3000 or bronze:20:500:9000"
            )
        tier = Tier(parts[1], int(parts[2]), int(parts[3]), int(parts[4]) if parts[4] else None)
        if not tier.base or (tier.maximum is not None and tier.maximum < max(1, tier.minimum)):
            raise click.BadParameter(
                f"{value!r} needs a base above 0, and a maximum from its minimum"
            )
        return tier


def _check_tiers(
    context: click.Context, option: click.Parameter, given: tuple[Tier | None, ...]
) -> tuple[Tier, ...]:
    tiers = tuple(filter(None, given))
    if len({tier.name for tier in tiers}) < len(tiers):
        raise click.BadParameter("two tiers have one name")
    return tiers


def setting(flag: str, **options: Any) -> Callable[[_Command], _Command]:
    """Make the option for a field of Settings, with its PAIZHUO_* variable."""
    name = flag.removeprefix("--").partition("/")[0].replace("-", "_")
    options.setdefault("default", getattr(_DEFAULTS, name))
    return click.option(
        flag,
        envvar=f"PAIZHUO_{name.upper()}",
        show_default=True,
        show_envvar=True,
        **options,
    )


def _check_public_url(
    context: click.Context, option: click.Parameter, url: str | None
) -> str | None:
    if url is not None and not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w./~-]*)?", url, re.ASCII):
        raise click.BadParameter(f"{url!r} must look like https://example.org/node/a")
    return url and url.rstrip("/")


@click.command()
@setting("--host", help="The address to listen on; 0.0.0.0 lets other machines in.")
@setting("--port", type=click.IntRange(0, 65535), help="The port; 0 picks a free one.")
@setting("--db", help=DB_HELP)
@setting("--fsync", is_flag=True, help="Make SQLite's commits survive a power cut. It is slower.")
@setting("--redis", metavar="URL", help="Run as one node of many, with this Redis.")
@setting(
    "--public-url",
    metavar="URL",
    callback=_check_public_url,
    help="Where clients reach this very node.",
)
@setting("--trust-proxy", is_flag=True, help="Believe one proxy's X-Forwarded-For and -Proto.")
@setting("--submit-seconds", type=_Seconds(optional=False), help="How long a seat has to submit.")
@setting(
    "--bot-fill", type=_Seconds(optional=True), help="The wait before bots fill a table, or off."
)
@setting("--seed", type=int, help="Make deals repeatable, and so predictable. For development.")
@setting(
    "--room-bot-fill",
    type=_Seconds(optional=True),
    help="The wait before bots fill a public room, or off.",
)
@setting(
    "--bot-seconds",
    type=_Seconds(optional=False, zero=True),
    help="The pause before a bot or autoplay acts.",
)
@setting(
    "--away-seconds",
    type=_Seconds(optional=False, zero=True),
    help="Whoever has been away so long at a match's end has deserted.",
)
@setting(
    "--tier",
    multiple=True,
    type=_Tier(),
    default=[":".join(str(part) for part in tier if part is not None) for tier in _DEFAULTS.tier],
    callback=_check_tiers,
    help="Coins a point, and the balances that may play for them; or off.",
)
@setting("--private-coins/--no-private-coins", help="Whether private rooms move coins.")
@setting(
    "--relief-below",
    type=click.IntRange(0, 10**9),
    help="Relief is for fewer coins than this; 0 for none.",
)
@setting("--relief-coins", type=click.IntRange(1, 10**9), help="The coins of one relief.")
@setting("--sign-in", metavar="FILE", help="A TOML file of sign-in providers.")
@setting("--max-rooms", type=click.IntRange(min=1), help="The most rooms at once.")
@setting("--game", multiple=True, metavar="MODULE:CLASS", help="Another game for rooms.")
@setting(
    "--allow-origin",
    multiple=True,
    metavar="ORIGIN",
    help="Let pages from here open sockets; * for any.",
)
def serve(**options: Any) -> None:
    """Run the game server."""
    from paizhuo.server import runner  # slow to import, and no other command needs it

    settings = Settings(**options)
    if (settings.redis is None) != (settings.public_url is None):
        raise click.UsageError("a node needs both --redis and --public-url")
    if settings.redis is not None and not settings.db.startswith(("postgres://", "postgresql")):
        raise click.UsageError("nodes share their database, so --redis needs --db postgresql://...")
    if settings.game:
        sys.path.append(str(Path.cwd()))
    if settings.seed is not None:
        click.secho(
            "Warning: --seed is on, so deals are predictable. Use it only in development.",
            fg="yellow",
            err=True,
        )
    try:
        runner.serve(settings, partial(_announce, settings.host))
    except (StartupError, RefusedError) as error:
        raise click.ClickException(str(error)) from error


def _announce(host: str, port: int, database: str) -> None:
    reachable = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
    url = f"http://[{reachable}]:{port}" if ":" in reachable else f"http://{reachable}:{port}"
    everywhere = "" if reachable == host else " and on every other address of this machine"
    click.echo(
        f"paizhuo is serving on {url}{everywhere}\n"
        f"Games are stored in {database}\n\n"
        "Open that address in a browser to play. Or try, in another terminal:\n"
        f"  {_command()} play --url {url} --games 5\n"
        f"  curl -L {url}/rank\n"
        f"  curl {url}/v1/games\n"
        "A Thirteen Water client can use it too. Ctrl-C stops the server."
    )


def _command() -> str:
    """Return how to run this program from another shell, which may lack its venv."""
    return sys.argv[0] if Path(sys.argv[0]).stem == "paizhuo" else "paizhuo"
