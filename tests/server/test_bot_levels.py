from random import Random

import pytest
from click.testing import CliRunner

from paizhuo import doudizhu, thirteen
from paizhuo.cli import main, serve
from paizhuo.game import BOT_LEVELS, thinker
from paizhuo.server.settings import Tier
from tests.server.dice import Dice
from tests.server.visitor import seated


class Graded(Dice):
    """Its bots name their level's number."""

    def think(self, seat):
        return lambda: "3"

    def think_at(self, seat, level):
        return lambda: str(BOT_LEVELS.index(level))


@pytest.mark.parametrize(
    ("levels", "tier", "named"),
    [
        ((), "", "3"),
        ((("", "normal"),), "", "1"),
        ((("", "normal"),), "tin", "1"),
        ((("tin", "gentle"), ("", "hard")), "tin", "0"),
        ((("tin", "gentle"), ("", "hard")), "", "2"),
        ((("tin", "gentle"),), "", "3"),
    ],
)
def test_a_rooms_bots_play_at_its_tiers_level(make_site, levels, tier, named):
    site = make_site(game=(Graded,), bot_level=levels, tier=(Tier("tin", 1),))
    site.bots.too_busy = lambda: False
    (player,) = seated(site, "dice", 1, bots=2, tier=tier)
    player.ok("autoplay")
    site.wait(10)
    frames = player.call("GET", "matches/1")["frames"]
    assert [frame["action"] for frame in frames if frame["seat"] > 0] == [named] * 2


def started(rules, seed=0):
    return rules(rules.new_setup(rules.complete_options(), Random(seed)))


def test_a_game_without_levels_of_its_own_thinks_as_ever():
    class Rethought(Graded):
        def think(self, seat):
            return lambda: "9"

    class Unrelated(Dice):
        think_at = 5

    for rules, action in ((Dice, "0"), (Rethought, "9"), (Unrelated, "0")):
        assert {thinker(started(rules), 0, level)() for level in BOT_LEVELS} == {action}


def test_dou_dizhus_levels_are_its_bots():
    game = started(doudizhu.DouDizhu)
    game.apply(game.to_act()[0], "bid 3")
    match, differed = game._match, False
    while game.to_act():
        seat = game.to_act()[0]
        chosen = [thinker(game, seat, level)() for level in BOT_LEVELS]
        bots = map(doudizhu.bot, ("gentle", "rule", "quick", "strong"))
        moves = [bot.choose(match.observe(seat)) for bot in bots]
        assert [*map(doudizhu.classify, chosen)] == moves
        differed |= len(set(moves)) > 2
        game.apply(seat, chosen[1])
    assert differed


def test_thirteen_waters_levels_rank_in_order():
    points = dict.fromkeys(BOT_LEVELS, 0)
    for seed in range(300):
        for level in points:
            game = started(thirteen.ThirteenWater, seed)
            for seat in range(4):
                game.apply(seat, thinker(game, seat, "strongest" if seat else level)())
            points[level] += game.scores()[0]
    assert points["gentle"] < points["normal"] < points["hard"] == points["strongest"]


def test_the_flag(monkeypatch):
    served = []
    monkeypatch.setattr(serve, "run", lambda settings, app: served.append(settings))
    CliRunner().invoke(main, ["serve", "--bot-level", "Hard", "--bot-level", "bronze=gentle"])
    CliRunner().invoke(main, ["serve"], env={"PAIZHUO_BOT_LEVEL": "normal gold=strongest"})
    levels = [[each.level_of_bots(tier) for tier in ("", "bronze", "gold")] for each in served]
    assert levels == [["hard", "gentle", "hard"], ["normal", "normal", "strongest"]]
    for wrong, message in [
        ("easy", "'easy' is not one of gentle, normal, hard, strongest"),
        ("tin=gentle", "the tier 'tin', but there are bronze, silver, gold"),
    ]:
        assert message in CliRunner().invoke(main, ["serve", "--bot-level", wrong]).stderr
    assert len(served) == 2
