"""The arcade says what happened, and does nothing that its player did not see."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import TALL_PHONE, in_each_browser, serving_games
from tests.browser.playing import button, drawn, expect_turn_in_sight, tile
from tests.browser.test_arcade import gauge

pytestmark = in_each_browser

LINK = """() => {
    const send = WebSocket.prototype.send;
    const pass = (socket, text) => socket.readyState === WebSocket.OPEN && send.call(socket, text);
    const link = (window.link = {delay: 0, held: null, actions: []});
    WebSocket.prototype.send = function (text) {
        const {type, action} = JSON.parse(text);
        if (type === "act") link.actions.push(action.split(" @")[0]);
        link.socket = this;
        if (link.held) link.held.push([this, text]);
        else if (link.delay) setTimeout(pass, link.delay, this, text);
        else pass(this, text);
    };
    link.hold = () => (link.held = []);
    link.mend = () => (link.held.forEach((held) => pass(...held)), (link.held = null));
}"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = "--game=tests.browser.rigged_arcade", "--app=tests.browser.patient:app"
    with serving_games(tmp_path_factory.mktemp("arcade"), *flags) as process:
        yield process


def start(tabs, game, **how):
    """Start a game in a page whose `link` can delay or hold what it sends."""
    page = tabs.open(**how)
    page.evaluate(LINK)
    tile(page, game).locator(".primary").click()
    expect(page.locator(".gauges")).to_be_visible()
    return page


def tap_column(page, column):
    well = page.locator(".well")
    well.click(position={"x": (column + 0.5) * well.bounding_box()["width"] / 5, "y": 20})


def columns_of(page, blocks):
    script = "all => all.map(block => Number(block.style.getPropertyValue('--x')))"
    return page.locator(blocks).evaluate_all(script)


def place_in_field(page, selector):
    """Return the middle of something, as shares of the field's width and height on the screen."""
    field, box = (page.locator(each).bounding_box() for each in (".range", selector))
    axes = ("x", "width"), ("y", "height")
    return [(box[at] + box[size] / 2 - field[at]) / field[size] for at, size in axes]


def hit_the_last_disk(page):
    """On a busy machine a shot may come too late, so it tries again."""
    box = page.locator("[data-disk]").bounding_box()
    while page.locator("[data-disk]").count():
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(250)
    expect(page.locator(".result")).to_be_visible()


def test_a_tap_drops_the_block_there_or_says_why_not_and_the_result_adds_up(tabs):
    page = start(tabs, "walled_well", device=TALL_PHONE)
    tap_column(page, 4)
    expect(page.locator(".notices")).to_have_text("A high column is in the way.")
    assert (columns_of(page, ".wall"), columns_of(page, ".falling")) == ([3], [2])
    tap_column(page, 0)
    expect(page.locator(".block")).to_have_count(15)
    for key in "AASS":
        page.keyboard.press(key)
    outcome = page.locator(".arcade-outcome")
    expect(outcome).to_contain_text("The middle column was full")
    expect(outcome.locator("li > *")).to_have_text(["4", "1 × 4", "4"])
    assert page.evaluate("link.actions") == ["drop 4", "drop 0", "left", "left", "drop", "drop"]
    page.evaluate("scrollTo(0, 0)")
    well, sheet = (page.locator(each).bounding_box() for each in (".well", ".sheet"))
    assert well["y"] + well["height"] <= sheet["y"]

    page.get_by_role("link", name="Replay").click()
    button(page, "Next").click()
    expect(page.locator(".review")).to_contain_text("Drop in column 1")
    button(page, "Last").click()
    page.evaluate("scrollTo(0, 0)")  # in Firefox, Playwright scrolls to what it clicks
    expect(page.locator(".well")).to_be_in_viewport(ratio=0.99)
    assert (
        page.locator(".controls button").evaluate_all("""all => all.map((control) => {
        const {x, y, width, height} = control.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === control;
    })""")
        == [True] * 5
    )


