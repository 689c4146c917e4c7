"""Using search: the dialog, the page, scopes and the page for a missing address."""

import pytest
from browsing import PHONE
from playwright.sync_api import expect


def test_search_opens_a_rule_with_no_network(searcher, over):
    search = searcher(over=over, offline=over == "file", **PHONE)
    page = search.reader.open("game/spells/shield.html")
    page.tap(".rb-search-box")
    assert search.ask("prone")[0] == "Prone"
    assert page.locator("dialog").bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}
    page.get_by_role("option").first.tap()
    expect(page.locator("h1")).to_contain_text("Prone")


def test_the_keyboard_opens_moves_chooses_and_closes(searcher):
    search = searcher()
    page = search.reader.open("game/feats/dodge.html")
    page.keyboard.press("Control+k")
    assert search.ask("shield")[0] == "Shield"
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("/")
    expect(page.get_by_role("combobox")).to_be_focused()
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    chosen = page.get_by_role("option", selected=True)
    expect(page.get_by_role("combobox")).to_have_attribute("aria-activedescendant", chosen.get_attribute("id"))
    second = search.ids()[1]
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/{second}.html")


@pytest.mark.parametrize("late", ["rulebinder/search/engine.js", "data/search/index.js", "data/search/records"])
def test_keys_typed_while_search_loads_are_kept(searcher, late):
    page = searcher(over="http", service_workers="block").reader.open("game/feats/dodge.html")
    held = []
    page.route(lambda url: late in url, lambda route: route.continue_() if held == ["free"] else held.append(route))
    with page.expect_request(lambda request: late in request.url):
        page.keyboard.type("/shakx")
    for key in ("Backspace", "e", "n", "Enter"):
        page.keyboard.press(key)
    page.wait_for_timeout(50)
    waiting, held[:] = list(held), ["free"]
    for route in waiting:
        route.continue_()
    page.wait_for_url("**/game/conditions/shaken.html")


def test_an_exact_name_shows_and_opens_before_the_text_index_arrives(searcher):
    page = searcher(over="http", service_workers="block").reader.open("game/feats/dodge.html")
    held = []
    page.route("**/data/search/text.*", lambda route: held.append(route))
    page.keyboard.press("/")
    page.get_by_role("combobox").fill("shaken")
    expect(page.get_by_role("option").first).to_contain_text("Shaken")
    expect(page.get_by_role("listbox")).to_have_attribute("aria-busy", "true")
    page.keyboard.press("Enter")
    page.wait_for_url("**/game/conditions/shaken.html")


@pytest.mark.parametrize("query", ["shaken", "prone"])
def test_a_press_opens_its_row_though_results_arrive_before_it_ends(searcher, query):
    """The row is the early one of an exact name, or one of the last answer."""
    search = searcher(over="http", service_workers="block")
    page = search.reader.open("game/feats/dodge.html")
    held = []
    page.route("**/data/search/text.*", lambda route: route.continue_() if held == ["free"] else held.append(route))
    page.keyboard.press("/")
    page.get_by_role("combobox").fill("shaken")
    page.get_by_role("option").filter(has_text="Shaken").hover()
    page.mouse.down()
    if query != "shaken":
        page.get_by_role("combobox").fill(query)
    waiting, held[:] = list(held), ["free"]
    for route in waiting:
        route.continue_()
    page.wait_for_timeout(400)
    page.mouse.up()
    page.wait_for_url("**/game/conditions/shaken.html")


def test_results_go_on_arriving_after_a_press_that_opens_nothing(search):
    search.ask("shield")
    search.page.get_by_role("option").first.hover()
    search.page.mouse.down()
    search.page.get_by_role("combobox").fill("prone")
    search.page.mouse.move(1, 1)
    search.page.mouse.up()
    assert search.names()[0] == "Prone"


def test_search_says_when_it_cannot_load_and_recovers(searcher):
    search = searcher(over="http", service_workers="block")
    page = search.reader.open("game/feats/dodge.html")
    page.route("**/data/search/**", lambda route: route.abort())
    page.keyboard.press("/")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.unroute("**/data/search/**")
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    assert search.ask("prone")[0] == "Prone"


def test_a_result_shows_its_kind_ruleset_and_marked_summary(search):
    search.ask("ground lying")
    assert search.page.text_content("#results a").split() == "Prone Condition · Game Lying on the ground.".split()
    assert search.page.locator("#results mark").all_text_contents() == ["Lying", "ground"]
    search.ask("flame orb")
    assert "also Flame Orb" in search.page.text_content("#results a")


def test_hostile_names_and_queries_stay_text(searcher):
    search = searcher()
    assert search.open("<img src=x onerror=alert(1)>", '"><b>') == ["<img src=x onerror=alert(1)>"]
    assert "</script><b>hostile</b> & more" in search.page.text_content("#results")
    assert search.page.locator("article :is(img, b)").count() == 0


