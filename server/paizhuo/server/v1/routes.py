"""The HTTP routes of /v1 for games, rooms and their records."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from flask import Blueprint

from paizhuo.game import Game, Shown
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.games import Games
from paizhuo.server.players.profiles import Board, Career, Place, Profiles, rating_or_first
from paizhuo.server.players.tokens import Tokens
from paizhuo.server.rooms.advisor import Advisor
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.final_tables import final_table
from paizhuo.server.rooms.game_output import encoded
from paizhuo.server.rooms.live_match import CLOCK
from paizhuo.server.rooms.neighbours import Listing, Neighbours
from paizhuo.server.rooms.records import Record, Records
from paizhuo.server.rooms.venue import Venue
from paizhuo.server.store.matches import Step
from paizhuo.server.store.throttle import Throttle
from paizhuo.server.v1 import card_reading, catalogue, maps
from paizhuo.server.v1 import models as m
from paizhuo.server.v1.endpoints import Endpoint, described_blueprint, token_of_request
from paizhuo.server.wire.addresses import client_address
from paizhuo.server.wire.pushes import SetResult

MOST_FRAMES = 1000
REPLAYS_PER_ADDRESS = "300 per minute"
MAPS_PER_ADDRESS = "600 per minute"
RANKS_PER_ADDRESS = "1200 per minute"
ADVICE_PER_ADDRESS = "600 per minute"
STEPS_AN_ADVICE = 1000  # so many steps of its match count as one more request


def blueprint(api: "Api", others: list[Endpoint], functions: list[Endpoint]) -> Blueprint:
    """`functions` are only described here."""
    board = "/v1/leaderboards/{board}"
    endpoints = [
        *others,
        Endpoint("GET", "/v1/tiers", api.tiers, m.Nothing, m.TierList),
        Endpoint("GET", "/v1/games", api.games, m.Nothing, catalogue.GameList),
        Endpoint("GET", "/v1/rooms", api.rooms, m.Page, m.RoomList),
        Endpoint("GET", board, api.top, m.BoardPage, m.Leaderboard),
        Endpoint("GET", f"{board}/me", api.around_me, m.BoardPage, m.Leaderboard, True),
        Endpoint("GET", "/v1/matches", api.own_matches, m.MatchPage, m.MatchList, True),
        Endpoint("GET", "/v1/matches/{match}", api.replay, m.ReplayPage, m.Replay),
        Endpoint("GET", "/v1/matches/{match}/advice", api.advice, m.FrameId, m.Advice),
        Endpoint("GET", "/v1/players/{user_id}/record", api.record, m.PlayerId, m.PlayerRecord),
        Endpoint("GET", "/v1/sets/{set}", api.final_table, m.SetId, SetResult),
        *api.engine_endpoints(),
        Endpoint("GET", "/v1/maps", api.draw, m.MapRequest, m.Map),
    ]
    return described_blueprint("/v1", endpoints, functions)


class Api:
    def __init__(
        self,
        tokens: Tokens,
        profiles: Profiles,
        records: Records,
        advisor: Advisor,
        games: Games,
        directory: Directory,
        neighbours: Neighbours,
        venue: Venue,
    ) -> None:
        self._tokens = tokens
        self._profiles = profiles
        self._records = records
        self._advisor = advisor
        self._games = games
        self._directory = directory
        self._neighbours = neighbours
        self._venue = venue
        self._loop = venue.loop
        self._replays = Throttle("replays for this address", REPLAYS_PER_ADDRESS)
        self._maps = Throttle("maps for this address", MAPS_PER_ADDRESS)
        self._ranks = Throttle("ranks for this address", RANKS_PER_ADDRESS)
        self._advice = Throttle("requests for advice from this address", ADVICE_PER_ADDRESS)

    def games(self, _: m.Nothing) -> catalogue.GameList:
        """List the games, with their options and presets."""
        return catalogue.GameList(list(map(catalogue.describe, self._games.all())))

    def tiers(self, _: m.Nothing) -> m.TierList:
        """List the stakes, and the rules of coins that the operator has chosen."""
        chosen = self._venue.settings
        tiers = [
            m.TierInfo(tier.name, tier.base, tier.minimum, tier.maximum or 0)
            for tier in self._venue.tiers.by_name.values()
        ]
        return m.TierList(tiers, chosen.private_coins, chosen.relief_below, chosen.relief_coins)

    def rooms(self, page: m.Page) -> m.RoomList:
        """List public rooms: first those with a free seat, then those to watch."""
        rooms = self._directory.listings(page.limit)
        rooms += [room for _, room in self._neighbours.public_rooms()]
        rooms.sort(key=lambda room: not room.free)
        return m.RoomList(list(map(_room_info, rooms[: page.limit])))

    def top(self, page: m.BoardPage) -> m.Leaderboard:
        """Read the top of a leaderboard."""
        return _leaderboard(page.board, self._profiles.top(self._board(page), page.limit))

    def around_me(self, page: m.BoardPage) -> m.Leaderboard:
        """Read the places around yours. There are none until you are on the board."""
        user_id = self._user()
        self._ranks.take(client_address())
        around = self._profiles.around(self._board(page), user_id, (page.limit - 1) // 2)
        return _leaderboard(page.board, around)

    def record(self, fields: m.PlayerId) -> m.PlayerRecord:
        """Read any player's coins, and their matches, wins, rating and best scores in each game."""
        career = self._profiles.career(fields.user_id)
        played = [_game_record(career, g) for g in self._games.all() if g.name in career.tallies]
        return m.PlayerRecord(fields.user_id, career.name, career.coins, played)

    def own_matches(self, page: m.MatchPage) -> m.MatchList:
        """List your finished matches, newest first."""
        return self.matches_of(self._user(), page)

    def matches_of(self, user_id: int, page: m.MatchPage) -> m.MatchList:
        records = self._records.of_player(user_id, page.before, page.limit)
        return m.MatchList([m.MatchInfo(**_match_fields(record)) for record in records])

    def replay(self, fields: m.ReplayPage) -> m.Replay:
        """Read a finished match, step by step, with every hand shown."""
        self._replays.take(client_address())
        record = self._records.finished(fields.match)
        self._check_may_read([seat.user_id for seat in record.seats], "replay a match")
        return self._replay_of(record, fields)

    def advice(self, fields: m.FrameId) -> m.Advice:
        """Ask what the game's bot would have done in place of one frame's action."""
        self._advice.take(address := client_address())
        record = self._records.finished(fields.match)
        for _ in range(len(record.steps) // STEPS_AN_ADVICE):
            self._advice.count(address)
        self._check_may_read([seat.user_id for seat in record.seats], "replay a match")
        if fields.frame > (last := len(record.steps)):
            message = f"the frames are 0 to {last}"
            raise RefusedError(Code.MALFORMED, message, reason="no_frame", last=last)
        number = fields.frame - 1  # the first frame is the deal
        if number < 0 or (step := record.steps[number]).seat == CLOCK:
            return m.Advice(fields.frame, CLOCK, "", "")
        action = self._advisor.instead_of(number, record, self._games.get(record.header.game))
        return m.Advice(fields.frame, step.seat, step.action, action)

    def final_table(self, fields: m.SetId) -> SetResult:
        """Read a finished set's totals and places, and which matches were its rounds."""
        self._replays.take(client_address())
        record = self._records.finished_set(fields.set)
        self._check_may_read([seat.user_id for seat in record.seats], "read a set")
        return final_table(record)

    def any_replay(self, fields: m.ReplayPage) -> m.Replay:
        """Read a finished match, even if replays are private."""
        return self._replay_of(self._records.finished(fields.match), fields)

    def _replay_of(self, record: Record, fields: m.ReplayPage) -> m.Replay:
        steps = record.replayed(self._games.get(record.header.game), fields.start + MOST_FRAMES)
        frames: list[Any] = []
        for number, (step, events, game) in enumerate(self._loop.paced(steps)):
            if number >= fields.start:
                frames.append(_frame(step, events, game))
        return m.Replay(**_match_fields(record), frame_count=len(record.steps) + 1, frames=frames)

    def engine_endpoints(self) -> Iterator[Endpoint]:
        """A game's are there only if its folder is."""
        yield card_reading.endpoint(self._games)
        if "thirteen" in self._games.names():
            from paizhuo.server.v1 import thirteen_rows

            yield from thirteen_rows.endpoints()
        if "doudizhu" in self._games.names():
            from paizhuo.server.v1 import doudizhu_moves

            yield from doudizhu_moves.endpoints()

    def draw(self, fields: m.MapRequest) -> m.Map:
        """Draw an obstacle map."""
        self._maps.take(client_address())
        self._loop.give_way()
        return maps.draw(fields)

    def _check_may_read(self, players: list[int], what: str) -> None:
        public = self._venue.settings.public_replays
        if not (public or (token_of_request() and self._user() in players)):
            raise RefusedError(Code.PRIVATE_REPLAY, f"only its players may {what}")

    def _user(self) -> int:
        return self._tokens.require(token_of_request()).user_id

    def _board(self, page: m.BoardPage) -> Board:
        if page.board == "coins":
            return Board("coins")
        return Board("score" if self._games.owner_of(page.board).boards else "rating", page.board)


def _room_info(room: Listing) -> m.RoomInfo:
    code, game, phase, seats, players, rating, _, tier, base, preset = room
    return m.RoomInfo(code, game, phase, seats, players, round(rating), tier, base, preset)


def _frame(step: Step, events: Sequence[Shown], game: Game) -> msgspec.Raw:
    """Encode now: it is part of a slice of work, and the next step may change the game's lists."""
    shown: list[Any] = [
        msgspec.Raw(encoded(value, method))
        for value, method in (
            (events, game.apply),
            (game.view(None), game.view),
            (game.reveal(), game.reveal),
        )
    ]
    return msgspec.Raw(msgspec.json.encode(m.Frame(step.time, step.seat, step.action, *shown)))


def _game_record(career: Career, game: type[Game]) -> m.GameRecord:
    tally, scores = career.tallies[game.name], career.high_scores
    if game.boards:
        bests = [m.BestScore(board, scores[board]) for board in game.boards if board in scores]
        return m.GameRecord(game.name, tally.matches, 0, 0, 0, False, bests)
    rating = career.ratings.get(game.name)
    return m.GameRecord(game.name, *tally, rating_or_first(rating), rating is not None, [])


def _leaderboard(board: str, ranked: list[tuple[int, Place]]) -> m.Leaderboard:
    return m.Leaderboard(board, [m.Place(rank, *place) for rank, place in ranked])


def _match_fields(record: Record) -> dict[str, Any]:
    header = record.header
    return {
        "match": header.id,
        "game": header.game,
        "rated": header.rated,
        "started_at": int(header.started_at),
        "ended_at": int(header.ended_at or 0),
        "seats": msgspec.convert([seat._asdict() for seat in record.seats], list[m.MatchSeat]),
        "tier": header.tier,
        "base": header.base,
        "set": header.set_id,
        "round": header.round,
    }
