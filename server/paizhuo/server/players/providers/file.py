"""Reads the operator's TOML file: a table for each provider."""

import dataclasses
import re
import tomllib
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec

from paizhuo.server.errors import StartupError
from paizhuo.server.players.providers.provider import Provider

_CLASSES = {
    "apple": "Apple",
    "google": "Google",
    "oidc": "OpenId",
    "unity": "Unity",
    "wechat": "WeChat",
}


def read_providers(path: Path) -> dict[str, Provider]:
    try:
        tables = tomllib.loads(_text(path))
    except tomllib.TOMLDecodeError as error:
        raise StartupError(f"{path} is not valid TOML: {error}") from None
    except ValueError as error:
        raise StartupError(f"{path} {error}") from None
    if not tables:
        raise StartupError(f"{path} names no provider: give each a table, such as [google]")
    return providers_of(tables, str(path), path.parent)


def providers_of(tables: Mapping[str, object], origin: str, folder: Path) -> dict[str, Provider]:
    providers = {}
    for name, table in tables.items():
        if not isinstance(table, Mapping):
            raise StartupError(
                f"{origin}: {name!r} must be, or be inside, a table such as [google]"
            )
        try:
            providers[name] = _provider(name, dict(table), folder)
        except (ValueError, msgspec.ValidationError) as error:
            cause = str(error).replace("`$.", "`")
            raise StartupError(f"{origin}: in [{name}], {cause}") from None
    return providers


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise ValueError("is not UTF-8 text: save it as UTF-8") from None


def _provider(name: str, table: dict[str, Any], folder: Path) -> Provider:
    if not re.fullmatch(r"[a-z0-9_-]{1,32}", name) or name == "device":
        raise ValueError('the name must be 1 to 32 of a-z, 0-9, _ and -, and not "device"')
    made = _class_of(table.pop("kind", name))
    fields = dataclasses.fields(made)  # type: ignore[arg-type]
    known = [field.name for field in fields]
    if "private_key" in known:
        known.append("private_key_file")
    for key in table:
        if key not in known:
            raise ValueError(f"{key!r} is no setting: {made.kind} has {', '.join(sorted(known))}")
    for field in fields:
        if field.default is dataclasses.MISSING and field.name not in table:
            raise ValueError(f"{field.name} is missing")
    if "private_key_file" in table:
        if "private_key" in table:
            raise ValueError("give private_key or private_key_file, not both")
        try:
            table["private_key"] = _text(folder / str(table.pop("private_key_file")))
        except ValueError as error:  # without the path, which might be the key itself
            raise ValueError(f"private_key_file {error} (paths start from {folder})") from None
    return msgspec.convert(table, made)


def _class_of(kind: object) -> type[Provider]:
    if not isinstance(kind, str) or kind not in _CLASSES:
        raise ValueError(f"kind must be one of {', '.join(_CLASSES)}")
    if kind != "wechat":
        try:
            import_module("cryptography")
            import_module("jwt")
        except ImportError:
            cure = 'in a clone, pip install ".[sign-in]"'
            raise ValueError(f'{kind} needs the extra "sign-in": {cure}') from None
    made: type[Provider] = getattr(import_module(f"{__package__}.{kind}"), _CLASSES[kind])
    return made
