"""Compares what the clients were told with what is stored. Each check yields its complaints."""

import json
import math
import re
from collections import Counter, defaultdict
from itertools import accumulate, chain

from sqlalchemy import select

from paizhuo import format_cards, parse_cards, thirteen
from paizhuo.server.games import Games
from paizhuo.server.rooms.live_match import LiveMatch
from paizhuo.server.store import schema
from paizhuo.server.store.matches import Header, Step

FIRST_TOTAL = 1_000_000  # of each Fuzhou player, so that none meets the floor of 0
_CARD = re.compile(r"(?<!\w)(?:[$&*#](?:10|[2-9JQKA])|[BR]J)(?!\w)")
# A move that came too late is refused in the ordinary way; a fault must say to try again.
_ORDINARY = {"stale_turn", "not_your_turn", "not_playing", "not_in_room", 2006, 3001}
_RETRY = {"storage_down", "room_moving", "wrong_node", 5000}


def _header_of(row):
    stored = row._asdict() | {"options": json.dumps(row.options), "setup": json.dumps(row.setup)}
    return Header(*(stored[name] for name in Header.__struct_fields__))


class StoredMatch:
    def __init__(self, header, seats, steps):
        self.header, self.seats, self.steps = header, seats, steps
        self.answers, self.hands, self.public = {}, {}, {}  # by turn
        match, played = LiveMatch(Games().get(header.game), header), set()
        for step in [*steps, None]:
            self.hands.setdefault(match.turn, match.game.reveal())
            if header.game == "doudizhu":
                played |= set(match.game.view(None)["kitty"].split())
            self.public.setdefault(match.turn, set(played))
            if step:
                self.answers[step.seat, match.turn] = step.action
                played |= set(step.action.split()) if header.game == "doudizhu" else set()
                match._play(step)
        self.last_turn, self.game = match.turn, match.game

    def visible(self, seat, turn):
        if turn == self.last_turn:
            return set(chain(self.public[turn], *map(str.split, self.hands[turn])))
        return self.public[turn] | set(self.hands[turn][seat].split())


