"""The operator's console, on a server without --dev."""

import json

import pytest
from playwright.sync_api import expect

from paizhuo.client import Account, Client, RequestError, guest, sign_up
from tests.browser.conftest import SCREENS, serving_games
from tests.browser.playing import button, fill_in, fits_the_screen
from tests.live import serving

TOKEN = "night+owl/with=signs"
NAME = "<img src=x onerror=alert(1)>"
LINE = "<script>alert(2)</script><b>&amp;</b> {0} $&"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = ("--admin-token", TOKEN, "--bot-seconds=0")
    with serving_games(tmp_path_factory.mktemp("console"), *flags) as process:
        yield process


def console(tabs, place="", **options):
    page = tabs.open(f"admin#token={TOKEN}", **options)
    expect(page.locator(".tiles")).to_be_visible()
    page.evaluate("place => { location.hash = `#/${place}` }", place)
    return page


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def confirm(page, verb, within=None, **fields):
    button(within or page.locator("main"), verb).click()
    fill_in(page.locator("dialog"), verb, **fields)
    expect(page.locator("dialog")).to_have_count(0)


def until(client, kind):
    while (message := client.receive(20))["type"] != kind:
        pass
    return message


def test_the_token_is_checked_and_stays_in_its_tab(tabs):
    tabs.expected = ("status of 401",)
    page = tabs.open("admin")
    for wrong in ("令牌", "not the token"):
        page.get_by_label("Admin token").fill(wrong)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("That is not this server's admin token.")
    page.goto(f"{tabs.url}/admin#token={TOKEN}")
    expect(page.locator(".tiles")).to_be_visible()
    assert page.url == f"{tabs.url}/admin#/overview"
    page.reload()
    expect(page.locator("header nav a")).to_have_count(5)  # no inspector, and no tools
    expect(tabs.open("admin", beside=page).get_by_label("Admin token")).to_be_focused()
    button(page, "Sign out").click()
    page.reload()
    expect(page.get_by_label("Admin token")).to_be_visible()


def test_it_says_that_the_server_is_away_and_finds_it_again(tabs, tmp_path):
    tabs.expected = ("net::ERR_", "did not load")
    with serving(tmp_path, "--admin-token", TOKEN) as server:
        tabs.url = server.url
        sign_up(server.url, "early", "secret")
        page = console(tabs)
    link(page, "Players").click()
    expect(page.locator(".banner")).to_contain_text("does not answer")
    with serving(tmp_path, "--admin-token", TOKEN, "--port", server.url.rpartition(":")[2]):
        expect(link(page, "early")).to_be_visible()
        expect(page.locator(".banner")).to_have_count(0)


def test_from_a_report_to_a_ban_on_a_phone_with_html_as_text(tabs):
    culprit, victim = sign_up(tabs.url, NAME, "secret"), guest(tabs.url)
    Account(tabs.url, culprit.token).put_save("motto", {"says": LINE}, 0)
    with Client(tabs.url, culprit.token) as client:
        client.request("chat", text=LINE, channel="lobby")
        Account(tabs.url, victim.token).report(culprit.user_id, LINE + "w" * 300)
        page = console(tabs, "reports", device=SCREENS["small phone"])

        def shows(selector, text):
            expect(page.locator(selector).first).to_contain_text(text)
            assert page.locator("#app img, #app script").count() == 0
            assert fits_the_screen(page)

        shows("blockquote", LINE)
        link(page, NAME).click()
        shows("h1", NAME)
        confirm(page, "Mute", Reason=LINE)
        shows(".alarm", LINE)
        with pytest.raises(RequestError) as refusal:
            client.request("chat", text="again", channel="lobby")
        assert refusal.value.code == "muted"
        confirm(page, "Lift the mute")
        client.request("chat", text="sorry", channel="lobby")

    button(page, "Ban").click()
    page.get_by_label("Length").select_option(label="For ever")
    fill_in(page.locator("dialog"), "Ban", Reason="abuse")
    shows(".alarm", "Banned · For ever · abuse")
    with pytest.raises(RequestError, match="abuse"):
        Account(tabs.url, culprit.token).profile()
    confirm(page, "Lift the ban")
    confirm(page, "Rename", Name="reformed")
    assert Account(tabs.url, culprit.token).profile()["name"] == "reformed"

    link(page, "Saves").click()
    link(page, "motto").click()
    shows("pre", LINE)
    link(page.locator("main"), "Reports").click()
    confirm(page, "Resolve", Note=LINE)
    shows(".report", f"Note {LINE}")
    link(page.locator("main"), "Log").click()
    done = ["Resolve a report", "Rename", "Lift the ban", "Ban", "Lift the mute", "Mute"]
    expect(page.locator("td[data-label=Action]")).to_have_text(done)
    shows("tbody", LINE)


