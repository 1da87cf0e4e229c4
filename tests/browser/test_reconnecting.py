"""core/socket.js by itself, on pretend sockets and a clock that the tests move."""

import pytest

PLAIN, SEATED = "", "?seated=1"
RIG = """async () => {
    const dials = [], timers = new Map();
    let now = 0, lastTimer = 0;
    window.setTimeout = (work, ms) => (timers.set(++lastTimer, {at: now + ms, work}), lastTimer);
    window.clearTimeout = (timer) => timers.delete(timer);
    window.WebSocket = class {
        constructor(url) { dials.push(Object.assign(this, {query: url.search, at: now})); }
        send(text) { this.lastId = JSON.parse(text).id; }
        close() {}
    };
    const socket = await import("./static/core/socket.js?apart-from-the-page");
    const push = (message) => dials.at(-1).onmessage({data: JSON.stringify(message)});
    const answer = (reply) => push({type: "ok", id: dials.at(-1).lastId, ...reply});
    const open = () => dials.at(-1).onopen();
    /** Runs the clock until the next dial. Gives its query, and the seconds since the last. */
    function redial() {
        for (const count = dials.length; dials.length === count; ) {
            const [id, timer] = [...timers].sort((a, b) => a[1].at - b[1].at)[0];
            timers.delete(id);
            now = timer.at;
            timer.work();
        }
        return [dials.at(-1).query, (now - dials.at(-2).at) / 1000];
    }
    const drop = () => (dials.at(-1).onclose({code: 1006, reason: ""}), redial());
    const greet = (code = "") => (open(), answer({code}));
    Object.assign(window, {socket, dials, push, answer, open, redial, drop, greet});
    socket.connect("token");
}"""


@pytest.fixture
def page(tabs):
    page = tabs.open("#/maps")
    page.wait_for_selector("header")
    page.evaluate(RIG)
    return page


@pytest.mark.parametrize(("you", "query", "longest"), [(0, SEATED, 4), (-1, PLAIN, 15)])
def test_pauses_grow_until_hello_is_accepted(page, you, query, longest):
    page.evaluate("you => (greet(), push({type: 'state', you}))", you)
    dials = page.evaluate("[drop(), ...Array.from({length: 200}, () => (open(), drop()))]")
    assert {dial[0] for dial in dials} == {query}
    shares = [gap / min(longest, 0.25 * 2**n) for n, (_, gap) in enumerate(dials)]
    assert 0.2499 < min(shares) < 0.4
    assert 0.85 < max(shares) < 1.0001
    assert page.evaluate("greet(), drop()")[1] <= 0.25


def test_a_moving_room_is_soon_asked_for_again(page):
    refused = "(open(), answer({type: 'error', code: 'room_moving'}), redial())"
    dials = page.evaluate(f"Array.from({{length: 30}}, () => {refused})")
    assert all(query == PLAIN and gap <= 4 for query, gap in dials)


def test_patience_grows(page):
    gaps = page.evaluate("Array.from({length: 5}, () => redial()[1])")
    for failures, gap in enumerate(gaps):
        assert 0 < gap - (3 + failures) <= 0.25 * 2**failures


@pytest.mark.parametrize(
    ("steps", "query"),
    [
        ("greet('ROOM22')", SEATED),
        ("greet('ROOM22'), drop(), greet()", PLAIN),
        ("greet('ROOM22'), push({type: 'closed'})", PLAIN),
        ("greet('ROOM22'), socket.request('leave'), answer()", PLAIN),
        ("greet('ROOM22'), socket.connect('another')", PLAIN),
        ("open(), answer({type: 'error', code: 'wrong_node', url: location.origin})", SEATED),
    ],
)
def test_only_a_seat_is_claimed(page, steps, query):
    assert page.evaluate(f"{steps}, drop()")[0] == query


@pytest.mark.parametrize(
    "wake",
    ["dispatchEvent(new Event('online'))", "document.dispatchEvent(new Event('visibilitychange'))"],
)
def test_waking_dials_at_once_and_soon_doubts_an_open_socket(page, wake):
    page.evaluate("greet(), dials[0].onclose({code: 1006, reason: ''})")
    assert page.evaluate(f"{wake}, dials.length") == 2
    assert 2 < page.evaluate(f"greet(), {wake}, redial()[1]") <= 2.25


def test_the_claim_outlasts_a_reload(page):
    page.evaluate("greet('ROOM22')")
    page.reload()
    page.wait_for_selector("header")
    page.evaluate(RIG)
    assert page.evaluate("dials[0].query") == SEATED
