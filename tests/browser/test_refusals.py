"""Refusals speak the player's language, and numbers are read as typed."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import in_each_browser
from tests.browser.playing import button, tile
from tests.live import serving
from tests.support import ROOT

pytestmark = in_each_browser
CORNER = {"x": 8, "y": 12}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = "--bot-seconds=0", "--game=tests.browser.refusing"
    with serving(tmp_path_factory.mktemp("refusals"), *flags, PYTHONPATH=str(ROOT)) as process:
        yield process


def switch_language(page):
    page.locator("header").get_by_role("button", name=re.compile("^(中文|EN)$")).click()


def expect_notice(page, send, english, chinese):
    """A notice is worded when it comes, so the action is sent once in each language."""
    for wording, label in zip((english, chinese), send, strict=True):
        button(page, label).click()
        expect(page.locator(".notices")).to_have_text(wording)
        switch_language(page)


def expect_problem(page, english, chinese):
    for wording in (english, chinese):
        expect(page.locator("main p.problem")).to_have_text(wording)
        switch_language(page)


def start(tabs, game):
    page = tabs.open()
    button(tile(page, game), "Play with bots").click()
    return page


def choose(page, *cards):
    for name in cards:
        page.locator(f'button[data-card="{name}"]').click(position=CORNER)


def test_an_illegal_play_of_dou_dizhu(tabs):
    page = start(tabs, "landlord")
    button(page, "Bid 3").click()
    expect(button(page, "Play")).to_be_visible()
    choose(page, "$10", "BJ")
    expect_notice(page, ("Play", "出牌"), "10 + black joker is not a move.", "10 + 小王不成牌型。")


def test_a_foul_of_thirteen_water(tabs):
    page = start(tabs, "fouler")
    page.route("**/judge", lambda _: None)  # a foul that has been named cannot be submitted
    choose(page, "&2", "$3", "*4", "#6", "&7", "$8", "#9", "*9", "&K", "$K", "#A", "&A", "$A")
    english = "Foul: Front (Trips) beats Middle (Two pair)."
    expect_notice(page, ("Submit", "确认出牌"), english, "倒水了：前墩（三条）大于中墩（两对）。")


def test_an_own_games_refusals_with_and_without_words(tabs):
    page = start(tabs, "opener")
    choose(page, "$2")
    expect_notice(page, ("Play", "出牌"), "The first play must hold 3♦.", "首手须带方块3。")

    choose(page, "#3")
    switch_language(page)
    button(page, "出牌").click()
    expect(page.locator(".notices")).to_have_text("not <b>those</b> two")


def test_bad_cards_in_the_evaluator(tabs):
    tabs.expected = ("422",)
    page = tabs.open("#/evaluator/thirteen")
    page.get_by_label("Hand, in any spelling").fill("As <b>")
    expect_problem(page, "“<b>” is not a card.", "“<b>”不是一张牌。")
    page.get_by_label("Hand, in any spelling").fill("红桃10 Th")
    expect_problem(page, "10♥ is there twice.", "红桃10 重复了。")

    button(page, "Poker equity").click()
    page.get_by_label("Player 2", exact=True).fill("QQs")
    english = "Player 2: There is no “QQs”, since a pair cannot be of one suit."
    expect_problem(page, english, "玩家 2：“QQs”不存在，对子不可能同花色。")


def test_a_bad_option(tabs):
    page = tabs.open()
    for words, private, create in (
        ("For 6 seats, the extra suits must be at least 2.", "Private room", "Create"),
        ("6 人玩至少要加 2 色。", "好友房", "创建"),
    ):
        button(tile(page, "thirteen"), private).click()
        page.locator("dialog [name=seats]").press("Control+a")
        page.keyboard.type("06")
        button(page, create).click()
        expect(page.locator("dialog p.problem")).to_have_text(words)
        page.keyboard.press("Escape")
        switch_language(page)


def test_numbers_in_an_address_and_in_a_form(tabs):
    tabs.expected = ("400", "404")
    page = tabs.open("#/replay/abc")
    expect_problem(page, "The match's number must be a whole number.", "对局编号必须是整数。")
    page.goto(f"{tabs.url}/#/replay/00９９９")
    expect_problem(page, "That match is unknown or not finished.", "对局不存在或尚未结束。")

    page.goto(f"{tabs.url}/#/maps")

    def enter(name, typed):
        page.get_by_label(name, exact=True).select_text()
        page.keyboard.type(typed)  # Firefox's fill() raises no change
        page.keyboard.press("Tab")

    for name, typed in (("Gap", ".5"), ("Depth", "２０"), ("Width", "007")):
        enter(name, typed)
    expect(page.get_by_role("img", name="A map of 7 by 20 with 60 obstacles")).to_be_visible()
    enter("Width", "7.5")
    expect_problem(page, "The width must be a whole number.", "宽度必须是整数。")
