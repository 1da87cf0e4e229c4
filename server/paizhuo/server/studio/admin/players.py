"""The admin routes for players."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import asdict

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.players import names
from paizhuo.server.players.changes import chosen_name
from paizhuo.server.players.sanctions import FOR_EVER
from paizhuo.server.store import ledger, moderation, standings, users
from paizhuo.server.store.connection import Connection, Lock
from paizhuo.server.store.database import Database
from paizhuo.server.store.users import Account
from paizhuo.server.studio import values
from paizhuo.server.studio.admin import models as m
from paizhuo.server.studio.admin.door import Deeds, Record, id_in_path, route
from paizhuo.server.studio.messages import Grant
from paizhuo.server.studio.routes import SaveList, StudioApi
from paizhuo.server.studio.survey import Survey
from paizhuo.server.studio.transactions import require_player, store_grants
from paizhuo.server.v1.endpoints import Endpoint
from paizhuo.server.v1.models import MatchList, MatchPage, Nothing, Replay, ReplayPage
from paizhuo.server.v1.player_models import Ledger, LedgerPage, NewName, Save
from paizhuo.server.v1.player_routes import PlayerApi
from paizhuo.server.v1.routes import Api


@dataclass(frozen=True)
class PlayerAdmin:
    database: Database
    deeds: Deeds
    survey: Survey
    player_api: PlayerApi
    match_api: Api
    studio_api: StudioApi
    clock: Callable[[], float]
    revised: Callable[[], None]

    def endpoints(self) -> list[Endpoint]:
        one = "players/{user_id}"
        return [
            route("GET", "players", self.find, m.PlayerSearch, m.PlayerList),
            route("GET", one, self.player, Nothing, m.PlayerFile),
            route("PATCH", one, self.rename, NewName, m.PlayerFile),
            route("GET", f"{one}/ledger", self.ledger, LedgerPage, Ledger),
            route("GET", f"{one}/matches", self.matches, MatchPage, MatchList),
            route("GET", f"{one}/saves", self.saves, Nothing, SaveList),
            route("GET", one + "/saves/{key}", self.save, Nothing, Save),
            route("POST", f"{one}/grants", self.grant, m.NewGrant, m.Granted),
            route("PUT", f"{one}/ban", self.ban, m.NewSanction, m.PlayerFile),
            route("DELETE", f"{one}/ban", self.unban, Nothing, m.PlayerFile),
            route("PUT", f"{one}/mute", self.mute, m.NewSanction, m.PlayerFile),
            route("DELETE", f"{one}/mute", self.unmute, Nothing, m.PlayerFile),
            route("GET", "matches/{match}", self.match_api.any_replay, ReplayPage, Replay),
        ]

    def find(self, search: m.PlayerSearch) -> m.PlayerList:
        """Find players by id or name, newest first. Case and look-alike letters do not matter."""
        found = self.database.scan(_found, search.query.strip(), search.before, search.limit)
        return m.PlayerList([self._info(account) for account in found])

    def player(self, _: object, user_id: str) -> m.PlayerFile:
        """Read a player's profile, ban and mute."""
        account = self._account(user_id)
        number, info = account.user_id, self._info(account)
        return m.PlayerFile(
            **asdict(self.player_api.profile_of(number)) | asdict(info),
            online=any(self.survey.ask("is_online", number).given),
            banned_until=_end(info.banned, account.banned_until),
            ban_reason=account.ban_reason if info.banned else "",
            muted_until=_end(info.muted, account.muted_until),
            mute_reason=account.mute_reason if info.muted else "",
            open_reports=self.database.read(moderation.count_open_reports, number),
        )

    def ledger(self, page: LedgerPage, user_id: str) -> Ledger:
        """List the changes of a player's coins, newest first."""
        return self.player_api.ledger_of(self._person(user_id), page)

    def matches(self, page: MatchPage, user_id: str) -> MatchList:
        """List a player's finished matches, newest first."""
        return self.match_api.matches_of(self._account(user_id).user_id, page)

    def saves(self, _: Nothing, user_id: str) -> SaveList:
        """List a player's saves."""
        return self.studio_api.saves_of(self._account(user_id).user_id)

    def save(self, _: Nothing, user_id: str, key: str) -> Save:
        """Read one of a player's saves."""
        return self.studio_api.save_of(self._account(user_id).user_id, key)

    def grant(self, fields: m.NewGrant, user_id: str) -> m.Granted:
        """Give or take coins, once for each key."""
        grant, now = Grant(fields.amount, fields.reason, fields.key or None), self.clock()
        try:
            values.check_grant(*grant)
        except ValueError as error:
            raise RefusedError(Code.MALFORMED, str(error)) from None

        def store(db: Connection, record: Record) -> m.Granted:
            account = _revised(db, id_in_path(user_id))
            if grant.key and ledger.has_key(db, account.user_id, grant.key):
                return m.Granted(False, account.coins)
            record(account.user_id, **asdict(fields))
            return m.Granted(True, store_grants(db, account, [grant], now))

        granted = self.deeds.do("grant", store)
        self.revised()
        return granted

    def rename(self, fields: NewName, user_id: str) -> m.PlayerFile:
        """Change a player's name, which is also that of their login."""

        def store(db: Connection, record: Record) -> None:
            number, old, *_ = _revised(db, id_in_path(user_id))
            name = chosen_name(db, number, old, fields.name)
            users.change(db, number, **names.columns(name))
            record(number, old=old, name=name)

        return self._changed("rename", store, user_id)

    def ban(self, fields: m.NewSanction, user_id: str) -> m.PlayerFile:
        """Shut a player out. They can still export and delete their data."""
        return self._sanction("ban", ("banned_until", "ban_reason"), fields, user_id)

    def unban(self, _: Nothing, user_id: str) -> m.PlayerFile:
        """Lift a ban."""
        return self._sanction("unban", ("banned_until", "ban_reason"), None, user_id)

    def mute(self, fields: m.NewSanction, user_id: str) -> m.PlayerFile:
        """Refuse a player's chat."""
        return self._sanction("mute", ("muted_until", "mute_reason"), fields, user_id)

    def unmute(self, _: Nothing, user_id: str) -> m.PlayerFile:
        """Lift a mute."""
        return self._sanction("unmute", ("muted_until", "mute_reason"), None, user_id)

    def _sanction(
        self, action: str, columns: tuple[str, str], fields: m.NewSanction | None, user_id: str
    ) -> m.PlayerFile:
        state = 0.0, ""
        if fields:
            state = self.clock() + fields.seconds if fields.seconds else FOR_EVER, fields.reason

        def store(db: Connection, record: Record) -> None:
            number = _revised(db, id_in_path(user_id)).user_id
            users.change(db, number, **dict(zip(columns, state, strict=True)))
            record(number, **asdict(fields) if fields else {})

        return self._changed(action, store, user_id)

    def _changed(
        self, action: str, job: Callable[[Connection, Record], None], user_id: str
    ) -> m.PlayerFile:
        self.deeds.do(action, job)
        self.revised()
        return self.player(None, user_id)

    def _account(self, user_id: str) -> Account:
        if (account := self.database.read(users.find, id_in_path(user_id))) is None:
            raise RefusedError(Code.NO_PLAYER, f"there is no player {user_id}")
        return account

    def _person(self, user_id: str) -> int:
        """The house's entries have no balance, and so make no ledger."""
        account = self._account(user_id)
        return 0 if account.is_bot else account.user_id

    def _info(self, account: Account) -> m.PlayerInfo:
        now, marks = self.clock(), (bool(account.is_bot), bool(account.deleted))
        sanctions = account.banned_until > now, account.muted_until > now
        return m.PlayerInfo(account.user_id, account.name, account.coins, *marks, *sanctions)


def _found(db: Connection, query: str, before: int, most: int) -> list[Account]:
    """The player with that very id or name comes first, however many newer ones resemble it."""
    number, login = re.fullmatch("#?([0-9]{1,9})", query), users.login(db, query)
    exact = dict.fromkeys(filter(None, [number and int(number[1]), login and login.user_id]))
    first = filter(None, (users.find(db, n) for n in exact if before == m.Older().before))
    found = users.named_like(db, names.likeness(query), before, most + len(exact))
    return [*first, *(account for account in found if account.user_id not in exact)][:most]


def _revised(db: Connection, user_id: int) -> Account:
    db.lock(Lock.ACCOUNTS)
    standings.hold(db, [user_id])
    account = require_player(db, user_id)
    users.revise(db, user_id)
    return account


def _end(in_force: bool, until: float) -> int:
    return int(until) if in_force and until < FOR_EVER else 0
