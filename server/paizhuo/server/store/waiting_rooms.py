"""Queries on private rooms between their matches."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, text, update

from paizhuo.server.store.bulk import among, to_json
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.matches import Whereabouts
from paizhuo.server.store.schema import nodes, waiting_seats
from paizhuo.server.store.schema import waiting_rooms as rooms


class Roster(NamedTuple):
    game: str
    options: str
    tier: str
    last_turn: int
    host: int
    dealt: int
    set_id: int
    players: dict[int, int]
    """Their ids, by position."""


_this_room = rooms.c.code == bindparam("room")
_ours = rooms.c.node == bindparam("owner")
_playable = among(rooms.c.game, "games")
_ADD = text(
    """INSERT INTO waiting_rooms (code, node, game, options, tier, last_turn, host, dealt, set_id)
    VALUES (:room, :owner, :game, :options, :tier, :last_turn, :host, :dealt, :set_id)
    ON CONFLICT DO NOTHING"""
)
_ADD_SEAT = insert(waiting_seats)
_DROP = delete(rooms).where(_this_room, _ours)
_ROSTER = select(*(rooms.c[name] for name in Roster._fields[:-1])).where(_this_room, _ours)
_PLAYERS = select(waiting_seats.c.position, waiting_seats.c.user_id).where(
    waiting_seats.c.code == bindparam("room")
)
_OWNED = select(rooms.c.code).where(_ours)
_ORPHANS = (
    select(rooms.c.code)
    .where(_playable, rooms.c.node.not_in(select(nodes.c.id)))
    .limit(bindparam("most"))
    .with_for_update(key_share=True, skip_locked=True)
)
_CLAIM = update(rooms).where(_this_room)
_whereabouts = select(rooms.c.node, rooms.c.code).where(_playable).limit(1)
_BY_CODE = _whereabouts.where(_this_room)
_BY_PLAYER = _whereabouts.join(waiting_seats).where(waiting_seats.c.user_id == bindparam("user"))


def replace(db: Connection, node: str, rosters: dict[str, Roster | None]) -> None:
    """None drops a room. One that is another node's is left alone."""
    db.change_each(_DROP, [{"room": code, "owner": node} for code in sorted(rosters)])
    seats = []
    for code, roster in rosters.items():
        if roster:
            columns = roster._asdict()
            players = columns.pop("players")
            if db.change(_ADD, room=code, owner=node, **columns):
                seats += [{"code": code, "position": n, "user_id": u} for n, u in players.items()]
    db.change_each(_ADD_SEAT, seats)


def roster(db: Connection, node: str, code: str) -> Roster | None:
    row = db.first(_ROSTER, room=code, owner=node)
    return Roster._make((*row, dict(db.rows(_PLAYERS, room=code)))) if row else None


def owned(db: Connection, node: str) -> list[str]:
    return db.column(_OWNED, owner=node)


def claim(db: Connection, node: str, games: list[str], most: int) -> list[str]:
    """Give a node some of the rooms whose own node is gone."""
    codes = db.column(_ORPHANS, games=to_json(games), most=most)
    db.change_each(_CLAIM, [{"room": code, "node": node} for code in codes])
    return codes


def with_code(db: Connection, code: str, games: list[str]) -> Whereabouts | None:
    row = db.first(_BY_CODE, room=code, games=to_json(games))
    return Whereabouts(*row) if row else None


def seating(db: Connection, user_id: int, games: list[str]) -> Whereabouts | None:
    row = db.first(_BY_PLAYER, user=user_id, games=to_json(games))
    return Whereabouts(*row) if row else None
