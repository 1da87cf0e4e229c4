import re
import signal

from playwright.sync_api import expect

from tests.browser.playing import button, cards, host, tile


def test_the_browser_follows_a_code_the_queue_and_a_killed_nodes_room(tabs, cluster):
    tabs.url, tabs.expected = "http://127.0.0.1:", ("WebSocket connection", "net::ERR_")
    on_a, on_b = f"{cluster.url}/node/a/", f"{cluster.nodes[1].url}/"  # b's is another origin
    first = tabs.open(on_a)
    code = host(first, "thirteen", seats=2)
    second = tabs.open(f"{on_b}#/room/{code}")
    for page in (first, second):
        button(page, "Ready").click()
    expect(second.locator(".hand button")).to_have_count(13)
    first.close()

    one, other = tabs.open(on_a), tabs.open(on_b)
    for page in (one, other):
        page.locator("[data-tier=bronze]").click()
        button(tile(page, "doudizhu"), "Quick match").click()
        page.wait_for_url(re.compile("#/room/"))
        expect(page.locator(".heading .base")).to_contain_text("Bronze")
    assert one.url.rpartition("/")[2] == other.url.rpartition("/")[2]
    for page in (one, other):
        page.close()

    hand = cards(second.locator(".hand"))
    cluster.nodes[0].stop(signal.SIGKILL)
    try:
        expect(second.get_by_text("Connection lost")).to_be_visible()
        expect(second.get_by_text("Connection lost")).to_be_hidden()
        assert cards(second.locator(".hand")) == hand
        button(second, "Suggest ›").click()
        button(second, "Submit").click()
        expect(second.locator("[data-stage], .result, .tag.good").first).to_be_visible()
    finally:
        cluster.nodes[0].start()
