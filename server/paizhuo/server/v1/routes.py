"""The HTTP routes of /v1."""

from typing import Any

import msgspec
from flask import Blueprint, Response, request

from paizhuo.server.games import Games, boards_of, checked_options, options_of
from paizhuo.server.loop import Loop
from paizhuo.server.players.accounts import Accounts
from paizhuo.server.players.profiles import Board, Place, Profiles
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.neighbours import Neighbours
from paizhuo.server.rooms.records import Record, Records
from paizhuo.server.rooms.seating import Seating
from paizhuo.server.store.throttle import Throttle
from paizhuo.server.v1 import evaluator, maps
from paizhuo.server.v1 import models as m
from paizhuo.server.v1.endpoints import Endpoint, openapi, reply

MOST_FRAMES = 1000
REPLAYS_PER_ADDRESS = "300 per minute"
MAPS_PER_ADDRESS = "600 per minute"
RANKS_PER_ADDRESS = "1200 per minute"


def blueprint(api: "Api") -> Blueprint:
    board = "/v1/leaderboards/{board}"
    endpoints = [
        Endpoint("POST", "/v1/guests", api.add_guest, m.Nothing, m.Session),
        Endpoint("POST", "/v1/users", api.sign_up, m.Credentials, m.Session),
        Endpoint("POST", "/v1/sessions", api.sign_in, m.Credentials, m.Session),
        Endpoint("DELETE", "/v1/sessions", api.sign_out, m.Nothing, m.Nothing, True),
        Endpoint("GET", "/v1/me", api.profile, m.Nothing, m.Profile, True),
        Endpoint("GET", "/v1/games", api.games, m.Nothing, m.GameList),
        Endpoint("GET", "/v1/rooms", api.rooms, m.Page, m.RoomList),
        Endpoint("GET", board, api.top, m.BoardPage, m.Leaderboard),
        Endpoint("GET", f"{board}/me", api.around_me, m.BoardPage, m.Leaderboard, True),
        Endpoint("GET", "/v1/matches", api.own_matches, m.MatchPage, m.MatchList, True),
        Endpoint("GET", "/v1/matches/{match}", api.replay, m.ReplayPage, m.Replay),
        Endpoint(
            "POST", "/v1/thirteen/arrange", evaluator.arrange, m.ArrangeRequest, m.Arrangements
        ),
        Endpoint("POST", "/v1/thirteen/judge", evaluator.judge, m.JudgeRequest, m.Verdict),
        Endpoint("POST", "/v1/doudizhu/moves", evaluator.moves, m.MovesRequest, m.Moves),
        Endpoint("GET", "/v1/maps", api.draw, m.MapRequest, m.Map),
    ]
    routes = Blueprint("v1", __name__)
    for each in endpoints:
        routes.add_url_rule(each.rule, each.handler.__name__, each.view, methods=[each.method])
    document = openapi(endpoints)

    @routes.get("/v1/openapi.json")
    def describe() -> Response:
        return reply(document)

    return routes


