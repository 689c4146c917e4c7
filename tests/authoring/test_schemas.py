"""`rulebinder schema`, checked as an editor would check a file."""

import json
import shutil

import pytest
import yaml
from jsonschema import Draft7Validator
from support import REPOSITORY, Binder, rulebinder

from rulebinder.check.keys import RESERVED_KEYS
from rulebinder.check.kinds import FIELD_OPTIONS, KIND_OPTIONS
from rulebinder.check.rulesets import RULESET_KEYS

FILES = {
    "game/kinds.yml": """
        weapons:
          fields:
            size: {type: choice, values: [Small, Large (2 hands)]}
            hit_die: dice
            cost: {type: number, also: [priceless]}
            traits: {type: text, many: true}
            levels: {type: table, columns: {level: number}}
        """,
    "game/weapons.yml": "- name: Knife",
    "game/feats/dodge.yml": "name: Dodge",
}


def load(path):
    return json.loads(path.read_bytes())


def mistakes(schema_path, text):
    Draft7Validator.check_schema(schema := load(schema_path))
    return [error.message for error in Draft7Validator(schema).iter_errors(yaml.safe_load(text))]


def check_every_file(folder):
    checked = set()
    for schema, patterns in load(folder / ".vscode/settings.json")["yaml.schemas"].items():
        for path in (path for pattern in patterns for path in folder.glob(pattern)):
            assert mistakes(folder / schema, path.read_bytes()) == [], path
            checked.add(path)
    assert checked == set(folder.glob("content/**/*.yml")) != set()


@pytest.fixture(scope="module")
def schemas(tmp_path_factory):
    binder = Binder(tmp_path_factory.mktemp("schemas"), FILES)
    assert binder.run("schema").status == 0
    return binder.folder / "schemas"


def test_every_bundled_file_has_a_schema_and_fits_it(tmp_path):
    shutil.copytree(REPOSITORY / "content", tmp_path / "content")
    shutil.copy(REPOSITORY / "mkdocs.yml", tmp_path)
    assert rulebinder("schema", tmp_path).status == 0
    check_every_file(tmp_path)


def test_a_new_binder_is_hooked_up_already(tmp_path):
    rulebinder("new", tmp_path)
    check_every_file(tmp_path)


@pytest.mark.parametrize(
    "entry",
    [
        "{name: Axe, size: Small, hit_die: d%, cost: 1/8, traits: [Heavy], levels: [{level: 1}]}",
        "{Name: Axe, SIZE: large (2 HANDS), Hit Die: 2d6, cost: Priceless, traits: Heavy, secret: Yes}",
        "{name: 9, size: '-', text: [[Prone]], summary: , requires: [Dex 15, {any: [A, {any: [B, C]}]}]}",
    ],
)
def test_what_rulebinder_accepts_fits(schemas, entry):
    assert mistakes(schemas / "game/weapons.json", entry) == []
    assert mistakes(schemas / "game/weapons.json", f"[{entry}]") == []


@pytest.mark.parametrize(
    ("schema", "text"),
    [
        ("game/weapons", "[{size: Small}]"),
        ("game/weapons", "[{name: Axe, sise: Small}]"),
        ("game/weapons", "[{name: Axe, size: Huge}]"),
        ("game/weapons", "[{name: Axe, Hit Die: lots}]"),
        ("game/weapons", "[{name: Axe, levels: [{rank: 1}]}]"),
        ("game/feats", "[{name: Dodge, secret: maybe}]"),
        ("game/feats", "[{name: Dodge, change: tweak}]"),
        ("game/feats", "[{name: Dodge, modifiers: [{target: attacks}]}]"),
        ("ruleset", "{description: No title}"),
        ("kinds", "{weapons: {fields: {cost: money}}}"),
        ("kinds", "{weapons: {fields: {cost: {type: number, secrets: true}}}}"),
    ],
)
def test_a_mistake_does_not_fit(schemas, schema, text):
    assert mistakes(schemas / f"{schema}.json", text)


def test_a_kind_without_a_declaration_takes_any_field(schemas):
    assert mistakes(schemas / "game/feats.json", "{name: Dodge, anything: {at: [all]}}") == []


def test_the_schemas_offer_every_key_that_rulebinder_reads(schemas):
    kinds = load(schemas / "kinds.json")
    assert set(load(schemas / "game/feats.json")["definitions"]["entry"]["properties"]) == set(RESERVED_KEYS)
    assert set(load(schemas / "ruleset.json")["properties"]) == set(RULESET_KEYS)
    assert set(kinds["additionalProperties"]["properties"]) == set(KIND_OPTIONS)
    assert set(kinds["definitions"]["fields"]["additionalProperties"]["anyOf"][1]["properties"]) == set(FIELD_OPTIONS)


def test_the_editor_follows_new_kinds_until_its_settings_are_edited(binder):
    made = binder(FILES)
    settings = made.folder / ".vscode/settings.json"
    made.run("schema")
    made.write({"game/Magic Items.yml": "- name: Ring", "game/feats/dodge.yml": None}).run("schema")
    check_every_file(made.folder)
    assert not (made.folder / "schemas/game/feats.json").exists()

    settings.write_bytes(b"{} // mine")
    assert "left alone" in made.run("schema").out
    assert settings.read_bytes() == b"{} // mine"


def test_only_a_mistake_in_a_declaration_stops_it(binder):
    made = binder(FILES | {"game/weapons.yml": "- {name: Knife, size: Huge}"})
    assert made.run("schema").status == 0
    outcome = made.write({"game/kinds.yml": "weapons: {fields: {size: colour}}"}).run("schema")
    assert outcome.status == 1
    assert outcome.err.startswith("content/game/kinds.yml:1: error")
