"""Finds games in folders, packages and modules, and refuses one that is declared wrongly."""

import inspect
import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import cast

import paizhuo
from paizhuo.game import Game
from paizhuo.server.errors import StartupError
from paizhuo.testing import ContractError, check_declaration


def built_in() -> list[str]:
    """Name each package of the engine that has a `_game.py`."""
    engine = Path(paizhuo.__file__).parent
    folders = sorted(file.parent.relative_to(engine) for file in engine.rglob("_game.py"))
    return [".".join(["paizhuo", *folder.parts]) for folder in folders]


def load_games(given: str | type[Game]) -> list[type[Game]]:
    """Take a class, or module:Class, or else a module, package or folder for all of its games."""
    path = given if isinstance(given, str) else getattr(given, "__name__", repr(given))
    try:
        found = _resolve(given) if isinstance(given, str) else given
    except (ImportError, AttributeError, ValueError) as error:
        raise StartupError(
            f"cannot load the game {path} (a folder, a file, a module, or module:Class): {error}"
        ) from error
    games = _games_in(found) if isinstance(found, ModuleType) else [found]
    if not games:
        raise StartupError(f"{path} has no game: it must define one, or import one of its own")
    return [_checked(game, path) for game in games]


def _resolve(given: str) -> object:
    path = Path(given).resolve()
    name, source = (path.stem, path) if path.suffix == ".py" else (path.name, path / "__init__.py")
    if not source.is_file():
        if Path(given).name != given:
            raise ImportError(f"there is no file {source}")
        return resolve_name(given)
    # Not through sys.path, where the folder's neighbours would hide other modules.
    if "." in name:
        raise ImportError("a folder's name is its module's, and so may have no dot")
    if (known := find_spec(name)) and known.origin:
        if Path(known.origin).resolve() != source:
            raise ImportError(f"another module is named {name} ({known.origin}): rename yours")
        return import_module(name)
    spec = spec_from_file_location(name, source)
    if not (spec and spec.loader):
        raise ImportError(f"{source} is no module")
    package = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(package)
    return package


def _games_in(module: ModuleType) -> list[object]:
    """A class without a name is a base of others, and one from elsewhere is not this module's."""
    return [
        each
        for each in dict.fromkeys(filter(inspect.isclass, vars(module).values()))
        if issubclass(each, Game)
        and hasattr(each, "name")
        and f"{each.__module__}.".startswith(f"{module.__name__}.")
    ]


def _checked(game: object, path: str) -> type[Game]:
    try:
        check_declaration(game)
    except ContractError as error:
        raise StartupError(f"{path} is no sound game: {error}") from None
    return cast("type[Game]", game)
