"""Finds a studio's App, and reads its functions' types."""

import inspect
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from types import NoneType, SimpleNamespace
from typing import Any, NamedTuple, get_type_hints

import msgspec
from msgspec import inspect as shapes

from paizhuo.server.errors import StartupError
from paizhuo.server.studio.app import App, Contents, can_take, contents_of

_OBJECTS = (shapes.StructType, shapes.DataclassType, shapes.TypedDictType, shapes.DictType)
_ANY_OBJECT = dict[str, Any]


class Types(NamedTuple):
    takes: Any
    gives: Any
    has_body: bool


def load(path: str) -> Contents:
    """`path` is module:name. As people type it, the name may be missing, and .py may be there."""
    module_name, _, name = path.partition(":")
    module_name, name = module_name.removeprefix("./").removesuffix(".py"), name or "app"
    if not all(part.isidentifier() for part in (*module_name.split("."), name)):
        raise StartupError(f"--app must look like studio:app, run in that folder; got {path!r}")
    try:
        module = import_module(module_name)
    except Exception as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        if f"{module_name}.".startswith(f"{missing}."):
            raise StartupError(f"there is no module {module_name} here or installed") from error
        raise StartupError(f"{path} does not load:\n{own_traceback(error)}") from error
    app = getattr(module, name, None)
    if not isinstance(app, App):
        where = getattr(module, "__file__", None) or module_name
        raise StartupError(f"{where} has no paizhuo.server.App named {name}")
    for handler in contents_of(app).of_kind("rpc"):
        types_of(handler.function)
    return contents_of(app)


def types_of(function: Callable[..., object]) -> Types:
    """The player's hint is left alone, as its import may be only for type checkers."""
    has_body, signature = can_take(function, 2), inspect.signature(function)
    body = list(signature.parameters.values())[1:2] if has_body else []
    written = {"takes": body[0].annotation if body else Any, "gives": signature.return_annotation}
    known = {name: Any if hint is signature.empty else hint for name, hint in written.items()}
    names = getattr(inspect.unwrap(function), "__globals__", {})
    try:
        hints = get_type_hints(SimpleNamespace(__annotations__=known), names, include_extras=True)
        return Types(_object_type(hints["takes"]), _object_type(hints["gives"]), has_body)
    except (NameError, TypeError) as error:
        raise StartupError(f"the types of the function {function.__name__}: {error}") from error


def own_traceback(error: BaseException) -> str:
    """Format it from the first frame that is neither ours nor the importer's."""
    frames = error.__traceback__
    while frames and not _is_studios(frames.tb_frame.f_globals.get("__name__", "")):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


def _is_studios(module: str) -> bool:
    return module.partition(".")[0] not in {"paizhuo", "__main__", *sys.stdlib_module_names}


def _object_type(hint: Any) -> Any:
    """Bodies and results are JSON objects, since Unity's JsonUtility reads nothing else."""
    if hint in (None, NoneType, Any):
        return _ANY_OBJECT
    shape = shapes.type_info(hint)
    shape = shape.type if isinstance(shape, shapes.Metadata) else shape
    options = shape.types if isinstance(shape, shapes.UnionType) else (shape,)
    if not all(isinstance(each, (*_OBJECTS, shapes.NoneType)) for each in options):
        raise TypeError(f"{hint} is no dataclass, msgspec.Struct, TypedDict or dict")
    msgspec.json.schema(hint)  # which refuses a field that JSON cannot hold
    return hint