@pytest.mark.parametrize(
    ("game", "key", "rule"),
    [("walled_well", "ArrowLeft", "Every block is a 2."), ("last_disk", "Space", "A miss costs")],
)
def test_a_game_that_is_out_of_sight_or_cut_off_waits_for_its_player(tabs, game, key, rule):
    page = start(tabs, game)

    def resume():
        expect(page.locator(".curtain")).to_contain_text(re.compile(r"Paused.* within (10|9):\d\d"))
        expect(page.locator("[data-disk]")).to_have_count(0)
        button(page, "Resume").click()
        expect(button(page, "Pause")).to_be_visible()

    button(page, "Rules").click()
    expect(page.locator(".rules")).to_contain_text(rule)
    button(page.locator("dialog"), "Close").click()
    resume()
    page.get_by_role("link", name="Maps").click()
    page.get_by_role("link", name="Back to room").click()
    resume()
    for hidden in (True, False):
        page.evaluate(HIDE, hidden)
    resume()
    expect(page.locator(".curtain")).to_have_count(0)

    page.evaluate("link.actions = [], link.hold()")
    page.keyboard.press(key)
    page.evaluate("link.socket.close(4999)")
    expect(page.get_by_text("Connection lost")).to_be_visible()
    page.keyboard.press(key)
    page.locator(".well, .range").click()
    # Sooner than a request that waits for a connection would give up.
    expect(page.locator(".notices")).to_contain_text("moves are not played", timeout=5000)
    page.evaluate("link.mend()")
    expect(button(page, "Resume")).to_be_visible()
    assert page.evaluate("link.actions")[1:] == ["pause"]

    button(page, "Leave").click()
    page.get_by_role("button", name="keep the score").click()
    expect(page.locator(".arcade-outcome")).to_contain_text("The game was quit.")


def test_the_clock_of_an_idle_player_is_shown_before_it_runs_out(tabs):
    page = start(tabs, "hasty_well")
    expect(page.locator(".remarks")).to_have_text(re.compile(r"Make a move within \d+ s"))
    page.keyboard.press("P")
    expect(page.locator(".curtain")).to_contain_text(re.compile(r"Resume within 0:\d\d"))


def test_keys_that_a_stalled_connection_delivers_late_are_not_played(tabs):
    page = start(tabs, "drop2048", locale="zh-CN")
    page.evaluate("link.hold()")
    for key in ("ArrowLeft", "ArrowDown"):
        page.keyboard.press(key)
    later = int(gauge(page, "time").inner_text()[2:]) + 4
    page.wait_for_function(
        "later => document.querySelector('[data-gauge=time] b').innerText.slice(2) >= later",
        arg=later,
    )
    page.evaluate("link.mend()")
    expect(page.locator(".notices")).to_have_text("网络太慢，这一步没有执行。")
    assert set(columns_of(page, ".block")) == {2}


def test_a_connection_too_slow_for_shooting_is_named(tabs):
    page = tabs.open()
    page.evaluate(LINK)
    button(page.locator("header"), "Guest").click()
    page.evaluate("link.delay = 450")
    tile(page, "last_disk").locator(".primary").click()
    expect(page.locator(".remarks")).to_contain_text("Your connection is too slow for this game")
    page.evaluate("""() => link.socket.addEventListener("message", ({data}) => {
        link.refused ||= data.includes("slow_connection");
    })""")
    page.locator("[data-disk]").click()
    page.wait_for_function("() => link.refused")
    drawn(page)
    assert page.locator(".notices p, .remarks p").count() == 1
    expect(gauge(page, "score")).to_have_text("8")


