"""What the server and the process of a studio's code say to each other, each about one call."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

STARTING = 0  # the call that stands for loading the app


class Grant(NamedTuple):
    amount: int
    reason: str
    key: str | None


@dataclass
class Changes:
    """To one player. Values are JSON, and None deletes a save."""

    grants: list[Grant] = field(default_factory=list)
    saves: dict[str, str | None] = field(default_factory=dict)
    letters: list[tuple[str, str]] = field(default_factory=list)


class Run(NamedTuple):
    job: str
    user_id: int | None
    payload: bytes


class Read(NamedTuple):
    what: Literal["name", "coins", "guest", "in_match", "granted", "save", "save_keys"]
    user_id: int
    key: str = ""


class Answer(NamedTuple):
    value: object


class Done(NamedTuple):
    result: bytes
    changes: dict[int, Changes]


class Declined(NamedTuple):
    code: str
    message: str
    reason: str
    values: dict[str, str]


class Failed(NamedTuple):
    traceback: str


class Abandon(NamedTuple):
    """The server waits no more. If `ask_where`, it is told where the call stands, as Failed."""

    ask_where: bool
