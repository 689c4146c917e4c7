"""`rulebinder release`, and the files that it writes."""

import shutil
from pathlib import Path

import pytest

FROZEN = Path(__file__).parent / "format-1"
# The rules that the frozen release was recorded from. Neither may ever be edited to make a test pass.
FROZEN_RULES = {
    "game/kinds.yml": """
        classes:
          fields:
            lore: prose
            feats: {type: link, to: feats, many: true}
            levels: {type: table, columns: {level: number, hit_die: dice}}
        """,
    "game/classes.yml": "- {name: Scout, lore: '*Keen* eyes.', feats: [Dodge, Run], levels: [{level: 1, hit_die: d8}]}",
    "game/feats.yml": """
        - name: Dodge
          summary: Avoid a foe.
          former_names: [Duck]
          aliases: [Évite]
          tags: [defence]
          source: Core p. 1
          note: Unclear.
          cost: 010
          requires: [Dex 13, {any: [Run, Must be quick]}]
          implies: [{name: Run, if: you flee}]
          supersedes: [Run]
          modifiers: [{target: defence, value: +1, when: melee}]
          stages: [{name: 1, text: Wary., implies: [Run], modifiers: [{target: speed, value: -1}]}]
          text: |
            Gain **+1** against
            one opponent. See [[Run]].

            | Foes | Bonus |
            |---|---|
            | 1 | +1 |
        - {name: Run, text: Move twice.}
        """,
    "house/ruleset.yml": "title: House\nextends: game",
    "house/classes.yml": "- {name: Scout, change: removal}",
}
RUN = {"game/feats.yml": "- {name: Run, text: Move twice.}\n- {name: Aim, text: Look.}"}


def recorded(rules):
    return {path.name: path.read_bytes() for path in sorted((rules.folder / "releases").iterdir())}


def test_a_format_1_release_still_opens_and_still_matches_its_rules(binder):
    rules = binder(FROZEN_RULES)
    shutil.copytree(FROZEN, rules.folder / "releases")
    assert 'No rule has changed since "First night"' in rules.run("release", "Again").out
    site = rules.write({"game/feats.yml": FROZEN_RULES["game/feats.yml"].replace("twice", "thrice")}).build("--strict")
    assert "Since First night Not yet released · 1 changed" in site.text("updates")
    assert "Move twice thrice." in site.text("updates")


def test_a_release_holds_only_the_lines_of_changed_rules(binder):
    rules = binder(RUN | {"game/more.yml": "- name: Jump"})
    rules.run("release", "Night 1: a/b?")
    rules.write(
        {"game/feats.yml": "- {name: Aim, text: Look.}\n- {name: Run, text: Move thrice.}", "game/more.yml": None}
    )
    rules.run("release", "???")
    files = recorded(rules)
    assert list(files) == ["0001-night-1-a-b.jsonl", "0002.jsonl"]
    assert files["0002.jsonl"].splitlines()[1:-1] == [
        b'{"id":"game/feats/run","parts":{"name":"Run","text":"Move thrice."}}',
        b'{"gone":"5357330205b34e6d"}',
    ]
    assert "nothing was recorded" in rules.run("release", "Again").out


def test_a_format_1_release_that_differs_only_in_line_breaks_lists_no_change(binder):
    rules = binder(FROZEN_RULES)
    shutil.copytree(FROZEN, rules.folder / "releases")
    rules.write({"game/feats.yml": FROZEN_RULES["game/feats.yml"].replace("against\n", "against\n\n")})
    assert "nothing was recorded" in rules.run("release", "Again").out
    assert "Not yet released" not in rules.build().text("updates")


def run_moves(rules, *times):
    """Records a release for each number of moves."""
    for number in times:
        rules.write({"game/feats.yml": FROZEN_RULES["game/feats.yml"].replace("twice", f"{number} times")})
        assert rules.run("release", f"Night {number}").status == 0
    return rules


def history(rules):
    return [it.get_text() for it in rules.build("--strict").page("updates").select("article h2, dd")]


def test_both_formats_open_together_and_format_1_can_still_be_deleted(binder):
    rules = binder(FROZEN_RULES)
    shutil.copytree(FROZEN, rules.folder / "releases")
    run_moves(rules, 3, 4)
    assert history(rules) == ["Night 4", "Move 3 4 times.", "Night 3", "Move twice 3 times.", "First night"]
    (rules.folder / "releases/0001-first-night.jsonl").unlink()
    assert history(rules) == ["Night 4", "Move 3 4 times.", "Night 3"]


