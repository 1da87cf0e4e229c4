"""Matches played at random, as a room would play them."""

import json
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from paizhuo._errors import CardError, RuleError, quote
from paizhuo.game import MOST_SEATS, Game, Json, Options, declared
from paizhuo.testing._shapes import as_sent

CLOCK = -1
MOST_STEPS = 20_000
LONGEST_ACTION = 200
_TRIES = 1000


class ContractError(AssertionError):
    """A game has broken the contract."""

    __module__ = "paizhuo.testing"


class Step(NamedTuple):
    seat: int
    action: str
    time: int


def require(holds: object, fault: str) -> None:
    if not holds:
        raise ContractError(fault)


def require_action(action: object) -> None:
    fits = isinstance(action, str) and len(action) <= LONGEST_ACTION
    require(fits, f"{quote(action)} is no string of up to {LONGEST_ACTION} characters")


def random_options(rules: type[Game], random: Random) -> dict[str, Any]:
    """Draw each option evenly from its values, until the game allows them together."""
    for _ in range(_TRIES):
        drawn = {name: random.choice(option.values) for name, option in rules.options.items()}
        with suppress(RuleError):
            return rules.complete_options(drawn)
    raise ContractError(f"check_options refused {_TRIES} random sets of options")


def new_setup(rules: type[Game], options: Options, seed: int) -> Json:
    random = Random(seed)
    setup = rules.new_setup(options, random)
    number, host = random.randrange(MOST_SEATS), random.randrange(rules.seat_count(options))
    stored: Json = json.loads(
        json.dumps(as_sent(declared(rules, "for_round")(setup, number, host)))
    )
    return stored


def start(rules: type[Game], setup: Json) -> Game:
    return rules(json.loads(json.dumps(setup)))


def play_step(game: Game, step: Step) -> list[Json]:
    events = game.advance(step.time)
    events = events if step.seat == CLOCK else game.apply(step.seat, step.action)
    return list(as_sent(list(events)))


class RandomMatch:
    """Iterating plays the match, and yields its `game` at the deal and after each step.

    Seats play any of their hints, and now and then time out or are away. The same seed gives the
    same match. Without `options`, they are drawn too.
    """

    def __init__(self, rules: type[Game], seed: int = 0, options: Options | None = None) -> None:
        self._random = Random(seed)
        given = random_options(rules, Random(f"options {seed}")) if options is None else options
        self.rules, self.seed = rules, seed
        self.options = {"turn_seconds": rules.turn_seconds} | rules.complete_options(given)
        self.seats = rules.seat_count(self.options)
        require(1 <= self.seats <= MOST_SEATS, f"seat_count must be 1 to {MOST_SEATS}")
        self.setup = new_setup(rules, self.options, seed)
        self.game = start(rules, self.setup)
        self.steps: list[Step] = []
        self.events: list[list[Json]] = []
        """Those of each step."""

    def __iter__(self) -> Iterator[Game]:
        yield self.game
        while self.game.to_act():
            require(len(self.steps) < MOST_STEPS, f"the match is not over after {MOST_STEPS} steps")
            step = self._next_step(self.steps[-1].time if self.steps else 0)
            try:
                self.events.append(play_step(self.game, step))
            except (CardError, RuleError) as error:
                fault = f"apply refused {quote(step.action)}, which the game had suggested: {error}"
                raise ContractError(fault) from error
            self.steps.append(step)
            yield self.game

    def _next_step(self, before: int) -> Step:
        game, random = self.game, self._random
        alarm, awaited = game.alarm(), list(game.to_act())
        require(alarm is None or alarm > before, f"alarm gave {alarm}, which is not ahead")
        seat, now = int(random.choice(awaited)), before + random.randrange(800)
        if alarm is not None and now >= alarm:
            return Step(CLOCK, "", alarm)
        # A replay is not told the earlier of these times, so it differs if that matters.
        early = [*game.advance((before + now + 1) // 2), *game.advance(now)]
        require(not early, "advance gave events before the alarm")
        timed_out = random.random() < (0.15 if alarm is None else 0.002)
        actions = [game.timeout_action(seat)] if timed_out else list(game.hints(seat))
        require(actions, f"hints gave nothing for seat {seat}, which is awaited")
        away = game.stand_in(seat, left=False) if random.random() < 0.05 else None
        action = away or random.choice(actions)
        require_action(action)
        return Step(seat, action, now)
