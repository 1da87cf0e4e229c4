import json

import pytest
from playwright.sync_api import expect

from paizhuo import client
from tests.browser.playing import (
    as_guest,
    button,
    call,
    fill_in,
    open_account,
    own_name,
    remembered,
    sign,
    tile,
    wager,
)


@pytest.fixture(autouse=True)
def refusals(tabs):
    tabs.expected = ("status of 40", "net::ERR_")


def test_a_guest_is_warned_before_signing_out_and_signs_up_instead(tabs):
    client.sign_up(tabs.url, "taken", "secret")
    page = tabs.open()
    name = as_guest(page)
    wager(page, 1)
    open_account(page)
    button(page, "Sign out").click()
    expect(page.locator("dialog dd")).to_have_text([name, "1010", "1"])
    button(page, "Keep it: sign up").click()
    form = page.locator(".login")
    expect(form.get_by_label("Name")).to_be_focused()
    fill_in(form, "Sign up", Name="t\N{CYRILLIC SMALL LETTER A}ken", Password="secret")
    expect(form.locator(".problem")).to_contain_text("looks too much like")
    fill_in(form, "Sign up", Name="小明")
    expect(page.locator(".nameplate")).to_contain_text("小明Coins 1010")

    button(page, "Sign out").click()
    expect(button(page.locator("header"), "Guest")).to_be_visible()
    assert remembered(page) == []
    page.reload()
    sign(page, "Sign in", "小明")
    expect(page.locator(".coins")).to_have_text("1010")


def test_a_guest_is_given_up_only_by_consent_and_success(tabs):
    client.sign_up(tabs.url, "other", "secret")
    page = tabs.open("#/account")
    name = as_guest(page)
    button(page, "Sign in to another account").click()
    expect(page.locator("dialog")).to_contain_text(name)
    button(page, "Give it up and sign in").click()
    fill_in(page.locator("dialog"), "Sign in", Name="other", Password="wrong")
    expect(page.locator("dialog .problem")).to_have_text("Wrong name or password.")
    assert [entry["profile"]["name"] for entry in remembered(page)] == [name]
    fill_in(page.locator("dialog"), "Sign in", Password="secret")
    expect(own_name(page)).to_have_text("other")
    assert [entry["profile"]["name"] for entry in remembered(page)] == ["other"]

    button(page, "Sign out").click()
    as_guest(page)
    open_account(page)
    button(page, "Sign out").click()
    button(page, "Give it up and sign out").click()
    expect(button(page.locator("header"), "Guest")).to_be_visible()
    expect(page.locator(".banner, dialog")).to_have_count(0)
    assert remembered(page) == []


def test_a_second_tab_costs_no_guest_its_place(tabs):
    first = tabs.open()
    names = [as_guest(first)]
    second = tabs.open(beside=first)
    names.append(as_guest(second))
    third = tabs.open(beside=first)
    sign(third, "Sign up", "third")
    expect(own_name(third)).to_have_text("third")
    for page in (first, second, third):
        page.close()
    for name in (*names, "third"):
        expect(own_name(tabs.open(beside=first))).to_have_text(name)


def test_a_lost_answer_makes_no_second_guest(tabs):
    page, made = tabs.open(), []
    page.route("**/device", lambda route: (made.append(route.fetch().json()), route.abort()))
    button(page, "Guest").click()
    expect(page.locator(".notices")).to_contain_text("did not answer")
    page.unroute("**/device")
    page.reload()
    as_guest(page)
    assert [entry["profile"]["user_id"] for entry in remembered(page)] == [made[0]["user_id"]]


