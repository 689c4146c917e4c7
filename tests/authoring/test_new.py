"""`rulebinder new`."""

import json
import shutil
import subprocess
from types import SimpleNamespace

import pytest
import yaml
from support import Built, rulebinder

from rulebinder.commands import new


@pytest.fixture
def made(tmp_path):
    outcome = rulebinder("new", tmp_path / "Our Tåble")
    assert outcome.status == 0, outcome.err
    return tmp_path / "Our Tåble"


def workflow(folder):
    return yaml.safe_load((folder / ".github/workflows/pages.yml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("edition", [(), ("--gm",)])
def test_a_new_binder_builds_with_no_warning(made, edition):
    outcome = rulebinder("build", made, "--strict", *edition)
    assert (outcome.status, outcome.err) == (0, "")
    site = Built(made / ("site-gm" if edition else "site"))
    assert ("Wickwalking" in site.api("example/talents")) == bool(edition)
    assert ("Tollkeepers" in site.text("example/rules/combat")) == bool(edition)
    assert "2d6+1" in site.text("example/weapons/toll-hammer")


def test_it_still_builds_without_the_example(made):
    shutil.rmtree(made / "content/example")
    outcome = rulebinder("build", made, "--strict")
    assert (outcome.status, outcome.err) == (0, "")
    assert outcome.out.startswith("Built 0 entries")


def test_it_keeps_both_editions_out_of_git(made):
    assert {"/site/", "/site-gm/"} <= set((made / ".gitignore").read_text(encoding="utf-8").split("\n"))


@pytest.mark.parametrize("name", ["mkdocs.yml", "mkdocs.yaml", ".gitignore", "content", "content/example/weapons.csv"])
def test_it_writes_nothing_when_a_file_is_in_the_way(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    before = sorted(tmp_path.rglob("*"))
    outcome = rulebinder("new", tmp_path)
    assert outcome.status == 2
    assert str(tmp_path / name) in outcome.err
    assert (sorted(tmp_path.rglob("*")), (tmp_path / name).read_bytes()) == (before, b"mine")


def test_it_moves_in_beside_other_files(tmp_path):
    (tmp_path / "README.md").write_bytes(b"mine")
    assert rulebinder("new", tmp_path).status == 0
    assert (tmp_path / "README.md").read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("url", "vcs", "source"),
    [
        ("https://example.org/us/rulebinder", "git", "git+https://example.org/us/rulebinder@abc123"),
        ("https://me:token@example.org/us/rulebinder", "git", "git+https://example.org/us/rulebinder@abc123"),
        ("ssh://git@example.org/us/rulebinder", "git", "git+ssh://git@example.org/us/rulebinder@abc123"),
        ("file:///home/me/rulebinder", "git", ""),
        ("https://example.org/rulebinder.whl", None, ""),
    ],
)
def test_the_workflow_installs_from_where_this_copy_came(tmp_path, monkeypatch, url, vcs, source):
    origin = {"url": url} | ({"vcs_info": {"vcs": vcs, "commit_id": "abc123"}} if vcs else {})
    monkeypatch.setattr(new, "distribution", lambda _: SimpleNamespace(read_text=lambda _: json.dumps(origin)))
    outcome = rulebinder("new", tmp_path)
    assert workflow(tmp_path)["env"] == {"RULEBINDER_SOURCE": source}
    assert ("set RULEBINDER_SOURCE" in outcome.out) == (not source)


def run_step(folder, name, **variables):
    script = next(step["run"] for step in workflow(folder)["jobs"]["publish"]["steps"] if step.get("name") == name)
    script = "".join(f"{key}={value}\n" for key, value in variables.items()) + script
    # The tools that the step ends with only say how they were called.
    script = 'pip() { echo "pip $*"; }; rulebinder() { echo "rulebinder $*"; }\n' + script
    return subprocess.run([shutil.which("bash"), "-ec", script], cwd=folder, capture_output=True, text=True)


def test_the_workflow_says_what_to_set_when_it_has_no_source(made):
    step = run_step(made, "Install rulebinder", RULEBINDER_SOURCE="")
    assert step.returncode == 1
    assert "Set RULEBINDER_SOURCE" in step.stdout
    assert "pip" not in step.stdout


def test_the_workflow_gives_the_site_its_address_unless_it_has_one(made):
    for address in ("https://example.org/first", "https://example.org/second"):
        assert run_step(made, "Build the site", PAGES_URL=address).stdout == "rulebinder build --out site\n"
    assert yaml.safe_load((made / "mkdocs.yml").read_bytes())["site_url"] == "https://example.org/first/"
