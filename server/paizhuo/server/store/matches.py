"""Queries on the matches of live rooms."""

from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Text, and_, bindparam, cast, func, insert, select, text, update

from paizhuo.server.store.bulk import Packed, among, to_json
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import match_actions, match_seats, matches, nodes, ratings, users


class Header(msgspec.Struct, gc=False):
    game: str
    code: str
    private: bool
    rated: bool
    options: str
    setup: str
    """Both are JSON, so that a game which changes its set-up still replays the same."""
    first_turn: int
    started_at: float
    ended_at: float | None = None
    id: int = 0
    tier: str = ""
    base: int = 0
    """Coins a point."""
    host: int = 0
    """The player who opened its room, if that is private."""
    dealt: int = 0
    """The matches that its room has dealt before it."""
    set_id: int = 0
    round: int = 0
    """From 1. Both are 0 outside a set."""

    @property
    def key(self) -> tuple[str, float]:
        """It names a match even if the answer to its start, and so its id, never came."""
        return self.code, self.started_at


class SeatRecord(NamedTuple):
    user_id: int
    name: str
    bot: bool
    deleted: bool
    deserted: bool
    autoplay: bool
    assisted: bool
    score: int | None
    coins: int | None
    rating: int | None
    """These two are the match's changes, and the next two what the player has now."""
    balance: int
    standing: int | None
    fine: int
    reason: str
    stake: int
    """The balance at the deal."""
    draft: str
    draft_turn: int


class Wishes(NamedTuple):
    """What a seat wants played for it, and whether it has had help."""

    autoplay: bool
    draft: str
    draft_turn: int
    assisted: bool


class Step(msgspec.Struct, array_like=True, order=True, gc=False):
    number: int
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
    fine: int
    reason: str


_this_match = matches.c.id == bindparam("match")
_running = matches.c.ended_at.is_(None)
_ours = matches.c.node == bindparam("owner")
_playable = among(matches.c.game, "games")
OF_SET = and_(matches.c.set_id == bindparam("set"), text("matches.set_id > 0"))  # as its index says
_ids = select(matches.c.id)
_headers = select(
    *(
        cast(matches.c[name], Text) if name in ("options", "setup") else matches.c[name]
        for name in Header.__struct_fields__
    )
)
_ADD = insert(matches).returning(matches.c.id)
_ADD_SEAT = insert(match_seats).values(deserted=False)
_HOLD = _ids.where(_this_match, _ours).with_for_update(key_share=True)
# One statement for any number of rows, each [match, steps stored so far, step]. It takes only those
# whose match is ours, and has the steps that we think: a promoted replica may lack some.
_ADD_STEPS = {
    "sqlite": text(
        """INSERT INTO match_actions (match_id, number, seat, action, time)
        SELECT matches.id, json_extract(value, '$[2][0]'), json_extract(value, '$[2][1]'),
            json_extract(value, '$[2][2]'), json_extract(value, '$[2][3]')
        FROM json_each(:steps) CROSS JOIN matches ON matches.id = json_extract(value, '$[0]')
        WHERE node = :owner AND json_extract(value, '$[1]') = coalesce(
            (SELECT max(number) + 1 FROM match_actions WHERE match_id = matches.id), 0)"""
    ),
    "postgresql": text(
        """INSERT INTO match_actions (match_id, number, seat, action, time)
        SELECT held.id, (row->2->>0)::int, (row->2->>1)::int, row->2->>2, (row->2->>3)::bigint
        FROM jsonb_array_elements(CAST(:steps AS jsonb)) AS row, LATERAL (
            SELECT id FROM matches WHERE id = (row->>0)::int AND node = :owner FOR NO KEY UPDATE
        ) AS held
        WHERE (row->>1)::int = coalesce(
            (SELECT max(number) + 1 FROM match_actions WHERE match_id = held.id), 0)"""
    ),
}
_END = update(matches).where(_this_match, _running)
_CALL_OFF = update(matches).where(
    _running, _ours, matches.c.code == bindparam("room"), matches.c.started_at == bindparam("start")
)
_CHANGE_SEAT = update(match_seats).where(
    match_seats.c.match_id == bindparam("match"), match_seats.c.position == bindparam("seat")
)
_HEADER = _headers.where(_this_match)
_RUNNING_ROUND = _headers.where(OF_SET, _running)
_OWNED = select(matches.c.id, matches.c.code, matches.c.started_at).where(_running, _ours)
_ORPHANS = (
    _ids.where(_running, _playable, matches.c.node.not_in(select(nodes.c.id)))
    .limit(bindparam("most"))
    .with_for_update(key_share=True, skip_locked=True)
)
_CLAIM = update(matches).where(_this_match)
_whereabouts = select(matches.c.node, matches.c.code).where(_running).limit(1)
_BY_CODE = _whereabouts.where(matches.c.code == bindparam("room"))
_BY_PLAYER = _whereabouts.join(match_seats).where(
    match_seats.c.user_id == bindparam("user"),
    match_seats.c.score.is_(None),
    ~match_seats.c.deserted,
    _playable,
)
_own_seats = match_seats.c.user_id == bindparam("user")
_ANY_RUNNING = _whereabouts.join(match_seats).where(
    _own_seats, match_seats.c.score.is_(None), ~match_seats.c.deserted | (matches.c.set_id == 0)
)
_COUNT = select(func.count(match_seats.c.score)).where(_own_seats)
_BALANCES = select(Packed(users.c.id, users.c.coins)).where(among(users.c.id, "users"))
_OF_USER = (
    _headers.join(match_seats)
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
        users.c.deleted,
        match_seats.c.deserted,
        match_seats.c.autoplay,
        match_seats.c.assisted,
        match_seats.c.score,
        match_seats.c.coins,
        match_seats.c.rating,
        users.c.coins,
        ratings.c.rating,
        *(match_seats.c[name] for name in ("fine", "reason", "stake", "draft", "draft_turn")),
    )
    .join_from(match_seats, users)
    .outerjoin(ratings, and_(ratings.c.user_id == users.c.id, ratings.c.game == bindparam("game")))
    .where(match_seats.c.match_id == bindparam("match"))
    .order_by(match_seats.c.position)
)
_STEPS = select(Packed(*(match_actions.c[n] for n in Step.__struct_fields__))).where(
    match_actions.c.match_id == bindparam("match")
)
_decode_steps = msgspec.json.Decoder(list[Step]).decode


