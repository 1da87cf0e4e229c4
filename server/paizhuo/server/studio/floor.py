"""This node's answers to a survey."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.matchmaker import Matchmaker
from paizhuo.server.rooms.room import Room
from paizhuo.server.rooms.speech import Speech
from paizhuo.server.rooms.table import Seat
from paizhuo.server.rooms.venue import Venue
from paizhuo.server.wire import pushes
from paizhuo.server.wire.sockets import Sockets

REPORTED_LINES = 20


@dataclass(frozen=True)
class Floor:
    node: str
    venue: Venue
    directory: Directory
    queue: Matchmaker
    speech: Speech
    sockets: Sockets

    def answerers(self) -> dict[str, Callable[..., object]]:
        of_rooms = self.rooms, self.has_room, self.close_room
        methods = self.stats, *of_rooms, self.announce, self.is_online, self.said
        return {method.__name__: method for method in methods}

    def stats(self) -> dict[str, Any]:
        rooms, metrics = self.directory.rooms.values(), self.venue.metrics
        playing = sum(room.playing is not None for room in rooms)
        return {
            "node": self.node,
            "url": self.venue.settings.public_url or "",
            "sockets": len(self.sockets.open),
            "playing": playing,
            "waiting": len(rooms) - playing,
            "queued": len(self.queue.waiting),
            "actions": metrics.steps,
            "latency": list(metrics.buckets),
        }

    def rooms(self, query: str, most: int) -> tuple[int, list[dict[str, Any]]]:
        """Return how many fit the query, and the first of them by code."""
        query, rooms = query.strip().casefold(), self.directory.rooms
        codes = sorted(code for code, room in rooms.items() if not query or _fits(room, query))
        return len(codes), [_described(rooms[code]) for code in codes[:most]]

    def has_room(self, code: str) -> bool:
        return code in self.directory.rooms

    def close_room(self, code: str) -> bool:
        if room := self.directory.rooms.get(code):
            room.shut()
        return room is not None

    def announce(self, text: str, time: float) -> int:
        def tell_all() -> None:
            for player in self.venue.loop.paced(players):
                player.peer.send(push)

        push = pushes.encode(pushes.Announcement(text, time))
        players = [p for p in self.venue.presence.players.values() if p.lines_heard is not None]
        self.venue.loop.spawn(tell_all)
        return len(players)

    def is_online(self, user_id: int) -> bool:
        return user_id in self.venue.presence.players

    def said(self, user_id: int) -> list[dict[str, Any]]:
        lines = self.speech.said_by(user_id)[-REPORTED_LINES:]
        return [{"time": line.time, "channel": line.channel, "text": line.text} for line in lines]


def _fits(room: Room, query: str) -> bool:
    return query in (room.code.lower(), room.rules.name) or any(
        query == str(seat.user_id) or query in seat.name.casefold() for seat in room.table.taken()
    )


def _described(room: Room) -> dict[str, Any]:
    table = room.table
    return {
        "code": room.code,
        "game": room.rules.name,
        "tier": room.terms.tier.name,
        "phase": "playing" if room.playing else "waiting",
        "private": bool(table.private),
        "paused": table.paused,
        "watchers": len(table.watchers),
        "seats": [_seat(seat) if seat else {} for seat in table.seats],
        "set": room.set_id,
    }


def _seat(seat: Seat) -> dict[str, Any]:
    return {"user_id": seat.user_id, "name": seat.name, "bot": seat.bot, "online": not seat.absent}
