"""What holds for every format: refusals, --force, licences and files as people save them."""

import shutil
from pathlib import Path

import pytest

NOTES = {"Spells/Spark.md": "**Range:** 60 ft.\n\nA café’s spark.\n", "Spells/Frost.md": "Cold. See [[Spark]].\n"}


def test_an_existing_ruleset_is_refused_without_force(shop):
    shop.imported("markdown", NOTES)
    before = shop.snapshot()
    shop.write({"Spells/Spark.md": "Changed."})
    assert shop.try_import("markdown") == 2
    assert "--force" in shop.err
    assert shop.snapshot() == before


def test_force_replaces_only_what_the_import_wrote(shop):
    shop.imported("markdown", NOTES | {"Spells/Gone.md": "Old."})
    (shop.ruleset / "spells/mine.yml").write_text("name: Mine\n")
    (shop.ruleset / "spells/frost.md").write_text("My own frost.")
    (shop.source / "Spells/Gone.md").unlink()
    shop.imported("markdown", {"Spells/Spark.md": "Changed."}, "--force")
    assert sorted(path.name for path in (shop.ruleset / "spells").iterdir()) == ["frost.md", "mine.yml", "spark.md"]
    assert "Changed." in shop.text("spells/spark")
    (saved,) = (shop.binder / "replaced/r/spells").iterdir()
    assert saved.read_text() == "My own frost."
    assert saved.name in shop.summary


def test_a_failed_import_leaves_the_ruleset_as_it_was(shop):
    shop.imported("markdown", NOTES)
    before = shop.snapshot()
    shop.write({"Spells/Bad.md": "---\nlevel: [1\n---\n"})
    assert shop.try_import("markdown", "--force") == 1
    assert "Spells/Bad.md:" in shop.err
    assert shop.snapshot() == before


def test_a_failed_swap_puts_the_old_ruleset_back(shop, monkeypatch):
    shop.imported("markdown", NOTES)
    before, rename = shop.snapshot(), Path.rename

    def locked(path, to):
        if path.name == "new":
            raise PermissionError(13, "Access is denied")
        return rename(path, to)

    monkeypatch.setattr(Path, "rename", locked)
    shop.write({"Spells/Spark.md": "Changed."})
    assert shop.try_import("markdown", "--force") == 2
    assert shop.snapshot() == before
    assert [path.name for path in shop.ruleset.parent.iterdir()] == ["r"]


@pytest.mark.parametrize("ruleset", ["api", "assets", "../up", "My Rules", "con", ""])
def test_a_ruleset_id_must_be_fit_for_a_url(shop, ruleset):
    shop.write(NOTES)
    assert shop.try_import("markdown", ruleset=ruleset) == 2
    assert not shop.binder.exists()


@pytest.mark.parametrize("format_name", ["open5e", "5e-database", "foundry", "markdown"])
def test_a_source_in_another_format_is_an_error_with_a_hint(shop, format_name):
    shop.write({"other.json": {"a": [1]}})
    assert shop.try_import(format_name) == 1
    assert "found no" in shop.err and "hint:" in shop.err
    assert not shop.binder.exists()


@pytest.mark.parametrize("format_name", ["open5e", "5e-database", "foundry"])
def test_broken_json_names_its_file_and_line(shop, format_name):
    shop.write({"5e-SRD-Spells.json": '[\n{"name": "A"},\n{"name" "B"}\n]'})
    assert shop.try_import(format_name) == 1
    assert "5e-SRD-Spells.json:3: error" in shop.err


def test_a_missing_source_is_a_wrong_call(shop):
    assert shop.try_import("open5e") == 2


def test_a_link_that_leaves_the_source_is_listed_and_not_followed(shop, tmp_path):
    shop.write(NOTES)
    (tmp_path / "diary.md").write_text("Zebrawood")
    (shop.source / "Spells/Diary.md").symlink_to(tmp_path / "diary.md")
    (shop.source / "LICENSE").symlink_to(tmp_path / "diary.md")
    shop.imported("markdown", {})
    assert "Spells/Diary.md" in shop.summary
    assert not shop.site_holds("Zebrawood")


def test_licence_and_notice_reach_the_site(shop):
    shop.imported("markdown", NOTES | {"LICENSE.txt": "1. Share *all* <of> it.", "NOTICE": "Made by the Lantern Club."})
    page = shop.text("index")
    assert "1. Share *all* <of> it." in page and "Made by the Lantern Club." in page
    assert "2 spells" in shop.summary


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_windows_files_give_the_same_bytes_as_clean_ones(shop, encoding):
    shop.imported("markdown", NOTES)
    clean = shop.snapshot()
    shutil.rmtree(shop.binder)
    shop.write({name: text.replace("\n", "\r\n").encode(encoding) for name, text in NOTES.items()})
    assert shop.try_import("markdown") == 0
    assert shop.snapshot() == clean


def test_a_binder_inside_its_vault_does_not_import_itself(shop):
    shop.binder = shop.source
    shop.ruleset = shop.source / "content/r"
    shop.imported("markdown", NOTES)
    shop.imported("markdown", {}, "--force")
    assert "Imported 2 entries" in shop.summary