def test_a_grant_whose_answer_is_lost_counts_once_by_keyboard(tabs):
    tabs.expected = ("net::ERR_FAILED", "status of 409")
    account = Account(tabs.url, sign_up(tabs.url, "Lucky & 100%", "secret").token)
    page = console(tabs, "players")
    page.get_by_role("searchbox").fill("cky & 100%")
    page.keyboard.press("Enter")
    expect(page.locator("tbody tr")).to_have_count(1)
    link(page, "Lucky & 100%").press("Enter")
    expect(page.locator("main")).to_be_focused()

    def grant(amount):
        button(page, "Grant coins").press("Enter")
        expect(page.get_by_label("Amount")).to_be_focused()
        page.keyboard.type(str(amount))
        page.keyboard.press("Tab")
        page.keyboard.type("sorry\n")

    page.route("**/grants", lambda route: (route.fetch(), route.abort()), times=1)
    grant(250)
    expect(page.locator("dialog .problem")).to_contain_text("may or may not")
    page.keyboard.press("Enter")
    expect(page.locator(".notices")).to_contain_text("nothing more was granted")
    expect(button(page, "Grant coins")).to_be_focused()
    grant(-50)
    expect(page.locator("td[data-label=Balance]")).to_have_text(["1,200", "1,250", "1,000"])
    grant(-5000)
    expect(page.locator("dialog .problem")).to_contain_text("coins")
    assert account.profile()["coins"] == 1200


def test_announce_close_a_room_and_read_a_match(tabs):
    session = sign_up(tabs.url, "host", "secret")
    with Client(tabs.url, session.token) as client:
        client.request("create", game="wager", bots=1)
        client.request("ready")
        while not (state := until(client, "state"))["to_act"]:
            pass
        client.request("act", turn=state["turn"], action="5")
        match = until(client, "result")["match"]

        page = console(tabs)
        expect(page.get_by_role("region", name="Sockets").locator("b")).to_have_text("1")
        confirm(page, "Announce", Text=LINE)
        assert until(client, "announcement")["text"] == LINE

        link(page, "Rooms").click()
        page.get_by_role("searchbox").fill("nobody")
        page.keyboard.press("Enter")
        expect(page.get_by_text("None.")).to_be_visible()
        page.go_back()
        button(page, "Close room").click()
        expect(button(page, "Cancel")).to_be_focused()
        page.keyboard.press("Enter")
        link(page, "host").click()
        link(page, state["code"]).click()
        confirm(page, "Close room")
        assert until(client, "closed")["reason"] == "operator"
    page.go_back()
    link(page, "Matches").click()
    link(page, f"#{match}").click()
    expect(page.locator("td[data-label=Action]").first).to_have_text("5")


def test_long_lists_turn_pages_in_chinese(tabs):
    ids = [guest(tabs.url).user_id for _ in range(21)]
    page = console(tabs, "players", locale="zh-CN")
    shown = page.locator("td[data-label=ID]")
    expect(shown).to_have_text([str(each) for each in ids[:0:-1]])
    button(page, "更早").click()
    expect(shown.first).to_have_text(str(ids[0]))
    button(page, "English").click()
    button(page, "Newer").click()
    expect(shown.first).to_have_text(str(ids[-1]))


def test_rates_and_percentiles_come_from_each_nodes_differences(tabs):
    def node(name, actions, *latency):
        counts = {"sockets": 3, "playing": 0, "waiting": 0, "queued": 0}
        return {"node": name, "url": "", "actions": actions, "latency": latency} | counts

    def stats(time, *nodes):
        rest = {"silent": ["http://c"], "open_reports": 0, "waiting_hooks": 0}
        return json.dumps({"time": time, "bounds": [0.01, 0.02, 1], "nodes": nodes} | rest)

    before = stats(100, node("a", 900, 0, 0, 0, 900), node("restarted", 500, 500, 0, 0, 0))
    after = stats(
        104,
        node("a", 1000, 25, 50, 23, 902),
        node("restarted", 7, 7, 0, 0, 0),
        node("new", 9000, 9000, 0, 0, 0),
    )
    page = tabs.open("admin")
    page.clock.install()
    page.route("**/v1/stats", lambda route: route.fulfill(body=after))
    page.route("**/v1/stats", lambda route: route.fulfill(body=before), times=1)
    fill_in(page, "Sign in", **{"Admin token": TOKEN})
    expect(page.locator(".alarm")).to_have_text("No answer from http://c.")
    page.clock.fast_forward(2000)
    expect(page.locator(".chart b")).to_have_text(["9", "25", "15", "≥1,000"])
