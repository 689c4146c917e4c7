"""Pages on paper."""

import pytest
from playwright.sync_api import expect

# The printable width of A4, in CSS pixels.
PAPER = {"viewport": {"width": 688, "height": 1000}, "color_scheme": "dark"}
RIGHT_EDGE = "Math.max(...[...document.querySelectorAll('article *')].map((it) => it.getBoundingClientRect().right))"


@pytest.mark.parametrize("url", ["saga/classes/jedi.html", "saga/weapons/index.html"])
def test_a_page_prints_in_black_without_navigation(bundled, reader, url):
    page = reader(bundled, **PAPER).open(url)
    page.emulate_media(media="print")
    expect(page.locator("article table").first).to_be_visible()
    expect(page.locator("h1")).to_have_css("color", "rgb(0, 0, 0)")
    assert page.locator("nav:visible, .rb-tools:visible, .rb-search-box:visible").count() == 0
    assert page.evaluate(RIGHT_EDGE) <= 688


def test_a_very_wide_table_fits_the_paper(binder, reader):
    row = "|" + "Extraordinarily long|" * 16
    built = binder({"game/rules/wide.md": f"{row}\n|{'---|' * 16}\n{row}\n"}).build()
    page = reader(built, **PAPER).open("game/rules/wide.html")
    assert page.evaluate(RIGHT_EDGE) > 688
    page.emulate_media(media="print")
    assert page.evaluate(RIGHT_EDGE) <= 688
