"""A binder in a made-up language shows no English.

Its labels are the English ones in Cyrillic letters, and each word of its rules starts with z. Any other word is ours.
"""

import json
import re

import pytest
from babel.messages.pofile import read_po, write_po
from browsing import CLIPBOARD
from bs4 import BeautifulSoup
from pdf_reading import printed
from playwright.sync_api import expect
from support import Binder, Built

CYRILLIC = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ"
)
# Addresses and IDs, what a reader types, and the names of other products.
NO_LABELS = re.compile(
    r"https://\S*|\S*\w/\w\S*|\S*\.(html|md|yml)\S*|\b(kind|tag|is):\S+|\d*d\d+\w*|rulebinder release|Discord|Slack|CSV"
)
SHOWN_ATTRIBUTES = ("aria-label", "title", "alt", "placeholder", "data-text", "data-label", "data-name", "data-title")

CONFIG = """\
site_name: Zsite
site_url: https://example.org/
docs_dir: content
theme: {name: material, language: qaa}
plugins: [rulebinder]
"""
FILES = {
    "zpage.md": "# Zpage\n\n## Zone\n\n> [!NOTE]\n> Ztext 2d6[^1]\n\n## Ztwo\n\n- [x] Za\n- [ ] Zb\n\n[^1]: Zfoot",
    "zhidden.md": "---\nsecret: true\n---\n# Zhidden\n\nZtext",
    "zbase/ruleset.yml": "title: Zbase\nauthor: Zann\ncredit: Zthanks\nremoved: {zfeats/zgone: Zwhy}",
    "zbase/index.md": "Zintro\n\n```table\nkind: zfeats\n```\n\n```table\nkind: zfeats\nfilter: {zcost: 99}\n```",
    "zbase/kinds.yml": """
        zfeats:
          fields: {zcost: {type: number}, zdamage: {type: dice}, zplot: {type: prose, secret: true}}
        zstates: {tracker: true}
        zbeasts:
          fields: {zlife: {type: number}, zspeed: {type: number}}
          fight: {hit_points: zlife, initiative: zspeed}
          totals: [zlife]
        zrules: {book: true}
        """,
    "zbase/zfeats.yml": """
        - {name: Zdodge, text: "Ztext [[Zprone]] 4d6kh3.", zcost: 1, zdamage: 1d6, tags: [ztag], aliases: [Zduck]}
        - {name: Zroll, text: Ztext., zcost: 2, zdamage: 2d6, requires: [Zdodge, Zdex 13], former_names: [Zold]}
        - name: Zleap
          text: "Ztext.\\n\\n> [!GM]\\n> Zsecret."
          note: Znote.
          zplot: "Zplot zone.\\n\\nZplot ztwo."
          requires: [{any: [Zroll, Zdodge]}, zfree ztext]
        - {name: Zhush, text: Ztext., secret: true, requires: [Zdodge]}
        - {name: Zbanned, text: Ztext., tags: [zbad]}
        - {name: Zdropped, text: Ztext.}
        """,
    "zbase/zstates.yml": """
        - name: Zprone
          text: Ztext.
          modifiers: [{target: zaim, value: -2}]
          implies: [{name: Zslow, unless: zflying}, {name: Zdazed, if: zhit}]
          stages: [{name: Zdeep, text: Ztext., implies: [Zdazed]}]
        - {name: Zslow, text: Ztext., modifiers: [{target: zaim, value: -1}]}
        - {name: Zdazed, text: Ztext.}
        - {name: Zheld, text: Ztext., supersedes: [Zslow]}
        """,
    "zbase/zbeasts.yml": "- {name: Zogre, text: Ztext., zlife: 9, zspeed: 1}\n- {name: Zrat, zlife: 2, zspeed: 3}",
    "zbase/zrules/zfirst.md": """
        ## Zloot

        | d4 | Zthing |
        |---|---|
        | 1-4 | Zgem |

        ## Zmaker

        ```generator
        Zname: Za | Zb
        Zage: 2d6
        ```
        """,
    "zbase/zrules/zsecond.md": "Ztext.",
    "zhouse/ruleset.yml": "title: Zhouse\nauthor: Zbob\nextends: zbase\nban: [{tag: zbad}, Zrat]",
    "zhouse/zfeats.yml": """
        - {name: Zdodge, change: revision, text: Zother ztext.}
        - {name: Zdropped, change: removal}
        - {name: Znew, text: Ztext.}
        """,
}


