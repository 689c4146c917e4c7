"""The bundled states, conditions and house rules keep their sources' numbers, and none of their sentences."""

import csv
import re

import pytest
from support import SHARED

pytestmark = pytest.mark.samples
SEEDS = SHARED / "seeds"
RULESETS = ("states", "storytelling", "grin")
LONGEST_SHARED_RUN = 7

# A house rule lives in the kind of the base entry that it changes.
FILED_UNDER = {
    "Second Wind": "maneuvers",
    "Spending Destiny Points": "maneuvers",
    "Lightsaber": "weapons",
    "Bowcaster": "weapons",
    "Sniper Blaster Rifle": "weapons",
}


@pytest.fixture(scope="module")
def inventory(bundled):
    """Each row of the inventory, with its built entry or None."""
    with (SEEDS / "inventory.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 169
    return [(row, bundled.api(f"{row['ruleset']}/{kind_of(row)}").get(row["name"])) for row in rows]


def kind_of(row):
    plural = {"class": "classes", "destiny": "destinies"}.get(row["kind"], f"{row['kind']}s")
    return FILED_UNDER.get(row["name"], plural)


def rule_on_page(built, entry):
    """The page's words, without an editor's note: a number quoted there is not part of the rule."""
    article = built.page(entry["url"]).article
    for note in article.select(".rb-note"):
        note.decompose()
    return " ".join(article.get_text(" ").split())


def holds(text, number):
    """Whether the number stands whole: -1 is not in -10, nor 5 in 25 or -5."""
    return re.search(rf"(?<![\w+/.-]){re.escape(number)}(?!\w|[./]\d)", text, re.IGNORECASE) is not None


def runs(text):
    words = re.findall(r"\w+", re.sub(r"['’]", "", text.casefold()))
    length = LONGEST_SHARED_RUN + 1
    return {" ".join(words[start : start + length]) for start in range(len(words) - length + 1)}


def test_every_row_is_an_entry(inventory):
    assert [(row["ruleset"], row["name"]) for row, entry in inventory if entry is None] == []


def test_every_number_is_on_its_page(bundled, inventory):
    missing = []
    for row, entry in inventory:
        text = rule_on_page(bundled, entry)
        missing += [(entry["id"], number) for number in row["numbers"].split(";") if number and not holds(text, number)]
    assert missing == []


def test_every_house_rule_has_its_change_label(inventory):
    built = {entry["id"]: entry.get("change", {}).get("label", "") for _, entry in inventory}
    assert built == {entry["id"]: row["change"] for row, entry in inventory}


def test_every_cited_page_of_the_book_is_shown(bundled, inventory):
    cited = [(entry, f"p. {row['page']}") for row, entry in inventory if row["page"]]
    assert cited
    assert [entry["id"] for entry, page in cited if not holds(rule_on_page(bundled, entry), page)] == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_no_run_of_eight_words_is_shared_with_a_source(bundled, ruleset):
    sources = sorted(SEEDS.glob("*.txt"))
    assert len(sources) == 4
    printed = set().union(*(runs(source.read_text(encoding="utf-8")) for source in sources))
    pages = sorted((bundled.folder / ruleset).rglob("*.html"))
    assert pages
    shared = {}
    for path in pages:
        url = path.relative_to(bundled.folder).as_posix()
        article = bundled.page(url).article
        if article and (found := runs(article.get_text(" ")) & printed):
            shared[url] = sorted(found)
    assert shared == {}
