"""Explicit and automatic links, anchors and relations."""

import pytest
from support import Binder

RULES = """
- {name: Prone, aliases: [Knocked down]}
- {name: Blindness/Deafness}
- {name: Escape, text: "## Tight spaces\\nSqueeze."}
- {name: High}
- {name: Fire}
- {name: Wall of Fire}
- {name: Hunter's Mark}
- {name: Nauseated, autolink: true}
- {name: Feeling Nauseated}
- {name: Move, autolink: false}
- {name: Shield}
"""
PROSE = {
    "[[prone]] and [[Knocked Down]]": ["prone>prone", "Knocked Down>prone"],
    "[[rules/prone]], [[game/rules/prone|down]]": ["Prone>prone", "down>prone"],
    "[[Blindness/Deafness]]": ["Blindness/Deafness>blindness-deafness"],
    "[[Escape#Tight spaces]]": ["Escape>escape#tight-spaces"],
    "Run![[Prone]]": ["Prone>prone"],
    "[it](../rules/escape.html#tight-spaces)": ["it>escape#tight-spaces"],
    "You cast Wall of Fire.": ["Wall of Fire>wall-of-fire"],
    "You cast Wall of\nFire.": ["Wall of\nFire>wall-of-fire"],
    "Use Hunter’s Mark now.": ["Hunter’s Mark>hunters-mark"],
    "You are **Prone**, so Prone you stay.": ["Prone>prone"],
    "You are [[Prone|down]], so Prone you stay.": ["down>prone"],
    "It leaves you nauseated.": ["nauseated>nauseated"],
    "One dose makes you High for an hour.": ["High>high"],
    "It is too high to reach. High winds blow.\n\n- High seas\n\n| High |\n|---|": [],
    "Ask the High Council, or a High-ranking one, about the Ring of Fire.": [],
    "**Escaping the Fire.** Run.\n\n- **On a Fire**: with [[Prone]]": ["Prone>prone"],
    'He shouts, "High winds!" (High seas)\n\na) High tide; High noon\nRoll 1d6\nHigh water': [],
    "Cast Wall  of Fire, **Wall** of Fire or Ring of *Fire* at www.example.org/Prone today.": [],
    "This line is long enough that its writer wrapped it while\nProne <see [[Escape]]>": [
        "Prone>prone",
        "Escape>escape",
    ],
    "You Move and then raise a Shield here.": [],
    "## When Prone\n\nSee `you Prone`, `[[Prone]]` and [you Prone](https://example.org/a/Prone).": [],
    "When Prone\n---\n\n```\nyou are Prone [[Prone]]\n```\n\n    you are Prone": [],
    "he is feeling nauseated": [],
    "he is feeling very nauseated": ["nauseated>nauseated"],
}


@pytest.fixture(scope="module")
def linked(tmp_path_factory):
    notes = {f"game/notes/n{number}.md": text for number, text in enumerate(PROSE)}
    files = {"game/rules.yml": RULES, "game/items.yml": "- name: Shield", **notes}
    return Binder(tmp_path_factory.mktemp("links"), files).build("--strict")


@pytest.mark.parametrize(("number", "text"), list(enumerate(PROSE)))
def test_prose_links_where_a_rule_is_meant_and_nowhere_else(linked, number, text):
    found = [f"{words}>{target.removeprefix('game/rules/')}" for words, target in linked.links(f"game/notes/n{number}")]
    assert found == PROSE[text]


def test_a_page_lists_where_it_is_mentioned(linked):
    assert [name for name, _ in linked.links("game/rules/wall-of-fire", ".rb-after")] == ["N6", "N7"]


def test_pipes_in_table_cells_keep_the_columns(binder):
    table = "| A | B | C |\n|---|---|---|\n| [[prone\\|knocked down]] | Str \\| Dex | [[prone|flat]] |"
    built = binder({"game/rules.yml": RULES, "game/notes/a.md": table}).build("--strict")
    assert [cell.get_text() for cell in built.page("game/notes/a").select("td")] == [
        "knocked down",
        "Str | Dex",
        "flat",
    ]
    assert built.links("game/notes/a") == [("knocked down", "game/rules/prone"), ("flat", "game/rules/prone")]


