"""What was released and then made secret vanishes from the updates."""

import pytest

OTHER = "- {name: Gate, text: It opens at %s.}\n"
DUKE = "- {name: Duke, %s}\n"
TRAPS = "npcs: {fields: {trap: {type: text, secret: true}, moves: {type: table, columns: {move: text, %s}}}}"
CASES = {
    "an entry": ("- {name: Zorblax, text: Bites.}", "- {name: Zorblax, secret: true, text: Bites.}", {}),
    "an entry, renamed": (
        "- {name: Zorblax, text: Bites.}",
        "- {name: Count, former_names: Zorblax, secret: true}",
        {},
    ),
    "an entry, renamed in silence": (
        "- {name: Zorblax, text: It bites at night.}",
        "- {name: Count, secret: true, text: It bites at night.}",
        {},
    ),
    "an entry moved to a secret kind": (
        "- {name: Zorblax, text: Bites.}",
        "",
        {"game/plots.yml": "- name: Zorblax", "game/kinds.yml": "plots: {secret: true}"},
    ),
    "a name that another rule gave": (
        "- name: Zorblax\n" + DUKE % "requires: [Zorblax, Str 3], text: 'Rules. Fears [[Zorblax]].'",
        "- {name: Zorblax, secret: true}\n" + DUKE % "requires: [Zorblax, Str 3], text: Rules.",
        {},
    ),
    "a sentence, into a callout": (
        DUKE % "text: Rules well. He is a zorblax.",
        DUKE % r'text: "Rules well.\n\n> [!GM]\n> He is a zorblax."',
        {},
    ),
    "a clause, into a callout": (
        DUKE % "text: 'The duke of the marches, a zorblax, rules well.'",
        DUKE % r'text: "The duke of the marches rules well.\n\n> [!GM]\n> Zorblax!"',
        {},
    ),
    "a sentence, reworded in a callout": (
        DUKE % "text: Rules well. He is a zorblax.",
        DUKE % r'text: "Rules well.\n\n> [!GM]\n> Drinks blood."',
        {},
    ),
    "a sentence, into another entry": (
        DUKE % "text: Rules well. He is a zorblax.",
        DUKE % "text: Rules well." + "- {name: Truth, secret: true, text: Zorblax blood runs in him.}",
        {},
    ),
    "a sentence, into a secret page": (
        DUKE % "text: Rules well. He is a zorblax.",
        DUKE % "text: Rules well.",
        {"notes.md": "---\nsecret: true\n---\nThe duke is a zorblax."},
    ),
    "a field": (DUKE % "trap: zorblax pit", DUKE % "trap: net", {"game/kinds.yml": TRAPS % "dc: text"}),
    "a field that is now empty": (DUKE % "trap: zorblax", "- name: Duke", {"game/kinds.yml": TRAPS % "dc: text"}),
    "a field, renamed": (DUKE % "snare: zorblax", DUKE % "trap: zorblax", {"game/kinds.yml": TRAPS % "dc: text"}),
    "a column": (
        DUKE % "moves: [{move: Bite, dc: zorblax}]",
        DUKE % "moves: [{move: Bite}]",
        {"game/kinds.yml": TRAPS % "dc: {type: text, secret: true}"},
    ),
    "a kind": ("- name: Zorblax", "- name: Duke", {"game/kinds.yml": "npcs: {secret: true}"}),
}


def leaks(site):
    return [path for path, content in site.files().items() if b"zorblax" in path.encode() + content.lower()]


@pytest.mark.parametrize("case", CASES)
def test_what_is_made_secret_later_is_in_no_byte_of_the_site(binder, case):
    public, hidden, more = CASES[case]
    layer = {"house/ruleset.yml": "title: House\nextends: game"}
    rules = binder({"game/places.yml": OTHER % "dawn"} | layer)
    rules.run("release", "One")
    rules.write({"game/npcs.yml": public}).run("release", "Two")
    rules.write({"game/npcs.yml": hidden, "game/places.yml": OTHER % "dusk"} | more)
    assert rules.run("release", "Three").status == 0
    assert b"zorblax" not in (rules.folder / "releases/0003-three.jsonl").read_bytes().lower()
    site = rules.build("--strict")
    assert leaks(site) == []
    assert "It opens at dawn dusk." in site.text("updates")


@pytest.mark.parametrize(
    "hiding",
    [
        {"house/ruleset.yml": "title: House\nextends: game\nsecret: true"},
        {"house/npcs.yml": "- {name: Duke, change: revision, secret: true, text: Drinks blood.}"},
    ],
)
def test_a_house_rule_made_secret_later_vanishes(binder, hiding):
    rules = binder({"game/npcs.yml": DUKE % "text: Rules.", "house/ruleset.yml": "title: House\nextends: game"})
    rules.run("release", "One")
    rules.write({"house/npcs.yml": "- {name: Duke, change: revision, text: Zorblax.}"}).run("release", "Two")
    site = rules.write(hiding).build("--strict")
    assert leaks(site) == []
    assert not site.page("updates").select(".rb-change")


def test_a_title_that_names_a_secret_gives_way_to_its_number(binder):
    rules = binder({"game/npcs.yml": "[{name: Duke}, {name: Zorblax}]"})
    rules.run("release", "Enter Zorblax")
    site = rules.write({"game/npcs.yml": "[{name: Duke}, {name: Zorblax, secret: true}]"}).build()
    assert leaks(site) == []
    assert site.text("updates", "article h2") == "Release 1"


def test_a_secret_in_everyday_words_vanishes_too(binder):
    gate = OTHER % "night. The key is lost under a stone"
    rules = binder({"game/npcs.yml": DUKE % "text: Rules. The key is under the gate.", "game/places.yml": gate})
    rules.run("release", "One")
    rules.write(
        {"game/npcs.yml": DUKE % "text: Rules." + "- {name: Clue, secret: true, text: The key is under the gate.}"}
    )
    assert "key" not in rules.build().text("updates")


def test_public_changes_to_a_rule_with_secrets_still_show_and_alike_in_both_editions(binder):
    duke = DUKE % r'cost: %s gp, text: "Gain +%s against a single foe.\n\n> [!GM]\n> Zorblax."'
    rules = binder({"game/npcs.yml": duke % (10, 1)})
    rules.run("release", "One")
    rules.write({"game/npcs.yml": duke % (5, 2)})
    players, gm = rules.build(), rules.build("--gm")
    assert [mark.get_text() for mark in players.page("updates").select("del, ins")] == ["10", "5", "+1", "+2"]
    assert gm.text("updates") == players.text("updates")