def test_format_2_releases_still_open(binder):
    rules = binder(
        {"game/feats.yml": "- {name: Sprint, former_names: Run, text: Move thrice.}\n- {name: Plot, secret: true}"}
    )
    shutil.copytree(FROZEN.with_name("format-2"), rules.folder / "releases")
    assert "nothing was recorded" in rules.run("release", "Again").out
    assert history(rules) == ["Two", "Run Sprint", "Move twice thrice.", "One"]


@pytest.mark.parametrize(("lost", "after"), [("0001-night-3", "0002-night-4"), ("0002-night-4", "0003-night-5")])
def test_a_missing_link_is_one_error_whose_fix_works(binder, lost, after):
    rules = run_moves(binder(FROZEN_RULES), 3, 4, 5, 6)
    (rules.folder / f"releases/{lost}.jsonl").unlink()
    mistakes = rules.mistakes()
    assert f'releases/{after}.jsonl:1: error: this release holds only what changed after "Night {lost[-1]}"' in mistakes
    assert mistakes.count("[missing-release]") == 1
    for path in (rules.folder / "releases").iterdir():
        if path.name > lost:
            path.unlink()
    assert rules.run("check", "--strict").status == 0


def test_a_damaged_link_is_not_also_reported_as_missing(binder):
    rules = run_moves(binder(FROZEN_RULES), 3, 4)
    (rules.folder / "releases/0001-night-3.jsonl").write_bytes(b"")
    assert "missing-release" not in rules.mistakes()


def test_files_can_be_renamed_and_the_newest_deleted(binder):
    rules = run_moves(binder(FROZEN_RULES), 3, 4, 5)
    folder = rules.folder / "releases"
    (folder / "0003-night-5.jsonl").unlink()
    (folder / "0002-night-4.jsonl").rename(folder / "10-later.jsonl")
    (folder / "0001-night-3.jsonl").rename(folder / "9-first.jsonl")
    assert history(rules) == ["Since Night 4", "Move 4 5 times.", "Night 4", "Move 3 4 times.", "Night 3"]


def test_nothing_is_recorded_twice_or_overwritten(binder):
    rules = binder(RUN)
    rules.run("release", "One")
    before = recorded(rules)
    assert "nothing was recorded" in rules.run("release", "Two").out
    again = rules.write({"game/more.yml": "- name: Jump"}).run("release", "one")
    assert (again.status, "already a release" in again.err) == (2, True)
    assert recorded(rules) == before


@pytest.mark.parametrize(
    ("files", "title", "status"),
    [({"game/feats.yml": "- text: No name."}, "One", 1), (RUN, " ", 2), (RUN, "x" * 301, 2), (RUN, "\udcff", 2)],
)
def test_mistakes_record_nothing(binder, files, title, status):
    rules = binder(files)
    assert rules.run("release", title).status == status
    assert not (rules.folder / "releases").exists()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text.replace(b'"format":3', b'"format":4'), ":1: error: this release has format 4, from a newer"),
        (lambda text: b"", ":1: error: this line is damaged"),
        (lambda text: b"[]\n" + text, ":1: error: this line is damaged"),
        (lambda text: text[:-25], ":3: error: this release is cut short"),
        (lambda text: text.replace(b"\n", b"\n<<<<<<< HEAD\n", 1), ":2: error: this line is damaged"),
        (lambda text: text.replace(b'"Look."', b"7"), ":2: error: this line is damaged"),
        (lambda text: text.replace(b"game/feats/run", b"../run"), ":3: error: this line is damaged"),
    ],
)
def test_a_damaged_or_newer_release_is_a_clear_error(binder, damage, message):
    rules = binder(RUN)
    rules.run("release", "One")
    path = rules.folder / "releases/0001-one.jsonl"
    path.write_bytes(damage(path.read_bytes()))
    assert f"releases/0001-one.jsonl{message}" in rules.mistakes()
    assert rules.run("release", "Two").status == 1


def test_windows_line_ends_and_other_files_change_nothing(binder):
    rules = binder(RUN)
    rules.run("release", "One")
    path = rules.folder / "releases/0001-one.jsonl"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    for name in ("README.md", "._0001-one.jsonl"):
        path.with_name(name).write_text("Not a release", encoding="utf-8")
    assert "nothing was recorded" in rules.run("release", "Two").out


def test_two_releases_with_one_number_are_an_error(binder):
    rules = binder(RUN)
    rules.run("release", "One")
    shutil.copy(rules.folder / "releases/0001-one.jsonl", rules.folder / "releases/0001-other.jsonl")
    assert "[release-number]" in rules.mistakes()
