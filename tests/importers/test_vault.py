"""Folders of notes in, pages out."""

import pytest


def front_matter(shop, key):
    return (shop.ruleset / f"{key}.md").read_text("utf-8").split("---\n")[1]


def test_wikilinks_and_relative_links_are_retargeted(shop):
    links = (
        "[[frost]] [[Chill]] [[Rules/Combat#Cover|hide]] [rel](../Rules/Combat.md#half-cover) [[Nowhere]] `[[code]]` "
        "[ref][1]\n\n| A |\n|---|\n| [[Frost\\|cold]] |\n\n[1]: Frost.md\n"
    )
    files = {
        "Spells/Spark.md": links,
        "Spells/Frost.md": "---\naliases: [Chill]\n---\nCold.",
        "Rules/Combat.md": "# Combat\n## Cover (Optional)\n### Half cover\n",
    }
    shop.imported("markdown", files)
    assert {
        *((label, "spells/frost.html") for label in ("frost", "Chill", "cold", "ref")),
        ("hide", "rules/combat.html#cover-optional"),
        ("rel", "rules/combat.html#half-cover"),
    } <= shop.links("spells/spark")
    assert "Nowhere [[code]]" in shop.text("spells/spark")
    assert "now plain text (1): Nowhere" in shop.summary


def test_a_split_makes_entries_of_headings_and_links_follow_them(shop):
    spells = "# Spells\nIntro.\n## Spark\nSee [[#Frost]].\n```\n## Not one\n```\n"
    spells += "## Frost\nCold.\n### Melting\nDrip.\n# End\nLast."
    shop.imported("markdown", {"Spells.md": spells, "Guide.md": "[[Spells#Melting|melt]]"}, "--split", "2")
    assert sorted(path.stem for path in (shop.ruleset / "spells").iterdir()) == ["frost", "spark", "spells"]
    assert ("Frost", "spells/frost.html") in shop.links("spells/spark") & shop.links("spells/spells")
    assert ("melt", "spells/frost.html#melting") in shop.links("guide/guide")
    assert "Last." in shop.text("spells/spells")


def test_opening_field_lines_become_fields_and_paragraphs_stay(shop):
    benefit = "**Benefit:** " + "A long sentence of rules. " * 5
    note = "*Evocation*\n\n- **Level:** 3\n- **Range**: 60 ft.\n\n**Requires:** A hand  \nCost:: 5\n\n"
    note += f"{benefit}\n\nText.\n\n**Later:** stays"
    shop.imported("markdown", {"Spells/Spark.md": note})
    assert (
        front_matter(shop, "spells/spark")
        == "name: Spark\nlevel: 3\nrange: 60 ft.\nimported_requires: A hand\ncost: 5\n"
    )
    assert shop.kinds()["spells"]["fields"]["level"] == "number"
    assert "Benefit: A long" in shop.text("spells/spark") and "Later: stays" in shop.text("spells/spark")


def test_repeated_names_take_their_paths(shop):
    shop.imported("markdown", {"R/A/Cover.md": "First.", "R/B/Cover.md": "Second.", "R/B/Hide.md": "[[Cover]]"})
    assert any(to.endswith("r-b-cover.html") for _, to in shop.links("r/hide"))


@pytest.mark.parametrize(
    "secret",
    [
        "> [!GM]\n> ## Zebrawood\n> **Range:** Zebrawood",
        "> [!gm]- Folded\n> A line\n**Range:** Zebrawood\n- Zebrawood",
        "> A quote.\n> [!GM]\n> Zebrawood",
        "> Outer\n>\n> > [!GM]\n> > One\n>\n> [!GM]\n> Zebrawood",
        "- item\n  > [!secret]\n  > Zebrawood",
        "[!GM] Zebrawood",
        "> [!GM]\n> `a` [[Second]] Zebrawood",
        "> [!DM-only]\n> <table><tr><td>Zebrawood</td></tr>\n> </table>\n> Zebrawood",
        '!!! gm "Title"\n\n    Zebrawood\n\n    Zebrawood',
        "```ad-gm\n## Zebrawood\n```",
        "::: secret\n## Zebrawood\n:::",
        '<div class="secret">\n\n## Zebrawood\n\n<div>a</div> Zebrawood</div>',
        "**Secret:** Zebrawood",
    ],
)
def test_gm_callouts_stay_secret_through_a_split(shop, secret):
    shop.imported("markdown", {"Notes.md": f"## First\n{secret}\n\nOpen.\n## Second\nAfter."}, "--split", "2")
    assert "Open." in shop.text("notes/first") and "After." in shop.text("notes/second")
    assert shop.keeps_secret("Zebrawood")