class Api:
    def __init__(
        self,
        accounts: Accounts,
        profiles: Profiles,
        records: Records,
        games: Games,
        directory: Directory,
        seating: Seating,
        neighbours: Neighbours,
        loop: Loop,
    ) -> None:
        self._accounts = accounts
        self._profiles = profiles
        self._records = records
        self._games = games
        self._directory = directory
        self._seating = seating
        self._neighbours = neighbours
        self._loop = loop
        self._replays = Throttle("replays for this address", REPLAYS_PER_ADDRESS)
        self._maps = Throttle("maps for this address", MAPS_PER_ADDRESS)
        self._ranks = Throttle("ranks for this address", RANKS_PER_ADDRESS)

    def add_guest(self, _: m.Nothing) -> m.Session:
        """Make a player with a name of our choosing and no password."""
        return m.Session(*self._accounts.add_guest(_address()))

    def sign_up(self, fields: m.Credentials) -> m.Session:
        """Make an account, and sign in to it."""
        user_id = self._accounts.register(fields.name, fields.password, _address())
        return m.Session(*self._accounts.sign_in(user_id))

    def sign_in(self, fields: m.Credentials) -> m.Session:
        """Get a token."""
        return m.Session(*self._accounts.log_in(fields.name, fields.password, _address()))

    def sign_out(self, _: m.Nothing) -> m.Nothing:
        """End this token."""
        self._user()
        self._accounts.log_out(_token())
        return m.Nothing()

    def profile(self, _: m.Nothing) -> m.Profile:
        """Read your name, coins and ratings."""
        user_id, name, coins, _rating = self._profiles.get(self._user())
        rated = [game.name for game in self._games.all() if not game.boards]
        ratings = self._profiles.ratings(user_id, rated)
        room = self._seating.seat_elsewhere(user_id) or self._directory.seating(user_id)
        listed = [m.Rating(*pair) for pair in ratings.items()]
        return m.Profile(user_id, name, coins, listed, room.code if room else "")

    def games(self, _: m.Nothing) -> m.GameList:
        """List the games, with the options of their private rooms."""
        return m.GameList(
            [
                m.GameInfo(
                    game.name,
                    game.seat_count(checked_options(game, {})),
                    [m.GameOption(name, *option) for name, option in options_of(game).items()],
                    boards_of(game),
                )
                for game in self._games.all()
            ]
        )

    def rooms(self, page: m.Page) -> m.RoomList:
        """List public rooms: first those with a free seat, then those to watch."""
        rooms = self._directory.listings(page.limit)
        rooms += [room for _, room in self._neighbours.public_rooms()]
        rooms.sort(key=lambda room: not room.free)
        return m.RoomList(
            [
                m.RoomInfo(r.code, r.game, r.phase, r.seats, r.players, round(r.rating))
                for r in rooms[: page.limit]
            ]
        )

    def top(self, page: m.BoardPage) -> m.Leaderboard:
        """Read the top of a leaderboard."""
        return _leaderboard(page.board, self._profiles.top(self._board(page), page.limit))

    def around_me(self, page: m.BoardPage) -> m.Leaderboard:
        """Read the places around yours. There are none until you are on the board."""
        user_id = self._user()
        self._ranks.take(_address())
        around = self._profiles.around(self._board(page), user_id, (page.limit - 1) // 2)
        return _leaderboard(page.board, around)

    def own_matches(self, page: m.MatchPage) -> m.MatchList:
        """List your finished matches, newest first."""
        records = self._records.of_player(self._user(), page.before, page.limit)
        return m.MatchList([m.MatchInfo(**_match_fields(record)) for record in records])

    def replay(self, fields: m.ReplayPage) -> m.Replay:
        """Read a finished match, step by step, with every hand shown."""
        self._replays.take(_address())
        record = self._records.finished(fields.match)
        steps = record.replayed(self._games.get(record.header.game), fields.start + MOST_FRAMES)
        frames: list[Any] = []
        for number, (step, events, game) in enumerate(self._loop.paced(steps)):
            if number >= fields.start:
                frame = m.Frame(
                    step.time, step.seat, step.action, events, game.view(None), game.reveal()
                )
                frames.append(msgspec.Raw(msgspec.json.encode(frame)))  # now, as part of a slice
        return m.Replay(**_match_fields(record), frame_count=len(record.steps) + 1, frames=frames)

    def draw(self, fields: m.MapRequest) -> m.Map:
        """Draw an obstacle map."""
        self._maps.take(_address())
        self._loop.give_way()
        return maps.draw(fields)

    def _user(self) -> int:
        return self._accounts.require_user(_token()).user_id

    def _board(self, page: m.BoardPage) -> Board:
        if page.board == "coins":
            return Board("coins")
        return Board("score" if self._games.owner_of(page.board).boards else "rating", page.board)


def _address() -> str:
    return request.remote_addr or ""


def _token() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.headers.get("X-Auth-Token", "")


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
    }
