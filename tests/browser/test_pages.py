from playwright.sync_api import expect

from tests.browser.playing import button, host, sign, tile

NAME = "<img src=x onerror=alert(1)>"
LINE = "<script>alert(2)</script><b>&amp;</b> {0}"


def test_a_name_and_a_chat_line_of_html_stay_text(tabs):
    page, other = tabs.open(), tabs.open()
    button(other, "Guest").click()
    expect(other.locator(".coins")).to_have_text("1000")
    sign(page, "Sign up", NAME)
    expect(page.locator(".account .name")).to_have_text(NAME)
    button(page, "Traffic").click()

    def say():
        page.get_by_label("Message").fill(LINE)
        page.keyboard.press("Enter")
        for each in (page, other):
            expect(each.locator(".lines p").first).to_have_text(f"{NAME} {LINE}")
            assert each.locator("#app img, #app script, .lines b").count() == 0

    say()
    other.get_by_label("Room code").fill(host(page, "doudizhu"))
    button(other, "Watch").click()
    expect(other.locator(".plate .name").first).to_have_text(NAME)
    say()
    page.get_by_role("link", name="Rankings").click()
    expect(page.locator("tr.mine .name")).to_have_text(NAME)

    traffic = page.locator(".drawer").text_content()
    for shown in ("POST /v1/users", '{"type":"hello","id":', '"type":"state"', LINE):
        assert shown in traffic
    assert "secret" not in traffic


def test_wrong_addresses(tabs):
    tabs.expected = ("status of 404", "status of 400")
    page = tabs.open("#/room/NOSUCH")
    expect(page.locator(".notices")).to_have_text("There is no such room.")
    expect(tile(page, "doudizhu")).to_be_visible()
    for address in ("replay/99999", "replay/x", "replay", "boards/constructor", "matches/x"):
        page.goto(f"{tabs.url}/#/nowhere")
        expect(tile(page, "doudizhu")).to_be_visible()
        page.goto(f"{tabs.url}/#/{address}")
        expect(page.locator("main p.problem")).to_be_visible()


def test_the_evaluator(tabs):
    tabs.expected = ("status of 422",)
    page = tabs.open("#/evaluator")
    expect(page.locator(".answer .listed").first).to_contain_text("+13.82")
    button(page, "A of spades").click()
    expect(page.locator(".answer")).to_contain_text("That takes 13 cards, not 12.")
    button(page, "Random hand").click()
    expect(page.locator(".deck [aria-pressed=true]")).to_have_count(13)
    button(page, "Dou Dizhu").click()
    page.get_by_label("Cards to beat").fill("55")
    expect(page.locator(".move code")).to_have_text(["KK", "BR", "pass"])
    page.get_by_label("Hand, in any spelling").fill("22BJRJ")
    expect(page.locator(".reading")).to_have_text(
        ["Hand as read (6): J, J, 2, 2, Black joker, Red joker", "To beat (2): 5, 5"]
    )
    page.get_by_label("Hand, in any spelling").fill("大王 小王 10-10")
    expect(page.locator(".move code")).to_have_text(["TT", "BR", "pass"])


def test_a_plugged_in_game_can_be_played(tabs):
    page = tabs.open()
    button(tile(page, "high_card"), "Play with bots").click()
    expect(page.locator(".plain")).to_be_visible()
    while not page.locator(".result").count():
        page.evaluate("document.querySelector('.plain .actions button')?.click()")
        page.wait_for_timeout(100)
    page.get_by_role("link", name="Replay").click()
    button(page, "Last").click()
    expect(button(page, "Next")).to_be_disabled()