def made_up(text):
    return "".join(it if it.startswith("{") else it.translate(CYRILLIC) for it in re.split(r"(\{\w+\})", text))


def english_in(*texts):
    words = re.findall(r"\b[A-Za-z]{2,}\b", NO_LABELS.sub(" ", " ".join(texts)))
    return {word for word in words if word[0] not in "Zz"}


def english_on(html):
    page = BeautifulSoup(html, "html.parser")
    # The last is a label of Material's own, which knows no made-up language.
    for unseen in page.select("script, style, .md-skip"):
        unseen.decompose()
    named = [element.get(name, "") for element in page.find_all() for name in SHOWN_ATTRIBUTES]
    described = [it["content"] for it in page.select("meta[name=description], meta[property='og:title']")]
    return english_in(page.get_text(" "), *named, *described)


@pytest.fixture(scope="module")
def binder(tmp_path_factory):
    made = Binder(tmp_path_factory.mktemp("made-up"), FILES)
    (made.folder / "mkdocs.yml").write_text(CONFIG, encoding="utf-8")
    assert made.run("labels", "qaa").status == 0
    path = made.folder / "labels/qaa.po"
    with path.open("rb") as file:
        catalog = read_po(file)
    for message in filter(lambda it: it.id, catalog):
        message.string = tuple(map(made_up, message.id)) if message.pluralizable else made_up(message.id)
    with path.open("wb") as file:
        write_po(file, catalog)
    assert made.run("release", "Zfirst").status == 0
    made.write({"zbase/zbeasts.yml": FILES["zbase/zbeasts.yml"].replace("9", "8") + "\n- {name: Zbat, zlife: 1}"})
    return made


@pytest.fixture(scope="module")
def site(binder):
    return binder.build("--gm")


def data_in(script):
    return json.loads(script.partition(b",")[2].removesuffix(b")"))


def test_no_page_has_an_english_label(site):
    pages = {path: it for path, it in site.files().items() if path.endswith(".html") and "probe" not in path}
    assert {"zhouse/changes.html", "zbase/tracker.html", "zbase/zfeats/zgone.html", "404.html"} < set(pages)
    assert {path: found for path, html in pages.items() if (found := english_on(html))} == {}
    assert {BeautifulSoup(html, "html.parser").html["lang"] for html in pages.values()} == {"qaa"}
    feed = re.sub(r"<(id|updated)>.*|&lt;.*?&gt;|<.*?>|&#?\w+;", " ", site.files()["updates.xml"].decode())
    assert english_in(feed) == set()


def test_no_chat_text_has_an_english_label(site, binder):
    files = site.files()
    cards = [
        card
        for path, it in files.items()
        if re.match(r"assets/data/cards/.*/.*/", path)
        for card in data_in(it).values()
    ]
    cards += [data_in(it) for path, it in files.items() if path.startswith("assets/data/page-cards/")]
    texts = [text for card in cards for text in (card["chat"], *(it[2] for it in card.get("sections", {}).values()))]
    assert len(texts) > 30
    assert english_in(*texts) == set()
    shown = [binder.run("show", name, "--gm").out for name in ("zhouse/zfeats/zdodge", "zhouse/zstates/zprone#stages")]
    assert all(shown) and english_in(*shown) == set()


