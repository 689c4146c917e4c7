"""Tables within prose."""

import pytest
from playwright.sync_api import expect

NAMES = "tbody td:first-child"


def block(*lines):
    return "\n".join(["```table", *lines, "```"])


def test_embedded_table_sorts_and_leads_to_the_same_rows_in_full(armoury, reader):
    page = reader(armoury).open("game/rules/blades.html")
    expect(page.locator(NAMES)).to_have_text(["Glaive", "Axe", "Dagger"])
    page.get_by_role("button", name="Cost").click()
    expect(page.locator(NAMES)).to_have_text(["Dagger", "Axe", "Glaive"])
    page.get_by_role("link", name="Filter and compare these").click()
    expect(page.locator("h1")).to_have_text("Weapons")
    expect(page.locator("thead th")).to_have_text(["Name", "Cost", "Inflicts"])
    expect(page.locator(NAMES)).to_have_text(["Glaive", "Axe", "Dagger"])


def test_layer_embeds_its_own_entries(armoury):
    assert ("Axe", "house/weapons/axe") in armoury.links("house/rules/blades")


@pytest.mark.parametrize(
    ("wanted", "names"),
    [("{cr: 0.5}", "A"), ("{cr: 1..}", "B"), ("{hit: 2d6}", "A"), ("{tags: OLD}", "B"), ("{cr: 9}", "")],
)
def test_filters_go_by_meaning(binder, wanted, names):
    monsters = "- {name: A, cr: 1/2, hit: 2d6}\n- {name: B, cr: 2, hit: 1d13, tags: [old]}"
    built = binder({"game/monsters.yml": monsters, "game/rules/list.md": block("kind: monsters", f"filter: {wanted}")})
    assert [name for name, _ in built.build().links("game/rules/list")] == names.split()


def test_table_can_show_the_prose_that_holds_it(binder):
    lore = block("kind: notes", "columns: [lore]").replace("\n", "\n    ")
    files = {
        "game/kinds.yml": "notes: {fields: {lore: prose}}",
        "game/notes.yml": f"- name: Loop\n  lore: |\n    - A **bold** a | b\n\n    {lore}",
    }
    cells = binder(files).build().page("game/notes/loop").select("tbody td")
    assert [cell.get_text().strip() for cell in cells] == ["Loop", "- A bold a | b"]


def test_exported_table_is_linked_markdown(binder, tmp_path):
    files = {
        "game/gear.yml": "- {name: Rope, use: Str | Dex}\n- {name: Awl, use: Holes}",
        "game/rules/list.md": block("kind: gear", "columns: [use]", "sort: -name"),
    }
    outcome = binder(files).run("export", "markdown", tmp_path / "out")
    assert outcome.status == 0, outcome.err
    rows = [line for line in (tmp_path / "out/game/rules/list.md").read_text("utf-8").splitlines() if "| [" in line]
    assert rows == [r"| [Rope](../gear/rope.md) | Str \| Dex |", "| [Awl](../gear/awl.md) | Holes |"]
