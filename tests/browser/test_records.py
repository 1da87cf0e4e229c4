"""Matches, Rankings and profiles: current, complete, and readable on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import TALL_PHONE, in_each_browser, serving_games
from tests.browser.pasts import Veteran, held, is_own_turn
from tests.browser.playing import (
    as_guest,
    button,
    fill_in,
    fits_the_screen,
    open_account,
    opponent,
    own_name,
    sign,
    start_wager,
    until,
)

pytestmark = in_each_browser

LATIN, CHINESE = "W" * 64, "龘" * 64


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving_games(tmp_path_factory.mktemp("records"), "--bot-seconds=0") as process:
        yield process


@pytest.fixture(scope="module")
def twenty(server):
    veteran = Veteran(server.url, LATIN)
    veteran.wagers(*[1] * 18, -1, 2)
    return veteran


@pytest.fixture(scope="module")
def arcade(server):
    """Return a player of 21 matches, and the score of the only arcade game that counts."""
    veteran = Veteran(server.url, CHINESE)
    veteran.wagers(3, *[0] * 17)
    with veteran.seated("drop2048") as socket:
        socket.request("ready")
        until(socket, is_own_turn)
    veteran.drop(hinted=True)
    return veteran, veteran.drop(difficulty=2)["seats"][0]["score"]


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def signed_in(tabs, veteran, address, **how):
    page = tabs.open(address, **how)
    sign(page, "Sign in", veteran.name)
    expect(own_name(page)).to_have_text(veteran.name)
    return page


def most_lines(locator):
    """Return over how many lines the most broken of these elements' texts runs."""
    return max(
        locator.evaluate_all("""all => all.map(element => {
            const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
            const range = document.createRange();
            if (texts.nextNode()) range.selectNodeContents(texts.currentNode);
            return new Set([...range.getClientRects()].map(box => Math.round(box.top))).size;
        })""")
    )


def test_pages_are_those_of_whoever_is_playing_now(tabs, twenty):
    page = tabs.open("#/matches")
    expect(page.get_by_text("You have finished no match yet.")).to_be_visible()
    sign(page, "Sign in", twenty.name)
    expect(page.locator("main tbody tr")).to_have_count(20)
    expect(button(page, "Older")).to_have_count(0)

    next_ledger = held(page, "**/me/ledger*")
    page.locator("[data-account]").click()
    expect(page.locator("[data-record=wager]")).to_be_visible()
    late = next_ledger()
    answer = late.fetch()
    button(page, "Sign out").click()
    expect(page.locator(".games")).to_be_visible()
    link(page, "Rankings").click()
    expect(link(page, twenty.name)).to_be_visible()
    expect(page.locator("tr.mine")).to_have_count(0)
    name = as_guest(page)
    expect(page.locator("tr.mine .name")).to_have_text(name)

    page.locator("[data-account]").click()
    next_ledger().continue_()
    expect(page.locator(".ledger tbody tr")).to_have_count(1)
    late.fulfill(response=answer)
    fill_in(page.locator(".rename"), "Rename", Name=f"new {name}")
    expect(page.locator("main h1")).to_have_text(f"new {name}")
    expect(page.locator(".ledger tbody tr")).to_have_count(1)
    expect(page.locator(".profile")).to_contain_text("No finished match yet.")
    link(page, "Rankings").click()
    expect(page.locator("tr.mine .name")).to_have_text(f"new {name}")

    page.goto(f"{tabs.url}/#/matches/15")  # a later page, of the last player's
    expect(page.get_by_text("You have finished no match yet.")).to_be_visible()
    expect(button(page, "Newer")).to_have_count(0)
    assert page.evaluate("location.hash") == "#/matches"


def test_matches_say_what_does_not_count_and_page_both_ways(tabs, arcade):
    veteran, best = arcade
    page = signed_in(tabs, veteran, "#/matches", device=TALL_PHONE)
    rows = page.locator("main tbody tr")
    expect(rows).to_have_count(20)
    expect(rows.first.locator("td").nth(2)).to_have_text(str(best))
    expect(rows.first).not_to_contain_text("Does not count")
    expect(rows.nth(1)).to_contain_text("Does not count: you used hints or autoplay")
    expect(rows.nth(2)).to_contain_text("Does not count: you left")
    assert most_lines(page.locator("main :is(th, td:nth-child(n + 3))")) == 1
    assert fits_the_screen(page)

    button(page, "Older").click()
    expect(rows).to_have_count(1)
    page.reload()
    expect(rows.locator("td").nth(2)).to_have_text("+3")
    expect(button(page, "Older")).to_be_disabled()
    button(page, "Newer").click()
    expect(rows).to_have_count(20)


def test_a_match_that_ends_meanwhile_is_listed_and_its_loss_counts(tabs):
    page = tabs.open()
    with opponent(tabs.url) as rival:
        finish = start_wager(rival, page, tabs.url)
        button(page, "Leave").click()
        button(page.locator("dialog"), "Leave").click()
        expect(page.locator(".games")).to_be_visible()
        link(page, "Matches").click()
        expect(page.get_by_text("You have finished no match yet.")).to_be_visible()
        finish(-2)
        row = page.locator("main tbody tr")
        expect(row).to_contain_text("The loss counts, though you left")
        expect(row.locator(".points")).to_have_text("\N{MINUS SIGN}2")


def test_rankings_keep_their_figures_whole_and_lead_to_profiles(tabs, twenty, arcade):
    veteran, best = arcade
    page = signed_in(tabs, twenty, "#/boards", device=TALL_PHONE)
    expect(button(page.locator("tr", has_text=CHINESE), "Report")).to_be_in_viewport(ratio=1)
    expect(page.locator("main th")).to_have_text(["Place", "Player", "Coins", ""])
    assert most_lines(page.locator("main :is(th, td)")) == 1
    assert fits_the_screen(page)

    button(page, "Dou Dizhu").click()
    expect(page.locator("main")).to_contain_text("A rating starts at 1500")
    button(page, "Drop 2048").click()
    expect(page.locator("main")).to_contain_text("Nobody is on this board yet.")
    button(page, "Difficulty 2").click()
    expect(page.locator("main th").nth(2)).to_have_text("Best score")
    link(page, CHINESE).click()
    expect(page.locator(".nameplate")).to_contain_text(f"{CHINESE}Coins 1030")
    assert page.evaluate("location.hash") == f"#/player/{veteran.id}"
    figures = page.locator("[data-record=drop2048] dl div")
    expect(figures).to_have_text(["Matches3", f"Best, Difficulty 2{best}"])
    assert fits_the_screen(page)

    open_account(page)
    button(page, "中文").click()
    own = page.locator("[data-record=wager]")
    expect(own.locator("dl div")).to_have_text(["对局数20", "胜19", "负1", "等级分暂无"])
    expect(own).to_be_in_viewport(ratio=1)
    assert fits_the_screen(page)
