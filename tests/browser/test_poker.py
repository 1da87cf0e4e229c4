"""The evaluator's poker tab."""

from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.playing import button, fits_the_screen


def player(page, number):
    return page.get_by_label(f"Player {number}", exact=True)


def test_hands_ranges_and_mistakes(tabs):
    tabs.expected = ("status of 422", "status of 400")
    page = tabs.open("#/evaluator")
    button(page, "Poker equity").click()
    expect(page.locator(".range-grid td")).to_have_count(169)
    expect(page.locator("[data-hand=AA]")).to_have_text("AA88")
    page.locator(".part").click()
    expect(page.locator(".pointed")).to_have_text("KQo: equity 24.41%, 50% in the range")

    player(page, 2).fill("q♦ q♥")
    expect(page.locator(".share")).to_have_text(["46.21%", "53.79%"])
    expect(page.locator(".method")).to_contain_text("Exact")
    expect(page.locator(".standing").last.get_by_label("Q of hearts")).to_be_visible()
    expect(page.locator(".categories tr", has_text="Full house")).to_contain_text("2.4%8.8%")
    player(page, 2).fill("<b>QQ")
    expect(page.locator(".answer .problem")).to_contain_text("Player 2: “<b>QQ” is no hand")

    button(page, "Omaha").click()
    expect(page.locator(".share")).to_have_text(["63.86%", "36.14%"])
    button(page, "Add a player").click()
    expect(page.locator(".method")).to_contain_text("Standard error")
    player(page, 3).fill("Axxx")
    expect(page.locator(".answer .problem")).to_contain_text("Player 3: A range may hold at most")
    button(page, "Remove player 1").click()
    expect(player(page, 1)).to_have_value("2c 7c Jh 9d")


def test_a_late_answer_is_never_shown_for_a_newer_question(tabs):
    page = tabs.open("#/evaluator/poker")
    expect(page.locator(".range-grid")).to_be_visible()
    held = []
    page.route("**/poker/equity", lambda route: held.append(route))

    def next_question():
        while not held:
            page.wait_for_timeout(20)
        return held.pop()

    player(page, 2).fill("AhAd")
    expect(page.locator(".answer")).to_have_text("Calculating…")
    old = next_question()
    player(page, 2).fill("QhQd")
    old.continue_()
    new = next_question()  # it is sent only once the old answer has come
    expect(page.locator(".answer")).to_have_text("Calculating…")
    tabs.expected = ("net::ERR_",)
    new.abort()
    button(page, "Try again").click()
    next_question().continue_()
    expect(page.locator(".share").first).to_have_text("46.21%")


def test_ten_players_fit_a_small_phone_in_chinese(tabs):
    page = tabs.open("#/evaluator/poker", device=SCREENS["small phone"], locale="zh-CN")
    for _ in range(8):
        button(page, "添加玩家").click()
    expect(button(page, "添加玩家")).to_be_disabled()
    page.get_by_label("公共牌").fill("黑桃Q 红桃Q 方块Q")
    expect(page.locator(".out-of-deck .card")).to_have_count(3)
    expect(page.locator(".share")).to_have_count(10)
    button(page, "玩家 10").click()
    expect(page.locator(".range-grid .held")).to_have_count(169)
    expect(page.locator("[data-hand=QQ]")).to_have_text("QQ–")
    assert fits_the_screen(page)
    button(page, "短牌").click()
    expect(page.locator(".range-grid td")).to_have_count(81)
