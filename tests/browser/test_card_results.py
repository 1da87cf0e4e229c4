"""The card games say what happened, and their figures add up."""

import pytest
from playwright.sync_api import expect

from paizhuo import thirteen
from paizhuo.thirteen import ThirteenWater
from tests.browser.conftest import TALL_PHONE, in_each_browser
from tests.browser.dealing import figures, serving_scripts, sit_down, skip_ending
from tests.browser.playing import button, call, cards, fits_the_screen

pytestmark = in_each_browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving_scripts(tmp_path_factory.mktemp("results")) as process:
        yield process


def stored_scores(page, url):
    address = page.locator(".result a[href*=replay]").get_attribute("href")
    match = call(url, "GET", f"matches/{address.rpartition('/')[2]}").json()
    return [seat["score"] for seat in match["seats"]]


def added_up(account):
    """Check that each opponent's terms make its line, and the lines the total. Return that."""
    duels = [figures(duel) for duel in account.locator(".duel").all()]
    assert [line for line, *_ in duels] == [sum(terms) for _, *terms in duels]
    assert figures(account.locator(".whole")) == [sum(line for line, *_ in duels)]
    return figures(account.locator(".whole"))[0]


@pytest.mark.parametrize(
    ("preset", "options", "words"),
    [
        ("fuzhou", {"script": "sweep"}, ["Middle: Quads+8", "Shot ×2+13", "Sweep ×2+26"]),
        ("fujian", {"script": "specials"}, ["Dragon−26", "Horse ×2−52", "Equal special hands0"]),
        (
            "big_table",
            {"script": "blunders", "foul": "forfeit", "banker": "host"},
            ["Foul: loses every row", "Forfeit: loses", "only with the banker"],
        ),
    ],
    ids=["sweep", "specials", "eight"],
)
def test_every_figure_of_a_showdown_adds_up(tabs, preset, options, words):
    page = tabs.open(device=TALL_PHONE)
    seats = ThirteenWater.complete_options({}, preset)["seats"]
    sit_down(page, "scripted_thirteen", seats - 1, preset, **options)
    button(page, "Suggest ›").click()
    button(page, "Submit").click()
    skip_ending(page)
    scores = stored_scores(page, tabs.url)

    assert added_up(page.locator(".result .thirteen-account")) == scores[0]
    own = page.locator(".seat").first
    expect(own).to_contain_text("You")
    last_row, sheet = own.locator(".line").last.bounding_box(), page.locator(".result")
    assert 0 < last_row["y"] < sheet.bounding_box()["y"] - last_row["height"]
    assert fits_the_screen(page)
    for seat, score in zip(page.locator(".seat").all(), scores, strict=True):
        total, *parts = figures(seat)
        assert total == sum(parts) == score

    page.locator(".result a[href*=replay]").click()
    button(page, "Last").click()
    told = ""
    for seat, score in enumerate(scores[:3]):
        page.locator(".seat .total").nth(seat).press("Enter")
        account = page.locator("dialog .thirteen-account")
        told += account.text_content()
        assert added_up(account) == score
        button(page.locator("dialog"), "Close").click()
        expect(account).to_have_count(0)
    assert [word for word in words if word not in told] == []


def test_a_foul_names_its_rows_before_it_can_be_submitted(tabs):
    page = tabs.open(device=TALL_PHONE, locale="zh-CN")
    sit_down(page, "scripted_thirteen", 1, seats=2, foul="forfeit")
    hand = page.locator(".hand button")
    held = []
    for left in range(13, 0, -1):  # from the lowest, so the middle beats the back
        expect(hand).to_have_count(left)
        if left == 1:
            expect(page.locator("[data-place=middle] small")).to_have_text("炸弹")
            page.route("**/judge", lambda route: held.append(route))
        hand.last.press("Space")
    expect(hand).to_have_count(0)
    expect(button(page, "确认出牌")).to_be_disabled()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator(".verdict")).to_contain_text("倒水：中墩（炸弹）大于后墩（三条）。")
    expect(page.locator(".slots.fouled > button")).to_contain_text(["中墩", "后墩"])
    expect(button(page, "倒水提交")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("options", "headline", "terms", "doubles", "reckoning"),
    [
        (
            {"preset": "grab", "script": "grabbed", "max_stake": 400},
            "You win as the landlord",
            "Call1Grab×2Grab×2Open hand×2Bomb×2Bomb×2Rocket×2Spring×2Stake= 128",
            ["Double ×2", "Double ×2"],
            "pays 128 × 2 (landlord's double) × 2 (own double) = 512, capped at 400",
        ),
        (
            {"script": "anti_spring"},
            "You peasants win",
            "Bid2Rocket×2Bomb×2Anti-spring×2Stake= 16",
            [],
            "Landlord: pays 16 + 16",
        ),
    ],
    ids=["grabbed", "anti-spring"],
)
def test_dou_dizhu_says_who_won_and_what_made_the_stake(
    tabs, options, headline, terms, doubles, reckoning
):
    page = tabs.open(device=TALL_PHONE)
    sit_down(page, "scripted_doudizhu", 2, **options)
    button(page, "Autoplay").click()
    skip_ending(page)
    outcome = page.locator(".result .doudizhu-outcome")
    expect(outcome.locator("h3")).to_have_text(headline)
    expect(outcome.locator(".terms").first).to_have_text(terms)
    expect(outcome.locator(".doubles b")).to_have_text(doubles)
    expect(outcome.locator(".share").nth(1)).to_contain_text(reckoning)
    assert figures(outcome) == stored_scores(page, tabs.url)
    page.evaluate("scrollTo(0, 0)")
    for part in (".middle", ".own"):
        box = page.locator(f".doudizhu {part}").bounding_box()
        assert box["y"] + box["height"] <= page.locator(".sheet").bounding_box()["y"], part


