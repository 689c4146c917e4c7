"""What the GM can do to a rule, and what is refused."""

import io
import os

import openpyxl
import pytest
from editing import Author

from rulebinder.editor.importing import Dropped, start_binder_if_empty
from rulebinder.editor.refusals import ChangedMeanwhile, EditRefused
from rulebinder.editor.routes import editor_extension

GAME = {
    "game/kinds.yml": "feats: {fields: {cost: number, trap: {type: prose, secret: true}}}",
    "game/feats.yml": "- name: Dodge\n  cost: 1\n  text: Step aside.\n- name: Cleave\n  cost: 2\n",
}
CRYPT = """\
Cold and dry. %%Ask Ann.%% It echoes.

> [!GM]
> The lich sleeps below.

A door leads north.

## GM Notes

The key is false.
"""


def workbook(*rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def test_mistakes_name_their_field_and_nothing_is_written(binder):
    author = Author(binder({**GAME, "game/gear.csv": "name,tags,text\nAxe,,Cuts.\n"}).folder)
    before = author.files()
    request = author.request("game/feats/dodge", cost="lots", text="Like [[Cleeve]].")
    for answer in (author.desk.try_out(request), author.desk.save(request)):
        assert [(it["key"], it["severity"]) for it in answer["mistakes"]] == [("cost", "error"), ("text", "warning")]
    in_row = author.desk.try_out(author.request("game/gear/axe", tags=["iron"], text="Like [[Cleeve]]."))
    assert [it["key"] for it in in_row["mistakes"]] == ["text"]
    assert [it["key"] for it in author.desk.save(author.request("game/feats/dodge", name="Cleave"))["mistakes"]]
    assert author.files() == before


def test_a_file_that_changed_meanwhile_is_left_alone_by_save_and_by_undo(binder):
    made = binder(GAME)
    author = Author(made.folder)
    author.save("game/feats/cleave", cost="3")
    request = author.request("game/feats/dodge", text="Mine.")
    made.write({"game/feats.yml": (theirs := GAME["game/feats.yml"].replace("Step", "Leap"))})
    for attempt in (lambda: author.desk.save(request), author.desk.undo):
        with pytest.raises(ChangedMeanwhile):
            attempt()
    assert author.file("game/feats.yml") == theirs


def test_a_save_of_several_files_writes_all_or_none(binder, monkeypatch):
    layer = {"home/ruleset.yml": "title: Home\nextends: game", "home/feats.yml": "- {name: Dodge, change: removal}"}
    author, replace = Author(binder(GAME | layer).folder), os.replace
    before = author.files()

    def disk_is_full(source, target):
        if "home" in target.parts:
            raise OSError(28, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(type(author.content), "replace", disk_is_full)
    with pytest.raises(EditRefused, match="No space left"):
        author.save("game/feats/dodge", name="Duck")
    assert author.files() == before


@pytest.mark.parametrize(
    "retyped",
    [
        lambda shown: shown.replace("dry", "damp").replace("north", "south"),
        lambda shown: "All new.",
        lambda shown: f"{shown}\n\nA last line.",
        lambda shown: "",
    ],
)
def test_the_players_view_shows_no_secret_and_drops_none(binder, retyped):
    made = binder({**GAME, "game/feats/crypt.md": f"---\ntrap: A pit.\n---\n{CRYPT}"})
    author = Author(made.folder, gm=False)
    secrets = ["Ask Ann", "lich sleeps", "key is false", "A pit"]
    assert not [secret for secret in secrets if secret in str(author.form("game/feats/crypt"))]

    typed = retyped(author.value("game/feats/crypt"))
    author.save("game/feats/crypt", text=typed)
    assert all(secret in author.file("game/feats/crypt.md") for secret in secrets)
    loaded = author.desk.preview.snapshot.loaded
    public = [word for word in typed.split() if word not in ("%%", "secret", "1", "2", "3")]
    assert loaded.text(loaded.entries["game/feats/crypt"]).split() == public
    with pytest.raises(EditRefused, match="would delete secrets"):
        author.save("game/feats/crypt", "remove")


def test_rules_are_added_removed_and_made_secret(binder):
    made = binder({**GAME, "home/ruleset.yml": "title: Home\nextends: game"})
    assert made.run("release", "One").status == 0
    author = Author(made.folder)
    author.save("game", "add", kind="Feats", name="Trip", text="Knock them down.", cost="4")
    author.save("game", "add", kind="Magic items", name="Wand", secret="true")
    author.save("game/feats/cleave", "remove")
    author.save("home/feats/dodge", "hide")
    site = made.build("--strict")
    assert list(site.api("game/feats")) == ["Trip"]
    assert "taken out of the rules" in site.text("game/feats/cleave")
    assert not [path for path, content in site.files().items() if b"Wand" in content or b"Step aside" in content]
    author.save("game/feats/dodge", "show")
    assert list(made.build().api("home/feats")) == ["Dodge", "Trip"]


@pytest.mark.parametrize(
    ("rules", "restored"),
    [
        ("", ""),
        ("ban: [Cleave]  # too strong\n", "ban: [Cleave]  # too strong\n"),
        ("ban:\n  - {kind: feats, cost: 1}\n", "ban:\n  - {kind: feats, cost: 1, except: [Dodge]}\n"),
        ("allow: [Cleave]\n", "allow: [Cleave, Dodge]\n"),
    ],
)
def test_a_ban_can_be_lifted_however_it_came_about(binder, rules, restored):
    head = "title: Home\nextends: game\n"
    author = Author(binder({**GAME, "home/ruleset.yml": head + rules}).folder)
    if author.form("home/feats/dodge")["inPlay"]:
        author.save("home/feats/dodge", "ban")
    assert author.form("home/feats/dodge")["actions"] == ["restore"]
    author.save("home/feats/dodge", "restore")
    assert author.file("home/ruleset.yml") == head + restored
    assert author.value("home/feats/dodge") == "Step aside."


def test_a_dropped_workbook_is_read_and_changed_only_by_a_house_rule(binder):
    author, data = Author(binder().folder), workbook(["Name", "Cost"], ["Axe", 5])
    assert "name" in author.desk.take(Dropped("Gear.xlsx", workbook(["Cost"], [5])), "")["mistakes"][0]["message"]
    assert author.files() == {}
    author.desk.take(Dropped("..\\../Gear.xlsx", data), "")
    assert "is a workbook" in author.form("gear/gear/axe")["unwritable"]
    assert author.save("gear/gear/axe", cost="6")["url"] == "house-rules/gear/axe.html"
    assert author.files() == {
        "gear/ruleset.yml": b"title: Gear\n",
        "gear/gear.xlsx": data,
        "house-rules/ruleset.yml": b"title: House rules\nextends: gear\n",
        "house-rules/gear.yml": b"- name: Axe\n  change: revision\n  cost: 6\n",
    }
    assert author.form("gear/gear/axe")["into"] == "house-rules"


@pytest.mark.parametrize(
    "dropped",
    [
        Dropped("gear.csv", b""),
        Dropped("gear.csv", b"name,cost\n,\n"),
        Dropped("gear.tsv", b"Our gear\nname\tcost\n"),
        Dropped("gear.xlsx", workbook(["Name", "Cost"])),
        Dropped("gear.xlsx", workbook()),
        Dropped("gear.md", b"\n"),
    ],
    ids=lambda it: it.name,
)
def test_a_dropped_file_with_no_rules_is_refused(binder, dropped):
    author = Author(binder().folder)
    with pytest.raises(EditRefused, match=dropped.name):
        author.desk.take(dropped, "")
    assert author.files() == {}


def test_a_dropped_sheet_says_which_rows_it_leaves_out(binder):
    rows = b"name,cost,weight\nBlades,,\nAxe,5,1\nSword,9,2\nBows,,\nSling,1,1\nLongbow,9,2\n"
    summary = Author(binder().folder).desk.take(Dropped("gear.csv", rows), "")["summary"]
    assert 'gear.csv:2: "Blades" has only a name, like a heading, so it is left out' in summary[0]


def test_a_document_that_is_dropped_again_asks_and_can_be_undone(binder):
    author = Author(binder().folder)
    author.desk.take(Dropped("Rules.md", b"# Rules\n\n## Fights\n\nRoll high.\n\n## Rest\n\nSleep.\n"), "")
    first, again = author.files(), Dropped("Rules.md", b"# Rules\n\n## Fights\n\nRoll low.\n\n## Rest\n\nSleep.\n")
    assert author.desk.take(again, "") == {"earlier": "Rules"}
    author.desk.take(again, "update")
    assert any(b"Roll low" in content for content in author.files().values())
    author.desk.undo()
    assert author.files() == first


def test_only_an_empty_folder_becomes_a_binder(binder, tmp_path):
    made = binder({"game/feats/dodge.md": "Step aside."})
    for folder, name in (("busy", "photo.jpg"), ("new", "Rules.docx")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / name).touch()
    folders = [made.folder, made.folder / "content/game/feats", tmp_path / "busy", tmp_path / "gone", tmp_path / "new"]
    assert list(map(start_binder_if_empty, folders)) == [False, False, False, False, True]


def test_a_section_that_is_a_row_opens_at_that_row(binder):
    author = Author(binder({"game/feats.yml": "- {name: Rage, levels: [{level: 1}, {level: 2}]}"}).folder)
    assert author.form("game/feats/rage", anchor="level-2")["focus"] == ("levels", 1)


def test_the_editors_labels_reach_served_pages_and_no_built_site(binder):
    made = binder({**GAME, "../labels/en.po": 'msgid "Add a rule"\nmsgstr "Decree"\n'})
    preview = Author(made.folder).desk.preview
    assert "Decree" in editor_extension(preview).page_html("game/index.html", preview.snapshot)
    assert [path for path, content in made.build().files().items() if b"Decree" in content] == []


def test_nothing_outside_the_content_folder_is_written(binder):
    made = binder(GAME)
    (outside := made.folder / "gear.yml").write_text("- name: Axe\n")
    (made.folder / "content/game/gear.yml").symlink_to(outside)
    author = Author(made.folder)
    with pytest.raises(EditRefused, match="leads out of the content folder"):
        author.save("game/gear/axe", into="game", text="Cuts.")
    author.save("game", "add", kind="../../up", name="../../Away")
    assert outside.read_text() == "- name: Axe\n"
    assert sorted(path.name for path in made.folder.iterdir()) == ["content", "gear.yml", "mkdocs.yml"]


def test_the_players_view_neither_names_nor_undoes_a_change_from_the_gms(binder):
    author = Author(binder(GAME).folder)
    author.save("game", "add", kind="feats", name="Lich", secret="true")
    author.desk.switch_view(False, "index.html")
    assert author.desk.last_changed == ""
    with pytest.raises(EditRefused):
        author.desk.undo()
    author.desk.switch_view(True, "index.html")
    assert author.desk.undo()["name"] == "Lich"


def test_an_alias_in_braces_stays_and_a_shared_value_offers_a_house_rule(binder):
    feats = "- {name: Dodge, cost: &usual 1}\n- {name: Cleave, cost: *usual, text: Cut.}  # theirs\n"
    author = Author(binder(GAME | {"game/feats.yml": feats}).folder)
    author.save("game/feats/cleave", text="Hew.")
    assert author.file("game/feats.yml") == feats.replace("Cut.", "Hew.")
    with pytest.raises(EditRefused, match="New house rules"):
        author.save("game/feats/dodge", cost="2")


def test_a_book_can_be_updated_after_one_of_its_rules_was_made_secret(binder):
    author = Author(binder(GAME).folder)
    post = "# Sky\n\n## Sailing\n\nRoll for wind.\n\n## Captain\n\nShe serves the lich.\n"
    author.desk.take(Dropped("sky.md", post.encode()), "")
    author.save("sky/chapters/captain", "hide", into="sky")
    author.desk.take(Dropped("sky.md", post.replace("serves", "fears").encode()), "update")
    assert all(it in author.file("sky/chapters/captain.md") for it in ("secret: true", "fears the lich"))


def test_a_secret_house_rule_keeps_no_former_name(binder):
    feats = "- {name: Lich Step, amends: Dodge, change: revision, secret: true}"
    author = Author(binder(GAME | {"home/ruleset.yml": "title: Home\nextends: game", "home/feats.yml": feats}).folder)
    author.save("home/feats/lich-step", name="Side Step")
    assert "Lich" not in author.file("home/feats.yml")


def test_a_release_and_an_import_leave_nothing_that_would_reload_the_page_and_lose_its_message(binder):
    author = Author(binder({**GAME, "home/ruleset.yml": "title: Home\nextends: game\n"}).folder)
    preview = author.desk.preview
    for rule, step in (
        ("dodge", lambda: author.desk.release("One", [])),
        ("cleave", lambda: author.desk.take(Dropped("Rules.md", b"# Rules\n\n## Rest\n\nSleep.\n"), "")),
    ):
        author.save(f"home/feats/{rule}", cost="7")
        step()
        assert rule in (preview.binder / "base-rules.json").read_text()
        shown = preview.snapshot.version
        preview.notice([preview.binder])
        assert preview.snapshot.version == shown


@pytest.mark.parametrize(
    ("language", "choices", "example"),
    [("de", ["ja", "nein"], "0,5;"), ("fi", ["yes", "no"], "0,5;"), ("en", ["yes", "no"], "0.5,")],
)
def test_the_form_offers_values_as_the_rulesets_language_writes_them(binder, language, choices, example):
    files = {
        "game/ruleset.yml": f"title: Game\nlanguage: {language}\n",
        "game/kinds.yml": "gear: {fields: {weight: number, magic: boolean}}",
        "game/gear.yml": "- name: Axe\n",
        "home/ruleset.yml": "title: Home\nextends: game\n",
    }
    author = Author(binder(files).folder)
    forms = [author.form("game/gear/axe"), author.form("home/gear/axe"), author.form("game", action="add", kind="gear")]
    for form in forms:
        assert form["controls"]["magic"]["choices"] == ["", *choices]
        assert example in form["controls"]["weight"]["hint"]