def add(db: Connection, node: str, header: Header, stakes: dict[int, int]) -> int:
    """`stakes` has each player's balance, in the order of their seats."""
    columns = msgspec.structs.asdict(header)
    del columns["id"]
    match_id = int(db.value(_ADD, node=node, **columns))
    seats = [
        {"match_id": match_id, "position": position, "user_id": user_id, "stake": stake}
        for position, (user_id, stake) in enumerate(stakes.items())
    ]
    db.change_each(_ADD_SEAT, seats)
    return match_id


def balances(db: Connection, user_ids: list[int]) -> dict[int, int]:
    found = dict(msgspec.json.decode(db.value(_BALANCES, users=to_json(user_ids))))
    return {user_id: found[user_id] for user_id in user_ids}


def add_steps(db: Connection, node: str, rows: list[tuple[int, int, Step]]) -> bool:
    """Say whether all were stored. Their matches are held as by `hold`."""
    return db.change(_ADD_STEPS[db.dialect.name], owner=node, steps=to_json(rows)) == len(rows)


def hold(db: Connection, node: str, match_id: int) -> bool:
    """Say whether a match is the node's, and keep that so until the transaction ends."""
    return db.first(_HOLD, owner=node, match=match_id) is not None


def mark_deserted(db: Connection, match_id: int, position: int) -> None:
    db.change(_CHANGE_SEAT, match=match_id, seat=position, deserted=True)


def set_wishes(db: Connection, match_id: int, by_position: dict[int, Wishes]) -> None:
    rows = [{"match": match_id, "seat": n, **each._asdict()} for n, each in by_position.items()]
    db.change_each(_CHANGE_SEAT, rows)


def end(db: Connection, match_id: int, now: float) -> bool:
    """End a match, and return whether it was still running."""
    return db.change(_END, match=match_id, ended_at=now) == 1


def call_off(db: Connection, node: str, keys: list[tuple[str, float]], now: float) -> None:
    rows = [{"owner": node, "room": code, "start": at, "ended_at": now} for code, at in keys]
    db.change_each(_CALL_OFF, rows)


def set_changes(db: Connection, match_id: int, changes: list[Change]) -> None:
    rows = [{"match": match_id, "seat": n, **change._asdict()} for n, change in enumerate(changes)]
    db.change_each(_CHANGE_SEAT, rows)


def header(db: Connection, match_id: int) -> Header | None:
    row = db.first(_HEADER, match=match_id)
    return _header(*row) if row else None


def running_round(db: Connection, set_id: int) -> Header | None:
    row = db.first(_RUNNING_ROUND, set=set_id)
    return _header(*row) if row else None


def owned(db: Connection, node: str) -> dict[int, tuple[str, float]]:
    """Return the ids and keys of a node's running matches."""
    return {match_id: (code, at) for match_id, code, at in db.rows(_OWNED, owner=node)}


def claim(db: Connection, node: str, games: list[str], most: int) -> list[int]:
    """Give a node some of the running matches whose own node is gone."""
    ids = db.column(_ORPHANS, games=to_json(games), most=most)
    db.change_each(_CLAIM, [{"match": match_id, "node": node} for match_id in ids])
    return ids


def running_in_room(db: Connection, code: str) -> Whereabouts | None:
    row = db.first(_BY_CODE, room=code)
    return Whereabouts(*row) if row else None


def running_for(db: Connection, user_id: int, games: list[str]) -> Whereabouts | None:
    row = db.first(_BY_PLAYER, user=user_id, games=to_json(games))
    return Whereabouts(*row) if row else None


def is_in_any(db: Connection, user_id: int) -> bool:
    """Say whether a player has a stake in a running match, even one that they have left.

    A set that they have left is none: it moves no coins, and may go on for hours.
    """
    return db.first(_ANY_RUNNING, user=user_id) is not None


def count_settled(db: Connection, user_id: int) -> int:
    return int(db.value(_COUNT, user=user_id))


def settled_of(db: Connection, user_id: int, before: int, most: int) -> list[Header]:
    return [_header(*row) for row in db.rows(_OF_USER, user=user_id, before=before, most=most)]


def seats(db: Connection, header: Header) -> list[SeatRecord]:
    rows = db.rows(_SEATS, match=header.id, game=header.game)
    return [SeatRecord._make((*row[:2], *map(bool, row[2:7]), *row[7:])) for row in rows]


def steps(db: Connection, match_id: int) -> list[Step]:
    return sorted(_decode_steps(db.value(_STEPS, match=match_id)))


def _header(game: str, code: str, private: int, rated: int, *rest: Any) -> Header:
    return Header(game, code, bool(private), bool(rated), *rest)
