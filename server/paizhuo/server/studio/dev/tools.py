"""The admin routes that only --dev has."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any

from msgspec import Meta, Struct

from paizhuo import CardError, RuleError, quote
from paizhuo.game import MOST_SEATS, Game, declared
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.games import Games, checked_options
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.room import Room
from paizhuo.server.rooms.venue import Venue
from paizhuo.server.studio.admin.door import Deeds, id_in_path, route
from paizhuo.server.studio.dev.taps import EVERYONE, Taps
from paizhuo.server.studio.dev.traffic import Recent
from paizhuo.server.v1.endpoints import Endpoint
from paizhuo.server.v1.models import CardText, Nothing


class TrafficPage(Struct):
    after: Annotated[int, Meta(ge=0)] = 0


class NextDeal(Struct, forbid_unknown_fields=True):
    hands: Annotated[list[CardText], Meta(max_length=MOST_SEATS, description="By seat")] | None = (
        None
    )
    setup: Annotated[dict[str, Any], Meta(description="As new_setup would give it")] | None = None


class Deals(Struct):
    deals: Annotated[list[str], Meta(description="The games whose next deal is set")]


class NewDelay(Struct):
    ms: Annotated[int, Meta(ge=0, le=10_000, description="Added to each round trip")]


class Delay(NewDelay):
    user_id: Annotated[int, Meta(description="0 for everyone")]


class Delays(Struct):
    delays: list[Delay]


@dataclass(frozen=True)
class Tools:
    deeds: Deeds
    taps: Taps
    games: Games
    directory: Directory
    venue: Venue

    def endpoints(self) -> list[Endpoint]:
        return [
            route("GET", "dev/traffic", self.traffic, TrafficPage, Recent),
            route("GET", "dev/deals", self.deals, Nothing, Deals),
            route("PUT", "dev/deals/{game}", self.set_deal, NextDeal, Nothing),
            route("DELETE", "dev/deals/{game}", self.drop_deal),
            route("POST", "dev/rooms/{code}/bots", self.fill_with_bots),
            route("PUT", "dev/rooms/{code}/pause", self.pause),
            route("DELETE", "dev/rooms/{code}/pause", self.resume),
            route("GET", "dev/delays", self.delays, Nothing, Delays),
            route("PUT", "dev/players/{user_id}/delay", self.set_delay, NewDelay, Nothing),
            route("POST", "dev/players/{user_id}/cut", self.cut),
        ]

    def traffic(self, page: TrafficPage) -> Recent:
        """Read the requests, frames and failures after an entry's number."""
        return self.taps.traffic.after(page.after)

    def deals(self, _: Nothing) -> Deals:
        """List the games whose next deal is set."""
        return Deals(list(self.venue.dealer.next_deals))

    def set_deal(self, fields: NextDeal, game: str) -> Nothing:
        """Set a game's next deal, by some hands or by its whole set-up."""
        rules, deal = self.games.get(game), fields.setup if fields.hands is None else fields.hands
        if deal is None or (fields.hands is not None and fields.setup is not None):
            raise RefusedError(Code.MALFORMED, "give either hands or setup")
        _try_out(rules, deal)
        self.deeds.record("set_deal", game=game, deal=deal)
        self.venue.dealer.next_deals[game] = deal
        return Nothing()

    def drop_deal(self, _: Nothing, game: str) -> Nothing:
        """Let a game's next deal be random after all."""
        self.deeds.record("drop_deal", game=self.games.get(game).name)
        self.venue.dealer.next_deals.pop(game, None)
        return Nothing()

    def fill_with_bots(self, _: Nothing, code: str) -> Nothing:
        """Give a room's empty seats to bots."""
        room = self._room("fill_with_bots", code)
        room.table.add_bots(self.venue.house_bots.profiles, room.table.seats.count(None))
        room.update()
        return Nothing()

    def pause(self, _: Nothing, code: str) -> Nothing:
        """Stop a room's clock, so that nobody times out or loses a seat. Bots play on."""
        return self._set_paused(self._room("pause_clock", code), True)

    def resume(self, _: Nothing, code: str) -> Nothing:
        """Let a room's clock run again."""
        return self._set_paused(self._room("resume_clock", code), False)

    def delays(self, _: Nothing) -> Delays:
        """List the delays that are being added."""
        return Delays([Delay(ms, user_id) for user_id, ms in self.taps.delays.items()])

    def set_delay(self, fields: NewDelay, user_id: str) -> Nothing:
        """Delay a player's requests and frames, or with the id 0 everyone's."""
        number = EVERYONE if user_id == "0" else id_in_path(user_id)
        self.deeds.record("set_delay", number, ms=fields.ms)
        self.taps.delays[number] = fields.ms
        if not fields.ms:
            del self.taps.delays[number]
        return Nothing()

    def cut(self, _: Nothing, user_id: str) -> Nothing:
        """End a player's socket as a lost network would."""
        number = id_in_path(user_id)
        if not (taps := [tap for tap in self.taps.open if tap.user_id == number]):
            raise RefusedError(Code.NO_PLAYER, f"player {number} has no socket here")
        self.deeds.record("cut_socket", number)
        for tap in self.taps.open.intersection(taps):
            tap.cut()
        return Nothing()

    def _room(self, action: str, code: str) -> Room:
        code = code.strip().upper()
        if code in self.directory.rooms:
            self.deeds.record(action, code=code)
        if (room := self.directory.rooms.get(code)) is None:
            raise RefusedError(Code.NO_ROOM, f"there is no room {quote(code)} here")
        return room

    def _set_paused(self, room: Room, paused: bool) -> Nothing:
        room.table.set_paused(paused, self.venue.loop.now())
        room.update()
        return Nothing()


def _stacked(rules: type[Game], hands: list[str]) -> dict[str, Any]:
    """The hands must fit the defaults, or some preset."""
    for preset in declared(rules, "presets"):
        with suppress(CardError, RuleError):
            return rules.stacked_setup(checked_options(rules, {}, preset), Random(), hands)
    return rules.stacked_setup(checked_options(rules, {}), Random(), hands)


def _try_out(rules: type[Game], deal: list[str] | dict[str, Any]) -> None:
    """Now, or else it would close the room that gets it."""
    try:
        if isinstance(deal, list):
            deal = _stacked(rules, deal)
        game = rules(deal)
        if not 1 <= len(game.to_act()) <= MOST_SEATS:
            raise RuleError(f"a match must await 1 to {MOST_SEATS} seats")
        for seat in game.to_act():
            game.view(seat)
            game.hints(seat)
    except (CardError, RuleError) as error:
        raise RefusedError(Code.BAD_CARDS, str(error)) from None
    except Exception as error:
        raise RefusedError(Code.MALFORMED, f"{rules.name} cannot start so: {error!r}") from None
