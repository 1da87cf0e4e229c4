"""The admin routes for the server as a whole: its figures, rooms, reports and log."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter

import msgspec

import paizhuo
from paizhuo.game import Game
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.games import Games
from paizhuo.server.metrics import LATENCY_BOUNDS
from paizhuo.server.store import hook_runs, moderation
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.studio.admin import models as m
from paizhuo.server.studio.admin.door import Deeds, Record, id_in_path, route
from paizhuo.server.studio.app import Contents
from paizhuo.server.studio.survey import Survey
from paizhuo.server.v1.endpoints import Endpoint
from paizhuo.server.v1.models import Nothing


@dataclass(frozen=True)
class ServerAdmin:
    database: Database
    deeds: Deeds
    survey: Survey
    games: Games
    app: Contents
    dev: bool
    clock: Callable[[], float]

    def endpoints(self) -> list[Endpoint]:
        return [
            route("GET", "server", self.server, Nothing, m.Server),
            route("GET", "stats", self.stats, Nothing, m.Stats),
            route("GET", "rooms", self.rooms, m.RoomSearch, m.LiveRooms),
            route("DELETE", "rooms/{code}", self.close_room, Nothing, Nothing),
            route("POST", "announcements", self.announce, m.NewAnnouncement, m.Announced),
            route("GET", "reports", self.reports, m.ReportPage, m.ReportList),
            route("PUT", "reports/{report}/resolution", self.resolve, m.Resolution, Nothing),
            route("GET", "log", self.log, m.LogPage, m.Log),
        ]

    def server(self, _: Nothing) -> m.Server:
        """Say what this node runs."""
        hooks = self.app.of_kind("before", "after")
        return m.Server(
            paizhuo.__version__,
            self.dev,
            self.games.names(),
            [game.name for game in self.games.all() if _deals_hands(game)],
            [each.function.__name__ for each in self.app.of_kind("rpc")],
            [f"{function.__name__} ({kind} {event})" for kind, event, function in hooks],
        )

    def stats(self, _: Nothing) -> m.Stats:
        """Read each node's figures. Rates come from the differences between two readings."""
        time, (nodes, silent) = self.clock(), self.survey.ask("stats")
        return m.Stats(
            time,
            list(LATENCY_BOUNDS),
            msgspec.convert(sorted(nodes, key=itemgetter("url")), list[m.NodeStats]),
            silent,
            self.database.read(moderation.count_open_reports, 0),
            self.database.scan(hook_runs.count),
        )

    def rooms(self, search: m.RoomSearch) -> m.LiveRooms:
        """List the rooms of every node, private ones too, by code."""
        given, silent = self.survey.ask("rooms", search.query, search.limit)
        rooms = sorted((room for _, some in given for room in some), key=itemgetter("code"))
        listed = msgspec.convert(rooms[: search.limit], list[m.LiveRoom])
        return m.LiveRooms(listed, sum(count for count, _ in given), silent)

    def close_room(self, _: Nothing, code: str) -> Nothing:
        """Put everyone out of a room. A running match is called off, at no cost to anyone."""
        code = code.strip().upper()
        given, silent = self.survey.ask("has_room", code)
        if any(given):
            self.deeds.record("close_room", code=code)
            given, silent = self.survey.ask("close_room", code)
        if any(given):
            return Nothing()
        if silent:
            raise RefusedError(Code.TIMED_OUT, f"no answer from {', '.join(silent)}: try again", 1)
        raise RefusedError(Code.NO_ROOM, f"there is no room {paizhuo.quote(code)}")

    def announce(self, fields: m.NewAnnouncement) -> m.Announced:
        """Push a text to everyone who is connected."""
        if not fields.text.strip():
            raise RefusedError(Code.MALFORMED, "text is blank")
        self.deeds.record("announce", text=fields.text)
        counts, silent = self.survey.ask("announce", fields.text, round(self.clock(), 3))
        return m.Announced(sum(counts), silent)

    def reports(self, page: m.ReportPage) -> m.ReportList:
        """List what players have reported, newest first."""
        wanted = page.state, page.user_id, page.before, page.limit
        return m.ReportList(list(map(_report, self.database.scan(moderation.report_page, *wanted))))

    def resolve(self, fields: m.Resolution, report: str) -> Nothing:
        """Mark a report as dealt with."""

        def store(db: Connection, record: Record) -> None:
            if (found := moderation.report(db, id_in_path(report))) is None:
                raise RefusedError(Code.NO_REPORT, f"there is no report {report}")
            moderation.resolve(db, found.id, fields.note)
            record(found.user_id, report=found.id, note=fields.note)

        self.deeds.do("resolve_report", store)
        return Nothing()

    def log(self, page: m.LogPage) -> m.Log:
        """List what has been done through this API, newest first."""
        deeds = self.database.read(moderation.log_page, page.user_id, page.before, page.limit)
        return m.Log(
            [
                m.LogEntry(number, int(at), address, action, user_id, msgspec.json.decode(detail))
                for number, at, address, action, user_id, detail in deeds
            ]
        )


def _deals_hands(game: type[Game]) -> bool:
    return any("stacked_setup" in vars(each) for each in game.__mro__ if each is not Game)


def _report(row: moderation.Report) -> m.Report:
    return m.Report(
        row.id,
        int(row.at),
        row.reporter_id,
        row.reporter,
        row.user_id,
        row.name,
        row.reason,
        row.match_id,
        msgspec.json.decode(row.chat, type=list[m.Line]),
        row.resolution is not None,
        row.resolution or "",
    )