def test_no_script_adds_an_english_label(site, reader):
    tab, found = reader(site, "http"), {}
    tab.context.add_init_script(CLIPBOARD)
    page = tab.page

    def look(url, *steps):
        """Each step is something to click, or last something to wait for."""
        tab.open(url)
        for step in steps[:-1]:
            page.locator(step).first.click()
        expect(page.locator(steps[-1]).first).to_be_visible()
        if words := english_on(page.content()) | english_in(page.evaluate("window.copied ?? ''")):
            found[url, steps[-1]] = words

    said = ".rb-toast:not(:empty)"
    look("zhouse/index.html", "[data-feature=offline] button")
    look("zhouse/zfeats/zdodge.html", "[data-action=pin]", "[data-copy=chat]", ".rb-markups")
    look("zhouse/zfeats/zroll.html", "[data-action=character-add]", said)
    look("zbase/zfeats/zdodge.html", "[data-action=dice]", "[data-copy=link]", said)
    look("zbase/zrules/zfirst.html", "article table button", ".rb-section-tools", "[role=group] [data-action=pin]")
    look(
        "zhouse/zfeats/index.html?change=New&zcost=..2&ticked=zdodge,zroll", "[data-part=filters]", ".rb-filter-choice"
    )
    look("zhouse/zfeats/index.html?columns=change", "[data-part=columns]", "[data-part=chat]", ".rb-markups")
    look("zbase/zbeasts/index.html?ticked=zogre", "#totals")
    look("compare.html?ids=zbase/zfeats/zdodge,zbase/zfeats/zroll,zbase/zfeats/zno", ".rb-compared")
    look("screen.html", ".rb-card-body")
    look("zhouse/my-character.html", ".rb-play a[data-rule], .rb-play summary")
    look("zhouse/planner.html?goal=zfeats/zleap", ".rb-need")
    look("zbase/tracker.html?add=zbeasts/zogre", ".rb-hit-points")
    look("zbase/tracker.html?add=zstates/zprone", "#modifiers")
    for query in ("zduck", "zprone", "zsecret", "zno:zsuch"):
        look(f"search.html?q={query}", ".rb-search [role=status]:not(:empty)")
    tab.open("zbase/zfeats/zdodge.html").locator("article a[data-rule]", has_text="Zprone").hover()
    expect(page.locator(".rb-preview")).to_be_visible()
    assert (found, english_on(page.content())) == ({}, set())


def test_no_export_has_an_english_label(binder, tmp_path):
    book = printed(binder, "--gm").reader
    assert book.root_object["/Lang"] == "qaa"
    assert english_in(*(page.extract_text().replace("-\n", "") for page in book.pages)) == set()

    assert binder.run("export", "markdown", tmp_path / "notes", "--gm").status == 0
    notes = " ".join(it.decode() for path, it in Built(tmp_path / "notes").files().items() if path.endswith(".md"))
    assert english_in(re.sub(r"\[!\w+\]|<.*?>|\]\(.*?\)|(aliases|tags|secret):( true)?", " ", notes)) == set()

    assert binder.run("export", "bot", tmp_path / "bot").status == 0
    commands = json.loads((tmp_path / "bot/commands.json").read_bytes())
    assert [it["name"] for it in commands] == [made_up("rule"), made_up("roll")]
    assert (
        english_in(
            *(it[key] for each in commands for it in (each, *each["options"]) for key in ("name", "description"))
        )
        == set()
    )


def test_the_single_file_has_no_english_label(binder, tmp_path, reader):
    assert binder.run("export", "html", tmp_path / "rules.html").status == 0
    assert english_on((tmp_path / "rules.html").read_bytes()) == set()
    page = reader(Built(tmp_path)).open("rules.html#/zno.html")
    expect(page.frame_locator("iframe").locator("h1")).to_have_text(made_up("No such page"))
    page.goto(page.url.replace("zno", "screen"))
    expect(page.frame_locator("iframe").last.get_by_text(made_up("Nothing is pinned."))).to_be_visible()
