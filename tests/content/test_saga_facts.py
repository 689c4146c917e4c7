"""The bundled Saga Edition ruleset, as published, agrees with the tables of facts that it is written from."""

import csv
import json
import re

import pytest
from support import SHARED

pytestmark = pytest.mark.samples

ABILITIES = ["str", "dex", "con", "int", "wis", "cha"]
KIND_OF_REFERENCE = {"talent": "talents", "weapon": "weapons", "equipment upgrade": "items", "optional rule": "rules"}
SPELLED_OUT = {"S": "Single", "A": "Autofire", "only": "Stun only"}
# The prerequisites that the entries put in other words. The rest differ only in "in", "the" and letter case.
REWORDED = {
    "non-droid": "Not a droid",
    "size Medium or larger": "Medium size or larger",
    "self-built lightsaber": "A lightsaber that you built yourself",
    "Dark Side Score = Wis": "Dark Side Score equal to your Wisdom score",
    "member of military or paramilitary body": "Member of a military or paramilitary body",
}
NUMERALS = {"one": "1", "two": "2", "three": "3"}


def facts(table):
    with (SHARED / "saga-facts" / f"{table}.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows
    return rows


def entries(bundled, kind):
    """A list, since two talents share a name."""
    return json.loads((bundled.folder / f"api/saga/{kind}.json").read_bytes())


def paired(bundled, table, kind):
    """Each row with its entry."""
    found = {(entry["name"], entry["fields"].get("tree")): entry for entry in entries(bundled, kind)}
    return [(row, found[row["name"], row.get("tree")]) for row in facts(table)]


def items(cell):
    return cell.split("; ") if cell else []


def plain(value):
    """Sets aside letter case, a plus sign and a thousands comma."""
    if isinstance(value, list):
        return "; ".join(map(plain, value))
    return re.sub(r"^\+|(?<=\d),(?=\d)", "", value).lower()


def assert_same_values(row, entry, same, **renamed):
    """`same` lists columns named as their fields; `renamed` gives the column of each other field."""
    columns = {name: name for name in same.split()} | renamed
    shown = {field: plain(entry["fields"].get(field, "")) for field in columns}
    expected = {
        field: plain([SPELLED_OUT.get(item, item) for item in items(row[column])]) for field, column in columns.items()
    }
    assert shown == expected, row["name"]


def gist(prerequisite):
    words = REWORDED.get(prerequisite, prerequisite).lower().split()
    return [NUMERALS.get(word, word) for word in words if word not in {"in", "the", "tree", "trees"}]


@pytest.mark.parametrize(
    ("table", "kind"),
    [
        *((name, name) for name in ["species", "classes", "weapons", "armor", "skills", "feats", "talents", "powers"]),
        ("gear", "items"),
    ],
)
def test_a_kind_holds_every_row_of_its_table_and_nothing_else_from_the_core_rulebook(bundled, table, kind):
    names = [entry["name"] for entry in entries(bundled, kind) if entry["source"] == "Core Rulebook"]
    assert sorted(names) == sorted(row["name"] for row in facts(table))


def test_every_combat_rule_is_an_entry(bundled):
    assert {row["name"] for row in facts("actions") if row["kind"] == "rule"} <= set(bundled.api("saga/rules"))


def test_every_action_is_a_maneuver_that_takes_the_same_time(bundled):
    reworded = {"2 swift": "two swift", "3 swift": "three swift", "none": "no action"}
    actions = {row["name"]: row["action_type"] for row in facts("actions") if row["kind"] == "action"}
    shown = {name: plain(entry["fields"]["action"]) for name, entry in bundled.api("saga/maneuvers").items()}
    assert shown == {name: reworded.get(time, time) for name, time in actions.items()}


def test_every_outside_reference_with_facts_is_an_entry_that_names_its_book(bundled):
    for row in facts("other-references"):
        if row["facts"]:
            assert bundled.api(f"saga/{KIND_OF_REFERENCE[row['kind']]}")[row["name"]]["source"].startswith(row["book"])


def test_species_have_their_values_and_traits(bundled):
    traits = facts("species-traits")
    for row, entry in paired(bundled, "species", "species"):
        assert_same_values(row, entry, " ".join([*ABILITIES, "size speed swim_speed languages"]))
        expected = [trait["trait"] for trait in traits if trait["species"] == row["name"]]
        assert [trait["trait"] for trait in entry["fields"]["traits"]] == expected


def test_classes_have_their_values(bundled):
    knowledge = "; ".join(row["name"] for row in facts("skills") if row["name"].startswith("Knowledge"))
    for row, entry in paired(bundled, "classes", "classes"):
        assert_same_values(
            row | {"class_skills": row["class_skills"].replace("Knowledge (all)", knowledge)},
            entry,
            "hit_die starting_hp reflex fortitude will trained_skills starting_credits"
            " class_skills starting_feats bonus_feats talent_trees",
            category="kind",
            max_level="levels",
            attack_progression="bab_progression",
            force_points="force_points_base",
        )


def test_level_tables_have_every_level_with_its_attack_bonus_and_features(bundled):
    shown = {
        (name, level["level"]): (plain(level["bab"]), [re.sub(r"[()]", "", each) for each in level["features"]])
        for name, entry in bundled.api("saga/classes").items()
        for level in entry["fields"]["levels"]
    }
    assert shown == {
        (row["class"], row["level"]): (row["bab"], items(row["features"])) for row in facts("class-levels")
    }


def test_weapons_have_their_values(bundled):
    for row, entry in paired(bundled, "weapons", "weapons"):
        same = "group size cost damage stun rate_of_fire availability"
        assert_same_values(row, entry, same, category="kind", weight="weight_kg", damage_type="type")


def test_armor_has_its_values(bundled):
    for row, entry in paired(bundled, "armor", "armor"):
        same = "category cost reflex fortitude max_dex check_penalty speed_from_6 speed_from_4 availability"
        assert_same_values(row, entry, same, weight="weight_kg")


def test_gear_has_its_values(bundled):
    for row, entry in paired(bundled, "gear", "items"):
        assert_same_values(row, entry, "category cost", weight="weight_kg")


def test_skills_have_their_values(bundled):
    for row, entry in paired(bundled, "skills", "skills"):
        assert_same_values(row, entry, "armor_check_penalty class_skill_for")
        assert entry["fields"]["ability"].startswith(row["ability"]), row["name"]


def test_feats_and_talents_have_their_values(bundled):
    for row, entry in paired(bundled, "feats", "feats"):
        assert_same_values(row, entry, "repeatable")
    for row, entry in paired(bundled, "talents", "talents"):
        assert_same_values(row, entry, "class repeatable")


@pytest.mark.parametrize("kind", ["classes", "feats", "talents"])
def test_prerequisites_are_those_of_the_facts(bundled, kind):
    for row, entry in paired(bundled, kind, kind):
        expected = [gist(each) for each in items(row["prerequisites"])]
        assert [gist(each) for each in entry.get("requires", [])] == expected, row["name"]


def table_rows(table):
    return [[cell.get_text().strip() for cell in row.select("td")] for row in table.select("tbody tr")]


def test_weapon_ranges_have_every_band(bundled):
    article = bundled.page("saga/rules/weapon-ranges").select_one("article")
    shown = [
        [plain(text) for text in [table.find_previous("h2")["id"].replace("-", " "), *cells]]
        for table in article.select("table")
        for cells in table_rows(table)
    ]
    assert sorted(shown) == sorted(
        [row["group"], row["band"], f"{row['min_squares']}-{row['max_squares']}", row["attack_modifier"]]
        for row in facts("ranges")
    )


def test_the_condition_track_has_every_step_with_its_penalty(bundled):
    table = bundled.page("saga/conditions/condition-track").select_one("article table")
    shown = [({"Normal": "0"}.get(step, step), {"None": "0"}.get(cost, cost)) for step, cost, _ in table_rows(table)]
    assert shown == [(row["step"], row["penalty"]) for row in facts("condition-track")]
