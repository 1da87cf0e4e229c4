"""The rank list, which holds every player."""

import msgspec

from paizhuo.server.fuzhou import statements
from paizhuo.server.loop import Loop
from paizhuo.server.store.database import Database
from paizhuo.server.store.snapshot import Snapshot


class RankList:
    def __init__(self, database: Database, loop: Loop) -> None:
        self._database = database
        self._loop = loop
        self.parts = Snapshot(self._make, loop.wall).get
        """Its JSON, in pieces that are quick to send."""

    def _make(self) -> tuple[list[bytes], int]:
        parts: list[bytes] = []
        players = 0
        for chunk in self._loop.paced(self._database.scan(statements.ranking)):
            rows = sorted(msgspec.json.decode(chunk), key=lambda row: (-row[1], row[0]))
            named = [
                {"player_id": user, "score": score, "name": name} for user, score, name in rows
            ]
            parts.append((b"," if parts else b"[") + msgspec.json.encode(named)[1:-1])
            players += len(rows)
        parts[-1] += b"]"  # the house bots are always there
        return parts, players
