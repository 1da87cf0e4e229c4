"""Trips to the stand-ins of sign-in providers."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    as_guest,
    button,
    call,
    fill_in,
    open_account,
    own_name,
    remembered,
)
from tests.live import serving
from tests.providers.standins import standing_in


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("providers")
    with standing_in(folder) as world, serving(folder, "--sign-in", world.file) as server:
        yield world, server


@pytest.fixture
def world(running, tabs, request):
    world, server = running
    world.user = request.node.name
    tabs.url, tabs.expected = server.url, (world.url, "status of 40")
    return world


def sign_in_with(page, label):
    button(page.locator("header"), "Sign in").click()
    button(page, f"Sign in with {label}").click()


def row(page, name):
    return page.locator(f"[data-provider={name}]")


@pytest.mark.parametrize(("name", "label"), [("google", "Google"), ("wechat-web", "WeChat")])
def test_a_guest_links_a_provider_and_comes_back_by_it(tabs, world, name, label):
    page = tabs.open("#/account")
    guest = as_guest(page)
    button(row(page, name), "Link").click()
    expect(row(page, name)).to_contain_text("Linked")
    assert page.url == f"{tabs.url}/#/account"
    expect(row(page, "unity")).to_have_count(0)  # no web page can use it
    button(page, "Sign out").click()
    sign_in_with(page, label)
    expect(own_name(page)).to_have_text(guest)


def test_a_password_is_needed_before_the_last_provider_goes(tabs, world):
    page = tabs.open()
    sign_in_with(page, "club")
    open_account(page)
    button(row(page, "club"), "Unlink").click()
    expect(page.locator(".notices")).to_contain_text("your only way")
    fill_in(page.locator(".login"), "Set a password", Password="secret")
    expect(button(page, "Change password")).to_be_visible()
    button(row(page, "club"), "Unlink").click()
    expect(button(row(page, "club"), "Link")).to_be_visible()


def test_a_guest_gives_way_only_to_a_player_who_exists(tabs, world):
    page = tabs.open("#/account")
    guest = as_guest(page)

    def switch():
        for label in (
            "Sign in to another account",
            "Give it up and sign in",
            "Sign in with Google",
        ):
            button(page, label).click()

    switch()
    expect(page.locator(".notices")).to_contain_text("you are still this guest")
    expect(own_name(page)).to_have_text(guest)
    made = call(tabs.url, "POST", "sessions/google", **world.proof("google", world.user)).json()
    button(row(page, "google"), "Link").click()
    expect(page.locator(".notices")).to_contain_text("linked to another player")
    switch()
    expect(row(page, "google")).to_contain_text("Linked")
    assert [entry["profile"]["user_id"] for entry in remembered(page)] == [made["user_id"]]


def test_a_refusal_and_an_answer_that_was_not_asked_for(tabs, world):
    stray = f"#state=another&id_token={world.token('google', world.user)}"
    page = tabs.open(stray)
    expect(page.locator(".notices")).to_contain_text("not started in this tab")
    assert page.url == f"{tabs.url}/"

    page.route("**/authorize?*", lambda route: route.fulfill(body="Who are you?"), times=1)
    sign_in_with(page, "Google")
    page.wait_for_url("**/authorize?*")
    page.goto(f"{tabs.url}/{stray}")
    expect(page.locator(".notices")).to_contain_text("not started in this tab")

    world.user = None
    for label in ("Apple", "WeChat"):
        page.reload()
        sign_in_with(page, label)
        expect(page.locator(".notices")).to_contain_text("cancelled or refused")
    assert (page.url, remembered(page)) == (f"{tabs.url}/", [])


def test_the_deletion_page_finds_a_player_by_provider_and_makes_none(tabs, world):
    page = tabs.open("delete-account")
    button(page, "Sign in with Apple").click()
    expect(page.locator(".problem")).to_have_text("No player uses that account.")
    table = tabs.open()
    sign_in_with(table, "Apple")
    name = own_name(table).inner_text()

    button(page, "Sign in with Apple").click()
    expect(page.locator("dialog dd").first).to_have_text(name)
    assert (page.url, remembered(page)) == (f"{tabs.url}/delete-account", [])
    page.get_by_label("I understand").check()
    button(page, "Delete for good").click()
    expect(page.get_by_role("status")).to_have_text("The account has been deleted.")
    expect(table.locator(".banner")).to_contain_text("You have been signed out")
