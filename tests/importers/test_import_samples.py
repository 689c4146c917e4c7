"""Each real sample imports, builds with no error, and has the counts of its SOURCE.md."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.samples
DATA = Path(__file__).resolve().parents[2].parent / "shared" / "data"
OPEN5E_KINDS = (
    "spells",
    "creatures",
    "items",
    "magic-items",
    "classes",
    "subclasses",
    "species",
    "conditions",
    "feats",
    "backgrounds",
    "rules",
)
SRD_2014 = dict(zip(OPEN5E_KINDS, (319, 325, 237, 499, 12, 12, 13, 15, 1, 1, 227), strict=True))
SRD_2024 = dict(zip(OPEN5E_KINDS, (339, 331, 203, 757, 12, 12, 9, 15, 17, 4, 56), strict=True))
DATABASE = {
    "spells": 319,
    "creatures": 334,
    "items": 237,
    "magic-items": 362,
    "classes": 12,
    "subclasses": 12,
    "class-features": 407,
    "species": 9,
    "subspecies": 4,
    "traits": 38,
    "conditions": 15,
    "chapters": 6,
    "rules": 33,
    "feats": 1,
    "backgrounds": 1,
}
FOUNDRY = {
    "spells": 319,
    "items": 872,
    "classes": 12,
    "class-features": 235,
    "species": 9,
    "traits": 25,
    "chapters": 20,
    "rules": 407 - 15,
    "conditions": 15,
}


def built_counts(shop, format_name, folder, *options):
    shop.source = DATA / folder
    assert shop.try_import(format_name, *options) == 0, shop.err
    shop.build()
    return {path.stem: len(json.loads(path.read_bytes())) for path in (shop.site / "api/r").glob("*.json")}


@pytest.mark.parametrize(
    ("format_name", "folder", "expected"),
    [
        ("open5e", "open5e/wizards-of-the-coast/srd-2014", SRD_2014),
        ("open5e", "open5e/wizards-of-the-coast/srd-2024", SRD_2024),
        ("5e-database", "5e-database", DATABASE),
        ("foundry", "foundry-dnd5e", FOUNDRY),
    ],
)
def test_an_srd_has_its_counts_and_its_rules(shop, format_name, folder, expected):
    counts = built_counts(shop, format_name, folder)
    assert {kind: counts[kind] for kind in expected} == expected
    assert "8d6" in shop.text("spells/fireball")
    third = shop.entry("classes/wizard")["levels"][2]
    assert (third["level"], third["1st"], third["2nd"]) == ("3", "4", "2")
    assert "Creative Commons Attribution 4.0" in shop.text("index")


def test_both_open5e_documents_share_a_ruleset(shop):
    counts = built_counts(shop, "open5e", "open5e")
    assert {kind: counts[kind] for kind in OPEN5E_KINDS} == {
        kind: SRD_2014[kind] + SRD_2024[kind] for kind in OPEN5E_KINDS
    }


def test_the_vault_has_an_entry_for_each_note(shop):
    assert sum(built_counts(shop, "markdown", "srd-vault").values()) == 97
    assert "System Reference Document Copyright 2000-2003" in shop.text("index")


def test_the_split_vault_has_spells_with_fields(shop):
    built_counts(shop, "markdown", "srd-vault", "--split", "2")
    assert "\nrange: Long (400 ft. + 40 ft./level)\n" in (shop.ruleset / "spells/fireball.md").read_text("utf-8")