def test_space_fires_after_a_button_and_the_next_game_keeps_the_flight_model(tabs):
    page = start(tabs, "last_disk")
    button(page, "Gravity").click()
    page.keyboard.press("Space")
    page.wait_for_function("link.actions.some(action => /^shoot \\d+ 800 450$/.test(action))")
    hit_the_last_disk(page)
    sent = page.evaluate("link.actions")
    page.keyboard.press("Space")
    outcome = page.locator(".arcade-outcome")
    expect(outcome).to_contain_text("A disk got away in round 1")
    expect(outcome.locator("li > *")).to_have_text(["Hits in round 1", "9 × 1", "9"])
    button(page, "Play again").click()
    expect(button(page, "Gravity")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("link.actions") == [*sent, "physics"]


def test_an_upright_phone_turns_the_field_and_its_taps_and_arrows(tabs):
    page = start(tabs, "last_disk", device=TALL_PHONE)
    button(page, "Gravity").click()
    expect(page.locator(".range.turned")).to_be_visible()
    expect_turn_in_sight(page, "disks")
    field = page.locator(".range").bounding_box()
    assert field["width"] * field["height"] > 2.4 * 324 * 182
    assert place_in_field(page, "[data-disk]") == pytest.approx([700 / 900, 400 / 1600], abs=0.01)
    page.keyboard.down("ArrowDown")
    expect(page.locator(".sight")).to_have_attribute("transform", "translate(450,1600)")
    page.keyboard.up("ArrowDown")
    hit_the_last_disk(page)
    expect(gauge(page, "score")).to_have_text("9")

    page.get_by_role("link", name="Replay").click()
    button(page, "Next").click()
    expect(page.locator(".chosen-move")).to_contain_text("Gravity")
    expect(page.locator(".advised")).to_have_count(0)
    expect(page.locator(".range.turned")).to_be_visible()


def test_a_spectator_is_told_who_plays_and_both_that_a_score_will_not_count(tabs):
    page = start(tabs, "walled_well")
    watcher = tabs.open(page.url.replace("/room/", "/watch/"))
    name = page.locator("[data-account] .name").inner_text()
    expect(watcher.locator(".watching")).to_contain_text(name)
    expect(page.locator(".remarks")).to_be_empty()
    page.evaluate("link.socket.send(JSON.stringify({type: 'hint', id: 9999}))")
    page.keyboard.press("ArrowLeft")
    for each in (page, watcher):
        expect(each.locator(".remarks")).to_contain_text("Not ranked")


def test_a_map_keeps_its_fields_as_typed_and_links_to_itself(tabs):
    tabs.expected = ("status of 400",)
    page = tabs.open("#/maps", locale="zh-CN")
    button(page, "换一张").click()
    expect(page.get_by_label("种子")).not_to_have_value("1")
    drawn = page.get_by_label("种子").input_value()
    expect(page.get_by_label("种子")).to_have_attribute("placeholder", drawn)
    typed = {"宽": "007", "深": "5", "障碍物": "9", "间隙": ".5", "种子": ""}
    for label, value in typed.items():
        page.get_by_label(label, exact=True).fill(value)
    page.get_by_label("保持连通").uncheck()
    page.reload()
    expect(page.get_by_role("img", name="7 × 5 的地图，有 9 个障碍物")).to_be_visible()
    for label, value in typed.items():
        expect(page.get_by_label(label, exact=True)).to_have_value(value)
    expect(page.get_by_label("保持连通")).not_to_be_checked()

    seed = page.get_by_label("种子")
    page.evaluate("""() => {
        const ask = fetch;
        window.fetch = async (...asked) => {
            const response = await ask(...asked);
            window.pictured = await response.clone().json();
            return response;
        };
    }""")
    page.get_by_label("保持连通").check()
    pictured = page.wait_for_function("window.pictured").json_value()
    assert str(pictured["seed"]) == drawn
    expect(seed).to_have_attribute("placeholder", drawn)
    link = page.get_by_role("link", name="JSON").evaluate("link => link.href")
    assert httpx.get(link, trust_env=False).json() == pictured

    page.get_by_label("障碍物", exact=True).select_text()
    page.keyboard.type("99")
    page.keyboard.press("Tab")
    expect(page.locator(".problem")).to_have_text(
        "保持连通须空出中心，这张地图最多放 34 个障碍物。"
    )
