"""Puts the 2019 API together."""

from collections.abc import Callable

from flask import Blueprint

from paizhuo.server.fuzhou import routes
from paizhuo.server.fuzhou.history import History
from paizhuo.server.fuzhou.rank import RankList
from paizhuo.server.fuzhou.tables import Tables
from paizhuo.server.players.accounts import Accounts
from paizhuo.server.players.changes import AccountChanges
from paizhuo.server.players.tokens import Tokens
from paizhuo.server.rooms.venue import Venue
from paizhuo.server.store.database import Database


def assemble(
    database: Database,
    venue: Venue,
    accounts: Accounts,
    tokens: Tokens,
    changes: AccountChanges,
    tell_unstored: Callable[[str], None],
) -> tuple[Tables, Blueprint]:
    loop = venue.loop
    tables = Tables(database, tokens, venue.settings, loop, tell_unstored, venue.dealer)
    history, ranks = History(database), RankList(database, loop)
    api = routes.Api(accounts, tokens, changes, tables, history, ranks, loop)
    return tables, routes.blueprint(api)
