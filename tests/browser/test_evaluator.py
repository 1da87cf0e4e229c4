"""The evaluator's card picker, and its answer on a phone."""

from playwright.sync_api import expect

from tests.browser.conftest import TALL_PHONE, in_each_browser
from tests.browser.pasts import held
from tests.browser.playing import button, fits_the_screen

pytestmark = in_each_browser

REFUSED = ("status of 422",)


def hand(page):
    return page.get_by_label("Hand, in any spelling")


def expect_picked(page, *names):
    for name in names:
        expect(page.locator(f'.deck [data-card="{name}"]')).to_have_attribute(
            "aria-pressed", "true"
        )
    expect(page.locator(".deck [aria-pressed=true]")).to_have_count(len(names))


def test_the_picker_follows_any_spelling_and_keeps_what_was_typed(tabs):
    tabs.expected = REFUSED
    page = tabs.open("#/evaluator/thirteen")
    expect(page.locator(".deck [aria-pressed=true]")).to_have_count(13)
    hand(page).fill("As ♥K $Q 方块J 10h Tc \uff19\uff53 two of clubs Qx")
    expect_picked(page, "$A", "&K", "$Q", "#J", "&10", "*10", "$9", "*2")
    button(page, "K of hearts").click()
    button(page, "3 of diamonds").click()
    expect(hand(page)).to_have_value("A♠ Q♠ J♦ 10♥ 10♣ 9♠ 2♣ 3♦ Qx")

    button(page, "Dou Dizhu").click()
    expect_picked(page, "$3", "&3", "*3", "#4", "$5", "&6", "*7", "#8", "$K", "&K", "BJ", "RJ")
    next_reading = held(page, "**/v1/cards")
    hand(page).fill("33 大王")
    reading = next_reading()
    button(page, "3 of diamonds").click()  # before the server has said what was typed
    reading.continue_()
    expect_picked(page, "$3", "&3", "#3", "RJ")
    expect(page.locator(".reading")).to_have_text("Hand as read (4): 3, 3, 3, Red joker")


def test_the_picker_is_one_tab_stop_and_fields_outlast_a_reload(tabs):
    page = tabs.open("#/evaluator/doudizhu")
    button(page, "Clear").click()
    page.get_by_label("Cards to beat").fill("3")
    for key in (
        "Tab",
        "ArrowRight",
        "ArrowRight",
        "ArrowDown",
        "Space",
        "ArrowLeft",
        "Enter",
        "Tab",
    ):
        page.keyboard.press(key)
    expect(button(page, "Random hand")).to_be_focused()
    expect(hand(page)).to_have_value("4♥ 3♥")
    page.reload()
    expect_picked(page, "&4", "&3")
    expect(page.locator(".move code")).to_have_text(["4", "pass"])

    button(page, "Poker equity").click()
    button(page, "Omaha").click()
    page.get_by_label("Board").fill("2d 3d 4h")
    expect(page.locator(".out-of-deck .card")).to_have_count(3)
    page.reload()
    expect(page.locator(".out-of-deck .card")).to_have_count(3)
    expect(page.get_by_label("Player 1", exact=True)).to_have_value("As Ks Qd Jd")


def test_the_answer_is_in_sight_on_a_phone(tabs):
    tabs.expected = REFUSED
    page = tabs.open("#/evaluator", device=TALL_PHONE)

    def expect_in_sight(*parts):
        for part in parts:
            expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)
        assert fits_the_screen(page)

    expect_in_sight(".answer .listed", ".question input", ".picker")
    button(page, "2 of clubs").click()
    expect_in_sight(".answer .problem", ".picker")
    button(page, "Dou Dizhu").click()
    expect_in_sight(".answer .move", ".question input", ".picker")
    assert page.evaluate("scrollY") == 0

    button(page, "Poker equity").click()
    for _ in range(8):
        button(page, "Add a player").click()
    expect(page.get_by_label("Player 10", exact=True)).to_be_visible()
    for label, text, answer in (
        ("Board", "Qs Qh Qd 2c 3c", ".shares div:nth-child(10)"),
        ("Player 10", "Qs 2d", ".answer .problem"),
    ):
        field = page.get_by_label(label, exact=True)
        field.click()  # which scrolls to it
        field.fill(text)
        expect_in_sight(answer)
        expect(field).to_be_in_viewport()
