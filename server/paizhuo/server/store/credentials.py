"""Queries on what signs a player in: tokens, and the identities of devices and providers."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, exists, insert, or_, select, update

from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import blocks, identities, mail, tokens, users


class Holder(NamedTuple):
    """Of a token."""

    user_id: int
    name: str
    expires_at: float
    device: str | None
    banned_until: float
    marked: bool
    """Whether they may have a mute, blocks or mail. Few do, and the rest cost no look."""


class Link(NamedTuple):
    subject: str
    provider: str
    kept: str


_this_token = tokens.c.digest == bindparam("token")
_own_tokens = tokens.c.user_id == bindparam("user")
_digests = select(tokens.c.digest)
_ADD_TOKEN = insert(tokens)
_marked = or_(
    users.c.muted_until > bindparam("now"),
    *(exists().where(table.c.user_id == users.c.id) for table in (blocks, mail)),
)
_HOLDER = (
    select(users.c.id, users.c.name, tokens.c.expires_at, tokens.c.device)
    .add_columns(users.c.banned_until, _marked)
    .join_from(tokens, users)
    .where(_this_token, tokens.c.expires_at > bindparam("now"))
)
_CHANGE_TOKEN = update(tokens).where(_this_token)
_EXTEND = _CHANGE_TOKEN.where(tokens.c.expires_at < bindparam("until")).values(
    expires_at=bindparam("until")
)
_CHANGE_LIVE_TOKENS = update(tokens).where(_own_tokens, tokens.c.expires_at > bindparam("now"))
_DROP_TOKEN = delete(tokens).where(_this_token)
_DROP_OTHER_TOKENS = delete(tokens).where(_own_tokens, ~_this_token)
_expired = _digests.where(tokens.c.expires_at <= bindparam("now"))
_DROP_SOME_EXPIRED = delete(tokens).where(
    tokens.c.digest.in_(_expired.limit(100).with_for_update(skip_locked=True))
)
_of_device = _own_tokens, tokens.c.device == bindparam("subject")
_newest = _digests.where(*_of_device).order_by(tokens.c.expires_at.desc()).limit(bindparam("most"))
_DROP_OLDEST = delete(tokens).where(*_of_device, tokens.c.digest.not_in(_newest.correlate(None)))

_this_identity = identities.c.subject == bindparam("identity")
_OWNER = select(identities.c.user_id).where(_this_identity)
_LINKS = (
    select(*(identities.c[name] for name in Link._fields))
    .where(identities.c.user_id == bindparam("user"))
    .order_by(identities.c.used_at.desc(), identities.c.subject)
)
_ADD_LINK = insert(identities)
_CHANGE_LINK = update(identities).where(_this_identity)
_DROP_LINK = delete(identities).where(_this_identity)


def add_token(
    db: Connection, digest: bytes, user_id: int, expires_at: float, device: str | None
) -> None:
    db.change(_ADD_TOKEN, digest=digest, user_id=user_id, expires_at=expires_at, device=device)


def holder(db: Connection, digest: bytes, now: float) -> Holder | None:
    row = db.first(_HOLDER, token=digest, now=now)
    return Holder(*row) if row else None


def extend_tokens(db: Connection, digests: list[bytes], until: float) -> None:
    db.change_each(_EXTEND, [{"token": digest, "until": until} for digest in sorted(digests)])


def set_device(db: Connection, digest: bytes, subject: str) -> None:
    db.change(_CHANGE_TOKEN, token=digest, device=subject)


def set_expiry_of_all(db: Connection, user_id: int, now: float, expires_at: float) -> None:
    db.change(_CHANGE_LIVE_TOKENS, user=user_id, now=now, expires_at=expires_at)


def drop_token(db: Connection, digest: bytes) -> None:
    db.change(_DROP_TOKEN, token=digest)


def drop_tokens(db: Connection, user_id: int, but: bytes = b"") -> None:
    db.change(_DROP_OTHER_TOKENS, user=user_id, token=but)


def drop_some_expired_tokens(db: Connection, now: float) -> None:
    db.change(_DROP_SOME_EXPIRED, now=now)


def keep_newest_tokens(db: Connection, user_id: int, device: str, most: int) -> int:
    """Return how many were dropped."""
    return db.change(_DROP_OLDEST, user=user_id, subject=device, most=most)


def owner(db: Connection, subject: str) -> int | None:
    return db.value(_OWNER, identity=subject)  # type: ignore[no-any-return]


def links(db: Connection, user_id: int) -> list[Link]:
    """The most recently used comes first."""
    return [Link(*row) for row in db.rows(_LINKS, user=user_id)]


def add_link(db: Connection, user_id: int, link: Link, now: float) -> None:
    db.change(_ADD_LINK, user_id=user_id, used_at=now, **link._asdict())


def refresh_link(db: Connection, link: Link, now: float) -> None:
    kept = {"kept": link.kept} if link.kept else {}
    db.change(_CHANGE_LINK, identity=link.subject, used_at=now, **kept)


def drop_links(db: Connection, dropped: list[Link]) -> None:
    db.change_each(_DROP_LINK, [{"identity": link.subject} for link in dropped])
