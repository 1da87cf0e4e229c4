"""Keeps the view of a match up to date, and tells each change as events.

Earlier views share this one's lists, so a list is replaced and never changed.
"""

from typing import Any, Literal, cast

from paizhuo.doudizhu._actions import SHOW, bid_words, factor_words
from paizhuo.doudizhu._bidding import SEATS
from paizhuo.doudizhu._kinds import Kind
from paizhuo.doudizhu._match import Match
from paizhuo.doudizhu._move import PASS
from paizhuo.doudizhu._play import Play, latest_on_wire
from paizhuo.doudizhu._rules import CLASSIC, Rules, factor_of, spelt
from paizhuo.doudizhu._setups import wire
from paizhuo.doudizhu._shown import DouDizhuEvent, DouDizhuRules, DouDizhuView, HouseView

_BySeat = Literal["bids", "counts", "calls", "factors", "stands_for"]
_NONE_YET, _SECRET = -1, 0
_BLANK_EVENT: DouDizhuEvent = {
    "type": "",
    "seat": -1,
    "cards": "",
    "kind": "",
    "bid": 0,
    "call": "",
    "factor": 1,
    "wild": "",
    "reading": "",
    "stands_for": "",
    "bomb": "",
}


class Scene:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._chosen = [_NONE_YET] * SEATS
        self.awaited: list[int] = []
        self.doubling = False
        self._has_house_rules = match.rules is not CLASSIC and match.rules != CLASSIC
        self._show_deal()

    def view(self, seat: int | None) -> DouDizhuView:
        view = self._shown.copy()
        if self._has_house_rules:
            view.update(self._house)  # type: ignore[typeddict-item]
        if seat is not None:
            view["hand"] = self.hands[seat]
            if self.doubling:
                view["factors"] = view["factors"].copy()
                view["factors"][seat] = self._chosen[seat]
        return view

    def after_bid(
        self, seat: int, bid: int, before: tuple[int, ...], passed_out: bool
    ) -> list[DouDizhuEvent]:
        match, shown, event = self._match, self._shown, _event("bid", seat)
        event["bid"] = bid
        if self._house["rules"]["bidding"] == "grab":
            event["call"] = ("" if bid else "no_") + ("grab" if any(before) else "call")
            event["factor"] = 2 if event["call"] == "grab" else 1
            shown["multiplier"] *= event["factor"]
            self._show("calls", seat, event["call"])
        if not match.live_bids:
            self._show_deal()
            return [event, _event("redeal", -1)]
        self._show("bids", seat, bid)
        if match.landlord is not None:
            return [event, *self._show_landlord(match.landlord)]
        if passed_out:
            shown["phase"], shown["offers"], self.awaited = "over", [], []
        else:
            self._await()
        return [event]

    def after_double(self, seat: int, factor: int) -> list[DouDizhuEvent]:
        events = [_event("chose", seat)]
        self._chosen[seat] = factor
        self._show("factors", seat, _SECRET)
        self._await()
        if not self.doubling:
            self._house["factors"], self._house["stakes"] = self._chosen.copy(), self._match.stakes
            events += [_event("double", n) | {"factor": self._chosen[n]} for n in range(SEATS)]
        return events

    def after_show(self, play: Play) -> list[DouDizhuEvent]:
        shown, landlord = self._shown, self._shown["landlord"]
        self._house["shown"], self._house["open_hand"] = True, self.hands[landlord]
        shown["offers"] = []
        self._show_multiplier(play)
        return [_event("show", landlord) | {"cards": self._house["open_hand"], "factor": 2}]

    def after_move(self, seat: int, play: Play) -> list[DouDizhuEvent]:
        """Most actions come this way, so it does only what the options call for."""
        shown, event = self._shown, _BLANK_EVENT.copy()
        cards, left = latest_on_wire(play)
        turn = (shown["landlord"] + play.turn) % SEATS
        self.awaited, event["seat"] = [turn], seat
        shown["plays"] = plays = shown["plays"].copy()
        shown["readings"] = readings = shown["readings"].copy()
        if not cards:
            event["type"], plays[seat], readings[seat] = "pass", "pass", ""
            if turn == shown["last_seat"]:
                shown["last"], shown["last_seat"], shown["last_reading"] = "", -1, ""
            if self._house["wild"]:
                self._show("stands_for", seat, "")
            return [event]

        move, self.hands[seat] = play.last or PASS, left
        event["type"], event["kind"], shown["last_seat"] = "play", move.kind, seat
        event["cards"] = shown["last"] = plays[seat] = cards
        event["reading"] = shown["last_reading"] = readings[seat] = move.reading
        self._show("counts", seat, shown["counts"][seat] - move.size)
        if self._house["wild"]:
            event["stands_for"], event["bomb"] = move.stands_for, move.bomb
            self._show("stands_for", seat, move.stands_for)
        if shown["offers"]:
            shown["offers"] = []
        if self._house["shown"]:
            self._house["open_hand"] = self.hands[shown["landlord"]]
        if play.multiplier != self._multiplier_in_play:
            event["factor"] = factor_of(move, play.rules)
            if move.kind in (Kind.BOMB, Kind.ROCKET):  # or else it was a spring
                shown["bombs"] = [*shown["bombs"], event["bomb"] or move.kind.value]
            self._show_multiplier(play)
        if not left:
            shown["phase"], shown["spring"], self.awaited = "over", play.spring, []
        return [event]

    def _show_deal(self) -> None:
        rules = self._match.rules
        self._shown: DouDizhuView = {
            "hand": "",
            "phase": "bidding",
            "bids": [_NONE_YET] * SEATS,
            "landlord": -1,
            "kitty": "",
            "counts": [],
            "plays": [""] * SEATS,
            "last": "",
            "last_seat": -1,
            "multiplier": 1,
            "spring": False,
            "offers": [],
            "redeals": len(self._match.deals) - 1,
            "bombs": [],
            "readings": [""] * SEATS,
            "last_reading": "",
        }
        self._house: HouseView = {
            "rules": _CLASSIC_OPTIONS if rules is CLASSIC else _as_options(rules),
            "calls": [""] * SEATS,
            "factors": [1 if rules.doubling == "off" else _NONE_YET] * SEATS,
            "stakes": [0] * SEATS,
            "shown": False,
            "open_hand": "",
            "wild": "",
            "stands_for": [""] * SEATS,
        }
        self._multiplier_in_play = 1  # the part that is not from grabs
        self._read_hands()
        self._await()

    def _show_landlord(self, landlord: int) -> list[DouDizhuEvent]:
        match, shown = self._match, self._shown
        shown["landlord"], shown["kitty"] = landlord, wire(match.kitty or [])
        self._house["stakes"] = match.stakes
        self._read_hands()
        self._await()
        events = [_event("landlord", landlord) | {"cards": shown["kitty"], "bid": match.stake}]
        if match.rules.wild:
            self._house["wild"] = str(match.rules.wild)
            events.append(_event("wild", -1) | {"wild": self._house["wild"]})
        return events

    def _await(self) -> None:
        """Show whose turn it is and what they may say, up to the first lead."""
        match, shown = self._match, self._shown
        phase = shown["phase"] = match.phase
        self.awaited, self.doubling = match.to_act, phase == "doubling"
        if phase == "bidding":
            shown["offers"] = list(bid_words(match.rules, match.live_bids))
        elif self.doubling:
            shown["offers"] = list(factor_words(match.rules))
        else:
            shown["offers"] = [SHOW] if match.may_show else []

    def _read_hands(self) -> None:
        held = [self._match.cards(seat) for seat in range(SEATS)]
        self.hands, self._shown["counts"] = list(map(wire, held)), list(map(len, held))

    def _show_multiplier(self, play: Play) -> None:
        self._shown["multiplier"] *= play.multiplier // self._multiplier_in_play
        self._house["stakes"], self._multiplier_in_play = self._match.stakes, play.multiplier

    def _show(self, key: _BySeat, seat: int, value: int | str) -> None:
        part: Any = self._shown if key in self._shown else self._house
        part[key] = entries = part[key].copy()
        entries[seat] = value


def _as_options(rules: Rules) -> DouDizhuRules:
    written = {"max_stake": rules.max_stake or 0, "wild_factors": spelt(rules.wild_factors)}
    return cast(DouDizhuRules, vars(rules) | written)


def _event(name: str, seat: int) -> DouDizhuEvent:
    event = _BLANK_EVENT.copy()
    event["type"], event["seat"] = name, seat
    return event


_CLASSIC_OPTIONS = _as_options(CLASSIC)
