"""The updates page, its feed and its summary for chat."""

import re
from xml.etree import ElementTree

import orjson
import pytest
from browsing import CLIPBOARD, PHONE
from bs4 import BeautifulSoup
from support import SITE_URL, Binder

ATOM = {"": "http://www.w3.org/2005/Atom"}
ONE = """
    - {name: Dodge, cost: 10 gp, text: Gain +1 against one opponent. Then you can Sprint.}
    - {name: Grapple, text: Seize a foe.}
    - {name: Toughness, text: Gain hit points.}
    - {name: Run, text: Move twice.}
    """
TWO = """
    - {name: Dodge, cost: 5 gp, text: "Gain **+1** against\\none opponent. Then you can Sprint."}
    - {name: Grab, former_names: Grapple, text: Seize a foe.}
    - {name: Sprint, text: Move <fast> @everyone.}
    - {name: Run, text: Move twice.}
    """


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {"game/feats.yml": ONE, "house/ruleset.yml": "title: House\nextends: game"}
    rules = Binder(tmp_path_factory.mktemp("updates"), files)
    rules.run("release", "One")
    rules.write({"game/feats.yml": TWO}).run("release", "Two & <more>")
    for path, day in zip(sorted((rules.folder / "releases").iterdir()), (b"2020-01-02", b"2020-03-04"), strict=True):
        path.write_bytes(re.sub(rb'(?<="date":")[0-9-]+', day, path.read_bytes()))
    return rules.write({"house/feats.yml": "- {name: Run, change: revision, replace: {twice: thrice}}"}).build()


def news(html):
    return [
        (rule.h3.get_text(), [mark.get_text() for mark in rule.select("del, ins")])
        for rule in html.select(".rb-change")
    ]


def test_each_change_shows_once_word_by_word_newest_first(site):
    page = site.page("updates")
    assert [heading.get_text() for heading in page.select("article h2")] == [
        "Since Two & <more>",
        "Two & <more>",
        "One",
    ]
    assert news(page) == [
        ("Run changed", ["twice", "thrice"]),
        ("Dodge changed", ["10", "5"]),
        ("Grab changed", ["Grapple", "Grab"]),
        ("Sprint new", []),
        ("Toughness removed", []),
    ]
    assert site.links("updates")[0] == ("Run", "house/feats/run")


def test_the_feed_has_the_same_changes_and_only_the_dates_of_releases(site):
    feed = ElementTree.parse(site.folder / "updates.xml").getroot()
    assert [it.text[:10] for it in feed.iterfind(".//updated", ATOM)] == ["2020-03-04"] * 3 + ["2020-01-02"]
    assert len({it.text for it in feed.iterfind(".//id", ATOM)}) == 4
    html = BeautifulSoup("".join(it.text for it in feed.iterfind(".//content", ATOM)), "html.parser")
    assert news(html) == news(site.page("updates"))
    assert html.a["href"] == f"{SITE_URL}house/feats/run.html"


def test_a_binder_without_releases_has_the_page_and_an_empty_feed(binder):
    site = binder({"game/feats.yml": ONE}).build()
    assert "No release has been recorded yet" in site.text("updates")
    assert ElementTree.parse(site.folder / "updates.xml").findall("entry", ATOM) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_summary_is_copied_for_chat(site, reader, scheme):
    tab = reader(site, color_scheme=scheme, **PHONE)
    page = tab.open("updates.html")
    assert tab.violations() == []
    page.evaluate(f"{CLIPBOARD}; 0")
    page.get_by_text("Copy for chat").last.click()
    assert page.wait_for_function("window.copied").json_value().split("\n") == [
        "**Two & <more>** (Our Table): 2 changed, 1 new, 1 removed",
        "- Changed: **Dodge** (Game). Cost: ~~10~~ **5** gp",
        "- Changed: **Grab** (Game). Name: ~~Grapple~~ **Grab**",
        "- New: **Sprint** (Game)",
        "- Removed: **Toughness** (Game)",
        f"{SITE_URL}updates.html#release-2",
    ]


def test_a_sweeping_release_names_every_rule_and_still_fits_a_message(binder):
    rules = binder({"game/feats.csv": "name,cost\n" + "".join(f"Feat {n},1\n" for n in range(510))})
    rules.run("release", "One")
    site = rules.write({"game/feats.csv": "name,cost\n" + "".join(f"Feat {n},2\n" for n in range(510))}).build()
    assert len(site.links("updates")) == 510
    assert len(site.page("updates").select_one("[data-text]")["data-text"]) <= 2000


