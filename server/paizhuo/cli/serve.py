"""``paizhuo serve``."""

import re
import secrets
from collections.abc import Callable
from ipaddress import ip_address
from typing import Any, TypeVar

import click

from paizhuo.cli.launch import configure, run
from paizhuo.game import BOT_LEVELS
from paizhuo.server.settings import MOST_COINS, Settings, Tier, check_tiers

_Command = TypeVar("_Command", bound=Callable[..., Any])
_DEFAULTS = Settings()
DB_HELP = "A SQLite file, as a path or a URL; or a postgresql:// URL."
_A_YEAR = 365 * 24 * 3600
_SHORTEST_SAFE_TOKEN = 16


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
        return Tier(parts[1], int(parts[2]), int(parts[3]), int(parts[4]) if parts[4] else None)


class _BotLevel(click.ParamType[tuple[str, str]]):
    name = "[tier=]level"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[str, str]:
        tier, _, level = (part.strip() for part in value.rpartition("="))
        if level.lower() not in BOT_LEVELS:
            raise click.BadParameter(f"{level!r} is not one of {', '.join(BOT_LEVELS)}")
        return tier, level.lower()


def _check_tiers(
    context: click.Context, option: click.Parameter, given: tuple[Tier | None, ...]
) -> tuple[Tier, ...]:
    try:
        return check_tiers(filter(None, given))
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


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


def _check_token(context: click.Context, option: click.Parameter, token: str | None) -> str | None:
    token = token and token.strip()  # one that is read from a file ends in a line break
    if token and not re.fullmatch("[ -~]+", token):
        raise click.BadParameter("it travels in a header, so it must be printable ASCII")
    return token or None


@click.command()
@setting("--app", metavar="MODULE:NAME", help="A studio's App. Flags override its settings.")
@setting("--dev", is_flag=True, help="Develop: reload on save, and add the console's debugging.")
@click.option("--allow-remote", is_flag=True, help="Let --dev listen beyond this machine.")
@setting("--admin-token", metavar="SECRET", callback=_check_token, help="Turn on /admin.")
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
    "--bot-level",
    multiple=True,
    type=_BotLevel(),
    default=[BOT_LEVELS[-1]],
    help=f"How well rooms' bots play, in all rooms or in one tier's: {', '.join(BOT_LEVELS)}.",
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
@setting("--starting-coins", type=click.IntRange(0, MOST_COINS), help="A new player's coins.")
@setting("--private-coins/--no-private-coins", help="Whether private rooms move coins.")
@setting(
    "--relief-below",
    type=click.IntRange(0, 10**9),
    help="Relief is for fewer coins than this; 0 for none.",
)
@setting("--relief-coins", type=click.IntRange(1, 10**9), help="The coins of one relief.")
@setting("--sign-in", metavar="FILE", help="A TOML file of sign-in providers.")
@setting("--word-list", metavar="FILE", help="Words to mask in chat, and to refuse in names.")
@setting("--public-replays/--no-public-replays", help="Whether anyone may replay any match.")
@setting("--max-rooms", type=click.IntRange(min=1), help="The most rooms at once.")
@setting(
    "--game",
    multiple=True,
    help="Another game for rooms: a folder, a file, a module, or module:Class.",
)
@setting(
    "--allow-origin",
    multiple=True,
    metavar="ORIGIN",
    help="Let pages from here open sockets; * for any.",
)
@click.pass_context
def serve(context: click.Context, /, allow_remote: bool, **options: Any) -> None:
    """Run the game server."""
    default = click.core.ParameterSource.DEFAULT
    given = {n: v for n, v in options.items() if context.get_parameter_source(n) is not default}
    _check_together(settings := Settings(**given), allow_remote)
    if settings.dev:
        from paizhuo.cli.reloader import supervise

        supervise(given | {"admin_token": settings.admin_token or secrets.token_urlsafe(16)})
    else:
        run(*configure(given))


def _check_together(settings: Settings, allow_remote: bool) -> None:
    if (settings.redis is None) != (settings.public_url is None):
        raise click.UsageError("a node needs both --redis and --public-url")
    if settings.redis is not None and not settings.db.startswith(("postgres://", "postgresql")):
        raise click.UsageError("nodes share their database, so --redis needs --db postgresql://...")
    exposed = not _is_loopback(settings.host)
    if settings.dev and exposed and not allow_remote:
        raise click.UsageError(
            f"--dev shows tracebacks to clients and can stack the deck, and --host {settings.host} "
            "lets other machines in: add --allow-remote if you mean that, as for a phone"
        )
    if settings.seed is not None:
        _warn("--seed is on, so deals are predictable. Use it only in development.")
    if settings.admin_token and len(settings.admin_token) < _SHORTEST_SAFE_TOKEN:
        _warn(f"the admin token can be guessed. Use {_SHORTEST_SAFE_TOKEN} characters or more.")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _warn(text: str) -> None:
    click.secho(f"Warning: {text}", fg="yellow", err=True)