class Audit:
    def __init__(self, connection, room_players, fuzhou_players):
        self.room_players, self.fuzhou_players = room_players, fuzhou_players
        self.rows = {
            name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for name, table in schema.metadata.tables.items()
        }
        self.matches, self.by_room, self.unreadable = {}, defaultdict(list), []
        seats, steps = self._by("match_seats", "match_id"), self._by("match_actions", "match_id")
        for row in self.rows["matches"]:
            try:
                assert [step.number for step in steps[row.id]] == list(range(len(steps[row.id])))
                listed = [
                    Step(step.number, step.seat, step.action, step.time) for step in steps[row.id]
                ]
                self.matches[row.id] = StoredMatch(_header_of(row), seats[row.id], listed)
            except (AssertionError, ValueError):
                self.unreadable.append(row.id)
            else:
                self.by_room[row.code].append(self.matches[row.id])

    def complaints(self):
        return [
            *(f"match {number} has a gap in its actions" for number in self.unreadable),
            *self.acknowledged_actions_are_stored(),
            *self.matches_settled_once(),
            *self.nobody_is_fined_for_a_fault(),
            *self.fuzhou_games_settled_once(),
            *self.balances_equal_ledgers(),
            *self.coins_sum_to_their_sources(),
            *self.no_hidden_card_was_seen(),
            *self.refusals_are_clear(),
        ]

    def acknowledged_actions_are_stored(self):
        for player in self.room_players:
            for state, action in player.acknowledged:
                match = self._match_of(state)
                if not match or match.answers.get((state["you"], state["turn"])) != action:
                    yield f"room {state['code']} lost {action!r} of turn {state['turn']}"
        seats = {(seat.table_id, seat.user_id): seat for seat in self.rows["fuzhou_seats"]}
        decks = {table.id: table.deck for table in self.rows["fuzhou_tables"]}
        for player in self.fuzhou_players:
            for game, hand in player.dealt.items():
                seat, rows = seats.get((game, player.user_id)), player.submitted.get(game)
                if not seat or set(decks[game][13 * seat.position :][:13]) != set(
                    parse_cards(hand)
                ):
                    yield f"game {game} lost a seat"
                elif rows and seat.split != bytes(parse_cards(" ".join(rows))):
                    yield f"game {game} lost a submission"

    def matches_settled_once(self):
        for number, match in self.matches.items():
            scores = [seat.score for seat in match.seats]
            if match.header.ended_at is None:
                yield f"match {number} never ended"
            elif scores[0] is None:
                if match.steps:  # one whose start was never acknowledged may be called off
                    yield f"match {number} was called off"
            elif match.game.to_act() or scores != match.game.scores():
                yield f"match {number} was settled with scores that its actions do not give"
        for player in self.room_players:
            results = [message for _, message in player.heard if message["type"] == "result"]
            live = [result["match"] for result in results if not result["missed"]]
            for number, times in Counter(live).items():
                if times > 1:
                    yield f"match {number} was announced {times} times"
            for result in results:
                match = self.matches.get(result["match"])
                told = [(seat["score"], seat["coins"], seat["rating"]) for seat in result["seats"]]
                if not match or told != [(s.score, s.coins, s.rating) for s in match.seats]:
                    yield f"match {result['match']} is not stored as it was announced"

    def nobody_is_fined_for_a_fault(self):
        for player in self.room_players:
            cut = [self._match_of(state) for state in player.cut_at]
            for number, match in self.matches.items():
                # It may have left just as a match began.
                at_the_end = (match.header.ended_at or 0) >= (player.left_at or math.inf) - 1
                deserters = [seat.user_id for seat in match.seats if seat.deserted]
                if player.user_id in deserters and match not in cut and not at_the_end:
                    yield (
                        f"player {player.user_id} was fined for leaving match {number}: "
                        f"{match.header}, whose last steps were {match.steps[-3:]}"
                    )

    def fuzhou_games_settled_once(self):
        tables = self._by("fuzhou_seats", "table_id")
        for game, seats in tables.items():
            splits = [list(seat.split) if seat.split else None for seat in seats]
            if len(seats) < 4 or [seat.score for seat in seats] != thirteen.score(splits):
                yield f"game {game} was not settled by its rows"
        for player in self.fuzhou_players:
            for _, result in player.results:
                if [s["score"] for s in result["detail"]] != [
                    s.score for s in tables[result["id"]]
                ]:
                    yield f"game {result['id']} is not stored as it was shown"

    def balances_equal_ledgers(self):
        tabled, entries = self._by("fuzhou_seats", "user_id"), self._by("ledger", "user_id")
        for user in self.rows["users"]:
            running = list(accumulate(entry.amount for entry in entries[user.id]))
            balances = [entry.balance for entry in entries[user.id]]
            if not user.is_bot and (running != balances or balances[-1:] != [user.coins]):
                yield f"player {user.id}'s coins differ from their ledger"
            if user.score != FIRST_TOTAL + sum(seat.score or 0 for seat in tabled[user.id]):
                yield f"player {user.id}'s total differs from their games"
        games, ratings = {match.id: match.game for match in self.rows["matches"]}, Counter()
        for seat in self.rows["match_seats"]:
            ratings[seat.user_id, games[seat.match_id]] += seat.rating or 0
        for user_id, game, rating in self.rows["ratings"]:
            ratings[user_id, game] -= rating - 1500
        for (user_id, _), difference in ratings.items():
            if difference:
                yield f"player {user_id}'s rating differs from their ledger"

    def coins_sum_to_their_sources(self):
        """Holdings are taken from the balances and the seats, and only sources from the ledger."""
        bots = {user.id for user in self.rows["users"] if user.is_bot}
        held = sum(user.coins for user in self.rows["users"] if not user.is_bot)
        house = sum(seat.coins or 0 for seat in self.rows["match_seats"] if seat.user_id in bots)
        named = ("start", "relief", "grant", "fine")
        sources = sum(entry.amount for entry in self.rows["ledger"] if entry.reason in named)
        if held + house != sources:
            yield f"players hold {held} coins and the house {house}, but {sources} have a source"
        entries = self._by("ledger", "match_id")
        for number, seats in self._by("match_seats", "match_id").items():
            booked = Counter()
            for entry in entries[number]:
                booked[entry.user_id] += entry.amount
            if any(booked[seat.user_id] != (seat.coins or 0) for seat in seats):
                yield f"match {number} is not in the ledger as it was settled"
            if sum((seat.coins or 0) + seat.fine for seat in seats):
                yield f"match {number} made or destroyed coins"
            if any(abs(s.coins or 0) > s.stake for s in seats if s.user_id not in bots):
                yield f"match {number} moved more than someone had at the deal"

    def no_hidden_card_was_seen(self):
        for player in self.room_players:
            for state, message in player.heard:
                seen = set(_CARD.findall(json.dumps(message)))
                match = self._match_of(state) if state and state["view"] else None
                allowed = match.visible(state["you"], state["turn"]) if match else set()
                if message["type"] == "reveal" and message["missed"]:  # of any match of theirs
                    over, match = self.matches[message["match"]], None
                    own = player.user_id in [seat.user_id for seat in over.seats]
                    ended = own and not over.game.to_act()
                    allowed = over.visible(0, over.last_turn) if ended else set()
                if match and message["type"] == "ok":  # a hint may be of a later turn
                    allowed |= {
                        c for hands in match.hands.values() for c in hands[state["you"]].split()
                    }
                if match and state["game"] == "drop2048" and state["turn"] != match.last_turn:
                    seen |= set(
                        re.findall(json.loads(match.header.setup)["key"], json.dumps(message))
                    )
                    allowed = set()
                if seen - allowed:
                    yield f"player {player.user_id} saw {' '.join(seen - allowed)} in {message}"
        splits = {(seat.table_id, seat.user_id): seat.split for seat in self.rows["fuzhou_seats"]}
        for player in self.fuzhou_players:
            for acknowledged, result in player.results:
                mine = next(s for s in result["detail"] if s["player_id"] == player.user_id)
                split = splits[result["id"], player.user_id]
                if (
                    split
                    and not acknowledged
                    and " ".join(mine["card"]) != format_cards(list(split), "wire")
                ):
                    yield f"player {player.user_id} saw game {result['id']} before submitting"

    def refusals_are_clear(self):
        for player in [*self.room_players, *self.fuzhou_players]:
            for code, message in player.refusals:
                if code not in _ORDINARY and not (code in _RETRY and "again" in message):
                    yield f"player {player.user_id} was told {message!r}"

    def _match_of(self, state):
        """A match's last state already has the turn after its last."""
        fitting = [m for m in self.by_room[state["code"]] if state["turn"] in m.hands]
        return max(fitting, key=lambda match: len(match.steps), default=None)

    def _by(self, table, column):
        groups = defaultdict(list)
        for row in self.rows[table]:
            groups[getattr(row, column)].append(row)
        return groups
