"""Makes every part of a server, and gives each the others that it needs. Nothing else does."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from typing import Protocol, TypeVar

from flask import Blueprint, Response

from paizhuo.server import logs
from paizhuo.server.app import create_app, render_refusal
from paizhuo.server.cluster.cluster import Cluster
from paizhuo.server.cluster.news import News
from paizhuo.server.errors import RefusedError, StartupError
from paizhuo.server.games import Games
from paizhuo.server.loop import Loop
from paizhuo.server.metrics import Metrics
from paizhuo.server.node import Node
from paizhuo.server.players.accounts import Accounts
from paizhuo.server.players.changes import AccountChanges
from paizhuo.server.players.export import Exports
from paizhuo.server.players.hooks import Hooks
from paizhuo.server.players.house_bots import HouseBots
from paizhuo.server.players.identities import Identities
from paizhuo.server.players.passwords import Passwords
from paizhuo.server.players.profiles import Profiles
from paizhuo.server.players.providers.registry import Providers
from paizhuo.server.players.tiers import Tiers
from paizhuo.server.players.tokens import Tokens
from paizhuo.server.players.wallet import Wallet
from paizhuo.server.players.words import Words
from paizhuo.server.rooms.adoption import Adoption
from paizhuo.server.rooms.advisor import Advisor
from paizhuo.server.rooms.bot_threads import BotThreads
from paizhuo.server.rooms.chat import LobbyChat
from paizhuo.server.rooms.commits import Commits
from paizhuo.server.rooms.dealer import Dealer
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.endings import Endings
from paizhuo.server.rooms.final_tables import FinalTables
from paizhuo.server.rooms.matchmaker import Matchmaker
from paizhuo.server.rooms.neighbours import Neighbours
from paizhuo.server.rooms.places import Places
from paizhuo.server.rooms.presence import Presence
from paizhuo.server.rooms.records import Records
from paizhuo.server.rooms.reloads import Reloads
from paizhuo.server.rooms.revisions import Revisions
from paizhuo.server.rooms.rosters import rosters_in
from paizhuo.server.rooms.seating import Seating
from paizhuo.server.rooms.settlement import Fine
from paizhuo.server.rooms.speech import Speech
from paizhuo.server.rooms.ticker import Ticker
from paizhuo.server.rooms.venue import Venue
from paizhuo.server.settings import Settings
from paizhuo.server.store.database import Database
from paizhuo.server.store.lease import Lease
from paizhuo.server.store.redis import Redis
from paizhuo.server.studio.admin import door
from paizhuo.server.studio.admin.players import PlayerAdmin
from paizhuo.server.studio.admin.server import ServerAdmin
from paizhuo.server.studio.app import Contents
from paizhuo.server.studio.calls import Calls
from paizhuo.server.studio.conduct import Conduct
from paizhuo.server.studio.dev.taps import Taps
from paizhuo.server.studio.dev.tools import Tools
from paizhuo.server.studio.dev.traffic import Traffic
from paizhuo.server.studio.floor import Floor
from paizhuo.server.studio.hooks import AppHooks
from paizhuo.server.studio.processes import Processes
from paizhuo.server.studio.routes import StudioApi, described_functions
from paizhuo.server.studio.saves import Saves
from paizhuo.server.studio.survey import Survey
from paizhuo.server.v1 import operations
from paizhuo.server.v1 import routes as v1_routes
from paizhuo.server.v1.conversation import Conversation, Desk
from paizhuo.server.v1.equity.route import EquityApi
from paizhuo.server.v1.player_routes import PlayerApi
from paizhuo.server.wire.sockets import Sockets


class _Closes(Protocol):
    def close(self) -> object: ...


_Closable = TypeVar("_Closable", bound=_Closes)


class Assembly:
    def __init__(
        self, settings: Settings, loop: Loop, stack: ExitStack, app: Contents | None = None
    ) -> None:
        """`stack` gets what must be closed."""

        def closed(part: _Closable) -> _Closable:
            return stack.enter_context(closing(part))

        app = app or Contents({}, [])
        games, metrics = Games([*settings.game, *app.games]), Metrics()
        words = Words(settings.word_list)
        providers = closed(Providers(settings.sign_in))
        self.database = database = closed(Database(settings.db, serving=True, fsync=settings.fsync))
        redis = closed(Redis(settings.redis, loop.now)) if settings.redis else None
        lease = Lease(database, settings.public_url)
        cluster = Cluster(database, redis, lease, games.names(), loop) if redis else None
        neighbours = cluster or Neighbours()

        hooks = Hooks()
        if settings.app and app.handlers:
            processes = closed(Processes(settings.app, settings.call_seconds))
            calls = Calls(processes, database, settings, loop.wall, lambda: revisions.follow())
            hooks = AppHooks(app, calls, database, loop)

        passwords, tokens = closed(Passwords()), Tokens(database, loop)
        self.accounts = accounts = Accounts(
            database, passwords, loop.wall, redis, settings.starting_coins, words, hooks
        )
        identities = Identities(database, accounts, providers, loop.wall)
        profiles = Profiles(database, loop)
        dealer = Dealer(settings.seed)

        presence = Presence(loop, neighbours)
        commits = Commits(database, loop, Fine(settings.fine_coins, settings.fine_rating), hooks)
        self.venue = venue = Venue(
            loop=loop,
            settings=settings,
            places=Places(neighbours),
            presence=presence,
            commits=commits,
            reloads=Reloads(database, loop),
            rosters=rosters_in(database, loop),
            endings=Endings(database, commits),
            final_tables=FinalTables(database, loop, presence),
            tiers=Tiers(settings.tier),
            bot_threads=closed(BotThreads(loop)),
            house_bots=HouseBots(database),
            ticker=Ticker(loop, presence),
            metrics=metrics,
            dealer=dealer,
        )
        self.directory = directory = Directory(venue, neighbours)
        queue = Matchmaker(directory, neighbours, loop)
        seating = Seating(directory, venue, queue, neighbours, profiles, games, hooks)
        speech = Speech(LobbyChat(presence, neighbours, loop), directory, words, loop)
        adoption = Adoption(database, games, venue, directory)
        revisions = Revisions(database, loop, presence, directory, seating, queue, speech)
        self.node = Node(lease, venue, directory, queue, adoption, revisions, cluster)

        self.desk = Desk(
            loop,
            tokens,
            presence,
            seating,
            directory,
            speech,
            venue.endings,
            venue.final_tables,
            revisions,
            metrics,
            hooks,
        )
        self._taps = taps = Taps(self.desk, tokens, Traffic(loop.wall)) if settings.dev else None
        self.sockets = Sockets(loop, taps.listen if taps else partial(Conversation, self.desk))
        floor = Floor(database.identity, venue, directory, queue, speech, self.sockets)
        self._survey = Survey(neighbours, database.identity, lease.url or "", floor.answerers())
        rooms = directory.rooms.values()
        metrics.queued.set_function(lambda: len(queue.waiting))
        metrics.rooms.labels("playing").set_function(lambda: sum(bool(r.playing) for r in rooms))
        metrics.rooms.labels("waiting").set_function(lambda: sum(not r.playing for r in rooms))

        def node_urls() -> list[str]:
            return [url for url in (lease.url, *neighbours.urls()) if url]

        changes = AccountChanges(
            database, accounts, identities, passwords, loop.wall, revisions.follow
        )
        players = PlayerApi(
            accounts=accounts,
            tokens=tokens,
            identities=identities,
            providers=providers,
            changes=changes,
            profiles=profiles,
            wallet=Wallet(database, settings, loop.wall, revisions.follow),
            exports=Exports(database, loop),
            games=games,
            seating=seating,
        )
        records, advisor = Records(database), closed(Advisor(loop))
        v1 = v1_routes.Api(tokens, profiles, records, advisor, games, directory, neighbours, venue)
        conduct = Conduct(database, self._survey, loop.wall, revisions.follow)
        studio = StudioApi(tokens, hooks, Saves(database), conduct)
        others = players.endpoints() + studio.endpoints() + closed(EquityApi(loop)).endpoints()
        if "doudizhu" in games.names():  # its folder may have been removed
            from paizhuo.server.v1.doudizhu_endgames import EndgameApi

            others += closed(EndgameApi()).endpoints()
        blueprints = [
            v1_routes.blueprint(v1, others, described_functions(app)),
            studio.function_routes(),
            operations.blueprint(self.node.health, presence, metrics),
        ]
        self.tables = None
        if "thirteen" in games.names():  # its folder may have been removed
            from paizhuo.server.fuzhou.service import assemble

            tell = partial(neighbours.tell, "unstored")
            self.tables, fuzhou = assemble(database, venue, accounts, tokens, changes, tell)
            blueprints.insert(0, fuzhou)
        if settings.admin_token:
            blueprints += self._admin(settings.admin_token, app, players, v1, studio)
        self.app = create_app(blueprints, games, self.sockets, node_urls, settings)
        if taps:
            taps.watch(self.app)
            stack.enter_context(logs.copied_to(taps.traffic))

    def start(self, superseded: Callable[[StartupError], None]) -> None:
        if cluster := self.node.cluster:  # first, so that nobody finds a node with no postings
            cluster.keep_posted(self.directory)
            cluster.listen(self._hear)
        self.node.start(superseded)
        self.desk.hooks.start()

    def render_unread(self, refusal: RefusedError, path: str) -> Response:
        """Word the refusal of a request that has not reached Flask."""
        if self._taps:
            self._taps.note_unread(refusal, path)
        return render_refusal(refusal, path)

    def note_kept_out(self) -> None:
        """The door could not let someone in, which must cost them nothing."""
        self.venue.presence.note_kept_out()
        if self.tables:
            self.tables.note_kept_out()

    def _admin(
        self, token: str, app: Contents, players: PlayerApi, v1: v1_routes.Api, studio: StudioApi
    ) -> list[Blueprint]:
        database, survey, clock = self.database, self._survey, self.venue.loop.wall
        deeds, games, taps = door.Deeds(database, clock), players.games, self._taps
        endpoints = PlayerAdmin(
            database, deeds, survey, players, v1, studio, clock, self.desk.revisions.follow
        ).endpoints()
        endpoints += ServerAdmin(database, deeds, survey, games, app, bool(taps), clock).endpoints()
        if taps:
            endpoints += Tools(deeds, taps, games, self.directory, self.venue).endpoints()
        return door.blueprints(token, endpoints)

    def _hear(self, news: News) -> None:
        here = news.node == self.database.identity
        if news.kind == "arrived":
            if replaced := self.venue.presence.hear_of_arrival(int(news.text), here=here):
                self.desk.seating.stand_aside(replaced)
        elif news.kind == "chat" and not here:
            self.desk.speech.lobby.hear(news.text.encode())
        elif news.kind == "unstored" and not here and self.tables:
            self.tables.hear_of_refusal(news.text)
        elif news.kind == "asked" and not here:
            self._survey.hear_question(news.node, news.text)
        elif news.kind == "answered":
            self._survey.hear_answer(news.text)
