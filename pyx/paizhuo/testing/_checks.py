"""The checks, each of one promise of the contract."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from numbers import Integral
from random import Random
from typing import Any

from paizhuo._errors import CardError, RuleError, quote
from paizhuo.game import Game, Options, declared, levels_of, thinker
from paizhuo.testing._declaration import check_declaration
from paizhuo.testing._matches import (
    MOST_STEPS,
    ContractError,
    RandomMatch,
    new_setup,
    play_step,
    require,
    require_action,
    start,
)
from paizhuo.testing._secrecy import check_refusal, check_secrecy
from paizhuo.testing._shapes import as_sent, flaws, mismatches, returned_by

_NONSENSE = ("nonsense", "", "\x00", "| |", "$2 $2 $2", "9" * 200, "牌 -1")
_CLOSE_LOOKS = 4  # at each of so many first steps, and then ever more seldom: each is a replay
_BOT_SHARE = 0.25  # of those looks, for a bot may think long


def check_game(
    rules: type[Game], *, matches: int = 10, seed: int = 0, options: Options | None = None
) -> None:
    """Raise ContractError, an AssertionError, unless a game keeps the contract.

    It plays under the defaults, under each preset, and then `matches` matches under random options.
    With `options`, it plays `matches` matches under those alone.
    """
    check_declaration(rules)
    usual = [rules.complete_options({}, preset) for preset in ["", *declared(rules, "presets")]]
    plans = [options] * matches if options is not None else [*usual, *[None] * matches]
    hidden = compared = False
    for number, plan in enumerate(plans):
        match = RandomMatch(rules, seed + number, plan)
        with _naming(match):
            had_secrets, had_twin = _check_match(match)
            _check_ends(match, "timeout_action", lambda game, seat: game.timeout_action(seat))
            _check_ends(match, "stand_in", _for_deserter)
        hidden, compared = hidden or had_secrets, compared or had_twin
    require(
        compared or not hidden,
        "secrecy could not be checked: secrets() must list cards as the set-up's strings write "
        "them, with spaces between; or nothing, in a game that hides nothing",
    )


@contextmanager
def _naming(match: RandomMatch) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        own = {name: match.options[name] for name in match.rules.options}
        call = f"RandomMatch({match.rules.__name__}, {match.seed}, {own})"
        error.add_note(f"after {len(match.steps)} steps of {call}")
        raise


def _check_match(match: RandomMatch) -> tuple[bool, bool]:
    """Say whether it had secrets, and whether any was put to the test."""
    rules, random = match.rules, Random(match.seed)
    repeated = new_setup(rules, match.options, match.seed) == match.setup
    require(repeated, "new_setup gave two set-ups for one seed: use only its `random`")
    require(match.game.to_act(), "a new match must await someone")
    view_type, events_type = returned_by(rules.view), returned_by(rules.apply)
    shown, hidden, compared = [], False, False
    for game in match:
        awaited = list(game.to_act())
        seated = set(awaited) <= set(range(match.seats)) and len(set(awaited)) == len(awaited)
        require(seated, f"to_act gave {awaited}, which are not seats, each once")
        shown.append(_everything(game, match.seats))
        for seat, view in zip([None, *range(match.seats)], shown[-1][2:], strict=True):
            _check_shape(view, view_type, f"view({seat})")
        for events in match.events[-1:]:
            _check_shape(events, events_type, "events")
        if awaited and random.randrange(len(shown)) < _CLOSE_LOOKS:
            _check_refusals(match, random)
            if bots := random.random() < _BOT_SHARE:
                _check_bot(match, random.choice(awaited))
            for seat in dict.fromkeys([None, *awaited[:2], random.randrange(match.seats)]):
                hidden |= len(set(game.secrets(seat))) > 1
                compared |= check_secrecy(match, seat, random, bots)
    _check_result(match.game, match.seats)
    replay = start(rules, match.setup)
    for step, events, before in zip(match.steps, match.events, shown, strict=False):
        same = _everything(replay, match.seats) == before and play_step(replay, step) == events
        require(same, "a replay differs: a match must follow from its set-up and its actions alone")
    require(not replay.to_act(), "a replay does not end where the match did")
    require(list(replay.scores()) == list(match.game.scores()), "a replay's scores differ")
    return hidden, compared


def _everything(game: Game, seats: int) -> list[Any]:
    views = map(game.view, [None, *range(seats)])
    return [as_sent(game.to_act()), as_sent(game.reveal()), *map(as_sent, views)]


def _check_shape(value: object, hint: object, path: str) -> None:
    for found in (flaws(value, path), mismatches(value, hint, path)):
        if fault := next(found, None):
            raise ContractError(fault)


def _replayed(match: RandomMatch) -> Game:
    game = start(match.rules, match.setup)
    for step in match.steps:
        play_step(game, step)
    return game


def _check_refusals(match: RandomMatch, random: Random) -> None:
    """An action may be legal after all, so they are tried on a copy."""
    game = _replayed(match)
    before, seat = _everything(game, match.seats), random.choice(game.to_act())
    words = [word for hand in game.reveal() for word in hand.split()]
    hint = game.hints(seat)[0]
    others = [" ".join(random.sample(words, min(size, len(words)))) for size in (1, 2, 5)]
    for action in (*_NONSENSE, *others, f"{hint} {others[0]}", f"{hint} $X"):
        with suppress(CardError, RuleError):
            game.check_draft(seat, action)
        require(_everything(game, match.seats) == before, "check_draft changed the game")
        try:
            game.apply(seat, action)
        except (CardError, RuleError) as error:
            check_refusal(game, seat, action, f"{error} {error.values}")
            unchanged = _everything(game, match.seats) == before
            require(unchanged, f"apply refused {quote(action)}, but changed the game")
        except Exception as error:
            fault = f"apply raised {error!r} for {quote(action)}: it must raise RuleError"
            raise ContractError(fault) from error
        else:
            game = _replayed(match)


def _check_bot(match: RandomMatch, seat: int) -> None:
    for level in levels_of(match.game):
        game = _replayed(match)
        action = thinker(game, seat, level)()
        require_action(action)
        try:
            game.apply(seat, action)
        except (CardError, RuleError) as error:
            raise ContractError(f"apply refused a bot's {quote(action)}: {error}") from error


def _check_result(game: Game, seats: int) -> None:
    scores, hands = list(game.scores()), game.reveal()
    whole = all(isinstance(n, Integral) and type(n) is not bool and abs(n) < 2**31 for n in scores)
    require(whole and len(scores) == seats, f"scores gave {scores}, not an int for each seat")
    spelt = len(hands) == seats and all(isinstance(hand, str) for hand in hands)
    require(spelt, f"reveal gave {quote(hands)}, not a string for each seat")
    require(not game.boards or game.board() in game.boards, "board gave a name not in boards")


def _for_deserter(game: Game, seat: int) -> str:
    return game.stand_in(seat, left=True) or game.timeout_action(seat)


def _check_ends(match: RandomMatch, method: str, choose: Callable[[Game, int], str]) -> None:
    game = start(match.rules, match.setup)
    for _ in range(MOST_STEPS):
        if not (awaited := game.to_act()):
            return _check_result(game, match.seats)
        action = choose(game, awaited[0])
        try:
            game.apply(awaited[0], action)
        except (CardError, RuleError) as error:
            raise ContractError(f"apply refused {method}'s {quote(action)}: {error}") from error
    raise ContractError(f"{method} alone does not end a match in {MOST_STEPS} steps")
