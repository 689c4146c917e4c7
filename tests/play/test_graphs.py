"""The graphs on a rule's page."""

from browsing import PHONE
from playwright.sync_api import expect


def drawn(built, id):
    """Each graph's rows of boxes, by its title."""
    return {
        graph.find_previous("h2").get_text(): [
            [box.get_text() for box in row.select("li")] for row in graph.select("ul")
        ]
        for graph in built.page(id).select(".rb-graph")
    }


def test_a_condition_draws_its_causes_effects_and_ladder(game):
    assert drawn(game, "game/conditions/panicked") == {
        "Causes and effects": [["Burning"], ["Panicked"], ["Off Guard"]],
        "Weaker to stronger": [["Shaken"], ["Panicked"]],
    }
    assert drawn(game, "game/conditions/off-guard")["Causes and effects"] == [
        ["Burning through Panicked", "Chilled through Frozen"],
        ["Drunk at stage 2", "Frozen", "Panicked"],
        ["Off Guard"],
    ]
    assert drawn(game, "game/conditions/tired")["Causes and effects"] == [["Tired"], ["Spent if you march on"]]


def test_secrets_and_rules_out_of_play_are_not_drawn_as_causes_or_effects(game):
    assert "Causes and effects" not in drawn(game, "game/conditions/shaken")
    assert "Causes and effects" not in drawn(game, "house/conditions/burning")


def test_an_entry_draws_its_whole_chain_under_the_house_rules(game):
    assert drawn(game, "house/feats/spring-attack") == {
        "Prerequisite chain": [["Dodge needs Dex 11"], ["Mobility needs dex 13, Dodge"], ["Spring Attack"]]
    }
    assert drawn(game, "game/feats/brawler") == {"Prerequisite chain": [["Trip"], ["Brawler needs Trip or Str 15"]]}
    assert drawn(game, "game/feats/trip") == {}


def test_a_graph_does_not_grow_with_the_binder(binder):
    feats = "".join(f"- {{name: Step {n}, requires: [Step {(n + 1) % 60}]}}\n" for n in range(60))
    conditions = "- {name: Hub}\n" + "".join(f"- {{name: Cause {n}, implies: [Hub]}}\n" for n in range(40))
    files = {
        "game/feats.yml": feats,
        "game/conditions.yml": conditions,
        "game/kinds.yml": "conditions: {tracker: true}",
    }
    built = binder(files).build()
    assert len(drawn(built, "game/feats/step-0")["Prerequisite chain"]) == 33
    assert "The chain goes on" in built.text("game/feats/step-0", ".rb-after")
    assert len(drawn(built, "game/conditions/hub")["Causes and effects"][0]) == 12


def test_a_graph_fits_a_phone_without_javascript(bundled, reader):
    page = reader(bundled, java_script_enabled=False, **PHONE).open("states/conditions/flat-footed.html")
    expect(page.locator(".rb-graph")).to_have_css("display", "grid")
    boxes = [box.bounding_box() for box in page.locator(".rb-graph ul > li").all()]
    assert len(boxes) > 5
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 360 for box in boxes)


def test_a_page_with_graphs_is_accessible_and_leads_to_the_tracker(game, reader):
    tab = reader(game)
    page = tab.open("game/conditions/panicked.html")
    assert tab.violations() == []
    page.get_by_role("link", name="Track", exact=True).click()
    expect(page.locator("#active a")).to_have_text(["Panicked", "Off Guard"])
