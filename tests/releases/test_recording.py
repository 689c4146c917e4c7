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


def test_two_releases_differ_only_in_the_lines_of_changed_rules(binder):
    rules = binder(RUN)
    rules.run("release", "Night 1: a/b?")
    rules.write({"game/feats.yml": "- {name: Aim, text: Look.}\n- {name: Run, text: Move thrice.}"})
    rules.run("release", "???")
    files = recorded(rules)
    assert list(files) == ["0001-night-1-a-b.jsonl", "0002.jsonl"]
    one, two = (content.splitlines()[1:] for content in files.values())
    assert [new for old, new in zip(one, two, strict=True) if old != new] == [
        b'{"id":"game/feats/run","parts":{"name":"Run","text":"Move thrice."}}'
    ]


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
        (lambda text: text.replace(b'"format":1', b'"format":2'), ":1: error: this release has format 2, from a newer"),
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