BOLT = "- {{name: Bolt, text: '{}'}}"


@pytest.mark.parametrize(
    ("old", "new", "marks"),
    [
        ("Deals fire and cold.", "Deals fire ~~and cold~~.", ["and cold"]),
        ("Deals fire and cold.", "Deals **<s>fire and</s> cold**.", ["fire and"]),
        ("Deals ~~2d6~~ 1d6 fire.", "Deals 2d6 ~~1d6~~ fire.", ["1d6", "2d6"]),
        ("Deals fire ~~twice~~.", "Deals fire twice.", ["twice"]),
        ("Deals fire.", "~~Deals fire.~~", ["Deals fire."]),
    ],
)
def test_striking_words_through_takes_them_out_of_the_rule(binder, old, new, marks):
    rules = binder({"game/spells.yml": BOLT.format(old)})
    rules.run("release", "One")
    rules.write({"game/spells.yml": BOLT.format(new)})
    assert news(rules.build().page("updates")) == [("Bolt changed", marks)]
    assert "nothing was recorded" not in rules.run("release", "Two").out
    assert news(rules.build().page("updates")) == [("Bolt changed", marks)]


def test_struck_words_count_in_fields_and_house_rules_and_stay_out_of_the_summary(binder):
    bolt = "- {{name: Bolt, text: Deals {0} fire., upcast: Adds {0} fire., levels: [{{gain: {0} dice}}]}}"
    fields = "{upcast: prose, levels: {type: table, columns: {gain: prose}}}"
    rules = binder({"game/kinds.yml": f"spells: {{fields: {fields}}}", "game/spells.yml": bolt.format("two more")})
    rules.run("release", "One")
    built = rules.write({"game/spells.yml": bolt.format("two ~~more~~")}).build()
    assert news(built.page("updates")) == [("Bolt changed", ["more"] * 3)]
    assert {built.api("game/spells")["Bolt"][key] for key in ("summary", "text")} == {"Deals two fire."}
    change = "- {name: Bolt, change: revision, replace: {Deals two: Deals ~~two~~}}"
    built = rules.write({"house/ruleset.yml": "title: House\nextends: game", "house/spells.yml": change}).build()
    assert [it.get_text() for it in built.page("house/spells/bolt").select(".rb-diff del")] == ["two"]


def test_struck_words_stay_out_of_search_results_and_the_cards_of_sections(binder):
    built = binder({"game/rules/fire.md": "Hot.\n\n## Burning\n\nTake ~~ninety~~ seven damage."}).build()
    holding = {
        words: [path for path, it in built.files().items() if words in it] for words in (b"ninety", b"Take seven")
    }
    for folder in ("assets/data/search/", "assets/to/"):
        assert any(path.startswith(folder) for path in holding[b"Take seven"])
        assert not any(path.startswith(folder) and "dictionary" not in path for path in holding[b"ninety"])


@pytest.mark.parametrize("format_number", [1, 2])
def test_a_release_that_stored_struck_words_as_ordinary_ones_shows_no_false_change(binder, format_number):
    spells = "- {{name: Bolt, text: Deals ~~2d6~~ 1d6.}}\n- {{name: Ray, text: Reaches {} feet.}}"
    rules = binder({"game/spells.yml": spells.format(30)})
    (rules.folder / "releases").mkdir()
    header = {"format": format_number, "title": "One", "date": "2020-01-02"} | (
        {"id": "0123456789ab"} if format_number == 2 else {}
    )
    bolt = {"id": "game/spells/bolt", "parts": {"name": "Bolt", "text": "Deals 2d6 1d6."}}
    ray = {"id": "game/spells/ray", "parts": {"name": "Ray", "text": "Reaches 30 feet."}}
    (rules.folder / "releases/0001-one.jsonl").write_bytes(
        b"\n".join(map(orjson.dumps, [header, bolt, ray, {"end": True}]))
    )
    assert news(rules.build("--strict").page("updates")) == []
    assert "nothing was recorded" in rules.run("release", "Two").out
    rules.write({"game/spells.yml": spells.format("~~30~~ 60")})
    assert news(rules.build().page("updates")) == [("Ray changed", ["30", "60"])]
    rules.run("release", "Two")
    assert news(rules.build().page("updates")) == [("Ray changed", ["30", "60"])]
