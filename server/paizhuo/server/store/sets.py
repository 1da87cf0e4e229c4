"""Queries on sets of rounds.

A total is not stored: it is the sum of its settled rounds' scores, and so counts each exactly once.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import (
    BigInteger,
    Boolean,
    Integer,
    bindparam,
    cast,
    func,
    insert,
    or_,
    select,
    text,
    update,
)

from paizhuo.server.store.bulk import to_json
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.matches import OF_SET
from paizhuo.server.store.schema import match_seats, matches, set_seats, sets, users

NOBODY = -1
Reason = Literal["", "complete", "dissolved", "abandoned", "operator", "game_failed"]
"""How a set ended, or empty while it runs."""


class Vote(msgspec.Struct, frozen=True):
    """One that runs has a proposer, and one that has failed a refuser. All are positions."""

    proposer: int = NOBODY
    agreed: tuple[int, ...] = ()
    refuser: int = NOBODY
    until: float = 0
    """When the vote ends, or the wait after a failed one."""


class SetSeat(NamedTuple):
    user_id: int
    name: str
    left_in: int
    """The last round that was dealt before its player left, or 0."""
    total: int


class SetRecord(NamedTuple):
    id: int
    game: str
    code: str
    rounds: int
    reason: Reason
    vote: Vote
    seats: list[SetSeat]
    match_ids: list[int]
    """Of the settled rounds, in order."""

    @property
    def has_final_table(self) -> bool:
        """A single match's result says it all."""
        return bool(self.reason) and self.rounds > 1


class SetChange(NamedTuple):
    set_id: int
    vote: Vote | None = None
    leaver: int = NOBODY
    left_in: int = 0
    ending: Reason = ""


_set = bindparam("set", type_=Integer)
_own_seats = set_seats.c.set_id == _set
_rounds = matches.join(match_seats)
_ADD = insert(sets).values(vote="{}", reason="").returning(sets.c.id)
_ADD_SEAT = insert(set_seats).values(left_in=0, unheard=False)
_CHANGE = update(sets).where(sets.c.id == _set, sets.c.reason == "")
_CHANGE_SEAT = update(set_seats).where(_own_seats, set_seats.c.position == bindparam("seat"))
_MARK_PLAYERS = update(set_seats).where(
    _own_seats,
    select(users.c.id).where(users.c.id == set_seats.c.user_id, ~users.c.is_bot).exists(),
)
_MARK_PLAYER = update(set_seats).where(_own_seats, set_seats.c.user_id == bindparam("user"))
_VOID = update(matches).where(OF_SET, matches.c.ended_at.is_(None))
_SET = select(sets.c.game, sets.c.code, sets.c.rounds, sets.c.reason, sets.c.vote).where(
    sets.c.id == _set
)
_total = (
    select(cast(func.coalesce(func.sum(match_seats.c.score), 0), BigInteger))
    .select_from(_rounds)
    .where(OF_SET, match_seats.c.position == set_seats.c.position)
    .scalar_subquery()
)
_SEATS = (
    select(users.c.id, users.c.name, set_seats.c.left_in, _total)
    .join_from(set_seats, users)
    .where(_own_seats)
    .order_by(set_seats.c.position)
)
_SETTLED = (
    select(matches.c.id)
    .select_from(_rounds)
    .where(OF_SET, match_seats.c.position == 0, match_seats.c.score.is_not(None))
    .order_by(matches.c.id)
)
_UNHEARD = (
    select(set_seats.c.set_id)
    .where(
        set_seats.c.user_id == bindparam("user"),
        text("unheard"),  # as its index says
        or_(set_seats.c.left_in == 0, bindparam("left_too", type_=Boolean)),
    )
    .order_by(set_seats.c.set_id.desc())
    .limit(bindparam("most"))
)


def add(db: Connection, game: str, code: str, rounds: int, user_ids: Sequence[int]) -> int:
    set_id = int(db.value(_ADD, game=game, code=code, rounds=rounds))
    seats = [{"set_id": set_id, "position": n, "user_id": user} for n, user in enumerate(user_ids)]
    db.change_each(_ADD_SEAT, seats)
    return set_id


def find(db: Connection, set_id: int) -> SetRecord | None:
    if not (row := db.first(_SET, set=set_id)):
        return None
    game, code, rounds, reason, vote = row
    seats = [SetSeat(*seat) for seat in db.rows(_SEATS, set=set_id)]
    vote, match_ids = msgspec.json.decode(vote, type=Vote), db.column(_SETTLED, set=set_id)
    return SetRecord(set_id, game, code, rounds, reason, vote, seats, match_ids)


def record(db: Connection, set_id: int) -> SetRecord:
    if found := find(db, set_id):
        return found
    raise LookupError(f"set {set_id} is not stored")


def update_to(db: Connection, change: SetChange, now: float) -> SetRecord:
    """Store a change, and end the set if its last round has been settled. Return it as it then is.

    An ending makes a running round void.
    """
    set_id = change.set_id
    if change.vote is not None:
        db.change(_CHANGE, set=set_id, vote=to_json(change.vote))
    if change.leaver != NOBODY:
        db.change(_CHANGE_SEAT, set=set_id, seat=change.leaver, left_in=change.left_in)
    stored = record(db, set_id)
    reason = "complete" if len(stored.match_ids) >= stored.rounds else change.ending
    if reason and db.change(_CHANGE, set=set_id, reason=reason):
        stored = stored._replace(reason=reason)
        db.change(_VOID, set=set_id, ended_at=now)
        if stored.has_final_table:
            db.change(_MARK_PLAYERS, set=set_id, unheard=True)
    return stored


def unheard(db: Connection, user_id: int, left_too: bool, most: int) -> list[SetRecord]:
    """List the newest whose final tables are not known to have reached a player, oldest first."""
    ids = db.column(_UNHEARD, user=user_id, left_too=left_too, most=most)
    return [record(db, set_id) for set_id in reversed(ids)]


def mark_heard(db: Connection, heard: Sequence[tuple[int, int]]) -> None:
    """It takes pairs of a set and a player."""
    rows = [{"set": set_id, "user": user_id, "unheard": False} for set_id, user_id in sorted(heard)]
    db.change_each(_MARK_PLAYER, rows)
