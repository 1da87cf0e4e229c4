import re

import pytest
from playwright.sync_api import expect

from paizhuo import format_cards, thirteen
from tests.browser.conftest import PHONE
from tests.browser.playing import button, cards, fits_the_screen, frames, host, record_stages, tile
from tests.live import serving

CORNER = {"x": 8, "y": 12}  # the part of a card that no other covers
HANDS = [  # the first wins every row against each of the others
    "As Ah Ad | Qs Qh Qd Qc 3s | Ks Kh Kd Kc 2s",
    "2h 3h 5d | 4s 4h 6s 7s 9s | Js Jh 8h Ts 6h",
    "2d 3d 5c | 4d 4c 6d 7h 9h | Jd Jc 8s Th 6c",
    "2c 3c Ac | 5s 5h 7d 8d 9d | Td Tc 7c 8c 9c",
]


def place(page, name):
    return page.locator(f"[data-place={name}]")


def card(page, name):
    return page.locator(f'.arranger [data-card="{name}"]')


def serving_hands(folder):
    (folder / "stacked.py").write_text(
        "from paizhuo import format_cards\n"
        "from paizhuo.server.rooms import playing\n"
        "from paizhuo.thirteen._game import ThirteenWater\n"
        "playing.SHARED_OPENING_SECONDS = 1\n"
        f"hands = [format_cards(hand.replace('|', ''), 'wire') for hand in {HANDS}]\n"
        "ThirteenWater.new_setup = classmethod(lambda *_: {'hands': hands})\n"
    )
    return serving(folder, "--bot-seconds", "0", "--game", "stacked:ThirteenWater")


def test_a_match_by_dragging_tapping_and_suggestions(tabs, tmp_path):
    with serving_hands(tmp_path) as server:
        tabs.url = server.url
        page = tabs.open()
        button(tile(page, "thirteen"), "Play with bots").click()
        expect(place(page, "hand").locator("button")).to_have_count(13)
        assert cards(place(page, "hand"))[:4] == ["$A", "&A", "#A", "$K"]
        button(page, "By suit").click()
        expect(place(page, "hand").locator("button").nth(1)).to_have_attribute("data-card", "$K")

        for name in ("$Q", "&Q", "#Q", "*Q", "$3"):  # taps fill the back row first
            card(page, name).click(position=CORNER)
        expect(place(page, "back")).to_contain_text("Quads")
        for name in ("$A", "&A", "#A"):
            card(page, name).drag_to(place(page, "front"), source_position=CORNER)
        expect(place(page, "front")).to_contain_text("Trips")
        expect(button(page, "Submit")).to_be_disabled()
        place(page, "hand").locator("button").first.focus()
        for left in range(4, -1, -1):
            page.keyboard.press("Space")
            expect(place(page, "hand").locator("button")).to_have_count(left)
        expect(page.locator(".verdict")).to_contain_text("Foul")
        expect(button(page, "Submit")).to_be_disabled()
        card(page, "$K").drag_to(card(page, "$3"))  # onto a full row, which swaps them
        expect(place(page, "middle")).to_contain_text("Trips")

        suggestions = thirteen.suggest(HANDS[0].replace("|", ""))
        for name, number in (("Suggest ›", 0), ("Suggest ›", 1), ("Previous", 0)):
            button(page, name).click()
            expect(page.locator(".verdict")).to_contain_text(f"{number + 1} of {len(suggestions)}")
            points = re.search(r"expect (\S+)", page.locator(".verdict").inner_text())[1]
            assert float(points) == pytest.approx(suggestions[number].expected, abs=0.01)
        assert set(cards(place(page, "back"))) == set(
            format_cards(suggestions[0].back, "wire").split()
        )

        stages = record_stages(page)
        button(page, "Submit").click()
        expect(page.locator(".result")).to_be_visible()
        assert list(stages().items()) == [
            ("covered", 0),
            ("front", 12),
            ("middle", 32),
            ("back", 52),
            ("shot", 52),
            ("sweep", 52),
            ("result", 52),
        ]
        mine = page.locator(".seat").first
        expect(mine.locator(".won-shot bdi")).to_have_count(3)
        expect(page.locator(".won-sweep")).to_have_count(1)
        expect(mine.locator(".won-sweep")).to_be_visible()
        total = mine.locator(".total .points").inner_text()
        expect(page.locator(".result .mine td").nth(1)).to_have_text(total)
        page.close()


def test_the_last_legal_rows_are_submitted_for_a_player_who_has_gone(tabs, tmp_path):
    with serving_hands(tmp_path) as server:
        tabs.url = server.url
        page = tabs.open()
        sent = frames(page, "framesent")
        code = host(page, "thirteen", bots=3)
        button(page, "Ready").click()
        spectator = tabs.open(f"#/watch/{code}")
        expect(spectator.locator(".seat")).to_have_count(4)

        def await_drafts(count):
            while [frame["type"] for frame in sent].count("draft") < count:
                page.wait_for_timeout(20)

        for left in range(12, -1, -1):  # in the order of the hand, which no hint would choose
            place(page, "hand").locator("button").first.click(position=CORNER)
            expect(place(page, "hand").locator("button")).to_have_count(left)
        await_drafts(1)
        expect(page.locator(".verdict")).to_contain_text("If time runs out")
        legal = [set(cards(place(page, row))) for row in ("front", "middle", "back")]
        card(page, "$A").drag_to(card(page, "$2"))
        await_drafts(2)
        expect(page.locator(".verdict")).to_contain_text("Foul")
        expect(page.locator(".notices")).to_be_empty()
        page.close()

        button(spectator, "Skip to the result").click()
        rows = spectator.locator(".seat").first.locator(".turned")
        expect(rows).to_have_count(3)
        assert [set(cards(row)) for row in rows.all()] == legal
        expect(spectator.locator(".thirteen-outcome .duel")).to_have_count(3)
        spectator.close()


def test_a_phone_in_chinese_finds_a_match_and_replays_it(tabs):
    page = tabs.open(device=PHONE, locale="zh-CN")
    expect(button(tile(page, "thirteen"), "快速匹配")).to_be_visible()
    assert fits_the_screen(page)
    button(tile(page, "thirteen"), "快速匹配").tap()
    expect(page.get_by_text("正在匹配")).to_be_visible()
    for left in range(12, 9, -1):
        place(page, "hand").locator("button").last.tap()
        expect(place(page, "hand").locator("button")).to_have_count(left)
    page.reload()
    expect(place(page, "back").locator("[data-card]")).to_have_count(3)
    button(page, "推荐 ›").tap()
    button(page, "确认出牌").tap()
    button(page, "跳到结算").tap()
    assert fits_the_screen(page)
    page.get_by_role("link", name="回放").tap()
    button(page, "播放").tap()
    expect(page.locator(".turned [data-card]")).to_have_count(52)
    button(page, "EN").tap()
    page.reload()
    expect(page.get_by_role("heading", name=re.compile("Thirteen Water"))).to_be_visible()


def test_each_tab_is_a_player_and_one_comes_back(tabs):
    first = tabs.open()
    code = host(first, "thirteen", seats=2)
    second = tabs.open(beside=first)
    second.get_by_label("Room code").fill(code.lower())
    button(second, "Join").click()
    for page in (first, second):
        button(page, "Ready").click()
    expect(place(first, "hand").locator("button")).to_have_count(13)
    hand = cards(place(first, "hand"))
    first.close()
    expect(second.get_by_text("Offline")).to_be_visible()
    again = tabs.open(beside=second)
    expect(place(again, "hand").locator("button")).to_have_count(13)
    assert cards(place(again, "hand")) == hand