def test_a_redeal_is_announced_until_one_has_had_a_say(tabs):
    page = tabs.open(device=TALL_PHONE)
    sit_down(page, "scripted_doudizhu", 2, script="redeal")
    expect(page.locator(".redeal")).to_be_empty()
    button(page, "No bid").click()
    expect(button(page, "Hint")).to_be_visible()  # the bots have bid again, and led
    page.reload()
    expect(page.locator(".redeal")).to_have_text("Nobody bid: new cards (deal 2 of 8)")
    for part in (".redeal p", ".hand", ".own .clock"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    button(page, "Pass").click()
    expect(page.locator(".redeal")).to_be_empty()


def test_a_match_that_nobody_bids_for_says_so(tabs):
    page = tabs.open()
    sit_down(page, "scripted_doudizhu", 2, script="passed_out")
    button(page, "Autoplay").click()
    skip_ending(page)
    expect(page.locator(".result")).to_contain_text("Nobody bid in 8 deals in a row")


def test_the_rules_follow_the_rooms_options_and_the_engine(tabs):
    def rules(game, bots, preset="", **options):
        page = tabs.open()
        sit_down(page, game, bots, preset, **options)
        button(page, "Rules").click()
        expect(page.locator(".rules .examples").first).to_be_visible()
        return page.locator(".rules")

    book = rules("scripted_thirteen", 2, "fujian", seats=3)
    house = thirteen.house_rules(preset="fujian")
    categories, bonuses, specials = book.locator(".examples").all()
    rows = [cards(row) for row in categories.locator("tr").all()]
    values = [thirteen.row_value(row, rules=house) for row in rows]
    names = [thirteen.category(value, rules=house) for value in values]
    assert (len(set(names)), values) == (11, sorted(values, reverse=True))
    listed = bonuses.locator("td + td").all_text_contents()[2:]
    places = house.middle_points, house.back_points
    assert listed == [str(place.get(name, 1)) for name in names[1:4] for place in places]
    listed = specials.locator("td + td").all_text_contents()
    assert listed == [str(house.special_points[name]) for name in thirteen.Special]
    assert cards(book.locator("li")) == ["&8"]
    expect(book).to_contain_text("second highest straight")
    expect(book).not_to_contain_text("Sweep")  # with three seats

    book = rules("scripted_doudizhu", 2, "wild", four_with_two="pairs", max_stake=64)
    for words in ("may grab", "Hard bomb×4", "Soft bomb×2", "Four with two pairs", "64 at most"):
        expect(book).to_contain_text(words)
    expect(book).not_to_contain_text("Four with two solos")

    expect(rules("big_two", 3, "classic")).to_contain_text("Flushes compare by suit")


@pytest.mark.parametrize(
    ("game", "same", "other"),
    [
        ("doudizhu", ["$10 &10 BJ", "BJ #10 *10", "TTB"], ["$10 &10 $J", "pass"]),
        (
            "thirteen",
            [
                "$2 &2 $3 | &4 &5 &7 &9 #J | $K &K #K *8 *6",
                "$3 #2 &2 | #J &9 &7 &5 *4 | $K &K #K $8 *6",
            ],
            ["$2 &2 $3 | &4 &5 &7 &9 &J | $K &K #K *8 *6", "claim", "forfeit"],
        ),
        ("big_two", ["#3 *3", "*3 #3"], ["#3 $3", "pass"]),
    ],
    ids=["doudizhu", "thirteen", "big_two"],
)
def test_moves_are_the_same_if_only_what_does_not_count_differs(tabs, game, same, other):
    alike = tabs.open().evaluate(
        """async ([game, moves]) => {
            const table = await import(`${location.origin}/static/games/${game}/table.js`);
            const scene = { view: { phase: "playing", offers: [] } };
            return moves.filter((move) => table.isSameMove(moves[0], move, scene));
        }""",
        [game, same + other],
    )
    assert alike == same
