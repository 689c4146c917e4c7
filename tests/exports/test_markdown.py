"""`rulebinder export markdown`."""

import subprocess
import sys

import pyromark
import pytest
import yaml
from bs4 import BeautifulSoup
from support import REPOSITORY, SITE_URL, Binder, Built, rulebinder

FILES = {
    "index.md": "# Welcome\n\nStart at [[game/feats/dodge]].",
    "lore/Old Roads.md": """
        ---
        title: The old roads
        ---
        <!-- ask the tollkeeper -->
        Press <kbd onclick="alert(1)">K</kbd><script>alert(2)</script> or use the [planner](../game/planner.html).
        """,
    "draft.md": "Unfinished.",
    "game/ruleset.yml": "{title: Game, credit: By the table.}",
    "game/art/a map.png": b"map",
    "game/art/unused.png": b"unused",
    "game/feats.yml": r"""
        - name: Dodge
          aliases: [Duck]
          tags: [light armor]
          cost: 2 ~ 3
          text: |
            Beat one foe. See [[Jump <b>#Don't look down!]] and ![the map](art/a%20map.png).
            Choose:
            - left
            - right

            > [!EXAMPLE] On a bridge
            > You stay on.

            ```table
            kind: feats
            ```
        - name: Jump <b>
          requires: [Dodge]
          text: |
            <div>
            <img src=x onerror=alert(1)> \<i> one<br>two `<kbd>` [run](javascript:alert(1)) *go*{: onclick="alert(1)"}
            </div>

            [odd](javascript:alert((1)))

            ## Don't look down!
        """,
    "house/ruleset.yml": "{title: House, extends: game}",
    "house/feats.yml": "- {name: Dodge, change: revision, replace: {one foe: two foes}}",
}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    binder = Binder(tmp_path_factory.mktemp("markdown"), FILES)
    with (binder.folder / "mkdocs.yml").open("a", encoding="utf-8") as config:
        config.write("draft_docs: draft.md\n")
    outcome = binder.run("export", "markdown", binder.folder / "notes")
    assert outcome.status == 0, outcome.err
    return binder.folder / "notes"


def built_by(program, folder, **options):
    config = {
        "site_name": "Notes",
        "docs_dir": folder.name,
        "site_dir": program,
        "use_directory_urls": False,
        "validation": {"anchors": "warn", "unrecognized_links": "warn"} if program == "mkdocs" else {},
    }
    (folder.parent / f"{program}.yml").write_text(yaml.dump(config | options), encoding="utf-8")
    command = [sys.executable, "-m", program, "build", "--strict", "-f", f"{program}.yml"]
    run = subprocess.run(command, cwd=folder.parent, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return Built(folder.parent / program)


@pytest.fixture(scope="module", params=["commonmark", "mkdocs", "zensical"])
def read(request, exported):
    """`read(path)` gives a note as one of the programs shows it."""
    if request.param != "commonmark":
        site = built_by(request.param, exported)
        return lambda path: site.page(path).select_one("article, [role=main]")
    options = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
    return lambda path: BeautifulSoup(
        pyromark.html((exported / f"{path}.md").read_text(encoding="utf-8"), options=options), "html.parser"
    )


def test_a_rule_reads_as_on_the_site(read):
    page = read("game/feats/dodge")
    assert {"Cost 2 ~ 3", "left", "right"} <= {item.get_text().strip() for item in page.select("li")}
    assert page.select_one("img")["src"] == "../art/a%20map.png"
    assert page.select_one("blockquote strong").get_text() == "On a bridge"
    assert [link.get_text() for link in page.select("td:first-child a")] == ["Dodge", "Jump <b>"]


def test_a_link_finds_its_heading(read):
    link = read("game/feats/dodge").select_one('a[href*="#dont"]')
    assert link["href"].replace(".html", ".md") == "jump-b.md#dont-look-down"
    assert read("game/feats/jump-b").select("#dont-look-down")


def test_raw_html_stays_text(read):
    page = read("game/feats/jump-b")
    assert not page.select("img, b, i, kbd, [onclick], a[href^=javascript]")
    assert "<img src=x onerror=alert(1)> <i> one" in page.get_text()
    assert page.select_one("code").get_text() == "<kbd>"
    assert page.select("br")


def test_an_ordinary_page_keeps_only_what_the_site_would(read):
    page = read("lore/Old Roads")
    assert page.select_one("h1").get_text().startswith("The old roads")
    assert page.select_one("kbd").attrs == {}
    assert not page.select("script")
    assert "tollkeeper" not in str(page)
    assert page.find("a", string="planner")["href"] == f"{SITE_URL}game/planner.html"


def test_the_folder_holds_what_the_site_publishes(exported):
    files = Built(exported).files()
    assert set(files) == {
        *(".rulebinder", "index.md", "lore/Old Roads.md", "game/art/a map.png", "house/changes.md"),
        *(
            f"{name}/{page}.md"
            for name in ("game", "house")
            for page in ("index", "feats/index", "feats/dodge", "feats/jump-b")
        ),
    }
    text = b"".join(files.values()).decode()
    assert not any(left_over in text for left_over in ("rb:", "<div", "\ufdd0", "\ufdd1"))
    assert b"By the table." in files["game/index.md"]
    assert b"[The old roads](lore/Old%20Roads.md)" in files["index.md"]
    assert files["game/feats/dodge.md"].startswith(b"---\naliases:\n- Duck\ntags:\n- light-armor\n---\n")


def test_a_house_rule_reads_as_played_and_names_its_original(exported):
    note = (exported / "house/feats/dodge.md").read_text(encoding="utf-8")
    assert "two foes" in note
    assert "The original: [Dodge](../../game/feats/dodge.md)" in note


def test_a_second_export_drops_stale_notes_and_keeps_the_readers_own(binder, tmp_path):
    made = binder({"game/feats.yml": "- name: Dodge"})
    made.run("export", "markdown", tmp_path / "vault")
    (tmp_path / "vault/mine.md").write_bytes(b"mine")
    made.write({"game/feats.yml": "- name: Jump"}).run("export", "markdown", tmp_path / "vault")
    assert {path.stem for path in (tmp_path / "vault").rglob("*.md")} == {"index", "jump", "mine"}


def test_the_bundled_compendium_has_no_dead_link_or_anchor(tmp_path):
    assert rulebinder("export", "markdown", tmp_path / "notes", REPOSITORY).status == 0
    # With a bare theme, MkDocs checks the links without writing the whole navigation into every page.
    (tmp_path / "theme").mkdir()
    (tmp_path / "theme/main.html").write_text("{{ page.content }}", encoding="utf-8")
    site = built_by("mkdocs", tmp_path / "notes", theme={"name": None, "custom_dir": "theme"}, plugins=[])
    assert "Reflex Defense" in site.page("saga/feats/dodge").get_text()