def test_a_name_in_two_rulesets_has_two_urls_and_links_stay_at_home(binder):
    files = {}
    for name in ("core", "revised"):
        files[f"{name}/ruleset.yml"] = f"title: {name.title()}"
        files[f"{name}/classes.yml"] = "- name: Mage\n- {name: Monk, text: 'No [[Mage]].'}"
    built = binder({**files, "core/feats.yml": "- name: Only Core", "revised/a.md": "[[Only Core]]"}).build()
    assert built.links("revised/classes/monk") == [("Mage", "revised/classes/mage")]
    assert "Revised" in built.text("revised/classes/mage")
    assert "did you mean core/feats/only-core?" in built.warnings


def test_the_pages_own_kind_wins_and_otherwise_the_candidates_are_listed(binder):
    built = binder(
        {
            "game/spells.yml": "- name: Shield\n- {name: Ward, text: '[[Shield]]'}",
            "game/items.yml": "- name: Shield",
            "game/feats.yml": "- {name: Bash, text: '[[Shield]]'}",
        }
    ).build()
    assert built.links("game/spells/ward") == [("Shield", "game/spells/shield")]
    assert built.links("game/feats/bash") == []
    assert "items/shield, spells/shield" in built.warnings


def test_anchors_survive_an_earlier_repeat(binder):
    def anchors(levels):
        rows = [{"feature": "Ability Boost", "level": level} for level in levels]
        text = "".join(f"## Level {level}\n### Ability Boost\nAt {level}.\n" for level in levels)
        flat = "".join(f"## Ability Boost\nAt {level}.\n" for level in levels)
        kinds = "classes: {fields: {levels: {type: table, columns: {feature: text, level: number}}}}"
        files = {
            "game/kinds.yml": kinds,
            "game/classes/monk.md": f"---\nlevels: {rows}\n---\n{text}",
            "game/a.md": flat,
        }
        built = binder(files).build("--strict")
        page = built.page("game/classes/monk")
        ids = [element["id"] for element in page.select("[id]")]
        assert len(ids) == len(set(ids))
        return (
            page.select("h3")[-1]["id"],
            page.select("td a[id]")[-1]["id"],
            built.page("game/a/a").select("article h2")[-1]["id"],
        )

    assert anchors([4, 8]) == anchors([2, 4, 8])
    assert anchors([4, 8])[:2] == ("level-8-ability-boost", "ability-boost-8")


def test_relations_show_both_ways(binder):
    built = binder(
        {
            "game/conditions.yml": """
                - {name: Unconscious, implies: [Helpless, {name: Prone, if: you were standing}], supersedes: Dazed}
                - {name: Helpless}
                - {name: Prone}
                - {name: Dazed}
            """,
            "game/feats.yml": """
                - {name: Dodge}
                - {name: Skill Focus}
                - name: Improved Dodge
                  requires: [Dodge, Dex 15, Skill Focus (Pilot), {any: [Dodge, Level 7]}, Must be a droid]
            """,
        }
    ).build("--strict")
    expected = "Makes you Helpless May make you Prone (if you were standing) Supersedes Dazed"
    assert expected in built.text("game/conditions/unconscious")
    assert "Caused by Unconscious" in built.text("game/conditions/helpless")
    assert "Superseded by Unconscious" in built.text("game/conditions/dazed")
    expected = "Requires Dodge, Dex 15, Skill Focus (Pilot), Dodge or Level 7, Must be a droid"
    assert expected in built.text("game/feats/improved-dodge")
    assert "Leads to Improved Dodge" in built.text("game/feats/skill-focus")


def test_a_misspelt_requirement_or_heading_is_a_warning(binder):
    feats = "- name: Power Attack\n- {name: Cleave, requires: [Power Atack], text: '[[Power Attack#Gone]]'}"
    warnings = binder({"game/feats.yml": feats}).build().warnings
    assert "did you mean Power Attack?" in warnings
    assert 'Power Attack has no heading "Gone"' in warnings


def test_only_images_in_use_are_copied(binder):
    built = binder(
        {
            "game/items/deep/axe.md": "![An axe](../art/My%20Axe.PNG) ![[My Axe.png]] ![far](https://example.com/a.png)",
            "game/items/art/My Axe.png": b"axe",
            "game/items/art/unused.png": b"no",
        }
    ).build("--strict")
    sources = [image["src"] for image in built.page("game/items/axe").select("article img")]
    assert sources == ["../../game/items/art/My%20Axe.png"] * 2
    assert [path for path in built.files() if path.startswith("game/") and not path.endswith(".html")] == [
        "game/items/art/My Axe.png"
    ]
