"""Queries on the matches of live rooms."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from paizhuo.server.store.schema import match_actions, match_seats, matches, nodes, users


@dataclass(slots=True)
class Header:
    game: str
    code: str
    private: bool
    rated: bool
    options: dict[str, int]
    setup: dict[str, Any]
    first_turn: int
    started_at: float = 0
    ended_at: float | None = None
    id: int = 0
    node: str = ""


class SeatRecord(NamedTuple):
    user_id: int
    name: str
    bot: bool
    deserted: bool
    score: int | None
    coins: int | None
    rating: int | None


class Step(NamedTuple):
    seat: int
    action: str
    time: int


class Whereabouts(NamedTuple):
    node: str
    code: str


class Change(NamedTuple):
    """What a match did to one seat."""

    deserted: bool
    score: int
    coins: int
    rating: int


_this_match = matches.c.id == bindparam("match")
_running = matches.c.ended_at.is_(None)
_ours = matches.c.node == bindparam("owner")
_among = matches.c.id.in_(bindparam("ids", expanding=True))
_playable = matches.c.game.in_(bindparam("games", expanding=True))
_ids = select(matches.c.id)
_ADD = insert(matches).returning(matches.c.id)
_ADD_SEAT = insert(match_seats).values(deserted=False)
_HOLD = _ids.where(_this_match, _ours).with_for_update(key_share=True)
_step = [bindparam(column.name, type_=column.type) for column in match_actions.c][1:]
# The fence is part of the insert, which spares each commit a statement.
_ADD_ACTION = (
    insert(match_actions)
    .from_select(list(match_actions.c), _HOLD.add_columns(*_step))
    .execution_options(preserve_rowcount=True)
)
_END = update(matches).where(_this_match, _running)
_CHANGE_SEAT = update(match_seats).where(
    match_seats.c.match_id == bindparam("match"), match_seats.c.position == bindparam("seat")
)
_HEADER = select(matches).where(_this_match)
_OWNED = _ids.where(_running, _ours)
_OWNED_IN_ROOM = _OWNED.where(
    matches.c.code == bindparam("room"), matches.c.first_turn == bindparam("turn")
).with_for_update(key_share=True)
_ORPHANS = (
    _ids.where(_running, _playable, matches.c.node.not_in(select(nodes.c.id)))
    .limit(bindparam("most"))
    .with_for_update(key_share=True, skip_locked=True)
)
_CLAIM = update(matches).where(_among).values(node=bindparam("owner"))
_whereabouts = select(matches.c.node, matches.c.code).where(_running).limit(1)
_BY_CODE = _whereabouts.where(matches.c.code == bindparam("room"))
_BY_PLAYER = _whereabouts.join(match_seats).where(
    match_seats.c.user_id == bindparam("user"),
    match_seats.c.score.is_(None),
    ~match_seats.c.deserted,
    _playable,
)
_OF_USER = (
    select(matches)
    .join(match_seats)
    .where(
        match_seats.c.user_id == bindparam("user"),
        match_seats.c.match_id < bindparam("before"),
        match_seats.c.score.is_not(None),
    )
    .order_by(match_seats.c.match_id.desc())
    .limit(bindparam("most"))
)
_SEATS = (
    select(
        users.c.id,
        users.c.name,
        users.c.is_bot,
        match_seats.c.deserted,
        match_seats.c.score,
        match_seats.c.coins,
        match_seats.c.rating,
    )
    .join_from(match_seats, users)
    .where(match_seats.c.match_id == bindparam("match"))
    .order_by(match_seats.c.position)
)
_STEPS = (
    select(match_actions.c.seat, match_actions.c.action, match_actions.c.time)
    .where(match_actions.c.match_id == bindparam("match"))
    .order_by(match_actions.c.number)
)


def add(db: Connection, header: Header, user_ids: list[int]) -> int:
    values = {column: getattr(header, column) for column in matches.c.keys() if column != "id"}  # noqa: SIM118
    match_id = int(db.execute(_ADD, values).scalar_one())
    seats = [{"match_id": match_id, "position": n, "user_id": u} for n, u in enumerate(user_ids)]
    db.execute(_ADD_SEAT, seats)
    return match_id


def add_steps(db: Connection, node: str, steps: list[tuple[int, int, Step]]) -> bool:
    """Store (match, number, step) for any number of matches. Hold them as `hold` does."""
    rows = [
        {
            "owner": node,
            "match": match_id,
            "number": number,
            "seat": seat,
            "action": action,
            "time": time,
        }
        for match_id, number, (seat, action, time) in steps
    ]
    return db.execute(_ADD_ACTION, rows).rowcount == len(rows)


def mark_deserted(db: Connection, match_id: int, position: int) -> None:
    db.execute(_CHANGE_SEAT, {"match": match_id, "seat": position, "deserted": True})


def end(db: Connection, match_id: int, now: float) -> bool:
    """End a match, and return whether it was still running."""
    return db.execute(_END, {"match": match_id, "ended_at": now}).rowcount == 1


def set_changes(db: Connection, match_id: int, changes: list[Change]) -> None:
    rows = [{"match": match_id, "seat": n, **change._asdict()} for n, change in enumerate(changes)]
    db.execute(_CHANGE_SEAT, rows)


def header(db: Connection, match_id: int) -> Header:
    return Header(**db.execute(_HEADER, {"match": match_id}).one()._asdict())


def hold(db: Connection, node: str, match_id: int) -> bool:
    """Say whether a match is the node's, and keep that so until the transaction ends."""
    return db.scalar(_HOLD, {"owner": node, "match": match_id}) is not None


def owned(db: Connection, node: str) -> list[int]:
    return list(db.scalars(_OWNED, {"owner": node}))


def owned_in_room(db: Connection, node: str, code: str, first_turn: int) -> list[int]:
    return list(db.scalars(_OWNED_IN_ROOM, {"owner": node, "room": code, "turn": first_turn}))


def claim(db: Connection, node: str, games: list[str], most: int) -> list[int]:
    """Give a node some of the running matches whose own node is gone."""
    ids = list(db.scalars(_ORPHANS, {"games": games, "most": most}))
    if ids:
        db.execute(_CLAIM, {"owner": node, "ids": ids})
    return ids


def running_in_room(db: Connection, code: str) -> Whereabouts | None:
    row = db.execute(_BY_CODE, {"room": code}).first()
    return Whereabouts(*row) if row else None


def running_for(db: Connection, user_id: int, games: list[str]) -> Whereabouts | None:
    row = db.execute(_BY_PLAYER, {"user": user_id, "games": games}).first()
    return Whereabouts(*row) if row else None


def settled_of(db: Connection, user_id: int, before: int, most: int) -> list[Header]:
    rows = db.execute(_OF_USER, {"user": user_id, "before": before, "most": most})
    return [Header(**row._asdict()) for row in rows]


def seats(db: Connection, match_id: int) -> list[SeatRecord]:
    return [SeatRecord(*row) for row in db.execute(_SEATS, {"match": match_id})]


def steps(db: Connection, match_id: int) -> list[Step]:
    return [Step(*row) for row in db.execute(_STEPS, {"match": match_id})]
