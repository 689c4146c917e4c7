"""A class lists what names it."""

import pytest
from playwright.sync_api import expect
from support import Binder

FILES = {
    "srd/ruleset.yml": "title: SRD",
    "srd/kinds.yml": """
        classes:
          fields:
            subclasses: {to: subclasses, named_in: class, adds_to: levels}
            levels: {type: table, columns: {level: number, features: text}}
            spells: {to: spells, named_in: classes, by: level}
        subclasses:
          fields:
            class: {type: link, to: classes}
            levels: {type: table, columns: {level: number, features: prose, dice: text}}
        spells:
          fields:
            level: number
            classes: {type: link, to: classes, many: true}
        """,
    "srd/classes.yml": """
        - {name: Wizard, levels: [{level: 1, features: Spellbook}, {level: 2}, {level: 4, features: Feat}]}
        - {name: Fighter}
        """,
    "srd/subclasses.yml": "- {name: Evoker, class: Wizard, levels: [{level: 2, features: 'Sculpt [[Sleep]]'}]}",
    "srd/spells.yml": """
        - {name: Wish, level: 10, classes: [Wizard]}
        - {name: Sleep, level: 2, classes: [Wizard]}
        - {name: Doom, level: 2, classes: [Wizard]}
        - {name: Xyzzy, level: 3, classes: [Wizard], secret: true}
        - {name: Bless, level: 2}
        """,
    "kobold/ruleset.yml": "title: Kobold",
    "kobold/kinds.yml": "subclasses: {fields: {class: link}}",
    "kobold/spells.csv": 'name,level,classes\nFrost,2,"Wizard, Witch"\nHum,,Wizard',
    "kobold/subclasses.yml": "- {name: Diviner, class: srd/classes/wizard}",
    "camp/ruleset.yml": "title: Camp\nextends: [srd, kobold]\nban: Doom",
    "camp/classes.yml": "- {name: Witch, spells: [Bless, Doom, Xyzzy, Frost]}",
    "camp/subclasses.yml": """
        - name: Icer
          class: Wizard
          levels: [{level: 1, features: "<your> Chill & co"}, {level: 3, features: Freeze, dice: two}]
        """,
}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return Binder(tmp_path_factory.mktemp("lists"), FILES)


@pytest.fixture(scope="module")
def site(made):
    return made.build("--strict")


def test_a_list_has_what_names_it_in_this_ruleset(site):
    wizard = site.api("camp/classes")["Wizard"]["fields"]
    assert wizard["subclasses"] == ["Diviner", "Evoker", "Icer"]
    assert list(wizard["spells"].items()) == [
        ("Level 2", ["Frost", "Sleep"]),
        ("Level 10", ["Wish"]),
        ("Other", ["Hum"]),
    ]
    assert ("Frost", "camp/spells/frost") in site.links("camp/classes/wizard")
    assert site.api("srd/classes")["Wizard"]["fields"]["spells"]["Level 2"] == ["Doom", "Sleep"]
    assert "Spells" not in site.text("camp/classes/fighter")


def test_what_an_entry_lists_itself_is_added(site):
    assert site.api("camp/classes")["Witch"]["fields"] == {"spells": {"Level 2": ["Bless", "Frost"]}}


def test_another_books_names_lead_to_the_campaigns_class(site):
    assert site.links("camp/subclasses/diviner") == [("Wizard", "camp/classes/wizard")]
    assert site.links("camp/spells/frost") == [("Wizard", "camp/classes/wizard"), ("Witch", "camp/classes/witch")]
    assert site.links("kobold/subclasses/diviner") == [("Wizard", "srd/classes/wizard")]


def test_only_the_gm_has_a_secret_in_a_list(made, site):
    assert [path for path, content in site.files().items() if b"xyzzy" in content.lower()] == []
    assert made.build("--gm").api("camp/classes")["Wizard"]["fields"]["spells"]["Level 3"] == ["Xyzzy (GM only)"]


def test_a_chosen_subclass_joins_the_level_table(site, reader, over):
    page = reader(site, over).open("camp/classes/wizard.html")
    rows, menu = page.locator("article tr"), page.get_by_role("combobox", name="Subclass")
    expect(page.locator("label", has=menu)).to_have_css("border-top-style", "none")
    menu.select_option(label="Icer")
    expect(rows).to_have_text(["LevelFeaturesDice", "1Spellbook <your> Chill & co", "2", "3Freezetwo", "4Feat"])
    menu.select_option(label="Evoker")
    page.reload()
    expect(rows).to_have_text(["LevelFeatures", "1Spellbook", "2Sculpt Sleep", "4Feat"])
    expect(rows.get_by_role("link", name="Sleep")).to_have_attribute("href", "../../camp/spells/sleep.html")
    menu.select_option(label="None")
    expect(rows).to_have_text(["LevelFeatures", "1Spellbook", "2", "4Feat"])
    assert page.url.endswith("wizard.html")


def test_a_list_must_say_what_it_gathers(binder):
    said = binder({"game/kinds.yml": "classes: {fields: {spells: {named_in: x}}}", "game/classes.yml": "[]"}).mistakes()
    assert 'must be a link with "to" and "named_in"' in said
