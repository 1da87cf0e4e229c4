"""What a connected player can do."""

from collections.abc import Mapping

from paizhuo._errors import quote
from paizhuo.server.errors import MovingError, Reason, RefusedError
from paizhuo.server.games import Games, checked_options
from paizhuo.server.metrics import Metrics
from paizhuo.server.rooms.allowance import Allowance
from paizhuo.server.rooms.cluster import Cluster
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.host import Host
from paizhuo.server.rooms.journal import Answer, Entry
from paizhuo.server.rooms.keeper import RETURN_SECONDS
from paizhuo.server.rooms.matchmaker import Matchmaker
from paizhuo.server.rooms.ports import Clock, CloseCode, Thinkers
from paizhuo.server.rooms.room import Player, Room, Seat, encode
from paizhuo.server.services import Services
from paizhuo.server.services.bulletin import News
from paizhuo.server.services.matches import FencedError, Whereabouts
from paizhuo.server.settings import Settings

MOST_WATCHERS = 50
AUTOPLAY_AFTER_SECONDS = 3  # a dropped player who is straight back misses nothing


class Lobby:
    """The methods that return a room have changed it: answer the player, and then `visit` it."""

    def __init__(
        self, services: Services, games: Games, settings: Settings, clock: Clock, thinkers: Thinkers
    ) -> None:
        self.services = services
        self.games = games
        self.clock = clock
        self.metrics = Metrics()
        self.open = True  # until the node drains
        self.cluster = cluster = Cluster(services, clock, alone=settings.redis is None)
        self._bulletin = bulletin = services.bulletin
        bots = services.profiles.bots
        self.directory = Directory(settings.max_rooms, bots, bulletin.post, cluster.is_taken)
        self._host = Host(self.directory, services, games, settings, clock, thinkers, self.metrics)
        self.keeper = self._host.keeper
        self._queue = Matchmaker(self.directory, cluster, bulletin, clock, self._host.visit)
        self._players: dict[int, Player] = {}
        self._lobby_chat = Allowance(clock, per_second=3, burst=20)  # each line goes to everyone
        self.visit, self.flush = self._host.visit, self._host.journal.flush

        rooms = self.directory.rooms.values()
        self.metrics.queued.set_function(lambda: len(self._queue.waiting))
        self.metrics.rooms.labels("playing").set_function(lambda: sum(bool(r.match) for r in rooms))
        self.metrics.rooms.labels("waiting").set_function(lambda: sum(not r.match for r in rooms))

    def let_all_go(self) -> None:
        """Forget every room and player, and have the players connect again."""
        for room in list(self.directory.rooms.values()):
            self.directory.let_go(room)
        for player in self._players.values():
            player.peer.close(CloseCode.GOING_AWAY)
        self._players.clear()
        self._queue.waiting.clear()

    def hear(self, news: News, *, ours: bool) -> None:
        if news.kind == "chat" and not ours:
            for player in self._players.values():
                player.peer.send(news.text.encode())
        elif news.kind == "arrived" and (known := self._players.get(int(news.text))):
            if known.announced and not ours:
                known.peer.close(CloseCode.REPLACED)
                self._queue.remove(known.user_id)
            known.announced |= ours

    def arrive(self, player: Player) -> Room | None:
        if not self.open:
            raise MovingError
        elsewhere = self.seat_elsewhere(player.user_id)
        if elsewhere:
            self.cluster.refer(elsewhere)
        self._bulletin.tell("arrived", str(player.user_id))
        older = self._players.get(player.user_id)
        if older:
            older.peer.close(CloseCode.REPLACED)
            self._queue.remove(older.user_id)
            self.directory.unwatch(older)
        self._players[player.user_id] = player
        room = self.directory.seated.get(player.user_id)
        if room:
            room.seat_at(room.position_of(player.user_id)).player = player
            room.changed = True
        return room

    def seat_elsewhere(self, user_id: int) -> Whereabouts | None:
        """Find a seat that is not in memory here. A running match comes before a waiting room."""
        room = self.directory.seated.get(user_id)
        if room and room.match:
            return None
        found = self.cluster.seat_of(user_id, [game.name for game in self.games.all()])
        if found is None or found.code in self.directory.rooms:
            return None
        # Two waiting seats can come of Redis being down. The nodes must not point at each other.
        return found if room is None or self.services.matches.whereabouts_in(found.code) else None

    def is_current(self, player: Player) -> bool:
        return self._players.get(player.user_id) is player

    def drop(self, player: Player) -> Room | None:
        if not self.is_current(player):
            return None
        del self._players[player.user_id]
        self._queue.remove(player.user_id)
        self.directory.unwatch(player)
        if player.user_id not in self.directory.seated:
            return None
        room, _, seat = self._seat_of(player)
        seat.player, seat.ready, room.changed = None, seat.ready and bool(room.match), True
        seat.away_until = self.clock.now() + (
            AUTOPLAY_AFTER_SECONDS if room.match else RETURN_SECONDS
        )
        return room

    def queue(self, player: Player, game: str) -> None:
        rules = self.games.get(game)
        self._queue.add(self._new_seat(player, game), rules)

    def create(self, player: Player, game: str, bots: int, options: Mapping[str, int]) -> Room:
        rules = self.games.get(game)
        chosen = checked_options(rules, options)
        most_bots = min(rules.seat_count(chosen) - 1, len(self.services.profiles.bots))
        if not 0 <= bots <= most_bots:
            raise RefusedError(Reason.BAD_OPTION, f"bots must be 0 to {most_bots}")
        seat = self._new_seat(player, game)
        room = self.directory.create(rules, chosen, private=True)
        self.directory.sit(room, seat)
        self.directory.add_bots(room, bots)
        return room

    def join(self, player: Player, code: str) -> Room:
        room = self._find(player, code)
        # A spectator may sit down where they are.
        seat = self._new_seat(player, room.rules.name, may_watch=room)
        if room.full:
            raise RefusedError(Reason.ROOM_FULL, f"room {room.code} is full: you can watch it")
        seat.by_code = True
        self.directory.unwatch(player)
        self.directory.sit(room, seat)
        return room

    def watch(self, player: Player, code: str) -> Room:
        room = self._find(player, code)
        self._check_free(player)
        if len(room.watchers) >= MOST_WATCHERS:
            raise RefusedError(Reason.ROOM_FULL, f"room {room.code} has {MOST_WATCHERS} spectators")
        self.directory.watch(room, player)
        return room

    def set_ready(self, player: Player, ready: bool) -> Room:
        room, _, seat = self._seat_of(player)
        if room.match and not ready:
            raise RefusedError(Reason.ALREADY_PLAYING, "the match has started")
        room.changed |= seat.ready != ready
        seat.ready = ready
        return room

    def set_autoplay(self, player: Player, on: bool) -> Room:
        room, _, seat = self._seat_of(player)
        room.changed |= seat.autoplay != on
        seat.autoplay = on
        return room

    def act(self, player: Player, turn: int, action: str, answer: Answer) -> None:
        room, position, _ = self._seat_of(player)
        self._host.journal.add(Entry(room, position, turn, action, answer))

    def hints(self, player: Player) -> list[str]:
        room, position, _ = self._seat_of(player)
        if room.match is None:
            raise RefusedError(Reason.NOT_PLAYING, "no match is running")
        room.match.require_turn_of(position)
        try:
            room.match.catch_up(self.clock.now())
            return [str(action) for action in room.match.game.hints(position)]
        except Exception as error:
            self._host.crashed(room, error)
            raise RefusedError(Reason.INTERNAL, "the game failed, and its room is closed") from None

    def say(self, player: Player, channel: str, text: str) -> tuple[bytes, list[Player]]:
        """Pass a line of chat to the other nodes, and return it with its listeners here."""
        line = encode({"type": "chat", "channel": channel, "name": player.name, "text": text})
        if channel == "lobby":
            if not self._lobby_chat.take():
                raise RefusedError(Reason.RATE_LIMITED, "the lobby's chat is too busy: wait")
            self._bulletin.tell("chat", line.decode())
            return line, list(self._players.values())
        room = self.directory.room_of(player.user_id)
        if room is None:
            raise RefusedError(Reason.NOT_IN_ROOM, "you are in no room")
        return line, [listener for _, listener in room.audience()]

    def leave(self, player: Player) -> Room | None:
        self._queue.remove(player.user_id)
        self.directory.unwatch(player)
        if player.user_id not in self.directory.seated:
            return None
        room, position, seat = self._seat_of(player)
        if room.match:
            try:
                self.services.matches.desert(room.match.header.id, position)
            except FencedError:
                self._host.fenced(room)
                raise
            self.directory.desert(room, seat)
        else:
            self.directory.unseat(room, seat)
        return room

    def _find(self, player: Player, code: str) -> Room:
        tidied = code.strip().upper()
        if tidied not in self.directory.rooms:
            try:
                self.cluster.refer_room(tidied)
            except RefusedError:
                self._check_free(player)  # or that node would only send them back to their seat
                raise
            raise RefusedError(Reason.NO_ROOM, f"there is no room {quote(code)}")
        return self.directory.rooms[tidied]

    def _seat_of(self, player: Player) -> tuple[Room, int, Seat]:
        room = self.directory.seated.get(player.user_id)
        if room is None:
            raise RefusedError(Reason.NOT_IN_ROOM, "you have no seat")
        position = room.position_of(player.user_id)
        return room, position, room.seat_at(position)

    def _check_free(self, player: Player, may_watch: Room | None = None) -> None:
        room = self.directory.room_of(player.user_id)
        if room and not (room is may_watch and player in room.watchers):
            raise RefusedError(Reason.ALREADY_IN_ROOM, f"leave room {room.code} first")
        if player.user_id in self._queue.waiting:
            raise RefusedError(Reason.ALREADY_IN_ROOM, "leave the queue first")

    def _new_seat(self, player: Player, game: str, may_watch: Room | None = None) -> Seat:
        self._check_free(player, may_watch)
        self.directory.check_may_sit(player.user_id)
        return Seat(*self.services.profiles.get(player.user_id, game), player=player)
