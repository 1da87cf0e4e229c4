"""The room around any game's table: its rules, clocks, result and spectators."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import TALL_PHONE, in_each_browser
from tests.browser.playing import (
    as_guest,
    button,
    host,
    opponent,
    own_name,
    start_wager,
    tile,
    until,
)

pytestmark = in_each_browser


def submit_a_hand(page):
    button(tile(page, "thirteen"), "Play with bots").click()
    for label in ("Suggest ›", "Submit"):
        button(page, label).click()


def test_the_rules_are_one_tap_away_and_follow_the_options(tabs):
    page = tabs.open(device=TALL_PHONE)

    def read(opener):
        button(opener, "Rules").click()
        expect(page.locator(".rules h3").first).to_be_in_viewport()
        expect(button(page.locator("dialog"), "Close")).to_be_in_viewport(ratio=1)
        text = page.locator(".rules :is(h3, p, li:not(.tag), td)").all_inner_texts()
        button(page.locator("dialog"), "Close").click()
        return text

    plain = {game: read(tile(page, game)) for game in ("doudizhu", "thirteen", "drop2048", "disks")}
    button(tile(page, "doudizhu"), "Wild cards").click()
    wild = read(tile(page, "doudizhu"))
    assert wild != plain["doudizhu"]
    host(page, "doudizhu")
    assert read(page.locator(".heading"))[:-1] == [*wild, "Coins"]


def test_a_clock_that_is_out_of_sight_is_told(tabs):
    page = tabs.open()
    host(page, "wager", bots=1, turn_seconds=100)
    button(page, "Ready").click()
    expect(page.locator(".plain")).to_be_visible()
    button(page, "Rules").click()
    expect(page.locator("dialog .deadline")).to_have_text(re.compile(r"Your turn: \d+ s left"))
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Rankings").click()
    expect(page.locator(".banner .deadline")).to_contain_text("Your turn")


def test_the_result_shows_how_long_a_public_seat_is_kept(tabs):
    page = tabs.open()
    button(tile(page, "wager"), "Quick match").click()
    button(page.locator(".plain"), "1").click()
    kept = re.compile(r"Be ready within \d+ s to keep your seat")
    expect(page.locator(".result .deadline")).to_have_text(kept)
    button(page, "Close").click()
    expect(page.locator(".waiting .deadline")).to_have_text(kept)


def test_a_double_click_readies_once(tabs):
    page = tabs.open()
    host(page, "wager")
    button(page, "Ready").hover()
    page.mouse.down()
    page.mouse.up()
    expect(button(page, "Not ready")).to_be_enabled()
    button(page, "Not ready").dispatch_event("click", {"detail": 2})
    page.get_by_label("Message").fill("after")  # requests are answered in order
    page.get_by_label("Message").press("Enter")
    expect(page.locator(".lines p")).to_have_count(1)
    button(page, "Not ready").click()
    expect(button(page, "Ready")).to_be_visible()


TAP_AT_ONCE = """(selector) => new MutationObserver((_, observer) => {
    const again = document.querySelector(selector);
    if (again) observer.disconnect();
    again?.click();
}).observe(document.body, {subtree: true, childList: true})"""


def test_a_late_tap_or_space_leaves_the_result_alone(tabs):
    page = tabs.open()
    button(tile(page, "wager"), "Play with bots").click()
    page.evaluate(TAP_AT_ONCE, ".result .primary")
    button(page.locator(".plain"), "1").press("Space")
    expect(button(page, "Play again")).to_be_enabled()
    for key in ("Space", "Enter", "Space"):
        page.keyboard.press(key)
    expect(page.locator(".result")).to_be_focused()
    page.keyboard.press("Tab")
    expect(button(page, "Play again")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.locator(".plain button")).to_have_count(2)


def test_on_a_phone_the_result_leaves_ones_rows_in_sight_and_outlasts_a_reload(tabs):
    page = tabs.open(device=TALL_PHONE)
    submit_a_hand(page)
    button(page, "Skip to the result").click()

    def shown():
        expect(button(page, "Play again")).to_be_in_viewport(ratio=1)
        own = page.locator(".showdown .seat").first
        expect(own).to_contain_text("You")
        expect(own).to_be_in_viewport(ratio=0.99)
        back = own.locator(".turned").last.bounding_box()
        assert back["y"] + back["height"] <= page.locator(".sheet").bounding_box()["y"]
        return page.locator(".showdown").inner_text() + page.locator(".result").inner_text()

    before = shown()
    page.reload()
    assert shown() == before
    expect(page.locator(".missed")).to_have_count(0)
    button(page, "Close").click()
    page.reload()
    expect(button(page, "Ready")).to_be_in_viewport()


@pytest.mark.parametrize(("height", "where"), [(740, ".lines"), (640, ".notices")])
def test_on_a_phone_the_clock_and_what_is_said_are_in_sight(tabs, height, where):
    page = tabs.open(device=TALL_PHONE | {"viewport": {"width": 360, "height": height}})
    code = host(page, "doudizhu", bots=2)
    button(page, "Ready").click()
    expect(page.locator(".own .clock")).to_be_in_viewport(ratio=1)
    with opponent(tabs.url) as friend:
        friend.request("watch", code=code)
        friend.request("chat", text="good luck")
        expect(page.locator(where).get_by_text("good luck")).to_be_in_viewport(ratio=0.9)
    if where == ".lines":
        expect(page.get_by_label("Message")).to_be_in_viewport(ratio=1)


def test_a_spectator_hears_whose_turn_it_is_and_is_offered_a_free_seat(tabs):
    with opponent(tabs.url) as first, opponent(tabs.url) as second:
        code = first.request("create", game="wager", options={"turn_seconds": 600})["code"]
        second.request("join", code=code)
        for each in (first, second):
            each.request("ready")
        state = until(first, lambda push: push.get("to_act"))
        page = tabs.open(f"#/room/{code}")
        expect(page.locator(".watching")).to_contain_text(f"To play: {state['seats'][0]['name']}")
        second.request("leave")
        first.request("act", turn=state["turn"], action="-3")
        expect(page.locator(".result")).to_contain_text("the win does not count")
        page.reload()
        expect(page.locator(".watching")).to_contain_text("A seat is free")
        page.locator(".result").get_by_role("link", name="Sit down").click()
        expect(button(page, "Ready")).to_be_visible()


def test_a_new_tab_regains_the_seat_of_one_that_was_closed(tabs):
    idle = tabs.open()
    as_guest(idle)
    seated = tabs.open(beside=idle)
    name = as_guest(seated)
    code = host(seated, "wager", bots=1)
    button(seated, "Ready").click()
    expect(seated.locator(".plain")).to_be_visible()
    for page in (idle, seated):
        page.close()
    page = tabs.open(f"#/room/{code}", beside=idle)
    expect(own_name(page)).to_have_text(name)
    expect(page.locator(".plain button")).to_have_count(2)


def test_only_the_last_match_is_put_back_on_the_table(tabs):
    page = tabs.open()
    with opponent(tabs.url) as rival:
        finish = start_wager(rival, page, tabs.url)
        finish(3)
        expect(page.locator(".result")).to_be_visible()
        page.evaluate("import('./static/kit.js').then((kit) => kit.request('ready'))")
        older = page.evaluate("sessionStorage['paizhuo.results']")
        rival.request("ready")
        expect(page.locator(".result")).to_be_hidden()
        page.evaluate("kept => sessionStorage['paizhuo.results'] = kept", older)  # as if missed
        page.goto("about:blank")
        rival.request("act", turn=until(rival, lambda push: push.get("to_act"))["turn"], action="7")
        page.goto(tabs.url)
        expect(page.locator(".result .mine")).to_contain_text("−7")
        button(page.locator(".result"), "Close").click()
        rival.request("ready")
        expect(page.locator(".waiting .tag.good")).to_be_visible()
        expect(page.locator(".missed .mine")).to_contain_text("+3")
        expect(page.locator(".result")).to_have_count(0)


def test_the_coins_follow_a_match_that_was_left(tabs):
    page = tabs.open()
    with opponent(tabs.url) as rival:
        finish = start_wager(rival, page, tabs.url)
        button(page, "Leave").click()
        button(page.locator("dialog"), "Leave").click()
        expect(tile(page, "wager")).to_be_visible()
        finish(-2)
        expect(page.locator("header .coins")).to_have_text("880")
        expect(page.locator(".missed .mine")).to_contain_text("includes a fine of 100")


def test_coins_that_fall_short_of_the_score_are_explained(tabs):
    page = tabs.open()
    button(tile(page, "wager"), "Play with bots").click()
    button(page.locator(".plain"), "-90").click()
    expect(page.locator(".settlement > small")).to_have_text("Each point is worth 10 coins.")
    button(page, "Play again").click()
    button(page.locator(".plain"), "-90").click()
    expect(page.locator(".result .mine")).to_contain_text("−90−100")
    expect(page.locator(".settlement > small")).to_contain_text("more than they had at the deal")


def test_a_form_names_a_mistake_in_the_pages_language(tabs):
    page = tabs.open()
    button(page, "中文").click()
    button(tile(page, "wager"), "好友房").click()
    seconds = page.locator("dialog [name=turn_seconds]")
    for typed, message in [(".5", "请输入 1 到 600 之间的整数。"), ("007", "")]:
        seconds.press("Control+a")
        page.keyboard.type(typed)
        seconds.evaluate("field => field.checkValidity()")
        expect(seconds).to_have_js_property("validationMessage", message)
    button(page, "创建").click()
    expect(page.locator(".changed-options")).to_contain_text("每回合秒数：7")


def test_bots_are_added_to_a_waiting_room(tabs):
    page = tabs.open()
    host(page, "doudizhu")
    button(page, "Ready").click()
    page.evaluate(TAP_AT_ONCE, ".waiting:not(:has(.empty + .empty)) .actions button:nth-child(3)")
    button(page, "Add a bot").click()
    expect(page.locator(".plate.empty")).to_have_count(1)
    button(page, "Add a bot").click()
    expect(page.locator(".doudizhu")).to_be_visible()


def test_an_arcade_score_says_before_leaving_whether_it_counts(tabs):
    page = tabs.open()
    button(tile(page, "drop2048"), "Start").click()
    expect(page.locator(".well")).to_be_visible()
    button(page, "Leave").click()
    expect(page.locator("dialog")).to_contain_text("If you leave, this score does not count.")
    button(page, "End it and keep the score").click()
    expect(page.locator(".result .mine")).not_to_contain_text("does not count")
    button(page, "Play again").click()
    expect(page.locator(".pad")).to_be_visible()
    page.evaluate("import('./static/kit.js').then((kit) => kit.request('hint'))")
    button(page.locator(".pad"), "Quit").click()
    button(page.locator("dialog"), "Quit").click()
    expect(page.locator(".result .mine")).to_contain_text(
        "Used hints or autoplay · does not count in the rankings"
    )
