"""`rulebinder export zip` and `html`, as files on disk."""

import zipfile

import pytest
from support import Built

from rulebinder.export import archive, single_file

FILES = {"game/feats.yml": "- {name: Dodge, text: 'Avoid being [[Prone]].'}", "game/conditions.yml": "- name: Prone"}
either_format = pytest.mark.parametrize("form", ["zip", "html"])


def test_the_zip_is_the_site_and_works_unpacked(binder, tmp_path, reader):
    made = binder(FILES)
    assert made.run("export", "zip", tmp_path / "rules.zip").status == 0
    with zipfile.ZipFile(tmp_path / "rules.zip") as opened:
        opened.extractall(tmp_path / "unpacked")
        assert {member.date_time for member in opened.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    site = made.build().files()
    del site[".rulebinder"]
    assert Built(tmp_path / "unpacked").files() == site

    page = reader(Built(tmp_path / "unpacked"), offline=True).open("search.html?q=prone")
    page.locator("#results a").first.click()
    page.wait_for_url("**/game/conditions/prone.html*")


@either_format
def test_an_export_replaces_an_earlier_one_and_the_same_rules_give_the_same_bytes(binder, tmp_path, form):
    made, out, exports = binder(), tmp_path / "out/rules", []
    for name in ("Dodge", "Jump", "Dodge"):
        assert made.write({"game/feats.yml": f"- name: {name}"}).run("export", form, out).status == 0
        exports.append(out.read_bytes())
    assert exports[0] == exports[2] != exports[1]
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize("form", ["zip", "html", "markdown"])
@pytest.mark.parametrize("out", ["mine.txt", "empty.txt", "mkdocs.yml", ".", "content/rules", "content/game/feats.yml"])
def test_an_export_refuses_to_replace_or_join_the_authors_files(binder, form, out):
    made = binder(FILES)
    made.write({"../mine.txt": "Mine. " * 100, "../empty.txt": ""})
    before = Built(made.folder).files()
    assert made.run("export", form, made.folder / out).status == 2
    assert Built(made.folder).files() == before


@either_format
def test_a_gm_export_stays_out_of_the_published_site(binder, form):
    made = binder(FILES)
    out = made.build().folder / "downloads/rules"
    assert "holds secrets" in made.run("export", "--gm", form, out).err
    assert not out.exists()
    assert made.run("export", form, out).status == 0


@pytest.mark.parametrize(("form", "exporter"), [("zip", archive), ("html", single_file)])
def test_a_failed_export_leaves_the_earlier_one(binder, tmp_path, monkeypatch, form, exporter):
    made, out = binder(FILES), tmp_path / "out/rules"
    made.run("export", form, out)
    before = out.read_bytes()
    assert made.write({"game/feats.yml": "- text: No name."}).run("export", form, out).status == 1

    def full_disk(_):
        raise OSError("No space left on device")

    monkeypatch.setattr(exporter, "site_files", full_disk)
    assert made.write(FILES).run("export", form, out).status == 2
    assert Built(out.parent).files() == {"rules": before}
