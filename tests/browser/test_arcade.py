import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import button, fits_the_screen, tile


def gauge(page, name):
    return page.locator(f"[data-gauge={name}] b")


def test_drop_2048_by_keys_mouse_pause_and_quit(tabs):
    page = tabs.open()
    button(tile(page, "drop2048"), "Start").click()
    expect(gauge(page, "nextBlock")).to_have_text("2")
    for key in ["ArrowLeft", "ArrowLeft", "ArrowDown"]:
        page.keyboard.press(key)
    expect(page.locator(".block")).to_have_count(2)
    page.locator(".well").click(position={"x": 10, "y": 10})
    expect(gauge(page, "score")).to_have_text("4")
    expect(gauge(page, "time")).to_have_text("0:01")

    page.keyboard.press("p")
    expect(page.get_by_text("Paused")).to_be_visible()
    page.reload()
    button(page, "Resume").click()
    button(page.locator(".pad"), "Quit").click()
    button(page, "Stay").click()
    expect(page.get_by_text("Paused")).to_be_visible()
    button(page.locator(".pad"), "Quit").click()
    button(page.locator("dialog"), "Quit").click()
    expect(page.locator(".result .mine td").nth(1)).to_have_text("4")

    page.get_by_role("link", name="Replay").click()
    button(page, "Last").click()
    expect(gauge(page, "score")).to_have_text("4")
    page.goto(f"{tabs.url}/#/boards/drop2048-1")
    expect(page.locator("tr.mine td").nth(2)).to_have_text("4")


def test_drop_2048_by_touch_until_the_well_is_full(tabs):
    page = tabs.open(device=PHONE)
    button(tile(page, "drop2048"), "3").tap()
    button(tile(page, "drop2048"), "Start").tap()
    expect(gauge(page, "difficulty")).to_have_text("3")
    assert fits_the_screen(page)
    box = button(page, "Drop").bounding_box()
    assert box["y"] + box["height"] <= page.viewport_size["height"]
    while not page.get_by_text("Game over").count():
        page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    expect(page.locator(".result")).to_be_visible()


def shoot_until(page, shoot, done):
    """Aim at what is drawn in the middle, so that a wrong flight would never hit."""
    while not done():
        field = page.locator(".range").bounding_box()
        assert not page.get_by_text("Game over").count()
        centres = page.locator("[data-disk]").evaluate_all(
            "all => all.map(disk => disk.getBoundingClientRect())"
            ".map(box => [box.x + box.width / 2, box.y + box.height / 2])"
        )
        for x, y in centres:
            across, down = (x - field["x"]) / field["width"], (y - field["y"]) / field["height"]
            if 0.1 < across < 0.9 and 0.1 < down < 0.9:
                shoot(x, y)
                break


def test_a_round_of_disks_by_mouse_and_its_replay(tabs):
    page = tabs.open()
    button(tile(page, "disks"), "Start").click()
    expect(page.get_by_text("Round 1")).to_be_visible()
    shoot_until(page, page.mouse.click, lambda: int(gauge(page, "hits").inner_text()) >= 2)
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Space")
    expect(page.locator(".sight")).to_be_attached()
    expect(page.locator(".result")).to_be_visible(timeout=30_000)
    hits, lost = (int(gauge(page, name).inner_text()) for name in ("hits", "lost"))
    assert hits + lost == 10
    expect(page.locator(".result .mine td").nth(1)).to_have_text(str(hits))

    page.get_by_role("link", name="Replay").click()
    button(page, "Next").click()
    disk = page.locator("[data-disk]").first
    still = disk.get_attribute("transform")
    button(page, "Play").click()
    expect(disk).not_to_have_attribute("transform", still)


def test_disks_by_touch_with_gravity(tabs):
    page = tabs.open(device=PHONE)
    button(tile(page, "disks"), "Start").tap()
    button(page, "Gravity").tap()
    expect(button(page, "Gravity")).to_have_attribute("aria-pressed", "true")
    shoot_until(page, page.touchscreen.tap, lambda: gauge(page, "hits").inner_text() != "0")
    assert fits_the_screen(page)
    button(page, "Quit").tap()
    button(page.locator("dialog"), "Quit").tap()
    expect(page.locator(".result .mine td").nth(1)).to_have_text(re.compile("^[1-9]"))


def test_the_map_preview(tabs):
    tabs.expected = ("status of 400",)
    page = tabs.open("#/maps")

    def change(label, value):
        page.get_by_label(label, exact=True).fill(value)
        page.get_by_label(label, exact=True).blur()

    change("Obstacles", "33")
    expect(page.get_by_role("img", name="A map of 16 by 12 with 33 obstacles")).to_be_visible()
    for label in ("First row", "Last row"):
        change(label, "#ff0000")
    page.wait_for_function("""() => new Uint32Array(
        document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1600, 1100).data.buffer
    ).includes(0xff0000ff)""")
    change("Obstacles", "192")
    expect(page.locator(".problem")).to_contain_text("at most 191")
