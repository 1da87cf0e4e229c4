"""What a page asks for may arrive late, and in any order."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import NEEDED, button, tile


@pytest.mark.parametrize("late", ["**/v1/games", "**/games/*/table.js", "**/games/*/table.css"])
def test_a_reload_returns_to_the_games_own_table_however_late_it_loads(tabs, late):
    page = tabs.open()
    button(tile(page, "drop2048"), "Start").click()
    expect(page.locator(".well")).to_be_visible()
    held = []
    page.route(late, lambda route: held.append(route))
    page.reload(wait_until="commit")
    while not held:
        page.wait_for_timeout(20)
    page.wait_for_timeout(1000)  # time for a socket, if one were open, to bring the room's state
    page.route(late, lambda route: route.continue_())
    for route in held:
        route.continue_()
    for part in NEEDED["drop2048"]:
        expect(page.locator(part)).to_be_visible()
