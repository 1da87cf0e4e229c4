"""The bodies and queries of /admin/v1."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from paizhuo.server.studio.routes import Remark
from paizhuo.server.v1.models import Id, Page
from paizhuo.server.v1.player_models import Profile

Query = Annotated[str, Meta(max_length=100, pattern="^[^\x00]*$")]
_Silent = Annotated[list[str], Meta(description="The URLs of the nodes that did not answer")]
_Until = Annotated[int, Meta(description="0 for never")]


class Server(Struct):
    version: str
    dev: bool
    games: list[str]
    deals: Annotated[list[str], Meta(description="The games whose next deal can be set by hands")]
    functions: list[str]
    hooks: list[str]


class NodeStats(Struct):
    node: str
    url: str
    sockets: int
    playing: int
    waiting: int
    queued: int
    actions: Annotated[int, Meta(description="Since the node started")]
    latency: Annotated[list[int], Meta(description="Commits within each bound, and beyond all")]


class Stats(Struct):
    time: float
    bounds: Annotated[list[float], Meta(description="Of latency, in seconds")]
    nodes: list[NodeStats]
    silent: _Silent
    open_reports: int
    waiting_hooks: int


class Older(Page):
    before: Annotated[Id, Meta(description="List those with a lower id than this")] = 2**31 - 1


class PlayerSearch(Older):
    query: Annotated[Query, Meta(description="An id, or a part of a name")] = ""


class PlayerInfo(Struct):
    user_id: int
    name: str
    coins: int
    bot: bool
    deleted: bool
    banned: bool
    muted: bool


class PlayerList(Struct):
    players: list[PlayerInfo]


class PlayerFile(Profile):
    bot: bool
    deleted: bool
    online: bool
    banned: bool
    banned_until: _Until
    ban_reason: str
    muted: bool
    muted_until: _Until
    mute_reason: str
    open_reports: int


class NewGrant(Struct, forbid_unknown_fields=True):
    amount: Annotated[int, Meta(ge=-(2**31), le=2**31, description="Below 0 it takes coins")]
    reason: Annotated[str, Meta(description="The player sees it in their ledger")]
    key: Annotated[str, Meta(description="A player gets coins once for each; empty for none")] = ""


class Granted(Struct):
    granted: bool
    coins: int


class NewSanction(Struct, forbid_unknown_fields=True):
    reason: Annotated[Remark, Meta(description="The player is shown it")] = ""
    seconds: Annotated[int, Meta(ge=0, le=10**10, description="0 for ever")] = 0


class RoomSearch(Page):
    query: Annotated[Query, Meta(description="A code, a game, or a player's id or name")] = ""


class LiveSeat(Struct):
    user_id: Annotated[int, Meta(description="0 for an empty seat")] = 0
    name: str = ""
    bot: bool = False
    online: bool = False


class LiveRoom(Struct):
    code: str
    game: str
    tier: str
    phase: str
    private: bool
    paused: bool
    watchers: int
    seats: list[LiveSeat]
    set: Annotated[int, Meta(description="The set of rounds that is under way, or 0")] = 0


class LiveRooms(Struct):
    rooms: list[LiveRoom]
    total: int
    silent: _Silent


class NewAnnouncement(Struct):
    text: Annotated[Remark, Meta(min_length=1)]


class Announced(Struct):
    players: int
    silent: _Silent


class LogPage(Older):
    user_id: Annotated[int, Meta(ge=0, le=2**31 - 1, description="0 for everyone")] = 0


class ReportPage(LogPage):
    state: Literal["open", "resolved", "all"] = "open"


class Line(Struct):
    time: float
    channel: str
    text: str


class Report(Struct):
    id: int
    time: int
    reporter_id: int
    reporter: str
    user_id: int
    name: Annotated[str, Meta(description="As it was then")]
    reason: str
    match: int
    chat: list[Line]
    resolved: bool
    resolution: str


class ReportList(Struct):
    reports: list[Report]


class Resolution(Struct):
    note: Remark = ""


class LogEntry(Struct):
    id: int
    time: int
    address: str
    action: str
    user_id: int
    detail: dict[str, Any]


class Log(Struct):
    entries: list[LogEntry]
