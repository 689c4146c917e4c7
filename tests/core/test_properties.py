"""Seeded property tests and fuzzing of our own parsers."""

import json
import re
import string

from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from support import Binder

from rulebinder.document.html import to_html
from rulebinder.document.markdown import MarkdownPrinter
from rulebinder.document.parser import parse
from rulebinder.document.source import escape
from rulebinder.document.tags import Trust
from rulebinder.document.text import to_text
from rulebinder.model.dice import read_dice
from rulebinder.model.measures import read_number, read_quantity
from rulebinder.model.values import Prose
from rulebinder.pipeline import prepare
from rulebinder.render.entries import page_document
from rulebinder.render.values import markdown_of
from rulebinder.settings import Settings
from rulebinder.slugs import slugify

WORDS = st.text(string.printable[:95] + "é’Щ", min_size=1).map(lambda text: " ".join(text.split())).filter(bool)
MARKUP = [
    "[[",
    "]]",
    "[",
    "]",
    "(",
    ")",
    "|",
    "\\",
    "#",
    "!",
    "`",
    "```",
    "\n",
    "\n\n",
    "> ",
    "- ",
    "    ",
    "<",
    ">",
    "*",
]
MARKUP += ["<br>", "<script>", "Prone", " Prone ", "a", ":", "/", "table\n", "kind: rules", "[!GM]", "é", "2d6", "&"]
MARKUP += [
    "**",
    "_",
    "$",
    "==",
    "~~",
    "<em>",
    "</em>",
    "[^1]",
    "[^1]: ",
    "1. ",
    "[!tip] ",
    "!!! note\n    ",
    "|-|\n",
    " ",
]
# Whole links, since pieces would almost never fall into one by chance.
MARKUP += [
    "[a](javascript:x)",
    "[r]: javascript:x\n",
    "[r]",
    "<javascript:x>",
    '<a href="javascript:x">',
    "![a](java\tscript:x)",
]
MARKUP += [
    "[[Prone]]",
    "[[Gone]]",
    "![[Prone]]",
    "[[Prone#Gone]]",
    "[a](prone.md)",
    "[a](gone.md)",
    "[a](/game/rules/gone.html)",
]
MARKDOWN = st.lists(st.sampled_from(MARKUP), max_size=25).map("".join)
YAML = [
    "- ",
    "name: ",
    "A",
    "\n",
    "  ",
    "[",
    "]",
    "{",
    "}",
    ": ",
    ", ",
    "&a ",
    "*a",
    "<<: ",
    "'",
    "|",
    "? ",
    "---\n",
    "x",
]
KEYS = "text requires any implies stages modifiers secret change amends replace fields type"
YAML += [f"{key}: " for key in KEYS.split()]


@given(st.text())
def test_slugs_are_portable_and_stable(name):
    slug = slugify(name)
    assert re.fullmatch(r"([a-z0-9]+(-[a-z0-9]+)*)?", slug)
    assert slugify(slug) == slug
    assert slug not in ("index", "con", "nul")


@settings(max_examples=400)
@given(WORDS, st.sampled_from(["{}", "- **x** {}", "## {}", "[{}](/a.html)", "| {} |\n|---|"]))
def test_escaped_text_reads_back_unchanged(text, place):
    assert to_text(parse(place.format(escape(text)))) == ("x " if "**x**" in place else "") + text


@settings(max_examples=400)
@given(MARKDOWN, st.sampled_from([Trust.ENTRY, Trust.PAGE]), st.sampled_from(["{}", "<b>x.</b> {}", "| {} |\n|-|"]))
def test_prose_never_makes_a_script_or_a_link_that_runs_one(markdown, trust, template):
    blocks = parse(markdown, trust)
    through_a_template = parse(template.format(markdown_of(Prose(nodes=blocks))), Trust.TEMPLATE)
    page = BeautifulSoup(to_html(blocks + through_a_template), "html.parser")
    assert not page.select("script, [href^=java], [src^=java]")


@settings(max_examples=600)
@given(MARKDOWN)
def test_printed_markdown_reads_as_the_same_words(markdown):
    blocks = parse(markdown)
    assert to_text(parse(MarkdownPrinter().blocks(blocks))).split() == to_text(blocks).split()


