"""A replay's steps, and the engine's choice beside each move."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import TALL_PHONE, in_each_browser, serving_games
from tests.browser.pasts import Veteran, held, play
from tests.browser.playing import button, call, cards, fits_the_screen, own_name

pytestmark = in_each_browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = ("--bot-seconds=0", "--game=tests.browser.rigged:RiggedDouDizhu")
    with serving_games(tmp_path_factory.mktemp("replays"), *flags) as process:
        yield process


@pytest.fixture(scope="module")
def veteran(server):
    return Veteran(server.url, "Ann")


@pytest.fixture(scope="module")
def wasteful(veteran):
    """Return a match in which the landlord follows the hints, except to lead the rocket first."""
    with veteran.seated("rigged_doudizhu", bots=2) as socket:

        def choose(state):
            if state["view"]["offers"]:
                return "bid 3"
            return (
                "BJ RJ" if "RJ" in state["view"]["hand"] else socket.request("hint")["actions"][0]
            )

        return play(socket, choose)["match"]


@pytest.fixture(scope="module")
def filled(veteran):
    """Return a game of Drop 2048 whose middle column is filled to the top."""
    with veteran.seated("drop2048", difficulty=3) as socket:
        return play(socket, lambda _: "drop")["match"]


def frames_of(url, match):
    return call(url, "GET", f"matches/{match}").json()["frames"]


def advice_asked(page):
    """Return a list that fills with the frames asked about."""
    asked = []
    page.on("request", lambda r: "/advice" in r.url and asked.append(int(r.url.partition("=")[2])))
    return asked


def test_each_move_has_the_engines_choice_beside_it(tabs, wasteful):
    frames = frames_of(tabs.url, wasteful)
    rocket = next(number for number, frame in enumerate(frames) if "R" in frame["action"])
    page = tabs.open(f"#/replay/{wasteful}", device=TALL_PHONE)
    expect(page.locator(".outcome-of-match")).to_contain_text("landlord", ignore_case=True)
    next_advice = held(page, "**/advice*")
    page.get_by_label("Step").fill(str(rocket))
    expect(page.locator(".chosen-move")).to_contain_text("Played · Ann")
    assert sorted(cards(page.locator(".chosen-move"))) == ["BJ", "RJ"]
    late = next_advice()

    page.locator("h1").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".chosen-move")).to_contain_text("Pass")
    late.continue_()
    question = next_advice()  # it is sent only once the late answer has come
    expect(page.locator(".advised")).to_contain_text("Loading")
    question.continue_()
    expect(page.locator(".advised")).to_contain_text("The same")

    page.keyboard.press("ArrowLeft")
    expect(page.locator(".advised [data-card]").first).to_be_visible()
    chosen = set(cards(page.locator(".advised")))
    assert chosen <= set(frames[rocket - 1]["hands"][0].split()) - {"BJ", "RJ"}
    expect(page.locator(".dock")).to_be_in_viewport(ratio=0.99)
    assert fits_the_screen(page)


def test_advice_is_asked_only_where_the_replay_rests(tabs, filled):
    moves = [n for n, frame in enumerate(frames_of(tabs.url, filled)) if frame["seat"] == 0]
    page = tabs.open(f"#/replay/{filled}")
    asked = advice_asked(page)
    page.get_by_label("Step").evaluate(
        """(slider, frames) => frames.forEach((frame) => {
            slider.value = frame;
            slider.dispatchEvent(new Event("input"));
        })""",
        moves[::-1],
    )
    expect(page.locator(".advised")).not_to_contain_text("Loading")
    assert asked == [moves[0]]

    page.clock.install()
    page.clock.pause_at("2100-01-01")
    button(page, "Play").click()
    page.clock.run_for(1)
    expect(page.locator(".review")).to_have_text("Pause to see the engine's choice.")
    page.clock.resume()
    expect(button(page, "Next")).to_be_disabled()
    expect(page.locator(".advised")).not_to_contain_text("Loading")
    assert asked == [moves[0], moves[-1]]


def test_the_table_never_covers_the_controls(tabs, filled):
    page = tabs.open(f"#/replay/{filled}")
    button(page, "Last").click()
    expect(button(page, "Next")).to_be_disabled()
    for width, height in ((360, 740), (740, 340), (1280, 520), (360, 380)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".controls")).to_be_in_viewport(ratio=0.99)
        covering = page.locator(".dock").evaluate("""(dock) => {
            const { left, right, top, bottom } = dock.getBoundingClientRect();
            const hits = [];
            for (let x = left + 16; x < right - 16; x += 10)
                for (let y = top + 4; y < bottom - 4; y += 10)
                    hits.push(document.elementFromPoint(x, y));
            return hits.filter((hit) => hit?.closest(".felt")).length;
        }""")
        assert covering == 0, (width, height)


def test_a_wrong_address_is_worded(tabs):
    tabs.expected = ("status of 40",)
    page = tabs.open(locale="zh-CN")
    button(page.locator("header"), "游客").click()  # who may ask for a list of matches
    expect(own_name(page)).to_be_visible()
    for address in ("replay/abc", "replay/", "replay", "player/abc", "player/999999"):
        page.goto(f"{tabs.url}/#/nowhere")
        expect(page.locator(".games")).to_be_visible()
        page.goto(f"{tabs.url}/#/{address}")
        expect(page.locator("main p.problem")).to_have_text(re.compile("^[^a-zA-Z`]+$"))
