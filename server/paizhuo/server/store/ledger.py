"""Queries on coins. No balance changes but by an entry here."""

from typing import NamedTuple

from sqlalchemy import BigInteger, bindparam, cast, func, insert, select, text, union_all, update

from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import ledger, users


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
    select(ledger.c.reason, _total).group_by(ledger.c.reason),
    select(text("'(house)'"), _total).where(ledger.c.balance.is_(None)),
    select(text("'(players)'"), func.sum(users.c.coins)).where(~users.c.is_bot),
)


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
    sums = {name: total or 0 for name, total in db.rows(_BOOKS)}
    return Books(sums, players=sums.pop("(players)"), house=sums.pop("(house)"))
