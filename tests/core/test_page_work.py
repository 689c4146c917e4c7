"""Work that a page does not do, as a slow phone would wait for it."""

import re
import string
from pathlib import Path
from random import Random

import material
import pytest
from browsing import PHONE
from playwright.sync_api import expect
from support import REPOSITORY, Binder

FILES = {
    "game/kinds.yml": "conditions: {tracker: true}",
    "game/conditions.yml": "- {name: Prone, text: You lie flat.}",
    "game/feats.yml": """
        - {name: Dodge, cost: 1, text: You step aside.}
        - {name: Whirl, cost: 2, requires: [Dodge], text: You spin.}
        """,
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return Binder(tmp_path_factory.mktemp("work"), FILES).build()


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("game/feats/index.html", "th button"),
        ("game/tracker.html", "#active"),
        ("game/planner.html", "#now"),
        ("game/my-character.html", ".rb-builder"),
        ("compare.html?ids=game/feats/dodge,game/feats/whirl", ".rb-compare table"),
    ],
)
def test_a_page_names_the_files_that_it_opens_with_and_asks_for_each_once(site, reader, url, shown):
    tab = reader(site, "http")
    page = tab.open(url)
    expect(page.locator(shown).first).to_be_visible()
    tags = site.page(url.partition("?")[0]).select("script[src], link[href]")
    paths = [it.get("src") or it["href"] for it in tags]
    assert _own_files(tab.requests) == _own_files(paths)


@pytest.mark.parametrize(
    ("url", "shown", "files"),
    [
        ("game/feats/whirl.html", ".rb-graph", []),
        ("game/feats/index.html", "th button", ["listing.js"]),
        ("game/tracker.html", "#active", ["play.css", "tracker.js"]),
    ],
)
def test_a_page_opens_with_one_stylesheet_and_one_script_beside_those_of_its_feature(site, reader, url, shown, files):
    tab = reader(site, "http")
    expect(tab.open(url).locator(shown).first).to_be_visible()
    asked = [it.rpartition("/")[2] for it in tab.requests if it.endswith((".css", ".js")) and "/data/" not in it]
    assert sorted(asked) == sorted(["core.js", "theme.css", *files])


def test_every_script_and_style_that_a_feature_asks_for_is_published_or_part_of_one(site):
    scripts = {it: (site.folder / it).read_text("utf-8") for it in site.files() if re.search(r"binder/.*\.js$", it)}
    # The search engine is joined from parts too, and its box comes with it.
    del scripts["assets/rulebinder/search/engine.js"]

    def defined(script):
        return set(re.findall(r'define\(\s*"([\w-]+)"', script))

    at_hand = defined(scripts["assets/rulebinder/core/core.js"]) | {"search-rank", "search-box", "search-rows"}
    for script in scripts.values():
        for call, name in re.findall(r'\b(need|use|style)\("([\w-]+)"', script):
            folder, _, rest = name.partition("-")
            path = f"assets/rulebinder/{folder}/{rest or folder}.{'css' if call == 'style' else 'js'}"
            assert path in site.files() or (call != "style" and name in at_hand | defined(script)), name


def test_the_joined_styles_make_a_page_look_as_materials_own_would(binder, reader):
    text = """
        # Notes
        !!! note
            Words.

        === "One"
            First.
        === "Two"
            Second.

        <table><tr><td><p>A</p><ul><li>B</li></ul></td></tr></table>
        """
    built = binder({**FILES, "notes.md": text}).build()
    page = reader(built).open("notes.html")
    page.get_by_text("Two", exact=True).click()
    looks = """() => [...document.querySelectorAll("body *")].map((element) => {
      for (const animation of element.getAnimations()) animation.finish();
      const style = getComputedStyle(element);
      return [...style].filter((name) => !name.startsWith("--")).map((name) => style.getPropertyValue(name)).join();
    })"""
    before = page.evaluate(looks)
    (original,) = Path(material.__file__).parent.glob("templates/assets/stylesheets/main.*.css")
    page.evaluate(
        "text => document.head.prepend(Object.assign(document.createElement('style'), {textContent: text}))",
        original.read_text(encoding="utf-8"),
    )
    assert page.evaluate(looks) == before
    expect(page.get_by_text("Second.")).to_be_visible()


def test_a_binder_adds_to_the_styles_after_ours(binder, reader):
    main = """
        {% extends "base.html" %}
        {% block styles %}{{ super() }}<style>.md-typeset h1 { color: rgb(1, 2, 3) }</style>{% endblock %}
        """
    config = "site_name: A\ndocs_dir: content\ntheme: {name: material, custom_dir: theme}\nplugins: [rulebinder]"
    built = binder({**FILES, "../theme/main.html": main, "../mkdocs.yml": config}).build()
    page = reader(built).open("game/feats/dodge.html")
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    expect(page.locator("link[rel=stylesheet]")).to_have_count(1)


