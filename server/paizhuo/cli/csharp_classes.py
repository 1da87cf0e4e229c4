"""Writes C# classes that read typed JSON objects: TypedDicts, and msgspec's Structs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from html import escape
from inspect import isclass
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from msgspec import Meta, Raw, Struct

from paizhuo.game import CardText, Long

_LONG, _CARDS = get_args(Long)[1], get_args(CardText)[1]
_PLAIN: dict[object, tuple[str, str]] = {
    int: ("int", "{}.Int"),
    str: ("string", "{}.Text"),
    bool: ("bool", "{}.Bool"),
    float: ("double", "{}.Double"),
    dict: ("Json", "{}"),
    Mapping: ("Json", "{}"),
}
_WHOLE_LISTS = {"int": "{}.Ints", "string": "{}.Texts", "Json": "{}.Items"}


class UntypedError(TypeError):
    """Something has no type that C# can be given."""


class Field(NamedTuple):
    key: str
    hint: Any
    marks: list[object]
    words: str


def fields_of(model: type) -> Iterator[Field]:
    for key, declared in get_type_hints(model, include_extras=True).items():
        if key in getattr(model, "__struct_fields__", [key]):
            hint, marks = _unwrapped(declared)
            said = [each.description if isinstance(each, Meta) else each for each in marks]
            words = next((each for each in reversed(said) if isinstance(each, str)), "")
            if get_origin(hint) is Literal and not words:
                *others, last = (f"`{value}`" for value in get_args(hint))
                words = f"{', '.join(others)} or {last}" if others else f"always {last}"
            yield Field(key, hint, marks, words)


def item_of(hint: Any) -> Any:
    """Return the type of a list's items, or None."""
    origin, inner = get_origin(hint), get_args(hint)
    is_list = origin in (list, Sequence) or (origin is tuple and inner[1:] == (...,))
    return inner[0] if is_list else None


def _unwrapped(hint: Any) -> tuple[Any, list[object]]:
    hint = get_args(hint)[0] if get_origin(hint) in (Required, NotRequired) else hint
    hint, *marks = get_args(hint) if get_origin(hint) is Annotated else [hint]
    if get_origin(hint) in (Union, UnionType) and get_args(hint)[1:] == (Raw,):
        return _unwrapped(get_args(hint)[0])[0], marks  # Raw is the same, already encoded
    return hint, marks


@dataclass
class Classes:
    """Each model that is added, and each that those hold, becomes a class."""

    names: Mapping[type, str] = field(default_factory=dict)
    """For the models whose class is named otherwise."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """What is true only in C#, by Class or Class.Member."""
    left_out: Sequence[str] = ()
    """Each as Class.key."""
    _written: dict[str, tuple[type, list[str]]] = field(default_factory=dict)

    def add(self, model: type, reader: str = "internal", kind: str = "sealed partial") -> str:
        """`reader` is the access of the constructor. It returns the name of the class."""
        name = self.names.get(model, model.__name__)
        if name in self._written:
            if self._written[name][0] is not model:
                raise UntypedError(f"two types are named {name}")
            return name
        if name in ("Json", "Paizhuo"):
            raise UntypedError(f"C# needs the name {name} for something else: rename the type")
        self._written[name] = (model, lines := [])
        members, reads, taken = [], [], {name}
        for key, hint, marks, words in fields_of(model):
            if f"{name}.{key}" in self.left_out:
                continue
            member = "".join(part[:1].upper() + part[1:] for part in key.split("_"))
            if not member.isidentifier() or member in taken:
                raise UntypedError(f"{name} cannot have a member {member} in C#: rename {key!r}")
            taken.add(member)
            csharp, read = self._reading(hint, marks, f"{model.__name__}.{key}")
            if key in getattr(model, "__optional_keys__", ()):
                absent = '""' if csharp == "string" else "default"
                if csharp.startswith("IReadOnlyList<"):
                    absent = f"System.Array.Empty{csharp.removeprefix('IReadOnlyList')}()"
                read = f'json.Has("{key}") ? {read} : {absent}'
            members += self._summary(f"{name}.{member}", words)
            members.append(f"public readonly {csharp} {member};")
            reads.append(f"{member} = {read};".format(f'json["{key}"]'))
        lines += [*self._summary(name, model.__doc__ or ""), f"public {kind} class {name}"]
        lines += _block([*members, "", f"{reader} {name}(Json json)", *_block(reads)])
        return name

    def source(self, namespace: str, origin: str) -> str:
        classes = [line for _, lines in self._written.values() for line in ["", *lines]]
        used = ["System.Collections.Generic", *([] if namespace == "Paizhuo" else ["Paizhuo"])]
        head = [f"// Written by {origin}. Do not edit.", *(f"using {each};" for each in used)]
        return "\n".join([*head, "", f"namespace {namespace}", *_block(classes[1:])]) + "\n"

    def _reading(self, hint: Any, marks: list[object], place: str) -> tuple[str, str]:
        """Return the C# type, and what reads it from the Json that stands for {}."""
        if _CARDS in marks:
            return "IReadOnlyList<Paizhuo.Card>", "Paizhuo.Card.ParseAll({}.Text)"
        if _LONG in marks:
            return "long", "{}.Long"
        if (item := item_of(hint)) is not None:
            inner, read = self._reading(*_unwrapped(item), place)
            whole = _WHOLE_LISTS.get(inner, f"{{}}.List(item => {read.format('item')})")
            if item_of(_unwrapped(item)[0]) is not None:
                raise UntypedError(f"{place} is a list directly in a list, which Unity cannot read")
            return f"IReadOnlyList<{inner}>", whole
        if is_typeddict(hint) or (isclass(hint) and issubclass(hint, Struct)):
            name = self.add(hint)
            return name, f"new {name}({{}})"
        kind = get_origin(hint) or hint
        if kind is Literal:
            kind = type(get_args(hint)[0])
        if isclass(kind) and issubclass(kind, StrEnum):
            kind = str
        if kind not in _PLAIN:
            raise UntypedError(
                f"{place} is {hint}: use int, float, bool, str, a Literal, a TypedDict or a list"
            )
        return _PLAIN[kind]

    def _summary(self, name: str, words: str) -> list[str]:
        words = words.strip().rstrip(".").replace("`", '"')
        sentence = words and f"{words[0].upper()}{words[1:]}."
        text = escape(" ".join(f"{sentence} {self.notes.get(name, '')}".split()), quote=False)
        return [f"/// <summary>{text}</summary>"] if text else []


def _block(lines: list[str]) -> list[str]:
    return ["{", *(line and f"    {line}" for line in lines), "}"]
