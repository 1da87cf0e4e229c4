"""The rank list, which holds every player."""

from operator import itemgetter

import gevent
import msgspec

from paizhuo.server.services import Services
from paizhuo.server.services.snapshot import Snapshot

_PAGE = 2000  # players that are read or written before other requests get a turn


def rank_list(services: Services) -> Snapshot[bytes]:
    def make() -> tuple[bytes, int]:
        players = page = services.history.standings(0, _PAGE)
        while len(page) == _PAGE:
            gevent.sleep(0.001)
            page = services.history.standings(page[-1].user_id, _PAGE)
            players += page
        players.sort(key=itemgetter(1), reverse=True)  # by score; equals stay oldest first
        parts = []
        for start in range(0, len(players), _PAGE):
            rows = [
                {"player_id": user_id, "score": score, "name": name}
                for user_id, score, name in players[start : start + _PAGE]
            ]
            parts.append(msgspec.json.encode(rows)[1:-1])
            if len(rows) == _PAGE:
                gevent.sleep(0.001)
        return b"[%s]" % b",".join(parts), len(players)

    return Snapshot(make, services.clock)