def test_a_binders_own_sheet_works_as_it_would_unjoined(binder, reader):
    config = "site_name: A\ndocs_dir: content\ntheme: {name: material, custom_dir: theme}\nplugins: [rulebinder]"
    own = {
        "../theme/assets/rulebinder/theme/site.css": '/* @import "old.css"; */\n@import url("fonts.css?a;b");',
        "../theme/assets/rulebinder/theme/fonts.css": "h1 { word-spacing: 3px }",
        "../theme/assets/rulebinder/theme/print.css": "h1 { display: none }",
    }
    tab = reader(binder({**FILES, **own, "../mkdocs.yml": config}).build(), "http")
    page = tab.open("game/feats/dodge.html")
    expect(page.locator("h1")).to_have_css("word-spacing", "3px")
    expect(page.locator("h1")).to_be_visible()
    assert not [url for url in tab.requests if "old.css" in url]
    page.emulate_media(media="print")
    expect(page.locator("h1")).to_be_hidden()


def test_plain_words_sort_as_the_browser_would_sort_them(site, reader):
    random, letters = Random(1), string.printable[:95] + "aAbB0012 " * 8
    words = ["".join(random.choices(letters, k=random.randrange(5))) for _ in range(400)] + ["é", "Zoë 10", "Zoe 9"]
    differing = (
        reader(site)
        .open("index.html")
        .evaluate(
            """(words) => {
          const { compare } = new Intl.Collator("en", { numeric: true });
          const pairs = words.flatMap((one) => words.map((other) => [one, other]));
          return pairs.filter((pair) => rulebinder.alphabetically(...pair) !== compare(...pair)).slice(0, 5);
        }""",
            words,
        )
    )
    assert differing == []


def _own_files(urls):
    return sorted(url.partition("assets/rulebinder/")[2] for url in urls if "assets/rulebinder/" in url)


def test_a_change_to_a_character_leaves_the_other_rules_in_place(site, reader):
    page = reader(site, **PHONE).open("game/my-character.html?have=feats/dodge,feats/whirl")
    expect(page.locator(".rb-card-body")).to_have_count(2)
    page.evaluate("""() => {
      window.taken = [];
      const note = (changes) => taken.push(...changes.flatMap((it) => [...it.removedNodes]).map((it) => it.dataset.id));
      new MutationObserver(note).observe(document.getElementById("rules"), {childList: true});
    }""")
    page.get_by_label("Character’s name").fill("Mira")
    page.get_by_role("button", name="Remove Dodge").click()
    assert page.evaluate("taken") == ["game/feats/dodge"]


def test_english_numbers_read_as_the_browser_would_write_them(site, reader):
    page = reader(site).open("index.html")
    written = page.evaluate("[0, 999, 1000, -123456, 1234567, 1234.5678].map((it) => rulebinder.number(it))")
    assert written == ["0", "999", "1,000", "-123,456", "1,234,567", "1,234.568"]


def test_no_style_makes_chromium_restyle_the_whole_page_at_each_change():
    """One selector is enough, on any page that loads it: `:has()`, and then an element with no name or class."""
    sheets = (REPOSITORY / "overrides").rglob("*.css")
    selectors = [line for sheet in sheets for line in sheet.read_text(encoding="utf-8").splitlines()]
    assert [it for it in selectors if re.search(r":has\(.*\)\S* (?:[>+~] )?(?:\*|:(?!is\())[^ ]*(?: \{|,)$", it)] == []


# The reader's next action, or printing, comes before the browser has had any time to spare.
NEVER_IDLE = "window.spare = []; window.requestIdleCallback = (run) => spare.push(run)"
BECOME_IDLE = "() => { window.requestIdleCallback = (run) => setTimeout(run); spare.forEach((run) => run()); }"
NAMES = "tbody:not([hidden]) td:first-child > a"


@pytest.mark.parametrize("count", [90, 400])
def test_a_table_sorts_and_filters_its_top_at_once_and_the_rest_later_or_for_printing(binder, reader, count):
    names = [f"Cart {number:03}" for number in range(count)]
    rows = "".join(f"{name},{count - number}\n" for number, name in enumerate(names))
    tab = reader(binder({"game/gear.csv": f"name,cost\n{rows}"}).build(), **PHONE)
    tab.context.add_init_script(NEVER_IDLE)
    page = tab.open("game/gear/index.html")
    shown = page.locator(NAMES)
    page.get_by_role("button", name="Cost").click()
    assert shown.all_text_contents()[:20] == names[::-1][:20]
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert shown.all_text_contents() == names[::-1]

    page.get_by_role("button", name="Cost").click()
    page.get_by_role("searchbox").fill("cart 1")
    wanted = [name for number, name in enumerate(names) if "1" in f"{name} {count - number}"]
    assert shown.all_text_contents()[:20] == wanted[:20]
    page.get_by_role("searchbox").fill("cart 007")
    assert shown.all_text_contents() == ["Cart 007"]
    page.get_by_role("searchbox").fill("")
    page.evaluate(BECOME_IDLE)
    expect(shown).to_have_text(names)
    expect(page.locator("tbody[hidden]")).to_have_count(0)
    shown.last.scroll_into_view_if_needed()
    page.get_by_label(f"Compare {names[-1]}").check()
    assert f"ticked=cart-{count - 1:03}" in page.url