def test_an_earlier_releases_token_gets_a_device_that_outlasts_it_and_an_outage(tabs):
    user_id, token = client.guest(tabs.url)
    page = tabs.open("healthz")
    page.evaluate(
        "token => localStorage['paizhuo.token'] = sessionStorage['paizhuo.token'] = token",
        json.dumps(token),
    )
    with page.expect_response("**/me/identities/device"):
        page.goto(tabs.url)

    page.route("**/sessions/device", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        call(tabs.url, "DELETE", "sessions", token)
    expect(page.get_by_text("Connection lost")).to_be_visible()
    expect(own_name(page)).to_be_visible()
    with page.expect_response("**/v1/me"):
        page.unroute("**/sessions/device")
    wager(page, 1)
    (entry,) = remembered(page)
    assert call(tabs.url, "GET", "me", entry["token"]).json()["user_id"] == user_id


def test_a_guest_that_the_server_has_lost_is_kept_until_given_up(tabs):
    page = tabs.open()
    name = as_guest(page)
    call(tabs.url, "DELETE", "me", remembered(page)[0]["token"])
    expect(page.locator("dialog dd")).to_have_text([name, "1000", "0"])
    button(page, "Keep it").click()
    button(tile(page, "wager"), "Play with bots").click()
    expect(page.locator("dialog")).to_contain_text(name)
    page.reload()
    button(page, "Give it up").click()
    assert remembered(page) == []
    assert as_guest(page) != name


def test_renaming_and_a_new_password_that_signs_the_other_browser_out(tabs):
    page, other = tabs.open(), tabs.open()
    sign(other, "Sign up", "before")
    expect(own_name(other)).to_have_text("before")
    sign(page, "Sign up", "before")
    expect(page.locator("dialog .problem")).to_contain_text("taken")
    fill_in(page.locator("dialog"), "Sign in")
    open_account(page)
    fill_in(page.locator(".rename"), "Rename", Name=" after ")
    expect(own_name(page)).to_have_text("after")
    page.get_by_role("link", name="Lobby").click()
    fill_in(page, "Send", Message="renamed")
    expect(page.locator(".lines p").first).to_have_text("after renamed")
    open_account(page)
    button(other, "Play here").click()
    expect(page.get_by_text("You are playing somewhere else")).to_be_visible()

    form = page.locator(".login")
    fill_in(form, "Change password", **{"Current password": "wrong", "New password": "newer"})
    expect(form.locator(".problem")).to_have_text("That is not your current password.")
    fill_in(form, "Change password", **{"Current password": "secret"})
    expect(other.locator(".banner")).to_contain_text("You have been signed out")
    assert remembered(other) == []
    expect(own_name(page)).to_have_text("after")
    sign(other, "Sign in", "after", "newer")
    expect(own_name(other)).to_have_text("after")
    button(page, "Traffic").click()
    expect(page.locator(".drawer")).to_contain_text("PUT /v1/me/login")
    assert not any(word in page.locator(".drawer").text_content() for word in ("secret", "newer"))


def test_exporting_and_deleting(tabs):
    page = tabs.open("#/account")
    name = as_guest(page)
    token = remembered(page)[0]["token"]
    with page.expect_download() as download:
        button(page, "Download my data").click()
    assert json.loads(download.value.path().read_text())["name"] == name

    button(page, "Delete account").click()
    button(page, "Delete for good").click()
    assert call(tabs.url, "GET", "me", token).status_code == 200
    page.get_by_label("I understand").check()
    button(page, "Delete for good").click()
    expect(page.locator(".notices")).to_have_text("The account has been deleted.")
    expect(page.locator(".banner, dialog")).to_have_count(0)
    assert (remembered(page), call(tabs.url, "GET", "me", token).status_code) == ([], 401)


def test_the_deletion_page_makes_no_player_and_deletes_only_the_chosen_one(tabs):
    doomed = client.sign_up(tabs.url, "doomed", "secret")
    page = tabs.open("delete-account")
    expect(page.locator("main")).to_contain_text("under an anonymous name")
    assert remembered(page) == []
    table = tabs.open(beside=page)
    name = as_guest(table)
    page.bring_to_front()

    def confirm(whose):
        expect(page.locator("dialog dd").first).to_have_text(whose)
        page.get_by_label("I understand").check()
        button(page, "Delete for good").click()
        expect(page.get_by_role("status")).to_have_text("The account has been deleted.")

    fill_in(page, "Sign in", Name="doomed", Password="wrong")
    expect(page.locator(".problem")).to_have_text("Wrong name or password.")
    fill_in(page, "Sign in", Password="secret")
    confirm("doomed")
    assert call(tabs.url, "GET", "me", doomed.token).status_code == 401
    (entry,) = remembered(page)

    page.reload()
    button(page, name).click()
    button(page, "Cancel").click()
    assert call(tabs.url, "GET", "me", entry["token"]).status_code == 200
    button(page, name).click()
    confirm(name)
    expect(own_name(table)).to_have_count(0)
    assert call(tabs.url, "GET", "me", entry["token"]).status_code == 401
