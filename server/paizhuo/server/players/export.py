"""All that is stored about one player, but for their secrets."""

from typing import Any

import msgspec

from paizhuo.server.loop import Loop
from paizhuo.server.players.tokens import DEVICE
from paizhuo.server.store import credentials, exports, standings, users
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
        lists = {name: self._long_list(name, user_id) for name in exports.FIELDS}
        return self._database.read(_short_parts, user_id) | lists

    def _long_list(self, name: str, user_id: int) -> msgspec.Raw:
        parts = []
        for chunk in self._loop.paced(self._database.scan(exports.chunks, name, user_id)):
            rows = sorted(msgspec.json.decode(chunk))
            named = [dict(zip(exports.FIELDS[name], row, strict=True)) for row in rows]
            for row in named:
                row["time"] = int(row["time"])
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
