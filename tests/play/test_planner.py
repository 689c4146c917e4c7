"""The planner, in a browser."""

import pytest
from browsing import NO_STORAGE, PHONE
from playwright.sync_api import expect


def group_of(page, name):
    """The ID of the list that holds the entry."""
    expect(page.locator("#now")).to_be_attached()
    link = page.locator("#now, #unconfirmed, #near, #far").get_by_role("link", name=name, exact=True)
    return link.evaluate("(link) => link.closest('div[id]').id") if link.count() else None


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_character_levels_up_on_a_phone_without_storage(game, reader, over):
    tab = reader(game, over, **PHONE)
    tab.context.add_init_script(NO_STORAGE)
    page = tab.open("game/planner.html")
    assert group_of(page, "Dodge") == "unconfirmed"
    page.get_by_label("Dex", exact=True).press_sequentially("12")
    expect(page.locator("#near")).to_contain_text("Dex 13 (you have 12)")
    assert [group_of(page, name) for name in ("Dodge", "Mobility")] == ["near", "far"]
    page.get_by_label("Dex", exact=True).fill("13")
    assert [group_of(page, name) for name in ("Dodge", "Mobility", "Spring Attack")] == ["now", "near", "far"]
    press(page, "Take Dodge")

    assert page.url.endswith("?score.dex=13&have=feats/dodge")
    page.reload()
    assert [group_of(page, name) for name in ("Dodge", "Mobility", "Spring Attack")] == [None, "now", "near"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_free_text_is_asked_about_and_the_answer_can_be_changed(game, reader):
    page = reader(game).open("game/planner.html")
    assert group_of(page, "Overclock") == "unconfirmed"
    press(page, "Yes: Must be a droid")
    press(page, "Yes: Size < 3")
    page.reload()
    assert [group_of(page, name) for name in ("Overclock", "Tiny", "Huge")] == ["now", "now", "unconfirmed"]
    page.get_by_text("Your answers", exact=True).click()
    page.locator("#answers").get_by_role("button", name="No: Must be a droid").click()
    assert group_of(page, "Overclock") == "near"


def test_having_an_entry_does_not_answer_for_its_qualifier(game, reader):
    page = reader(game).open("game/planner.html")
    assert group_of(page, "Ace") == "near"
    page.get_by_label("Add what you have").fill("focus")
    page.keyboard.press("Enter")
    assert group_of(page, "Ace") == "unconfirmed"
    press(page, "Yes: Focus (Pilot)")
    assert group_of(page, "Ace") == "now"


def test_any_one_option_meets_a_choice(game, reader):
    tab = reader(game)
    queries = ("have=feats/trip", "score.Str=15", "score.str=9", "score.str=lots")
    groups = [group_of(tab.open(f"game/planner.html?{query}"), "Brawler") for query in queries]
    assert groups == ["now", "now", "near", "unconfirmed"]


def test_house_rules_decide_what_can_be_taken(game, reader):
    page = reader(game).open("house/planner.html?score.dex=11&have=feats/toughness")
    assert [group_of(page, name) for name in ("Dodge", "Toughness", "Die Hard")] == ["now", None, "far"]
    expect(page.locator("#far")).to_contain_text("Toughness (not in play)")


def test_plan_on_a_rule_page_lays_out_the_way_for_the_last_character(game, reader):
    tab = reader(game, "http")
    page = tab.open("game/feats/spring-attack.html")
    page.get_by_role("link", name="Plan", exact=True).click()
    expect(page.locator("#route a")).to_have_text(["Dodge", "Mobility", "Spring Attack"])
    page.get_by_label("Dex", exact=True).fill("14")
    page.locator("#route").get_by_role("button", name="Take Dodge").click()

    tab.open("game/planner.html?goal=feats/mobility")
    press(page, "Use last character")
    expect(page.locator("#route a")).to_have_text(["Mobility"])


def test_a_vanished_entry_is_named_and_a_renamed_one_followed(game, reader):
    page = reader(game).open("game/planner.html?have=feats/gone,feats/sidestep&score.dex=13&goal=feats/lost&yes=old")
    assert group_of(page, "Mobility") == "now"
    for key in ("feats/gone", "feats/lost"):
        expect(page.locator("article")).to_contain_text(f"“{key}” was not found")
    press(page, "Take Trip")
    assert "have=feats/gone,feats/dodge,feats/trip" in page.url


def test_a_long_list_is_shown_a_part_at_a_time(bundled, reader):
    page = reader(bundled).open("saga/planner.html?kind=feats")
    expect(page.locator("#now li")).to_have_count(8)
    page.locator("#now").get_by_role("button", name="Show more").click()
    assert page.locator("#now li").count() > 8
    page.get_by_label("Filter by name").fill("whirlwind")
    expect(page.locator("article .rb-list a")).to_have_text(["Whirlwind Attack"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_planner_is_accessible(game, reader, scheme):
    tab = reader(game, color_scheme=scheme)
    page = tab.open("house/planner.html?have=feats/focus,feats/gone&score.dex=11&goal=feats/spring-attack")
    press(page, "No: Must be a droid")
    assert tab.violations() == []
