"""All that is stored about one player, but for their secrets."""

from typing import Any

import msgspec

from paizhuo.server.loop import Loop
from paizhuo.server.players.tokens import DEVICE
from paizhuo.server.store import credentials, exports, mail, moderation, saves, standings, users
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.throttle import Throttle

EXPORTS_PER_PLAYER = "10 per hour"


class Exports:
    def __init__(self, database: Database, loop: Loop) -> None:
        self._database = database
        self._loop = loop
        self._limit = Throttle("exports", EXPORTS_PER_PLAYER)

    def of(self, user_id: int) -> dict[str, Any]:
        self._limit.take(str(user_id))
        lists: dict[str, Any] = {name: self._long_list(name, user_id) for name in exports.FIELDS}
        lists |= self._database.scan(_studio_parts, user_id)
        return self._database.read(_short_parts, user_id) | lists

    def _long_list(self, name: str, user_id: int) -> msgspec.Raw:
        parts = []
        for chunk in self._loop.paced(self._database.scan(exports.chunks, name, user_id)):
            rows = sorted(msgspec.json.decode(chunk))
            named = [dict(zip(exports.FIELDS[name], row, strict=True)) for row in rows]
            for row in named:
                row["time"] = int(row["time"])
                if "assisted" in row:  # SQLite has only numbers
                    row["assisted"] = bool(row["assisted"])
            parts.append(msgspec.json.encode(named)[1:-1])
        return msgspec.Raw(b"[" + b",".join(parts) + b"]")


def _short_parts(db: Connection, user_id: int) -> dict[str, Any]:
    account, scores = users.account(db, user_id), standings.high_scores_of(db, user_id)
    return {
        "user_id": user_id,
        "name": account.name,
        "coins": account.coins,
        "student_number": account.student_number or "",
        "identities": [
            {"provider": provider, "subject": "" if provider == DEVICE else subject}
            for subject, provider, _ in credentials.links(db, user_id)
        ],
        "ratings": [{"game": g, "rating": n} for g, n in standings.ratings_of(db, user_id).items()],
        "high_scores": [{"board": board, "score": score} for board, score in scores.items()],
    }


def _studio_parts(db: Connection, user_id: int) -> dict[str, Any]:
    return {
        "saves": [
            {"key": key, "value": msgspec.Raw(value), "version": version}
            for key, version, value in saves.all_of(db, user_id)
        ],
        "messages": [
            {"time": int(at), "kind": kind, "data": msgspec.Raw(data)}
            for _, at, kind, data in mail.after(db, user_id, 0, mail.MOST_KEPT)
        ],
        "blocks": [
            {"user_id": u, "name": n} for u, n in moderation.blocked_by(db, user_id).items()
        ],
        "reports": [
            {"time": int(each.at), "user_id": each.user_id, "reason": each.reason}
            for each in moderation.reports_by(db, user_id)
        ],
    }
