"""`python -m tests.unity.generate` writes the C# of pushes and games, and the docs' table."""

import re

from msgspec import Struct

from paizhuo.cli.csharp import models_of
from paizhuo.cli.csharp_classes import Classes, fields_of, item_of
from paizhuo.server.games import Games
from paizhuo.server.v1.catalogue import GameInfo, Label
from paizhuo.server.wire import pushes
from tests.support import ROOT
from tests.unity.metas import PACKAGE

MODELS = PACKAGE / "Runtime" / "Core" / "Models"
# RoomClient reads the other pushes, of one field each, by itself.
CLASSES = {
    GameInfo: "GameInfo",
    Label: "GameLabel",
    pushes.Welcome: "Hello",
    pushes.State: "RoomState",
    pushes.Seat: "Seat",
    pushes.Chat: "ChatLine",
    pushes.Result: "MatchResult",
    pushes.SeatResult: "SeatResult",
    pushes.SetState: "SetState",
    pushes.SetResult: "SetResult",
    pushes.Standing: "SetStanding",
    pushes.Closed: "RoomClosure",
    pushes.Mail: "StudioMessage",
    pushes.Announcement: "Announcement",
}
UNSEALED = {"SeatResult"}
NOTES = {  # what is true only in C#
    "Hello.Code": "Its state follows.",
    "RoomState.View": "While playing, read it with the game's view class.",
    "ChatLine": "Players wrote the name and the text: turn rich text off where you show them.",
    "StudioMessage.Data": "In Unity, Data.To reads it as a class of yours.",
    "RoomClosure.Reason": 'Or "away", if the place was lost while disconnected.',
}


def csharp():
    classes = Classes(CLASSES, NOTES, left_out=["Hello.id"])
    for struct, name in sorted(CLASSES.items(), key=lambda each: each[1] not in UNSEALED):
        classes.add(struct, kind="partial" if name in UNSEALED else "sealed partial")
    return classes.source("Paizhuo", "`python -m tests.unity.generate` from the server's types")


def listing(struct):
    listed = []
    for name, hint, _, words in fields_of(struct):
        if isinstance(item := item_of(hint), type) and issubclass(item, Struct):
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
        MODELS / "Pushes.cs": csharp(),
        **{
            MODELS / "Games" / f"{game.__name__}.cs": models_of([game], "Paizhuo")
            for game in Games().all()
        },
        page: before + table() + after,
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8", newline="\n")
