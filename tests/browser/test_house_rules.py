"""The lobby's form, and both card games under house rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, SCREENS
from tests.browser.playing import (
    button,
    cards,
    expect_turn_in_sight,
    fits_the_screen,
    frames,
    play_out,
    tile,
)
from tests.live import serving
from tests.support import ROOT

CORNER = {"x": 8, "y": 12}
every_screen = pytest.mark.parametrize("screen", SCREENS)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("house")
    for name, table in (("faulty", "export class Table {"), ("bare", None)):
        (folder / name / "web").mkdir(parents=True)
        (folder / name / "__init__.py").write_text(
            "from pathlib import Path\nfrom tests.own_games import Shed\n"
            f"class Own(Shed): name, web = {name!r}, Path(__file__).with_name('web')"
        )
        if table:
            (folder / name / "web" / "table.js").write_text(table)
    games = ("--game=tests.browser.rigged", "--game=bare")
    with serving(folder, "--bot-seconds=0", *games, PYTHONPATH=str(ROOT)) as process:
        process.folder = folder
        yield process


def open_form(page, game, preset):
    button(tile(page, game), "Private room").click()
    form = page.locator("dialog")
    button(form, preset).click()
    expect(button(form, preset)).to_have_attribute("aria-pressed", "true")
    form.locator("summary").click()
    form.locator("[name=turn_seconds]").fill("600")
    return form


def start(page, bots):
    page.locator("dialog [name=bots]").fill(str(bots))
    assert fits_the_screen(page)
    button(page, "Create").click()
    button(page, "Ready").click()


def pick(page, *names):
    for name in names:
        page.locator(f'.hand [data-card="{name}"]').click(position=CORNER)


def test_the_form_follows_from_a_strangers_options(tabs):
    page = tabs.open(locale="zh-CN")
    sent = frames(page, "framesent")
    button(tile(page, "bare"), "好友房").click()
    form = page.locator("dialog")
    button(form, "长局").click()
    form.locator("summary").click()
    expect(form.locator("[name=cards] option:checked")).to_have_text("五张")
    form.get_by_label("Sorted hands").uncheck()
    expect(button(form, "长局")).to_have_attribute("aria-pressed", "false")
    form.get_by_label("奖励").fill("0")
    form.locator("[name=seats]").fill("8")
    form.locator("button.primary").click()
    expect(form.get_by_role("alert")).to_contain_text("eight seats get three cards")
    form.locator("[name=cards]").select_option(label="三张")
    form.locator("button.primary").click()
    expect(page.locator(".waiting .plate")).to_have_count(8)
    listed = ["seats：8", "奖励：0", "Sorted hands：关", "pays：Last"]
    expect(page.locator(".waiting .changed-options li")).to_have_text(listed)
    assert [frame["type"] for frame in sent].count("create") == 2


def test_the_queue_keeps_its_preset_through_a_reload(tabs):
    page = tabs.open()
    sent = frames(page, "framesent")
    button(tile(page, "bare"), "Long").click()
    expect(button(tile(page, "bare"), "Long")).to_have_attribute("aria-pressed", "true")
    button(tile(page, "bare"), "Quick match").click()
    expect(page.locator(".searching")).to_be_visible()
    page.reload()
    expect(page.locator(".heading .code")).to_be_visible()
    button(page, "Rules").click()
    expect(page.locator("dialog h2")).to_have_text("bare · Long")
    assert {frame["preset"] for frame in sent if frame["type"] == "match"} == {"long"}


def test_a_broken_table_leaves_the_lobby_and_its_game_playable(tabs, server):
    tabs.expected = ("the table of faulty did not load",)
    flags = ("--bot-seconds=0", "--game=faulty", "--db=faulty.db")
    with serving(server.folder, *flags, PYTHONPATH=str(ROOT)) as other:
        tabs.url = other.url
        page = tabs.open()
        expect(page.locator(".notices")).to_contain_text("The table of faulty did not load")
        expect(tile(page, "doudizhu").locator("[data-card]")).to_have_count(4)
        button(tile(page, "faulty"), "Play with bots").click()
        expect(page.locator(".plain .actions button")).to_have_count(3)


@every_screen
def test_call_double_show_and_declare_a_wild(tabs, screen):
    page = tabs.open(device=SCREENS[screen])
    form = open_form(page, "rigged_doudizhu", "Wild cards")
    form.locator("[name=bidding]").select_option("grab")
    form.locator("[name=doubling]").select_option("super")
    form.locator("[name=open_hand]").check()
    form.locator("[name=max_stake]").fill("12")
    start(page, bots=2)
    button(page, "Call").click()
    expect(page.locator(".wild b")).to_have_text("7")
    assert [name[1:] for name in cards(page.locator(".hand"))[:4]] == ["7", "7", "7", "J"]
    expect(page.locator(".hand .marked")).to_have_count(3)
    button(page, "Super double").click()
    button(page, "Show hand ×2").click()
    expect(page.locator(".own")).to_contain_text("×4Open hand")
    held = cards(page.locator(".hand"))
    pick(page, held[0], *(name for name in held if name[1:] == "9"))
    button(page, "Play").click()
    expect(page.locator(".readings b").first).to_have_text("Soft bomb · wild as 9")
    assert fits_the_screen(page)
    page.locator(".readings button", has_text="Trio with a solo").first.click()
    expect(page.locator(".hand [data-card]")).to_have_count(16)
    play_out(page)
    expect(page.locator(".result .mine")).to_contain_text("+24")
    page.get_by_role("link", name="Replay").click()
    page.get_by_role("slider").fill("8")  # three bids, three factors, the open hand and the lead
    expect(page.locator(".played .tag")).to_contain_text("Trio with a solo")
    assert fits_the_screen(page)


@every_screen
def test_the_longest_plays_and_an_open_hand_leave_the_turn_in_sight(tabs, screen):
    page = tabs.open(device=SCREENS[screen])
    form = open_form(page, "long_plays", "Wild cards")
    form.locator("[name=bidding]").select_option("points")
    form.locator("[name=doubling]").select_option("super")
    form.locator("[name=open_hand]").check()
    form.locator("[name=max_stake]").fill("1000")
    start(page, bots=2)
    button(page, "No bid").click()
    button(page, "Super double").click()
    expect(page.locator(".revealed [data-card]")).to_have_count(19)
    expect_turn_in_sight(page, "doudizhu")
    button(page, "Pass").click()
    expect(page.locator(".played [data-card]")).to_have_count(32)
    expect(page.locator(".played .tag")).to_contain_text(["wild as", "wild as"])
    expect_turn_in_sight(page, "doudizhu")


@every_screen
@pytest.mark.parametrize("preset", ["Fuzhou", "Fujian", "Fujian for eight"])
def test_a_special_hand_leaves_the_turn_in_sight(tabs, screen, preset):
    page = tabs.open(device=SCREENS[screen])
    form = open_form(page, "rigged_thirteen", preset)
    start(page, bots=int(form.locator("[name=seats]").input_value()) - 1)
    expect_turn_in_sight(page, "thirteen")
    button(page, "Suggest ›").click()
    expect(page.locator(".slots small").last).not_to_be_empty()  # the server has judged the rows
    expect_turn_in_sight(page, "thirteen")


@every_screen
def test_eight_seats_with_a_joker_two_copies_a_horse_and_a_claim(tabs, screen):
    page = tabs.open(device=SCREENS[screen])
    form = open_form(page, "rigged_thirteen", "Fujian for eight")
    form.locator("[name=banker]").select_option("host")
    start(page, bots=7)
    hand = page.locator("[data-place=hand]")
    expect(hand.locator("button")).to_have_count(13)
    assert (cards(hand)[0], cards(hand).count("#4")) == ("BJ", 2)
    assert cards(page.locator(".horse")) == ["&8"]
    expect(page.locator(".own")).to_contain_text("Banker")
    expect(page.locator(".verdict")).to_contain_text("You hold Six pairs")
    hand.locator('[data-card="#4"]').last.click(position=CORNER)
    expect(hand.locator("button")).to_have_count(12)
    assert (cards(hand).count("#4"), cards(page.locator("[data-place=back]"))) == (1, ["#4"])
    button(page, "Suggest ›").click()
    expect(page.locator('.rows [data-card="#4"]')).to_have_count(2)
    assert fits_the_screen(page)
    expect(button(page, "Claim")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".verdict")).to_contain_text("Six pairs · Suggestion 1 of 5 is to claim")
    expect(button(page, "Submit loses the special")).to_be_in_viewport(ratio=0.9)
    expect(button(page, "Claim")).to_be_enabled()
    page.locator(".rows button.card").first.press("Enter")
    button(page, "Skip to the result").click()
    expect(page.locator(".showdown .seat")).to_have_count(8)
    expect(page.locator(".seat").first).to_contain_text("Six pairs")
    expect(page.locator(".seat").first).to_contain_text("Horse ×2")
    expect(page.locator(".seat").first.locator(".feat", has_text="Horse")).to_have_count(1)
    assert fits_the_screen(page)


def test_a_foul_is_scored_only_if_it_is_submitted(tabs):
    page = tabs.open(device=DESKTOP)
    sent = frames(page, "framesent")
    form = open_form(page, "rigged_thirteen", "Fujian for eight")
    form.locator("[name=seats]").fill("2")
    form.locator("[name=foul]").select_option("forfeit")
    form.locator("[name=declare]").select_option("auto")
    form.locator("[name=jokers_in_specials]").uncheck()
    start(page, bots=1)
    hand = page.locator("[data-place=hand] button")
    for left in range(13, 0, -1):  # from the lowest, so the front gets the best
        expect(hand).to_have_count(left)
        hand.last.click(position=CORNER)
    expect(page.locator(".verdict")).to_contain_text("You would lose every row")
    page.wait_for_timeout(400)
    assert "draft" not in [frame["type"] for frame in sent]
    button(page, "Submit the foul").click()
    expect(page.locator(".seat").first.locator(".feats")).to_contain_text("Foul")
