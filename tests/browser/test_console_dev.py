"""The console's inspector and tools."""

import httpx
import pytest
from playwright.sync_api import expect

from paizhuo import thirteen
from paizhuo.client import Client, ClosedError, RequestError, guest, sign_up
from tests.browser.conftest import SCREENS
from tests.browser.playing import button, call, fits_the_screen
from tests.browser.test_console import LINE, NAME, TOKEN, confirm, console, link, until
from tests.live import serving

STUDIO = """
from paizhuo.server import App

app = App()

@app.rpc
def broken(player):
    return 1 / 0
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("console")
    (folder / "studio.py").write_text(STUDIO)
    with serving(folder, "--dev", "--app=studio:app", "--admin-token", TOKEN) as process:
        yield process
        process.terminate()
        process.wait()
        process.log.write_text(process.log.read_text().replace("Traceback", "Provoked", 1))


def admin(url, method, path, **fields):
    headers = {"Authorization": f"Bearer {TOKEN}"}
    address = f"{url}/admin/v1/{path}"
    return httpx.request(method, address, headers=headers, json=fields, trust_env=False)


def test_the_inspector_filters_pauses_and_says_why(tabs):
    page = console(tabs, "inspector", device=SCREENS["small phone"])
    rows = page.locator(".entries details")
    session = sign_up(tabs.url, NAME, "secret")
    with Client(tabs.url, session.token) as client:
        client.request("ping")
        client.request("chat", text=LINE, channel="lobby")
        with pytest.raises(RequestError) as refusal:
            client.request("join", code="NOSUCH")
        expect(rows.first.locator(".why")).to_have_text(str(refusal.value).replace(":", "", 1))
        expect(rows.first.locator(".sender")).to_contain_text(NAME)

        expect(rows.filter(has_text='"ping"')).to_have_count(0)
        hidden = rows.count()
        button(page, "Ticks and pings").click()
        expect(rows).to_have_count(hidden + 2)

        page.get_by_label("Client or player").select_option(f"#{session.user_id}")
        page.get_by_label("Kind").select_option("in")
        expect(rows.locator("b")).to_have_text(["↑ join", "↑ chat", "↑ ping", "↑ hello"])
        page.get_by_label("Containing").fill("<SCRIPT>")
        expect(rows.locator(".gist")).to_contain_text(['↑ chat {"'])
        expect(rows).to_have_count(1)
        rows.locator("summary").press("Enter")
        expect(rows.locator("pre")).to_contain_text(f'"text": "{LINE}"')
        assert page.locator("#app img, #app script").count() == 0
        assert fits_the_screen(page)

        button(page, "Pause").click()
        client.request("chat", text="<script> again", channel="lobby")
        for _ in range(2):  # the second is asked only once the first has been taken in
            page.wait_for_event("requestfinished", lambda request: "traffic" in request.url)
        expect(rows).to_have_count(1)
        button(page, "Pause").click()
        expect(rows).to_have_count(2)


def test_a_traceback_is_shown_and_outlasts_a_reload(tabs, server):
    tabs.expected = ("net::ERR_", "status of 503")
    page = console(tabs, "inspector")
    assert call(tabs.url, "POST", "rpc/broken", guest(tabs.url).token).status_code == 500
    button(page, "Refusals only").click()
    page.locator(".failure summary").click()
    expect(page.locator(".failure pre")).to_contain_text("return 1 / 0")
    expect(page.locator(".entries")).not_to_contain_text("/v1/guests")

    server.log.with_name("studio.py").write_text(STUDIO + "\n")
    expect(page.get_by_text("The server started again")).to_be_visible()
    call(tabs.url, "GET", "nowhere")
    expect(page.locator(".entries > *").first).to_contain_text("GET /v1/nowhere 404")
    expect(page.locator(".failure pre")).to_be_visible()
    page.locator(".entries summary").first.click()
    expect(page.locator(".http pre").last).to_contain_text("User-Agent: python-httpx")


def test_a_flood_of_ticks_pushes_out_no_refusal_and_memory_is_bounded(tabs):
    page = console(tabs, "inspector")

    def flood(**fields):
        entry = {"time": 0, "kind": "out", "client": "ws 1", "user_id": 0, "name": ""} | fields
        page.route(
            "**/dev/traffic*",
            lambda route: route.fulfill(json=route.fetch().json() | {"entries": [entry] * 2500}),
            times=1,
        )

    def kept():
        return page.evaluate(
            "import('./admin/static/traffic.js').then(m => m.traffic.entries.length)"
        )

    flood(summary="error", text="{}", code="no_room", why="gone")
    expect(page.locator(".entries .bad", has_text="gone")).to_have_count(200)
    assert kept() == 2000
    flood(summary="tick", text="{}")
    button(page, "Ticks and pings").click()
    expect(page.locator(".entries details").first).to_contain_text("tick")
    button(page, "Show more").click()
    expect(page.locator(".entries .bad")).to_have_count(200)


def test_json_is_indented_as_it_was_sent(tabs):
    page = tabs.open("admin")

    def pretty(text):
        return page.evaluate(
            "t => import('./admin/static/widgets.js').then(m => m.pretty(t))", text
        )

    sent = r'{"a":1.0,"b":[9007199254740993,2],"c":[{}, "\u724c \",[:"]}'
    assert pretty(sent).splitlines() == [
        "{",
        '  "a": 1.0,',
        '  "b": [9007199254740993,2],',
        '  "c": [',
        "    {},",
        r'    "牌 \",[:"',
        "  ]",
        "}",
    ]
    assert pretty('{"cut": [1, ') == '{"cut": [1, '


def test_each_preset_can_be_dealt_and_is_the_hand_that_it_names(tabs):
    page = tabs.open("admin")
    load = "game => import(`./static/games/${game}/deals.js`).then(m => m.deals)"
    presets = {
        game: {name: deal["hands"] for name, deal in page.evaluate(load, game).items()}
        for game in ("doudizhu", "thirteen")
    }
    for game, deals in presets.items():
        for hands in deals.values():
            assert admin(tabs.url, "PUT", f"dev/deals/{game}", hands=hands).status_code == 200
        admin(tabs.url, "DELETE", f"dev/deals/{game}")
    specials = {name: thirteen.special(hands[0]) for name, hands in presets["thirteen"].items()}
    assert specials == {name: name for name in thirteen.Special} | {"bonusRows": None}


def test_one_games_missing_deals_leave_the_others(tabs):
    tabs.expected = ("net::ERR_", "the deals of doudizhu did not load")
    page = console(tabs, "tools")
    page.route("**/doudizhu/deals.js", lambda route: route.abort())
    page.reload()
    page.get_by_label("Game").select_option("thirteen")
    expect(button(page, "Suited dragon")).to_be_visible()
    page.get_by_label("Game").select_option("doudizhu")
    expect(page.get_by_label("Seat 1")).to_be_visible()
    expect(button(page, "Rocket and two bombs")).to_have_count(0)


def test_deal_a_rocket_fill_pause_delay_and_cut(tabs):
    tabs.expected = ("status of 422",)
    page = console(tabs, "tools")
    page.get_by_label("Game").select_option("doudizhu")
    page.get_by_label("Seat 1").fill("33333")
    button(page, "Set the deal").click()
    expect(page.locator("form .problem")).to_contain_text("3")
    button(page, "Rocket and two bombs").click()
    button(page, "Set the deal").click()
    expect(page.locator(".waiting")).to_contain_text("Dou Dizhu")

    session = sign_up(tabs.url, "developer", "secret")
    with Client(tabs.url, session.token) as client:
        client.request("create", game="doudizhu")
        client.request("ready")
        player = page.locator(".columns tr", has_text="developer")
        button(page, "Fill with bots").click()
        while (state := until(client, "state"))["phase"] != "playing":
            pass
        assert state["view"]["hand"].endswith("*A #A &A $A *2 #2 &2 $2 BJ RJ")
        expect(page.locator(".waiting")).to_have_count(0)

        button(page, "Pause clock").click()
        expect(page.get_by_text("Clock paused")).to_be_visible()
        button(page, "Resume clock").click()
        expect(page.get_by_text("Clock paused")).to_have_count(0)

        confirm(page, "Set delay", within=player, Milliseconds="30")
        expect(player).to_contain_text("30 ms")
        delays = admin(tabs.url, "GET", "dev/delays").json()["delays"]
        assert delays == [{"user_id": session.user_id, "ms": 30}]

        button(player, "Cut socket").click()
        with pytest.raises(ClosedError):
            until(client, "nothing")

    link(page, "Log").click()
    done = ["Cut socket", "Set delay", "Resume clock", "Pause clock", "Fill with bots"]
    expect(page.locator("td[data-label=Action]")).to_contain_text([*done, "Set the deal"])
