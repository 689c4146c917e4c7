"""What each sort of change makes of its base."""

import pytest
from support import Binder

HOUSE = {"house/ruleset.yml": "title: House\nextends: game\nauthor: The GM"}
BASE = {
    "game/kinds.yml": """
        classes:
          fields:
            skills: {type: link, to: skills, many: true}
        """,
    "game/classes.yml": "- {name: Scout, skills: [Climb, Hide, Swim], text: 'Good at [[Swim]].'}",
    "game/skills.yml": """
        - {name: Climb, ability: Str, text: Go up.}
        - {name: Swim, ability: Con, summary: Stay afloat.}
        - {name: Hide, text: Stay unseen.}
        """,
    "game/feats.yml": """
        - {name: Dodge, summary: Avoid one foe., cost: 1, text: Gain +1 against one opponent.}
        - {name: Cleave, summary: Strike again., cost: 2, uses: 1, text: Attack a second foe.}
        - {name: Quick Draw, tags: [fast], requires: [Dex 13], text: Draw at once.}
        - {name: Brace, summary: Halve the recoil.}
        - {name: Toughness, cost: 1, text: Gain 3 hit points.}
        - {name: Diver, requires: [Climb, Swim], text: Dive deep.}
        - {name: Trip, text: Knock a foe down.}
        """,
}
CHANGES = {
    "house/skills.yml": "- {name: Athletics, change: revision, amends: [Climb, Swim]}",
    "house/feats.yml": """
        - {name: Dodge, change: revision, replace: {one opponent: two opponents}}
        - {name: Cleave, change: revision, cost: 3, text: Attack every foe.}
        - {name: Quick Draw, change: addition, tags: [fast, guns], requires: [Dodge], text: Reload too.}
        - {name: Brace, change: clarification, text: Not while prone.}
        - {name: Toughness, change: removal}
        - {name: Topple, change: variant, amends: Trip, text: Or push it.}
        - {name: Panache, text: Show off.}
        """,
    "night/ruleset.yml": "title: Night\nextends: house",
    "night/feats.yml": "- {name: Dodge, change: revision, replace: {'+1': '+2'}}",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return Binder(tmp_path_factory.mktemp("layers"), BASE | HOUSE | CHANGES).build("--strict")


def test_a_revision_replaces_what_it_gives_and_keeps_the_rest(site):
    cleave = site.api("house/feats")["Cleave"]
    assert (cleave["text"], cleave["fields"]) == ("Attack every foe.", {"cost": "3", "uses": "1"})


def test_a_changed_rule_never_shows_the_outdated_summary(site):
    assert "Avoid one foe" not in site.text("house/feats/dodge", "html")
    assert site.api("house/feats")["Dodge"]["summary"] == "Gain +1 against two opponents."


def test_an_addition_follows_the_base_in_text_and_lists(site):
    text = site.text("house/feats/quick-draw")
    assert "Requires Dex 13, Dodge Draw at once. Reload too." in text
    assert text.endswith("Tags: fast, guns")


def test_an_addition_keeps_a_rule_that_was_only_a_summary(site):
    assert "Halve the recoil. Not while prone." in site.text("house/feats/brace")


def test_a_removal_leaves_a_page_without_the_rule(site):
    text = site.text("house/feats/toughness")
    assert "Not in play" in text
    assert "3 hit points" not in text
    assert "Toughness" not in site.api("house/feats")


def test_a_renaming_change_takes_the_place_of_its_base(site):
    assert "Knock a foe down. Or push it." in site.text("house/feats/topple")
    assert "Trip" not in site.api("house/feats")


def test_layers_stack_and_leave_their_bases_alone(site):
    assert [site.api(f"{name}/feats")["Dodge"]["text"] for name in ("game", "house", "night")] == [
        "Gain +1 against one opponent.",
        "Gain +1 against two opponents.",
        "Gain +2 against two opponents.",
    ]
    assert "Panache" in site.api("night/feats")


def test_a_merge_keeps_each_rule_under_its_old_name(site):
    assert "Ability Str Climb Go up. Swim Stay afloat." in site.text("house/skills/athletics")


@pytest.mark.parametrize("layer", ["house", "night"])
def test_a_merge_works_through_lists_links_and_prerequisites(site, layer):
    athletics = ("Athletics", f"{layer}/skills/athletics")
    assert site.links(f"{layer}/classes/scout") == [athletics, ("Hide", f"{layer}/skills/hide"), athletics]
    assert site.links(f"{layer}/feats/diver") == [athletics]


@pytest.mark.parametrize(
    ("feats", "message"),
    [
        ("- {name: Dodg, change: revision}", "did you mean Dodge?"),
        ("- {name: Dodge, text: Mine.}", "[name-reused]"),
        ("- {name: Evade, amends: Dodge}", "does not say what sort of change"),
        ("- {name: Evade, change: revision, amends: Duck}", 'no entry "Duck"'),
        ("- {name: Dodge, change: revision, replace: {three: four}}", "occurs 0 times"),
        ("- {name: Dodge, change: revision, replace: {'1': '2'}}", "occurs 2 times"),
        ("- {name: Evade, change: new, replace: {a: b}}", "no base text"),
        ("- {name: Dodge, change: tweak}", "not a kind of change"),
        ("[{name: Dodge, change: removal}, {name: Evade, change: variant, amends: Dodge}]", "[changed-twice]"),
        ("- {name: Cleave, change: revision, amends: Dodge}", "[duplicate-slug]"),
    ],
)
def test_a_change_that_cannot_apply_is_an_error_with_its_line(binder, feats, message):
    mistakes = binder(BASE | HOUSE | {"house/feats.yml": feats}).mistakes()
    assert "content/house/feats.yml:1: error" in mistakes
    assert message in mistakes


def test_without_a_base_a_change_is_only_a_label(binder):
    files = {
        "game/rules.yml": "- {name: Resting, change: revision, text: Rest an hour.}",
        "house/rules.yml": "- {name: Falling, change: variant, amends: false, text: It hurts.}",
    }
    site = binder(files | HOUSE).build("--strict")
    assert site.text("game/rules/resting", ".rb-house") == "House rule: revision Revised by Game"
    assert site.text("house/rules/falling", ".rb-house") == "House rule: variant Varied by The GM"
    assert "Rest an hour." in site.text("game/changes")
