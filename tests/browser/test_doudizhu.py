import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import (
    button,
    cards,
    fits_the_screen,
    frames,
    host,
    play_out,
    record_stages,
    take_turn,
    tile,
)
from tests.live import serving


def test_two_browsers_play_a_match_through_a_reload_and_replay_it(tabs):
    first = tabs.open()
    heard = frames(first)
    first.context.grant_permissions(["clipboard-read", "clipboard-write"])
    code = host(first, "doudizhu", bots=1)
    button(first, "Copy link").click()
    expect(first.get_by_text("Copied")).to_be_visible()
    second = tabs.open(first.evaluate("navigator.clipboard.readText()"), device=PHONE)
    for page in (first, second):
        button(page, "Ready").click()
    expect(first.get_by_role("timer")).to_have_text(re.compile(r"^(600|59\d)$"))
    while not cards(first.locator(".kitty")):
        take_turn(first) or take_turn(second)

    expect(second.locator(".kitty [data-card]")).to_have_count(3)
    hand = cards(second.locator(".hand"))
    second.reload()
    expect(second.locator(".hand button")).to_have_count(len(hand))
    assert cards(second.locator(".hand")) == hand
    assert not set(hand) & set(cards(first.locator(".hand, .opponent")))
    assert fits_the_screen(second)
    spectator = tabs.open(f"#/room/{code}")  # it is full
    expect(spectator.get_by_text("Watching")).to_be_visible()
    assert cards(spectator.locator(".hand")) == []

    stages = record_stages(first)
    play_out(first, second)
    expect(first.locator(".result")).to_be_visible()
    (result,) = [frame for frame in heard if frame["type"] == "result"]
    (reveal,) = [frame for frame in heard if frame["type"] == "reveal"]
    left = len(" ".join(reveal["hands"][1:]).split())
    assert list(stages().items()) == [("lastPlay", 0), ("reveal", left), ("result", left)]
    scores = first.locator(".result tbody td:nth-child(2)").all_inner_texts()
    assert [int(s.replace("−", "-")) for s in scores] == [s["score"] for s in result["seats"]]
    button(first, "Play again").click()
    expect(button(first, "Not ready")).to_be_visible()

    first.get_by_role("link", name="Matches").click()
    first.get_by_role("link", name="Replay").click()
    expect(first.locator(".felt [data-card]")).to_have_count(51)
    button(first, "Next").click()
    expect(first.locator(".controls p")).to_have_text(re.compile("^1 /"))
    button(first, "Last").click()
    expect(first.locator(".revealed [data-card]")).to_have_count(left)
    first.get_by_role("link", name=f"Back to room {code}").click()
    expect(button(first, "Not ready")).to_be_visible()


def test_the_keyboard_an_illegal_play_and_autoplay(tabs):
    page = tabs.open()
    button(tile(page, "doudizhu"), "Play with bots").press("Enter")
    expect(page.locator(".hand button").first).to_be_visible()
    while not page.locator(".middle button:enabled", has_text=re.compile("^(Hint|Pass)")).count():
        if button(page, "Bid 3").count():
            take_turn(page)
    page.locator(".hand button").first.focus()
    for key in ["Space", *["ArrowRight"] * 8, "Space"]:
        page.keyboard.press(key)
    expect(page.locator(".hand [aria-pressed=true]")).to_have_count(2)
    button(page, "Play").press("Enter")
    expect(page.locator(".notices")).to_contain_text("not a move")
    button(page, "Autoplay").press("Enter")
    expect(page.locator(".result")).to_be_visible()


def test_a_lost_connection_shows_and_mends(tabs, tmp_path):
    tabs.expected = ("WebSocket connection", "net::ERR_")
    with serving(tmp_path, "--bot-seconds", "0") as server:
        tabs.url = server.url
        page = tabs.open()
        host(page, "doudizhu", bots=2)
        button(page, "Ready").click()
        expect(page.locator(".middle .actions")).to_be_visible()
        hand = cards(page.locator(".hand"))
    expect(page.get_by_text("Connection lost")).to_be_visible()
    with serving(tmp_path, "--bot-seconds", "0", "--port", server.url.rpartition(":")[2]):
        expect(page.get_by_text("Connection lost")).to_be_hidden()
        assert cards(page.locator(".hand")) == hand
        expect(page.locator(".middle .actions button:enabled").first).to_be_visible()
        assert take_turn(page)
        button(page, "Leave").click()
        button(page.locator("dialog"), "Leave").click()
        expect(tile(page, "doudizhu")).to_be_visible()