@pytest.mark.parametrize(
    "start",
    [
        "---\nsecret: true\n---",
        "---\npublish: false\n---",
        "---\nSecrets: yes\n---",
        "---\ntags: [gm-only]\n---",
        "> [!GM]",
    ],
)
def test_a_secret_note_keeps_its_sections_secret(shop, start):
    shop.imported(
        "markdown",
        {
            "N/Plot.md": f"{start}\n## Quagmire\nZebrawood",
            "N/Town.md": "See [[Plot|this]].",
            "N/Inn.md": "**Near:** [[Plot#Quagmire]]",
        },
        "--split",
        "2",
    )
    assert shop.keeps_secret("Zebrawood", "Quagmire")


def test_what_only_a_secret_note_says_does_not_leak_through_its_kind(shop):
    plot = "---\nsecret: true\nally: Zebrawood\nQuagmire: yes\n---\n![[marzipan.png]]"
    shop.imported("markdown", {"N/Plot.md": plot, "N/Inn.md": "**Ally:** [[Inn]]", "marzipan.png": b"PNG"})
    assert shop.keeps_secret("Zebrawood", "Quagmire", "marzipan")


def test_stacked_roll_tables_are_parted(shop):
    shop.imported(
        "markdown", {"A.md": "| d4 | Sky |\n|---|---|\n| 1--4 | Sun |\n| Night | |\n| d4 | Sky |\n| 1--4 | Moon |"}
    )
    tables = [[cell.get_text() for cell in table.select("td")] for table in shop.article("notes/a").select("table")]
    assert tables == [["1–4", "Sun"], ["1–4", "Moon"]]
    assert "Night" in shop.text("notes/a")


def test_comments_are_left_out_and_listed(shop):
    shop.imported("markdown", {"A.md": "Open. %% one\n\n## Zebrawood %% <!-- Zebrawood --> `%%` After."})
    assert not shop.site_holds("Zebrawood")
    assert "%% After." in shop.text("notes/a") and "hidden comments (2): A.md" in shop.summary


def test_images_in_use_are_copied(shop):
    files = {
        "A/Map.md": "![[the map.png|300]] ![Gone](../../x.png)",
        "art/the map.png": b"PNG1",
        "art/spare.png": b"PNG2",
    }
    shop.imported("markdown", files)
    address = shop.article("a/map").img["src"]
    assert (shop.site / "r/a" / address).read_bytes() == b"PNG1"
    assert "art/spare.png" in shop.summary and "../../x.png" in shop.summary


def test_jekyll_notes(shop):
    files = {
        "_spells/2020-01-02-spark.md": "---\nlayout: post\ntitle: Bright Spark\nHP: 3\nchange: none\n---\n"
        "See [it]({% link _spells/frost.md %}).",
        "_spells/frost.md": "Frost Ray\n=========\n\n[Back]({{ site.baseurl }}/spells/2020-01-02-spark/)",
    }
    shop.imported("markdown", files)
    assert front_matter(shop, "spells/bright-spark") == "name: Bright Spark\nhp: 3\nimported_change: none\n"
    assert ("it", "spells/frost-ray.html") in shop.links("spells/bright-spark")
    assert ("Back", "spells/bright-spark.html") in shop.links("spells/frost-ray")


@pytest.mark.parametrize(
    "table",
    [
        "+------+--------+\n| Cost | Item   |\n+======+========+\n"
        "| 1^2^ | Long   |\n|      | rope   |\n+------+--------+",
        "  Cost   Item\n  ------ ----------\n  1^2^   Long rope",
        "  ------ ----------\n  Cost   Item\n  1^2^   Long rope\n  ------ ----------",
        "<table>\n<tr><th>Cost</th><th>Item</th></tr>\n\n<tr><td>1<sup>2</sup></td><td>Long\nrope</td></tr></table>",
        "| Cost | Item |\n| --- | --- |\n| 1² | Long rope |\nA paragraph.",
    ],
)
def test_other_dialects_of_table_become_tables(shop, table):
    shop.imported("markdown", {"A.md": f"Before.\n\n{table}\n\nAfter."})
    rows = [[cell.get_text() for cell in row.select("th, td")] for row in shop.article("notes/a").select("tr")]
    assert rows == [["Cost", "Item"], ["1²", "Long rope"]]