def test_a_long_chapter_lays_out_its_end_later_unless_a_link_leads_there(binder, reader):
    text = "".join(f"## Part {number}\n\n{'Some words. ' * 60}\n\n" for number in range(60))
    tab = reader(binder({"game/chapters/long.md": text}).build(), **PHONE)
    tab.context.add_init_script(NEVER_IDLE)
    page = tab.open("game/chapters/long.html#part-50")
    expect(page.locator("#part-50")).to_be_in_viewport()
    height = "document.documentElement.scrollHeight"
    whole = page.evaluate(height)
    tab.open("index.html")
    page = tab.open("game/chapters/long.html")
    expect(page.locator("article > p").last).to_have_css("content-visibility", "auto")
    page.evaluate(BECOME_IDLE)
    page.wait_for_function(f"{height} === {whole}")


@pytest.fixture(scope="module")
def long_read(tmp_path_factory):
    parts = (f"## Part {it}\n\n{'Some words. ' * (20 + it * 7 % 90)}Mark{it}.\n\n" for it in range(60))
    feats = "".join(f"- {{name: Feat {it}, text: {'Some words. ' * 60}}}\n" for it in range(30))
    files = {"game/chapters/long.md": "".join(parts), "game/feats.yml": feats}
    return Binder(tmp_path_factory.mktemp("long"), files).build()


def _settled(page):
    page.evaluate(BECOME_IDLE)
    page.wait_for_selector("html:not([data-opening])")
    page.wait_for_timeout(200)


# Safari does not keep the reader's place when what is above it grows.
@pytest.mark.parametrize("anchoring", ["auto", "none"])
@pytest.mark.parametrize("way", ["contents", "scrolling", "End"])
def test_a_jump_in_a_chapter_that_is_still_opening_holds_its_place(long_read, reader, way, anchoring):
    tab = reader(long_read, viewport=PHONE["viewport"])
    tab.context.add_init_script(NEVER_IDLE)
    page = tab.open("game/chapters/long.html")
    page.add_style_tag(content=f"* {{ overflow-anchor: {anchoring} }}")
    place = page.get_by_text("Mark59") if way == "End" else page.locator("#part-50")
    if way == "contents":
        page.get_by_text("On this page").click()
        page.get_by_role("link", name="Part 50").click()
    elif way == "scrolling":
        place.evaluate("it => it.scrollIntoView({block: 'center'})")
    else:
        page.keyboard.press("End")
    page.wait_for_timeout(400)
    _settled(page)
    expect(place).to_be_in_viewport()
    assert way != "contents" or place.bounding_box()["y"] < 150
    tab.open("index.html").go_back()
    expect(place).to_be_in_viewport()


def test_a_characters_later_rules_are_reached_and_printed_before_their_turn(long_read, reader):
    tab = reader(long_read, **PHONE)
    tab.context.add_init_script(NEVER_IDLE)
    tab.context.add_init_script("print = () => (window.printed = document.querySelectorAll('.rb-card-body').length)")
    url = "game/my-character.html?have=" + ",".join(f"feats/feat-{it}" for it in range(30))
    page = tab.open(url)
    page.get_by_role("button", name="Print sheet").click()
    assert page.wait_for_function("window.printed").json_value() == 30

    tab.open("index.html")
    page = tab.open(url)
    page.get_by_role("button", name="Feat 27", exact=True).click()
    _settled(page)
    expect(page.locator(".rb-card-body")).to_have_count(30)
    assert 0 < page.get_by_role("heading", name="Feat 27").bounding_box()["y"] < 150


def test_a_long_chapter_that_reloads_just_after_a_scroll_keeps_its_place(long_read, reader):
    tab = reader(long_read, **PHONE)
    page = tab.open("game/chapters/long.html")
    page.wait_for_selector("html:not([data-opening])")
    tab.context.add_init_script(NEVER_IDLE)
    # The browser then remembers only an offset, as Safari does.
    page.add_style_tag(content="* { overflow-anchor: none }")
    with page.expect_navigation():
        page.locator("#part-40").evaluate(
            "it => { it.scrollIntoView(); requestAnimationFrame(() => location.reload()) }"
        )
    _settled(page)
    assert 0 < page.locator("#part-40").bounding_box()["y"] < 150
