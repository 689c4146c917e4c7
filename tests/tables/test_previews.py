"""A rule shown beside its link."""

import pytest
from browsing import PHONE
from playwright.sync_api import expect

TRIPPING = "game/rules/tripping.html"
TABLET = PHONE | {"viewport": {"width": 820, "height": 1100}}


def link(within, name):
    return within.get_by_role("link", name=name, exact=True).first


def titles(page):
    return page.locator(".rb-preview-head h2")


def test_previews_load_on_first_use_nest_and_close(armoury, reader, over):
    tab = reader(armoury, over)
    page = tab.open(TRIPPING)
    assert [url for url in tab.requests if "preview" in url or "cards" in url] == []
    link(page, "Prone").hover()
    link(page.get_by_role("dialog"), "Slowed").hover()
    expect(titles(page)).to_have_text(["Prone", "Slowed"])
    assert tab.violations() == []
    page.keyboard.press("Escape")
    expect(titles(page)).to_have_text(["Prone"])
    page.mouse.move(5, 700)
    expect(titles(page)).to_have_count(0)


def test_passing_over_a_link_opens_nothing(armoury, reader):
    page = reader(armoury).open(TRIPPING)
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    link(page, "Prone").hover()
    page.mouse.move(5, 700)
    page.evaluate("Promise.all([rulebinder.need('preview'), rulebinder.need('cards')])")
    page.clock.run_for(1000)
    page.clock.resume()
    link(page, "Blades").hover()
    expect(titles(page)).to_have_text(["Blades"])
    assert page.locator("script[src*='cards/game/conditions']").count() == 0


def test_keyboard_enters_a_preview_and_returns(armoury, reader):
    page = reader(armoury).open(TRIPPING)
    link(page, "Prone").focus()
    expect(titles(page)).to_have_text(["Prone"])
    page.keyboard.press("Space")
    page.keyboard.press("Tab")
    expect(titles(page)).to_have_text(["Prone", "Slowed"])
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    expect(titles(page)).to_have_count(0)
    expect(link(page, "Prone")).to_be_focused()
    page.keyboard.press("Tab")
    expect(titles(page)).to_have_text(["Fighter"])


@pytest.mark.parametrize("size", [(1280, 720), (340, 330)])
def test_preview_stays_on_screen_and_scrolls_to_the_fragment(armoury, reader, size):
    page = reader(armoury, viewport={"width": size[0], "height": size[1]}).open(TRIPPING)
    link(page, "the fighter").hover()
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("dialog").get_by_role("row", name="25 25")).to_be_in_viewport()
    link(page, "Open").click()
    page.wait_for_url("**/fighter.html#level-25")


def test_table_sorts_within_a_preview(armoury, reader):
    page = reader(armoury).open(TRIPPING)
    link(page, "Blades").hover()
    page.get_by_role("button", name="Name").click()
    expect(page.locator(".rb-preview td:first-child")).to_have_text(["Axe", "Dagger", "Glaive"])


def test_preview_is_usable_above_a_dialog(armoury, reader):
    page = reader(armoury).open(TRIPPING)
    page.evaluate(
        "document.body.appendChild(rulebinder.el('dialog', {}, document.querySelector('article'))).showModal()"
    )
    link(page, "Prone").hover()
    link(page.locator(".rb-preview"), "Slowed").hover()
    expect(titles(page)).to_have_count(2)
    page.keyboard.press("Escape")
    expect(titles(page)).to_have_count(1)
    expect(page.locator("dialog")).to_be_visible()


def test_tap_previews_and_any_preview_closes_by_touch(armoury, reader):
    tab = reader(armoury, color_scheme="dark", **PHONE)
    page = tab.open(TRIPPING)
    link(page, "Prone").tap()
    link(page.get_by_role("dialog"), "Slowed").tap()
    expect(titles(page)).to_have_text(["Prone", "Slowed"])
    assert tab.violations() == []
    page.get_by_role("button", name="Close preview").last.tap()
    expect(titles(page)).to_have_text(["Prone"])
    page.locator("h1").tap()
    expect(titles(page)).to_have_count(0)
    assert page.url.endswith(TRIPPING)


def test_no_preview_remains_after_back(armoury, reader, over):
    tab = reader(armoury, over, **TABLET)
    # Headless Chromium downloads a PDF, where a tablet shows it as a page.
    tab.context.route("**/map.pdf", lambda route: route.fulfill(body="<h1>Map</h1>", content_type="text/html"))
    page = tab.open(TRIPPING)
    for leave, title in (("the map", "Map"), ("Open", "Prone")):
        link(page, "Prone").tap()
        expect(titles(page)).to_have_count(1)
        link(page, leave).tap()
        expect(page.locator("h1")).to_have_text(title)
        page.go_back()
        expect(page.locator("h1")).to_have_text("Tripping")
        expect(titles(page)).to_have_count(0)
    # A page that comes back from the browser's cache is not loaded again.
    link(page, "Prone").tap()
    expect(titles(page)).to_have_count(1)
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(titles(page)).to_have_count(0)


def test_tap_on_a_listed_name_opens_its_page(armoury, reader):
    page = reader(armoury, **PHONE).open("game/weapons/index.html")
    link(page, "Maul").tap()
    expect(page.locator("h1")).to_have_text("Maul")
