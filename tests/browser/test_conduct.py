"""Reporting and blocking; and what an operator or a studio's code does to a player."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCREENS, serving_games
from tests.browser.playing import (
    as_guest,
    button,
    call,
    fill_in,
    fits_the_screen,
    frames,
    host,
    open_account,
    own_name,
    remembered,
    tile,
    wager,
)

SECRET = "an-operators-long-secret"
PHONE = SCREENS["small phone"]
HTML = "<b>&amp;</b> {0}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "words.txt").write_text("darn\n")
    flags = ("--app=tests.browser.studio:app", f"--admin-token={SECRET}", "--word-list=words.txt")
    with serving_games(folder, *flags, "--bot-seconds=0") as process:
        yield process


@pytest.fixture
def admin(server):
    def send(method, path, **fields):
        url, headers = f"{server.url}/admin/v1/{path}", {"Authorization": f"Bearer {SECRET}"}
        response = httpx.request(method, url, headers=headers, json=fields, trust_env=False)
        return response.raise_for_status().json()

    return send


def guest_in(tabs, **how):
    page = tabs.open(**how)
    as_guest(page)
    return page, remembered(page)[0]["profile"]["user_id"]


def say(page, text):
    page.locator(".chat input").fill(text)
    page.keyboard.press("Enter")


def line(page, text):
    return page.locator(".said", has_text=text)


def test_reporting_and_blocking_from_the_chat_on_a_phone(tabs, admin):
    (page, _), (rude, rude_id) = guest_in(tabs, device=PHONE), guest_in(tabs)
    say(rude, "first insult")
    button(line(page, "first insult"), "Report").click()
    expect(line(rude, "first insult")).to_be_visible()
    assert line(rude, "first insult").get_by_role("button").count() == 0
    page.get_by_label("What did they do?").fill("insults")
    button(page, "Send report").click()
    expect(page.locator(".notices")).to_have_text("Your report has been sent.")
    (report,) = admin("GET", f"reports?user_id={rude_id}")["reports"]
    assert (report["reason"], report["chat"][0]["text"]) == ("insults", "first insult")

    button(line(page, "first insult"), "Block").click()
    expect(line(page, "first insult")).to_be_hidden()
    assert fits_the_screen(page)
    page.reload()
    open_account(page)
    expect(page.locator(".blocked .name")).to_have_text(own_name(rude).inner_text())
    button(page, "Unblock").click()
    expect(page.get_by_text("You have blocked nobody.")).to_be_visible()
    page.get_by_role("link", name="Lobby").click()
    say(rude, "sorry")
    expect(line(page, "sorry")).to_be_visible()


def test_a_rooms_players_in_chinese_until_the_operator_closes_it(tabs, admin):
    other = tabs.open()
    code = host(other, "doudizhu", bots=1)
    page = tabs.open(f"#/room/{code}", device=PHONE, locale="zh-CN")
    expect(page.locator(".others .name")).to_have_text([own_name(other).inner_text()])
    button(page, "屏蔽").click()
    expect(button(page, "取消屏蔽")).to_be_visible()
    expect(button(page, "举报")).to_be_visible()
    admin("DELETE", f"rooms/{code}")
    expect(page.locator(".notices")).to_contain_text("管理员关闭了房间")
    expect(tile(other, "doudizhu")).to_be_visible()


def test_announcements_and_messages_stay_until_put_away(tabs, admin):
    page, user_id = guest_in(tabs, device=PHONE)
    giver, reason = call(tabs.url, "POST", "guests").json()["token"], f"a_b{HTML}" + "w" * 40
    for data in ({"text": HTML}, {"text": {}}):
        call(tabs.url, "POST", "rpc/gift", giver, to=user_id, reason=reason, data=data)
    expect(button(page, "Next (1 more)")).to_be_visible()
    admin("POST", "announcements", text=HTML + "w" * 400)
    expect(page.locator(".announcement")).to_contain_text(HTML)
    assert fits_the_screen(page)
    page.reload()
    button(page.locator(".announcement"), "Close").click()
    expect(page.locator(".message p")).to_have_text(f"Message: {HTML}")
    button(page, "Next (1 more)").click()
    expect(page.locator(".message p")).to_have_text("Message: gift_sent")
    expect(page.locator(".coins")).to_have_text("1014")
    button(page, "Close").click()
    page.reload()
    open_account(page)
    expect(page.locator(".ledger bdi")).to_have_text([reason, reason])
    assert page.locator(".banner").count() == 0
    assert fits_the_screen(page)


def test_a_ban_is_explained_and_keeps_the_player(tabs, admin):
    tabs.expected = ("status of 403",)
    page, user_id = guest_in(tabs)
    host(page, "doudizhu")
    (before,) = remembered(page)
    admin("PUT", f"players/{user_id}/ban", reason=f"cheating {HTML}")
    expect(page.locator(".banner")).to_contain_text(f"You are banned. Reason: cheating {HTML}")

    sent = frames(page, "framesent")
    page.clock.install()
    page.reload()
    expect(page.locator(".banner")).to_contain_text("cheating")
    button(tile(page, "thirteen"), "Play with bots").click()
    expect(page.locator(".notices")).to_contain_text("cheating")
    page.clock.run_for(60_000)
    open_account_and_export(page)
    assert [frame["type"] for frame in sent] == ["hello"]
    (after,) = remembered(page)
    assert (after["token"], after["device"]) == (before["token"], before["device"])

    admin("DELETE", f"players/{user_id}/ban")
    button(page, "Try again").click()
    page.get_by_role("link", name="Lobby").click()
    say(page, "back again")
    expect(page.locator(".chat input")).to_have_value("")
    expect(own_name(page)).to_have_text(before["profile"]["name"])


def open_account_and_export(page):
    page.locator("[data-account]").click()
    with page.expect_download():
        button(page, "Download my data").click()


def test_a_banned_player_can_use_the_deletion_page(tabs, admin):
    tabs.expected = ("status of 403",)
    page, user_id = guest_in(tabs)
    admin("PUT", f"players/{user_id}/ban", reason="cheating")
    page.goto(f"{tabs.url}/delete-account")
    page.locator(".known button").click()
    page.get_by_role("checkbox").check()
    button(page, "Delete for good").click()
    expect(page.get_by_text("The account has been deleted.")).to_be_visible()
    assert admin("GET", f"players/{user_id}")["deleted"]


def test_refusals_say_why(tabs, admin):
    tabs.expected = ("status of 40",)
    page, user_id = guest_in(tabs)
    say(page, "HELLO")
    expect(page.locator(".notices")).to_have_text("Please do not <b>shout</b>.")
    admin("PUT", f"players/{user_id}/mute", reason="spam: ads", seconds=3600)
    say(page, "hello")
    expect(page.locator(".notices")).to_have_text(
        re.compile(r"^You cannot chat until \d.*M\. Reason: spam: ads$")
    )
    open_account(page)
    fill_in(page.locator(".rename"), "Rename", Name="darn")
    expect(page.locator(".rename .problem")).to_contain_text("That name is not allowed")

    fill_in(page.locator(".rename"), "Rename", Name="tester")
    expect(own_name(page)).to_have_text("tester")
    call(tabs.url, "DELETE", "sessions", remembered(page)[0]["token"])
    expect(page.locator(".banner p")).to_have_text("The beta is over.")
    assert len(remembered(page)) == 1


def test_a_private_replay_is_for_its_players(tabs):
    tabs.expected = ("status of 403",)
    page = tabs.open()
    wager(page, 1)
    open_account(page)
    page.locator(".ledger a").first.click()
    expect(button(page, "Last")).to_be_visible()
    expect(tabs.open(page.url).locator(".problem")).to_contain_text("Only those who played")
