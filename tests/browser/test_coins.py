from playwright.sync_api import expect

from tests.browser.conftest import SCREENS, serving_games
from tests.browser.playing import (
    as_guest,
    button,
    fits_the_screen,
    frames,
    host,
    open_account,
    tile,
    wager,
)


def tier(within, name):
    return within.locator(f"[data-tier='{name}']")


def test_a_private_rooms_tier_and_who_can_reach_it(tabs):
    page = tabs.open(device=SCREENS["small phone"])
    tier(page, "gold").click()  # nobody's coins are known yet
    button(tile(page, "wager"), "Quick match").click()
    expect(page.locator(".notices")).to_contain_text("need 8,000 coins, and you have 1,000")
    for name, words in (("gold", "From 8,000 coinsYou have too few"), ("novice", "too many")):
        expect(tier(page, name)).to_contain_text(words)
        expect(tier(page, name)).to_be_disabled()
    expect(tier(page, "")).to_have_attribute("aria-pressed", "true")
    assert fits_the_screen(page)

    button(tile(page, "wager"), "Private room").click()
    tier(page.locator("dialog"), "bronze").click()
    page.locator("dialog [name=bots]").fill("1")
    button(page, "Create").click()
    expect(page.locator(".heading .base")).to_have_text("Bronze · 20 a point")
    button(page, "Ready").click()
    button(page, "-90").click()
    expect(page.locator(".coins")).to_have_text("0")
    button(page, "Play again").click()
    expect(page.locator(".notices")).to_contain_text("need 1,000 coins, and you have 0")
    expect(page.locator(".relief")).to_be_in_viewport()
    button(page, "Claim 500 coins").click()
    expect(page.locator(".coins")).to_have_text("500")
    expect(page.locator(".relief")).to_have_count(0)


def test_the_ledger_pages_and_follows_relief(tabs):
    page = tabs.open()
    button(tile(page, "wager"), "Play with bots").click()
    for _ in range(8):
        button(page.locator(".plain"), "1").click()
        button(page, "Play again").click()
    button(page, "-90").click()
    expect(page.locator(".coins")).to_have_text("180")
    open_account(page)
    rows = page.locator(".ledger tbody tr")
    expect(rows).to_have_count(10)
    expect(button(page, "Older")).to_have_count(0)

    button(page, "Claim 500 coins").click()
    expect(rows.first).to_contain_text("Relief+500680")
    button(page, "Older").click()
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("Starting coins+10001000")
    expect(button(page, "Older")).to_be_disabled()
    button(page, "Newer").click()
    rows.get_by_role("link").first.click()
    expect(page.locator("tr.mine")).to_contain_text("−900")


def test_the_queue_keeps_its_tier_where_private_rooms_move_no_coins(tabs, tmp_path):
    flags = ("--no-private-coins", "--max-rooms=1", "--tier=club:7:10", "--bot-seconds=0")
    with serving_games(tmp_path, *flags) as server:
        tabs.url = server.url
        first, page = tabs.open(), tabs.open()
        tier(first, "club").click()
        wager(first, -90)
        host(first, "wager")  # so that the queue finds no room yet
        expect(first.locator(".heading .base")).to_have_text("No coins at stake")
        expect(first.locator(".coins")).to_have_text("1000")

        as_guest(page)
        tier(page, "club").click()
        button(tile(page, "wager"), "Quick match").click()
        expect(button(page, "Cancel")).to_be_visible()
        sent = frames(page, "framesent")
        page.reload()
        expect(button(page, "Cancel")).to_be_visible()
        assert [frame["tier"] for frame in sent if frame["type"] == "match"] == ["club"]
        button(first, "Leave").click()
        expect(page.locator(".heading .base")).to_have_text("club · 7 a point")
        expect(first.locator(".listed .base")).to_have_text("club · 7 a point")
        for each in (first, page):
            each.close()
