"""Queries on coins. No balance changes but by an entry here."""

from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    bindparam,
    cast,
    delete,
    func,
    insert,
    select,
    text,
    union_all,
    update,
)

from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import grant_keys, ledger, users


class Posting(NamedTuple):
    user_id: int
    amount: int
    balance: int | None
    """Afterwards. The house has none."""
    reason: str
    match_id: int | None = None


class Entry(NamedTuple):
    id: int
    at: float
    amount: int
    balance: int
    reason: str
    match_id: int | None


class Books(NamedTuple):
    sources: dict[str, int]
    """What each reason has put into play. That of matches must be 0."""
    players: int
    house: int

    @property
    def add_up(self) -> bool:
        moved = self.sources.get("match", 0)
        return not moved and self.players + self.house == sum(self.sources.values())


_own = ledger.c.user_id == bindparam("user")
_ADD = insert(ledger)
_SET_COINS = update(users).where(users.c.id == bindparam("user"))
_PAGE = (
    select(*(ledger.c[name] for name in Entry._fields))
    .where(_own, ledger.c.id < bindparam("before"))
    .order_by(ledger.c.id.desc())
    .limit(bindparam("most"))
)
_RELIEFS = (
    select(ledger.c.at)
    .where(_own, text("reason = 'relief'"), ledger.c.at > bindparam("since"))  # as its index says
    .order_by(ledger.c.at)
)
_total = cast(func.sum(ledger.c.amount), BigInteger)
_BOOKS = union_all(  # one statement, and so one moment
    select(text("0"), ledger.c.reason, _total).group_by(ledger.c.reason),
    select(text("1"), text("'house'"), _total).where(ledger.c.balance.is_(None)),
    select(text("1"), text("'players'"), func.sum(users.c.coins)).where(~users.c.is_bot),
)
_KEY = select(grant_keys.c.key).where(
    grant_keys.c.user_id == bindparam("user"), grant_keys.c.key == bindparam("name")
)
_ADD_KEY = insert(grant_keys)
_DROP_KEYS = delete(grant_keys).where(grant_keys.c.user_id == bindparam("user"))


def post(db: Connection, postings: list[Posting], now: float) -> None:
    """The players' rows must be held."""
    db.change_each(_ADD, [{"at": now, **posting._asdict()} for posting in postings])
    balances = {each.user_id: each.balance for each in postings if each.balance is not None}
    db.change_each(_SET_COINS, [{"user": user, "coins": n} for user, n in balances.items()])


def entries(db: Connection, user_id: int, before: int, most: int) -> list[Entry]:
    return [Entry(*row) for row in db.rows(_PAGE, user=user_id, before=before, most=most)]


def relief_times(db: Connection, user_id: int, since: float) -> list[float]:
    return db.column(_RELIEFS, user=user_id, since=since)


def books(db: Connection) -> Books:
    rows = db.rows(_BOOKS)
    sources = {name: total for is_holder, name, total in rows if not is_holder}
    return Books(sources, **{name: total or 0 for is_holder, name, total in rows if is_holder})


def has_key(db: Connection, user_id: int, key: str) -> bool:
    return db.first(_KEY, user=user_id, name=key) is not None


def add_key(db: Connection, user_id: int, key: str) -> None:
    db.change(_ADD_KEY, user_id=user_id, key=key)


def forget_keys(db: Connection, user_id: int) -> None:
    db.change(_DROP_KEYS, user=user_id)
