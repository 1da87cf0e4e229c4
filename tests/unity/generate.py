"""`python -m tests.unity.generate` writes the C# models and the docs' table of the typed pushes."""

import re
from collections.abc import Sequence
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import Struct

from paizhuo.server.wire import pushes
from tests.support import ROOT
from tests.unity.metas import PACKAGE

# RoomClient reads the other pushes, of one field each, by itself.
CLASSES = {
    pushes.Welcome: "Hello",
    pushes.State: "RoomState",
    pushes.Seat: "Seat",
    pushes.Chat: "ChatLine",
    pushes.Result: "MatchResult",
    pushes.SeatResult: "SeatResult",
    pushes.Closed: "RoomClosure",
    pushes.Mail: "StudioMessage",
    pushes.Announcement: "Announcement",
}
UNSEALED = {"SeatResult"}
LONG = {"RoomState.Seq", "StudioMessage.Message"}
NOTES = {  # what is true only in C#
    "Hello.Code": "Its state follows.",
    "RoomState.View": "While playing, read it with the game's view class.",
    "ChatLine": "Players wrote the name and the text: turn rich text off where you show them.",
    "StudioMessage.Data": "In Unity, Data.To reads it as a class of yours.",
    "RoomClosure.Reason": 'Or "away", if the place was lost while disconnected.',
}
READERS = {  # the C# type, and what reads it from a Json
    int: ("int", ".Int"),
    str: ("string", ".Text"),
    bool: ("bool", ".Bool"),
    float: ("double", ".Double"),
    dict: ("Json", ""),
}
LIST_READERS = {int: ".Ints", str: ".Texts", dict: ".Items"}


def fields(struct):
    """Yield each field's name, type and description. The `id` of an answer is left out."""
    for name, hint in get_type_hints(struct, include_extras=True).items():
        if name == "id" or name not in struct.__struct_fields__:
            continue
        words = ""
        if get_origin(hint) is Annotated:
            hint, words = get_args(hint)[0], get_args(hint)[1].description
        if get_origin(hint) in (Union, UnionType):
            hint = get_args(hint)[0]  # the other is Raw: the same, already encoded
        if get_origin(hint) is Literal:
            *others, last = (f"`{value}`" for value in get_args(hint))
            hint, words = str, words or f"{', '.join(others)} or {last}"
        yield name, hint, words


def bare(hint):
    return get_origin(hint) or hint


def item_of(hint):
    return bare(get_args(hint)[0]) if bare(hint) in (Sequence, list) else None


def reader(hint):
    item = item_of(hint)
    if item in CLASSES:
        return f"IReadOnlyList<{CLASSES[item]}>", f".List(item => new {CLASSES[item]}(item))"
    if item:
        return f"IReadOnlyList<{READERS[item][0]}>", LIST_READERS[item]
    return READERS[bare(hint)]


def summary(name, words):
    words = words and f"{words[0].upper()}{words[1:].rstrip('.')}.".replace("`", '"')
    text = " ".join(f"{words or ''} {NOTES.get(name, '')}".split())
    return [f"/// <summary>{text}</summary>"] if text else []


def model(struct, name):
    members, reads = [], []
    for key, hint, words in fields(struct):
        member = key.title().replace("_", "")
        kind, read = ("long", ".Long") if f"{name}.{member}" in LONG else reader(hint)
        members += [*summary(f"{name}.{member}", words), f"public readonly {kind} {member};"]
        reads.append(f'{member} = json["{key}"]{read};')
    return [
        *summary(name, struct.__doc__),
        f"public {'' if name in UNSEALED else 'sealed '}partial class {name}",
        *block([*members, "", f"internal {name}(Json json)", *block(reads)]),
    ]


def block(lines):
    return ["{", *(line and f"    {line}" for line in lines), "}"]


def csharp():
    models = [line for struct, name in CLASSES.items() for line in ["", *model(struct, name)]]
    head = "// Written by `python -m tests.unity.generate` from wire/pushes.py. Do not edit."
    lines = [head, "using System.Collections.Generic;", "", "namespace Paizhuo", *block(models[1:])]
    return "\n".join(lines) + "\n"


def listing(struct):
    listed = []
    for name, hint, words in fields(struct):
        if (item := item_of(hint)) and issubclass(item, Struct):
            words = f"{words}; each with {listing(item)}".removeprefix("; ")
        listed.append(f"`{name}` ({words})" if words else f"`{name}`")
    return ", ".join(listed)


def table():
    rows = [
        f"| `{push.__struct_config__.tag}` | {' '.join(push.__doc__.split()).rstrip('.')} "
        f"| {listing(push)} |\n"
        for push in pushes.Message.__subclasses__()
        if "id" not in push.__struct_fields__
    ]
    return "| Push | Meaning | Fields |\n| --- | --- | --- |\n" + "".join(rows)


def generated():
    """Return each file's path and the text that it should have."""
    page = ROOT / "docs" / "rooms.md"
    before, after = re.split(r"(?m)^\| Push \|.*\n(?:\|.*\n)+", page.read_text("utf-8"))
    return {
        PACKAGE / "Runtime" / "Core" / "Models" / "Pushes.cs": csharp(),
        page: before + table() + after,
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8", newline="\n")
