"""Players block and report each other."""

from collections.abc import Callable
from operator import itemgetter

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.store import moderation, users
from paizhuo.server.store.bulk import to_json
from paizhuo.server.store.connection import Connection, Lock
from paizhuo.server.store.database import Database
from paizhuo.server.store.throttle import Throttle
from paizhuo.server.studio.floor import REPORTED_LINES
from paizhuo.server.studio.survey import Survey
from paizhuo.server.studio.transactions import require_player

MOST_BLOCKS = 500
BLOCKS_PER_PLAYER = "60 per minute"
REPORTS_PER_PLAYER = "20 per hour"


class Conduct:
    def __init__(
        self,
        database: Database,
        survey: Survey,
        clock: Callable[[], float],
        revised: Callable[[], None],
    ) -> None:
        self._database = database
        self._survey = survey
        self._clock = clock
        self._revised = revised
        self._blocks = Throttle("changes of blocks", BLOCKS_PER_PLAYER)
        self._reports = Throttle("reports", REPORTS_PER_PLAYER)

    def blocked_by(self, user_id: int) -> dict[int, str]:
        return self._database.read(moderation.blocked_by, user_id)

    def set_blocked(self, user_id: int, other_id: int, blocked: bool) -> None:
        self._blocks.take(str(user_id))
        self._database.write(_set_blocked, user_id, other_id, blocked)
        self._revised()

    def report(self, reporter_id: int, user_id: int, reason: str, match_id: int) -> int:
        name = self._database.read(_name_of_other, reporter_id, user_id)
        self._reports.take(str(reporter_id))
        lines = [line for lines in self._survey.ask("said", user_id).given for line in lines]
        chat = to_json(sorted(lines, key=itemgetter("time"))[-REPORTED_LINES:])
        who = {"reporter_id": reporter_id, "user_id": user_id, "name": name}
        what = {"at": self._clock(), "reason": reason, "match_id": match_id, "chat": chat}
        return self._database.write(lambda db: moderation.add_report(db, **who, **what))


def _name_of_other(db: Connection, user_id: int, other_id: int) -> str:
    if other_id == user_id:
        raise RefusedError(Code.MALFORMED, "that user_id is your own", reason="yourself")
    return require_player(db, other_id).name


def _set_blocked(db: Connection, user_id: int, other_id: int, blocked: bool) -> None:
    db.lock(Lock.ACCOUNTS)
    require_player(db, user_id)
    if blocked:
        _name_of_other(db, user_id, other_id)
    moderation.set_blocked(db, user_id, other_id, blocked)
    if len(moderation.blocked_by(db, user_id)) > MOST_BLOCKS:
        raise RefusedError(
            Code.TOO_MANY_BLOCKS, f"you may block {MOST_BLOCKS} players", most=MOST_BLOCKS
        )
    users.revise(db, user_id)
