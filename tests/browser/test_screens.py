"""Small screens, the keyboard, and clumsy moments."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.playing import NEEDED, button, expect_turn_in_sight, host, tile
from tests.live import serving


@pytest.mark.parametrize("screen", SCREENS)
def test_all_that_a_turn_needs_is_in_sight(tabs, screen):
    for game in NEEDED:
        page = tabs.open(device=SCREENS[screen])
        tile(page, game).locator(".primary").click()
        expect_turn_in_sight(page, game)
        page.close()


def test_the_focus_follows_the_game(tabs):
    page = tabs.open()
    button(page, "Sign in").press("Enter")
    button(page, "Cancel").press("Enter")
    expect(page.locator(".account > button").last).to_be_focused()
    button(tile(page, "thirteen"), "Play with bots").press("Enter")
    for left in range(13, 0, -1):
        expect(page.locator(".hand button")).to_have_count(left)
        expect(page.locator(".hand button").first).to_be_focused()
        page.keyboard.press("Space")
    expect(page.locator(".rows [data-card]").first).to_be_focused()


def test_a_double_click_sends_once_and_back_does_not_sit_down_again(tabs):
    page = tabs.open()
    page.get_by_label("Message").fill("once")
    button(page, "Send").dblclick()
    code = host(tabs.open(), "doudizhu")
    expect(page.locator(".lines p", has_text="once")).to_have_count(1)
    page.get_by_label("Room code").fill(code)
    button(page, "Join").click()
    button(page, "Leave").click()
    expect(tile(page, "doudizhu")).to_be_visible()
    page.go_back()
    assert code not in page.url


def test_the_lobby_and_a_cancelled_queue_outlast_a_restart(tabs, tmp_path):
    tabs.expected = ("WebSocket connection", "net::ERR_")
    with serving(tmp_path, "--max-rooms", "1") as server:
        tabs.url = server.url
        host(tabs.open(), "doudizhu")  # so that the queue finds no room
        page, other = tabs.open(), tabs.open("#/evaluator")
        button(tile(page, "thirteen"), "Quick match").click()
        expect(button(page, "Cancel")).to_be_visible()
        page.reload()
        expect(button(page, "Cancel")).to_be_visible()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    button(page, "Cancel").click()
    other.get_by_role("link", name="Lobby").click()
    expect(other.get_by_text("did not answer")).to_be_visible()
    with serving(tmp_path, "--port", server.url.rpartition(":")[2]):
        expect(tile(other, "thirteen")).to_be_visible()
        expect(page.get_by_text("Connection lost")).to_be_hidden()
        host(page, "thirteen")  # the server would refuse a player who is in its queue
