"""Whether a seat is shown anything that depends on what it may not know."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any

from paizhuo._errors import CardError, RuleError, quote
from paizhuo.cards import parse_cards
from paizhuo.game import BOT_LEVELS, Game, Json, levels_of, thinker
from paizhuo.testing._matches import RandomMatch, play_step, require, start
from paizhuo.testing._shapes import as_sent

_WORD = re.compile(r"\S+")
_REPEATS = 30
_SHORTEST_KEY = 8  # a shorter secret may be part of another word by chance


def check_secrecy(match: RandomMatch, seat: int | None, random: Random, bot: bool) -> bool:
    """Play a twin of the match in which the secrets have changed places, and compare the two.

    Return whether that could be done.
    """
    game, who = match.game, "a spectator" if seat is None else f"seat {seat}"
    secrets = sorted(set(game.secrets(seat)))
    seen = _seen(game, seat, bot)
    said = " ".join(_strings([seen, match.events]))
    keys, words = [each for each in secrets if len(each) >= _SHORTEST_KEY], set(said.split())
    for secret in secrets:
        shown = secret in said if secret in keys else secret in words and _is_card(secret)
        require(not shown, f"{who} is shown the secret {quote(secret)}")
    places = _new_places([each for each in secrets if each not in keys], match.setup, random)
    setup = _rewritten(match.setup, lambda word: places.get(word, word))
    if setup == match.setup:
        return bool(keys)
    twin = start(match.rules, setup)
    for step, events in zip(match.steps, match.events, strict=True):
        action = _rewritten(step.action, lambda word: places.get(word, word))
        try:
            again = play_step(twin, step._replace(action=action))
        except (CardError, RuleError):
            if action == step.action:  # these cards could not have been played so
                return False
            again = play_step(twin, step._replace(action=twin.hints(step.seat)[0]))
        _require_same(events, again, "events", who)
        if not twin.to_act():
            return False
    for name, value in _seen(twin, seat, bot).items():
        if value != seen.get(name) and _is_always(seen.get(name), name, game, seat, bot):
            _require_same(seen.get(name), value, name, who)
    return True


def check_refusal(game: Game, seat: int, action: str, message: str) -> None:
    """A refusal may repeat the cards of the action."""
    for secret in game.secrets(seat):
        told = _is_card(secret) and re.search(rf"(?<!\w){re.escape(secret)}(?!\w)", message)
        require(secret in action or not told, f"apply's refusal tells the secret {quote(secret)}")


def _is_always(value: object, name: str, game: Game, seat: int | None, bot: bool) -> bool:
    """A choice that is made at random differs from its twin's without any secret."""
    return all(_seen(game, seat, bot).get(name) == value for _ in range(_REPEATS))


def _is_card(word: str) -> bool:
    try:
        return len(parse_cards(word)) == 1
    except CardError:
        return False


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)


def _new_places(secrets: list[str], setup: Json, random: Random) -> dict[str, str]:
    """A card that was dealt twice swaps only with another such, or the deck would be wrong."""
    copies, groups = Counter(" ".join(_strings(setup)).split()), defaultdict(list)
    for secret in secrets:
        groups[max(copies[secret], 1)].append(secret)
    return {
        old: new
        for group in groups.values()
        for old, new in zip(group, random.sample(group, len(group)), strict=True)
    }


def _seen(game: Game, seat: int | None, bot: bool) -> dict[str, Any]:
    seen: dict[str, object] = {"to_act": game.to_act(), "view": game.view(seat)}
    if seat is not None and seat in game.to_act():
        seen["hints"] = game.hints(seat)
        seen["timeout_action"] = game.timeout_action(seat)
        seen["stand_in"] = game.stand_in(seat, left=False) or ""
        for level in levels_of(game) if bot else ():
            seen["think" if level == BOT_LEVELS[-1] else f"think_at {level}"] = thinker(
                game, seat, level
            )()
    return dict(as_sent(seen))


def _rewritten(value: Any, swap: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _rewritten(part, swap) for key, part in value.items()}
    if isinstance(value, list):
        return [_rewritten(part, swap) for part in value]
    return _WORD.sub(lambda word: swap(word[0]), value) if isinstance(value, str) else value


def _require_same(real: Any, twin: Any, path: str, who: str) -> None:
    parts: Iterable[tuple[str, Any, Any]] = ()
    if isinstance(real, dict) and isinstance(twin, dict):
        parts = [(f"{path}.{key}", real[key], twin.get(key)) for key in real]
    elif isinstance(real, list) and isinstance(twin, list):
        parts = [(f"{path}[{n}]", *pair) for n, pair in enumerate(zip(real, twin, strict=False))]
    if real != twin:
        for place, one, other in parts:
            _require_same(one, other, place, who)
    require(
        real == twin,
        f"{path} tells {who} a secret: it is {quote(real)}, but {quote(twin)} once the cards "
        "that secrets() lists have changed places",
    )
