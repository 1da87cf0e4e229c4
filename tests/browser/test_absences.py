"""What a phone does: it reloads, drops its socket, and leaves for another app."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE, serving_games
from tests.browser.playing import as_guest, button, frames, host, opponent, start_wager, tile, until

TAP_SOCKET = """() => {
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); window.line = this; }
    };
}"""
SCOTLAND = "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in "gbsct\x7f")
EMOJI = "🇨🇳👩\N{ZERO WIDTH JOINER}👧" + SCOTLAND
LOST = ("WebSocket connection", "net::ERR_")


def await_absence(rival):
    until(rival, lambda push: push["type"] == "state" and not push["seats"][1]["online"])


def test_a_drop_at_the_end_shows_the_real_result_once_and_chat_comes_back(tabs):
    tabs.expected = LOST
    page = tabs.open(device=PHONE)
    page.evaluate(TAP_SOCKET)
    with opponent(tabs.url) as rival:
        finish = start_wager(rival, page, tabs.url)
        lines = [EMOJI, "again", "again"]
        page.get_by_label("Message").fill(lines[0])
        button(page, "Send").click()
        expect(page.locator(".lines p")).to_have_count(1)
        rival.request("chat", text=lines[1])
        expect(page.locator(".lines p")).to_have_count(2)

        page.context.set_offline(True)
        page.evaluate("line.close()")
        await_absence(rival)
        rival.request("chat", text=lines[2])
        finish(6)
        page.context.set_offline(False)
        expect(page.locator(".result .mine")).to_contain_text("+6+60")
        expect(page.locator(".result")).to_be_in_viewport()
        expect(page.locator(".lines bdi:not(.name)")).to_have_text(lines[::-1])

        button(page.locator(".result"), "Close").click()
        page.reload()
        expect(page.locator(".lines bdi:not(.name)")).to_have_text(lines[::-1])
        expect(page.locator(".coins")).to_have_text("1060")
        expect(page.locator(".missed, .result")).to_have_count(0)


def test_a_reload_during_the_showdown_keeps_the_result(tabs):
    page = tabs.open()
    heard = frames(page)
    button(tile(page, "thirteen"), "Play with bots").click()
    for label in ("Suggest ›", "Submit"):
        button(page, label).click()
    expect(button(page, "Skip to the result")).to_be_visible()
    expect(page.locator(".missed")).to_have_count(0)
    page.reload()
    result = next(frame for frame in heard if frame["type"] == "result")
    score = page.locator(".result .settlement .mine .points").first.inner_text()
    assert int(score.replace("−", "-")) == result["seats"][0]["score"]
    button(page.locator(".result"), "Close").click()
    expect(page.locator(".missed, .result")).to_have_count(0)


def test_fines_are_told_beside_a_later_match_and_in_the_lobby(tabs, tmp_path):
    with serving_games(tmp_path, "--away-seconds=0.001") as server:
        tabs.url = url = server.url
        page = tabs.open()
        with opponent(url) as first, opponent(url) as second:
            finish_first = start_wager(first, page, url)
            button(page, "Leave").click()
            button(page.locator("dialog"), "Leave").click()
            expect(tile(page, "wager")).to_be_visible()
            finish_second = start_wager(second, page, url)
            finish_first(6)
            expect(page.locator(".side .missed")).to_be_visible()
            page.reload()
            expect(page.locator(".side .missed .mine")).to_contain_text(
                "Left the match · includes a fine of 100"
            )
            expect(page.locator(".plain")).to_be_in_viewport(ratio=1)
            expect(page.locator(".result, dialog")).to_have_count(0)

            page.goto("about:blank")
            await_absence(second)
            finish_second(6)
        page.goto(url)
        expect(page.locator(".result .mine")).to_contain_text("Away too long · includes a fine")
        page.get_by_role("link", name="Lobby").click()
        expect(page.locator(".missed .mine")).to_contain_text("Left the match")
        expect(page.locator(".coins")).to_have_text("800")
        page.close()


def test_autoplay_that_the_server_turned_on_shows_until_one_acts(tabs, tmp_path):
    with serving_games(tmp_path, "--bot-seconds=30") as server:
        tabs.url = server.url
        page = tabs.open()
        host(page, "high_card", bots=1, rounds=13, turn_seconds=1)
        button(page, "Ready").click()
        banner = page.get_by_text("Autoplay is on")
        expect(banner).to_be_visible()
        while banner.count():  # a click may come just too late for its turn
            page.evaluate("document.querySelector('.plain .actions button')?.click()")
            page.wait_for_timeout(50)
        button(page, "Take over").click()  # after two more timeouts
        expect(banner).to_be_hidden()
        expect(page.locator(".result")).to_have_count(0)
        page.close()


def test_the_lobbys_earlier_chat_is_shown(tabs):
    with opponent(tabs.url) as rival:
        rival.request("chat", channel="lobby", text="before you came")
    page = tabs.open()
    as_guest(page)
    expect(page.locator(".lines p").first).to_contain_text("before you came")


def test_a_private_room_waits_through_another_app_and_a_restart(tabs, tmp_path):
    tabs.expected = LOST
    with serving_games(tmp_path) as server:
        tabs.url = server.url
        page = tabs.open(device=PHONE)
        code = host(page, "wager")
        page.goto("about:blank")
        friend = tabs.open(f"#/room/{code}")
        expect(friend.get_by_text("Offline")).to_be_visible()
        button(friend, "Ready").click()
        expect(button(friend, "Not ready")).to_be_visible()
    with serving_games(tmp_path, "--port", server.url.rpartition(":")[2]):
        page.goto(tabs.url)
        for each in (page, friend):
            button(each, "Ready").click()
        expect(button(page, "-90")).to_be_visible()
        assert page.url.endswith(code)