@given(st.integers(1, 99), st.integers(1, 100), st.integers(-99, 99), st.sampled_from(["{}d{}{:+}", "{}D{} {:+} fire"]))
def test_dice_have_their_average(count, sides, bonus, spelling):
    assert read_dice(spelling.format(count, sides, bonus)).average == count * (sides + 1) / 2 + bonus


@given(st.integers(0, 10**9), st.integers(1, 9))
def test_numbers_and_quantities_have_their_value(whole, small):
    assert read_number(f"{whole:,}") == read_number(f"+{whole}") == whole
    assert read_number(f"{whole} 1/{small}") == whole + 1 / small
    assert read_quantity(f"{whole:,} GP {small} sp.", {"gp": 10, "sp": 1}) == whole * 10 + small


@settings(max_examples=500)
@given(st.text("0123456789d%+-x/., 'gp½²٣", max_size=12))
def test_measures_give_a_number_or_nothing(text):
    dice = read_dice(text)
    for result in (read_number(text), dice and dice.average, read_quantity(text, {"gp": 1})):
        assert result is None or abs(result) < float("inf")


def prepared(folder, files):
    return prepare(Settings(Binder(folder, files).folder, folder / "content"))


@settings(max_examples=300)
@given(text=MARKDOWN)
def test_any_prose_links_only_to_what_exists(tmp_path_factory, text):
    files = {"game/rules/prone.md": "Flat.", "game/rules/a.md": f"x\n\n{text}"}
    site = prepared(tmp_path_factory.getbasetemp() / "prose", files).site
    html = site.html(site.renderer.document(site.compendium.entries["game/rules/a"]), "")
    page = BeautifulSoup(html, "html.parser")
    assert {link["href"].partition("#")[0] for link in page.select("a[href]")} <= {"", *site.compendium.urls}
    assert not page.select("script")


PLAIN = "Words| and |[[Prone]]| Prone |[[Lost]]|**Name.** |***Bite.***|*a*|1d6|+2| |(|)|!|:|<u>x</u>".split("|")
PLAIN += ["\n", "\n\n", "\n\n- ", "\n- ", "\n\n3. ", "\n\n## ", "`gap`", "&#32;", "\\*"]
VALUE = st.lists(st.sampled_from(PLAIN), max_size=10).map("".join)


@settings(max_examples=300)
@given(text=VALUE | MARKDOWN, stat=VALUE, action=VALUE)
def test_a_page_is_the_same_whether_or_not_its_values_pass_through_markdown(tmp_path_factory, text, stat, action):
    entry = {"name": "A", "text": text, "note": action, "summary": stat, "size": stat, "requires": [stat]}
    entry["actions"] = [{"name": "Bite", "effect": f"x {action}"}]
    actions = {"type": "table", "columns": {"name": "text", "effect": {"type": "prose", "die": "d20"}}}
    files = {
        "game/rules.yml": json.dumps([entry, {"name": "Prone"}], ensure_ascii=False),
        "game/kinds.yml": json.dumps({"rules": {"fields": {"actions": actions}}}),
    }
    site = prepared(tmp_path_factory.getbasetemp() / "gaps", files).site
    linked = site.compendium.entries["game/rules/a"]
    through_markdown = page_document(site.renderer.markdown(linked), linked.name)
    # The second time uses what the first one kept.
    for _ in range(2):
        assert site.html(site.renderer.document(linked), "") == site.html(through_markdown, "")


@settings(max_examples=400)
@given(
    text=st.lists(st.sampled_from(YAML), max_size=14).map("".join), role=st.sampled_from(["rules", "kinds", "ruleset"])
)
def test_any_yaml_gives_entries_or_diagnostics(tmp_path_factory, text, role):
    start = {"rules": "- name: A\n  ", "kinds": "rules:\n  ", "ruleset": "title: A\n"}[role]
    files = {"game/rules.yml": "- name: A", "game/kinds.yml": "", "game/ruleset.yml": "title: A"}
    result = prepared(tmp_path_factory.getbasetemp() / "yaml", files | {f"game/{role}.yml": start + text})
    assert result.site.compendium.entries or result.report.found
    assert all(found.hint and found.place.line > 0 for found in result.report.found)
