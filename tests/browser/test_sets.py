"""A set of rounds, its vote and its final table."""

import re

import pytest
from playwright.sync_api import expect

from paizhuo.client import Client, guest
from tests.browser.conftest import DESKTOP, SCREENS
from tests.browser.playing import button, fits_the_screen, tile


@pytest.fixture
def friend(server):
    with Client(server.url, guest(server.url).token) as client:
        yield client


def invited(tabs, friend, bots=0, rounds=2, **how):
    options = {"seats": bots + 2, "rounds": rounds, "dissolve": "unanimous", "turn_seconds": 600}
    code = friend.request("create", game="dice", bots=bots, options=options)["code"]
    return tabs.open(f"#/room/{code}", **how)


def play_round(page, friend, start, digit):
    """The friend names a digit, and all others 0."""
    friend.request("ready")
    button(page, start).click()
    while (push := friend.receive()).get("phase") != "playing":
        pass
    friend.request("act", turn=push["turn"], action=str(digit))
    button(page.locator(".plain"), "0").click()
    expect(page.locator(".result")).to_be_visible()
    while friend.receive()["type"] != "result":
        pass


def rows(panel):
    return [row.split() for row in panel.locator("tbody tr").all_inner_texts()]


@pytest.mark.parametrize("device", [DESKTOP, SCREENS["small phone"]], ids=["desktop", "phone"])
def test_eight_play_a_set_to_its_final_table(tabs, friend, device):
    page = invited(tabs, friend, bots=6, device=device)
    expect(page.locator(".round")).to_have_text("Round 1 of 2")
    play_round(page, friend, "Ready", 1)
    expect(page.locator(".round")).to_have_text("Round 1 of 2 · −1")
    assert [row[-1] for row in rows(page.locator(".result"))] == ["+7", *["−1"] * 7]
    expect(button(page, "Next round")).to_be_visible()
    button(page.locator(".result"), "Close").click()
    expect(page.locator(".round")).to_have_text("Round 2 of 2 · −1")
    assert [row[-1] for row in rows(page.locator(".set"))] == ["+7", *["−1"] * 7]
    expect(button(page, "Ready")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("scrollY") == 0
    button(page, "Leave").click()
    expect(page.locator("dialog")).to_contain_text("cannot come back")
    button(page, "Stay").click()

    play_round(page, friend, "Ready", 2)
    final = page.locator(".final")
    expect(final).to_contain_text("The set is over. Rounds played: 2 of 2.")
    expect(page.locator(".round")).to_have_text("Round 2 of 2")
    expect(button(page, "New set")).to_be_in_viewport()
    button(page, "Final table ↓").click()
    expect(final.locator("h2")).to_be_in_viewport()
    places = [("1", "+21"), *[("2", "−3")] * 7]
    assert [(row[0], row[-1]) for row in rows(final)] == places
    assert fits_the_screen(page)
    page.reload()
    button(final, "Close").click()
    expect(final).to_be_hidden()

    page.goto(f"{tabs.url}/#/matches")
    page.get_by_role("link", name="Round 1").click()
    expect(final.locator("tbody tr")).to_have_count(8)
    assert [(row[0], row[-1]) for row in rows(final)] == places
    final.get_by_role("link", name="Round 2").click()
    expect(page.locator("h1")).to_contain_text("Replay")


def test_a_vote_counts_down_outlasts_a_reload_and_dissolves_the_room(tabs, friend):
    page = invited(tabs, friend, rounds=10, locale="zh-CN", device=SCREENS["small phone"])
    play_round(page, friend, "准备", 3)
    friend.request("dissolve")
    banner = page.locator(".vote")
    expect(banner).to_contain_text("1/2 人同意")
    first = banner.get_by_role("timer").inner_text()
    expect(banner.get_by_role("timer")).not_to_have_text(first)
    page.reload()
    expect(button(banner, "同意")).to_be_in_viewport()
    assert fits_the_screen(page)
    button(banner, "同意").click()
    expect(page.locator(".final")).to_contain_text("房间已解散。已完成 1/10 局。")
    expect(tile(page, "dice")).to_be_visible()


def test_a_no_ends_the_vote(tabs, friend):
    page = invited(tabs, friend)
    play_round(page, friend, "Ready", 0)
    button(page, "Propose to dissolve").click()
    button(page.locator("dialog"), "Propose to dissolve").click()
    expect(button(page, "Withdraw")).to_be_visible()
    friend.request("vote", agree=False)
    expect(page.locator(".vote")).to_contain_text("has said no")
    expect(button(page, "Propose to dissolve")).to_be_disabled()


def test_the_form_opens_a_set_whatever_the_tier_and_its_host_closes_it(tabs):
    page = tabs.open()
    button(tile(page, "dice"), "Private room").click()
    page.locator("dialog [data-tier=bronze]").click()
    page.locator("dialog [name=dissolve]").select_option("unanimous")
    expect(page.locator("dialog")).to_contain_text("moves no coins")
    button(page, "Create").click()
    page.wait_for_url(re.compile("#/room/"))
    button(page, "Close the room").click()
    button(page.locator("dialog"), "Close the room").click()
    expect(page.get_by_text("The room has been dissolved.")).to_be_visible()


def test_a_final_table_that_was_not_closed_stays_out_of_the_next_match(tabs, friend):
    page = invited(tabs, friend, device=SCREENS["small phone"])
    play_round(page, friend, "Ready", 1)
    play_round(page, friend, "Next round", 2)
    button(page, "Leave").click()
    expect(page.locator(".final")).to_be_visible()
    button(tile(page, "doudizhu"), "Play with bots").click()
    expect(page.locator(".kitty")).to_be_in_viewport()
    expect(page.locator(".final")).to_be_hidden()
