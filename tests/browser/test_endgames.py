"""The evaluator's tab for Dou Dizhu's endgames."""

from playwright.sync_api import expect

from tests.browser.conftest import TALL_PHONE, in_each_browser
from tests.browser.pasts import held
from tests.browser.playing import button, fits_the_screen

pytestmark = in_each_browser


def set_up(page, first, second):
    page.get_by_label("The landlord's hand").fill(first)
    page.get_by_label("The next player's hand").fill(second)


def test_an_endgame_is_solved_and_tried_out(tabs):
    tabs.expected = ("status of 422",)
    page = tabs.open("#/evaluator/endgames")
    verdict, tries = page.locator(".verdict"), page.locator(".tries")
    set_up(page, "3 A A", "2")
    expect(page.locator(".line code")).to_have_text(["A A", "Pass", "3"])
    expect(verdict).to_have_text("The landlord wins with best play")
    expect(tries.locator(".primary")).to_have_text("A A")

    tries.get_by_role("button", name="3", exact=True).click()
    expect(verdict).to_have_text("The peasant wins with best play")
    page.reload()
    tries.get_by_role("button", name="2", exact=True).click()
    expect(verdict).to_have_text("The peasant wins")
    button(page, "Take back").click()
    expect(verdict).to_have_text("The peasant wins with best play")

    page.get_by_label("A third hand").fill("AAA")
    expect(page.locator(".answer .problem")).to_have_text("Too many of A: a deck has 4.")
    page.get_by_label("A third hand").fill("4")
    button(page, "Peasant 2 first").click()
    expect(page.locator(".line .move")).to_have_text(["4Peasant 2"])
    expect(verdict).to_have_text("The peasants win with best play")


def test_typing_asks_one_question_at_a_time(tabs):
    page = tabs.open("#/evaluator/endgames")
    expect(page.locator(".verdict")).to_be_visible()
    next_question = held(page, "**/v1/doudizhu/solve")
    page.get_by_label("The landlord's hand").fill("3")
    first = next_question()
    for hand in ("34", "345", "3456"):
        page.get_by_label("The landlord's hand").fill(hand)
    first.continue_()
    next_question().continue_()  # and no other is let through
    expect(page.locator(".held").first.locator(".card")).to_have_count(4)


def test_the_question_and_the_verdict_are_in_sight_on_a_phone(tabs):
    page = tabs.open("#/evaluator", device=TALL_PHONE)
    button(page, "Endgames").click()
    for part in (".verdict", ".question input"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)
    assert fits_the_screen(page)
