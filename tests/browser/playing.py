"""What a person does at the table."""

import json
from contextlib import contextmanager

import httpx
from playwright.sync_api import expect

from paizhuo import client

NEEDED = {
    "doudizhu": [".kitty", ".opponent .plate", ".middle .actions", ".hand", ".own"],
    "thirteen": [".rows", ".hand", ".arranger .actions", ".own"],
    "drop2048": [".gauges", ".well", ".pad"],
    "disks": [".gauges", ".range", ".disks .actions"],
}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tile(page, game):
    return page.locator(f"[data-game={game}]")


def cards(locator):
    return locator.locator("[data-card]").evaluate_all("all => all.map(card => card.dataset.card)")


def drawn(page):
    """Wait for a drawing that is due. It is a task, and tasks run in order."""
    page.evaluate("new Promise((done) => setTimeout(done))")


def host(page, game, **options):
    """Make a private room, and return its code."""
    button(tile(page, game), "Private room").click()
    for name, value in ({"turn_seconds": 600} | options).items():
        page.locator(f"dialog [name={name}]").press("Control+a")  # Firefox's fill() would append
        page.keyboard.type(str(value))
    button(page, "Create").click()
    return page.locator(".heading .code").inner_text()


def sign(page, how, name, password="secret"):
    """Sign in or up, in a tab that has no player."""
    button(page.locator("header"), "Sign in").click()
    fill_in(page.locator("dialog"), how, Name=name, Password=password)


def fill_in(form, submit, **fields):
    for label, value in fields.items():
        form.get_by_label(label, exact=True).fill(value)
    button(form, submit).click()


def as_guest(page):
    """Become a guest, and return the name."""
    button(page.locator("header"), "Guest").click()
    return own_name(page).inner_text()


def own_name(page):
    return page.locator("[data-account] .name")


def open_account(page):
    page.locator("[data-account]").click()
    expect(page.locator(".ledger table")).to_be_visible()


def remembered(page):
    """Return the browser's entries for its players."""
    stored = page.evaluate("Object.entries(localStorage)")
    return [json.loads(value) for key, value in stored if key.startswith("paizhuo.player.")]


def call(url, method, path, token="", **fields):
    """Use the HTTP API, as another device would."""
    headers = {"X-Auth-Token": token}
    return httpx.request(method, f"{url}/v1/{path}", headers=headers, json=fields, trust_env=False)


def wager(page, score):
    """Play a match for that score against a bot, and return to the lobby."""
    button(tile(page, "wager"), "Play with bots").click()
    button(page.locator(".plain"), str(score)).click()
    expect(page.locator(".result")).to_be_visible()
    button(page, "Leave").click()
    expect(tile(page, "wager")).to_be_visible()


@contextmanager
def opponent(url):
    with client.Client(url, client.guest(url).token) as rival:
        yield rival


def until(rival, wanted):
    while not wanted(push := rival.receive(20)):
        pass
    return push


def start_wager(rival, page, url):
    """Seat the page opposite, and return a function that ends the match with the page's score."""
    code = rival.request("create", game="wager", options={"turn_seconds": 600})["code"]
    page.goto(f"{url}/#/room/{code}")
    rival.request("ready")
    button(page, "Ready").click()
    expect(page.locator(".plain")).to_be_visible()
    turn = until(rival, lambda push: push.get("code") == code and push.get("to_act"))["turn"]
    return lambda score: rival.request("act", turn=turn, action=str(-score))


def frames(page, event="framereceived"):
    """Return a list that fills with the messages of the page's later sockets."""
    seen = []
    page.on("websocket", lambda ws: ws.on(event, lambda f: seen.append(json.loads(f))))
    return seen


def take_turn(page):
    """Bid the most, or play the first hint. Return false if it is not this page's turn."""
    if not page.locator(".middle .actions button:enabled").count():
        return False
    turn = page.locator(".doudizhu").get_attribute("data-turn")
    if button(page, "Bid 3").count():
        button(page, "Bid 3").click()
    elif button(page, "Hint").is_enabled():
        button(page, "Hint").click()
        button(page, "Play").click()
    else:
        button(page, "Pass: nothing beats it").click()
    expect(page.locator(".doudizhu")).not_to_have_attribute("data-turn", turn)
    return True


def play_out(*pages):
    """Play Dou Dizhu until its ending starts to show."""
    for _ in range(3000):
        if pages[0].locator("[data-stage], .result").count():
            return
        if not any(map(take_turn, pages)):
            pages[0].wait_for_timeout(20)
    raise AssertionError("the match did not end")


def record_stages(page):
    """Note each stage of an ending as it is drawn, with how many cards then lie face up."""
    page.evaluate("""() => {
        window.stages = new Map();
        new MutationObserver(() => {
            const stage = document.querySelector("[data-stage]")?.dataset.stage
                ?? (document.querySelector(".result") && "result");
            const shown = document.querySelectorAll(".revealed [data-card], .turned [data-card]");
            if (stage) stages.set(stage, shown.length);
        }).observe(document.body, {subtree: true, childList: true, attributes: true});
    }""")
    return lambda: dict(page.evaluate("[...stages]"))


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def expect_turn_in_sight(page, game):
    page.evaluate("scrollTo(0, 0)")  # Playwright scrolls while it waits for a button to settle
    for part in NEEDED[game]:
        expect(page.locator(part).last).to_be_in_viewport(ratio=0.99)
    assert fits_the_screen(page)
