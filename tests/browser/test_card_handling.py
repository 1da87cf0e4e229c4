"""The card tables under the keyboard, under clumsy fingers, and on small phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCREENS, in_each_browser
from tests.browser.dealing import CORNER, raised, serving_scripts, sit_down, skip_ending
from tests.browser.playing import button, cards, expect_turn_in_sight, opponent

pytestmark = in_each_browser

# Presses a key, or else clicks, as soon as the page has drawn something. No machine is too slow.
PRESS_ON_SIGHT = """([selector, key]) => {
    window.pressed = new Promise((done) => {
        const observer = new MutationObserver(() => {
            const found = document.querySelector(selector);
            if (!found) return;
            observer.disconnect();
            const press = new KeyboardEvent("keydown", { key, bubbles: true });
            done(key ? document.activeElement.dispatchEvent(press) : found.click());
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving_scripts(tmp_path_factory.mktemp("handling")) as process:
        yield process


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def press_for(page, name, key):
    expect(button(page, name)).to_be_enabled()
    press(page, key)


def expect_raised(page, count):
    expect(page.locator(".hand [aria-pressed=true]")).to_have_count(count)


def test_dou_dizhu_is_played_by_keys_from_one_tab_stop(tabs):
    page = tabs.open()
    sit_down(page, "scripted_doudizhu", 2)
    hand = page.locator(".hand button")
    expect(button(page, "Bid 3")).to_be_enabled()
    page.get_by_label("Message").press_sequentially("3p")
    page.get_by_label("Message").blur()
    press(page, "2")
    expect(hand).to_have_count(20)
    expect(page.locator(".figures")).to_contain_text("Bid 2")

    press(page, "End", "Space", "ArrowLeft", "Space", "Home", "ArrowRight", "Tab")
    expect(button(page, "Autoplay")).to_be_focused()
    press(page, "Shift+Tab")
    expect(hand.nth(1)).to_be_focused()
    expect_raised(page, 2)
    assert [name[1:] for name in raised(page)] == ["7", "7"]
    press_for(page, "Play", "Enter")
    expect(hand).to_have_count(18)

    expect(button(page, "Hint")).to_be_enabled()
    page.keyboard.down("Enter")  # with nothing chosen, and then held
    press(page, "Shift+H")
    expect(button(page, "Play")).to_be_enabled()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    press(page, "h")
    button(page, "Rules").click()
    expect(page.locator(".rules")).to_be_visible()
    assert hand.count() == 18


def test_thirteen_water_is_played_by_keys_and_a_late_space_readies_nobody(tabs):
    page = tabs.open()
    sit_down(page, "scripted_thirteen", 1, seats=2)
    front = page.locator("[data-place=front]")
    for left, keys in ((12, ["1", "Space"]), (11, ["End", "Space"]), (12, ["ArrowUp", "Space"])):
        press(page, *keys)
        expect(page.locator(".hand button")).to_have_count(left)
    assert cards(front) == ["$2"]
    press(page, "Enter", "X")
    expect(page.locator(".hand button")).to_have_count(13)
    press(page, "S")
    press_for(page, "Submit", "Enter")
    skip_ending(page)
    expect(button(page, "Close")).to_be_enabled()
    button(page, "Close").press("Space")
    expect(page.locator(".waiting .actions:focus")).to_be_visible()
    press(page, "Space", "Tab")
    expect(button(page, "Ready")).to_be_focused()


def test_only_the_cards_that_one_means_to_keep_stay_raised(tabs):
    page = tabs.open()
    sit_down(page, "scripted_doudizhu", 2, script="outbid")
    hand = page.locator(".hand button")
    button(page, "No bid").click()
    button(page, "Hint").click()
    expect_raised(page, 1)
    hand.first.click(position=CORNER)
    expect_raised(page, 2)
    button(page, "Play").click()  # which is refused
    expect_raised(page, 1)
    assert raised(page) == ["RJ"]
    button(page, "Hint").click()
    expect(hand.first).to_have_attribute("aria-pressed", "false")
    expect_raised(page, 1)
    button(page, "Pass").click()
    expect_raised(page, 0)
    assert hand.count() == 17


def test_cards_raised_ahead_of_a_turn_outlast_a_pass(tabs):
    page = tabs.open()
    sit_down(page, "scripted_doudizhu", 2, script="outbid")
    hand = page.locator(".hand button")
    hand.last.click(position=CORNER)
    button(page, "No bid").click()
    expect(button(page, "Hint")).to_be_visible()
    hand.first.click(position=CORNER)
    expect_raised(page, 2)
    button(page, "Pass").click()
    expect_raised(page, 1)
    assert raised(page) == cards(page.locator(".hand"))[-1:]


def test_what_was_meant_for_the_last_turn_does_nothing(tabs):
    page = tabs.open()
    sit_down(page, "scripted_doudizhu", 2, script="outbid")
    landlord = page.locator(".opponent.right")
    passing = ".middle:has([aria-keyshortcuts=H]) [aria-keyshortcuts=P]:enabled"
    page.evaluate(PRESS_ON_SIGHT, [passing, ""])
    button(page, "No bid").dblclick()
    page.evaluate("window.pressed")
    expect(button(page, "Pass")).to_be_enabled()
    expect(landlord).to_contain_text("19 left")

    turn = page.locator(".doudizhu").get_attribute("data-turn")
    page.evaluate(PRESS_ON_SIGHT, [f'.doudizhu:not([data-turn="{turn}"]) {passing}', "p"])
    press(page, "p")
    page.evaluate("window.pressed")
    expect(button(page, "Pass")).to_be_enabled()
    expect(landlord).to_contain_text("18 left")

    page.evaluate(PRESS_ON_SIGHT, [".own [aria-pressed=true]", ""])
    button(page, "Autoplay").click()
    expect(page.locator("[data-stage], .result").first).to_be_visible()


def test_each_phase_fits_a_phone(tabs):
    device = SCREENS["small phone"]  # a taller one gives its table no more room
    page = tabs.open(device=device)
    sit_down(page, "scripted_doudizhu", 2, "wild", doubling="super", max_stake=1000)
    for name in ("Call", "Super double", "Show hand ×2", "Hint"):
        expect(button(page, name)).to_be_visible()
        expect_turn_in_sight(page, "doudizhu")
        expect(page.locator(".own .clock")).to_be_in_viewport(ratio=0.99)
        button(page, name).click()

    with opponent(tabs.url) as rival:
        options = {"turn_seconds": 600}
        room = rival.request("create", game="thirteen", preset="big_table", bots=6, options=options)
        rival.request("ready")
        page = tabs.open(f"#/room/{room['code']}", device=device)
        button(page, "Ready").click()
        button(page, "Suggest ›").click()
        expect_turn_in_sight(page, "thirteen")
        page.locator(".own .primary").click()
        expect(page.locator(".seat")).to_have_count(8)
        page.evaluate("scrollTo(0, 0)")
        for part in (page.locator(".seat").last, page.locator(".clock")):
            expect(part).to_be_in_viewport(ratio=0.99)