def test_search_keeps_to_the_ruleset_being_read_until_widened(searcher):
    search = searcher()
    page = search.reader.open("house/feats/panache.html")
    page.keyboard.press("/")
    for query, ids in {"dodge": ["house/feats/dodge"], "climb": ["house/feats/athletics"], "toughness": []}.items():
        search.ask(query)
        assert search.ids() == ids
    page.get_by_role("button", name="search all").click()
    assert search.ids() == ["game/feats/toughness"]
    search.ask("dodge")
    assert search.ids() == ["house/feats/dodge", "game/feats/dodge"]
    search.ask("nauseated")
    assert search.ids() == ["house/conditions/nauseated"]


def test_an_inherited_rule_appears_once_under_its_own_ruleset(searcher):
    search = searcher()
    search.open("nauseated")
    assert search.ids() == ["game/conditions/nauseated"]


def test_house_rules_are_marked_and_can_be_shown_alone(searcher):
    search = searcher()
    search.open("evade", "house")
    badges = {
        row.locator("strong").text_content(): row.locator(".rb-badge").text_content()
        for row in search.page.get_by_role("option").all()
    }
    assert badges == {"Dodge": "Changed", "Panache": "New"}
    assert search.ask("is:new") == ["Panache"]
    search.ask("")
    search.page.get_by_role("button", name="House rules only").click()
    assert sorted(search.names()) == ["Athletics", "Dodge", "Panache"]


def test_the_address_follows_the_search_and_back_returns_to_it(searcher, over):
    search = searcher(over=over)
    page = search.page
    search.open(scope="house")
    search.ask("dodge")
    assert page.url.endswith("search.html?in=house&q=dodge")
    page.get_by_role("button", name="All rulesets").click()
    expect(page.get_by_role("option")).to_have_count(2)
    page.get_by_role("option").last.click()
    page.wait_for_url("**/game/feats/dodge.html")
    page.go_back()
    expect(page.get_by_role("option")).to_have_count(2)
    page.go_back()
    expect(page.get_by_role("option")).to_have_count(1)
    expect(page.get_by_role("combobox")).to_have_value("dodge")


def test_a_missing_page_searches_for_the_words_of_its_address(searcher):
    search = searcher(over="http")
    wanted = {
        "house/old/deep/shield-of-fath.html": "house/spells/shield-of-faith",
        "game/items/sword-minus-1/index.html": "game/weapons/sword-minus-1",
        "%C3%89p%C3%A9e%": "game/weapons/epee",
    }
    for address, found in wanted.items():
        search.reader.open(address)
        assert (search.ids()[0], search.page.url) == (found, search.reader.root + address)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_search_is_accessible(searcher, scheme):
    search = searcher(color_scheme=scheme)
    search.open("evade", "house")
    assert search.reader.violations() == []
    search.reader.open("house/feats/dodge.html").keyboard.press("/")
    for query in ("", "s"):
        search.ask(query)
        assert search.reader.violations() == []


def test_keys_keep_working_after_a_button_and_on_a_tick_box(searcher):
    search = searcher()
    page = search.reader.open("house/feats/panache.html")
    page.evaluate("document.querySelector('article').append(rulebinder.el('input', {type: 'checkbox', id: 'tick'}))")
    page.focus("#tick")
    page.keyboard.press("/")
    search.ask("dodge")
    page.get_by_role("button", name="All rulesets").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("option")).to_have_count(2)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url("**/game/feats/dodge.html")


@pytest.mark.parametrize("start", ["game/spells/bless.html", "game/rules/traps.html", "search.html"])
def test_back_keeps_the_query_and_the_place(searcher, rulebook_site, over, start):
    search = searcher(rulebook_site, over=over, viewport={"width": 360, "height": 500})
    page = search.reader.open(start)
    page.keyboard.press("/")
    search.ask("venom")
    page.get_by_role("button", name="Show more").click()
    count, last = len(search.names()), page.get_by_role("option").last
    last.click()
    page.wait_for_url("**/traps.html#venom-*")
    page.go_back()
    expect(page.get_by_role("combobox")).to_have_value("venom")
    expect(page.get_by_role("option")).to_have_count(count)
    expect(last).to_have_attribute("aria-selected", "true")
    expect(last).to_be_in_viewport()


def test_a_first_letter_shows_its_best_rule_at_once_and_the_rest_when_the_typing_pauses(searcher):
    page = searcher().reader.open("game/feats/dodge.html")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.keyboard.press("/")
    page.get_by_role("combobox").fill("s")
    expect(page.get_by_role("option")).to_have_count(1)
    best = page.get_by_role("option").inner_text()
    page.clock.run_for(300)
    expect(page.get_by_role("option")).to_have_count(8)
    assert page.get_by_role("option", selected=True).inner_text() == best
