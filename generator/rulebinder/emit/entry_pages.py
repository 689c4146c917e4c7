"""Each entry's page, and its card: the same HTML as data, for previews, comparison and the GM screen."""

from collections.abc import Iterator
from functools import partial
from typing import Any
from urllib.parse import quote, unquote

from rulebinder.batching import batched
from rulebinder.document.nodes import Image, walk
from rulebinder.emit.cards import card_data
from rulebinder.emit.chat import entry_chat
from rulebinder.emit.files import DATA_FOLDER, KIND_ROOT, File, Job, Written, data_file, data_name, shard
from rulebinder.emit.graphs import graphs_of
from rulebinder.emit.house_rules import changed_in, house_rule_note
from rulebinder.emit.link_cards import card_description
from rulebinder.emit.navigation import ReadingList, page_contents
from rulebinder.emit.search.pages import entry_parts
from rulebinder.emit.site import Site, in_own_language
from rulebinder.emit.table_choices import table_choices
from rulebinder.emit.tables.order import book_parts
from rulebinder.emit.versions import other_versions
from rulebinder.labels import spoken_later
from rulebinder.model.entry import Entry
from rulebinder.model.schema import Kind
from rulebinder.render.values import nodes_of
from rulebinder.render.view import pointing_at, reverse_relations

_CARDS_IN_A_SHARD = 24
_ENTRIES_IN_A_JOB = 4 * _CARDS_IN_A_SHARD
# A preview of one chapter should not load a whole book.
_LETTERS_IN_A_SHARD = 100_000
# A page with less HTML than this is read at a glance, and needs no contents.
_SHORTEST_LONG_PAGE = 4000


def jobs(site: Site, for_search: bool = False) -> Iterator[Job]:
    """With `for_search`, the pages carry their parts for the search index."""
    for ruleset in site.compendium.rulesets.values():
        by_slug: dict[str, list[Entry]] = {}
        for key in sorted(ruleset.entries):
            by_slug.setdefault(ruleset.entries[key].kind, []).append(ruleset.entries[key])
        for kind, entries in by_slug.items():
            order = ReadingList(book_parts(site.compendium, ruleset.id, kind), ruleset.labels)
            for batch in batched(entries, _ENTRIES_IN_A_JOB):
                yield partial(_pages, site, batch, order, for_search)


def card_indexes(written: list[Written]) -> Iterator[File]:
    """A list of each kind's card shards, in order.

    A shard's name starts with its first slug, so the browser can pick one.
    """
    by_kind: dict[str, list[str]] = {}
    for file in written:
        if file.path.startswith(f"{DATA_FOLDER}cards/"):
            folder, _, name = data_name(file.path).rpartition("/")
            by_kind.setdefault(folder, []).append(name)
    for folder, names in by_kind.items():
        yield data_file(folder, sorted(names, key=lambda name: name.partition(".")[0]))


def _pages(site: Site, entries: list[Entry], order: ReadingList, for_search: bool) -> Iterator[File]:
    cards: dict[str, dict[str, Any]] = {}
    letters = 0
    for number, entry in enumerate(entries, 1):
        page, cards[entry.slug], section_links = page_and_card(site, entry, order, for_search)
        yield page
        yield from section_links
        letters += len(cards[entry.slug]["html"])
        if number % _CARDS_IN_A_SHARD == 0 or number == len(entries) or letters > _LETTERS_IN_A_SHARD:
            yield shard(f"cards/{entry.ruleset}/{entry.kind}/{next(iter(cards))}", cards)
            cards, letters = {}, 0


@in_own_language
def page_and_card(
    site: Site, entry: Entry, order: ReadingList, for_search: bool = False
) -> tuple[File, dict[str, Any], Iterator[File]]:
    """An entry's page, its card and the files for links to its sections. `entry_page.html.jinja` lays out the page."""
    compendium, layout = site.compendium, site.macros("entry_page.html.jinja")
    ruleset, kind = compendium.rulesets[entry.ruleset], compendium.kind_of(entry)
    sources, house_rule = pointing_at(compendium, entry), house_rule_note(compendium, entry)
    blocks = site.renderer.without_rolls(entry, sources)
    # Search lists an inherited entry under its base, and leaves out the rules that lead on from it.
    is_searched_as_shown = for_search and entry.origin == entry.ruleset and not reverse_relations(sources)
    parts = entry_parts(site, entry, blocks) if is_searched_as_shown else ()
    document = site.renderer.with_dice(entry, blocks)
    rule = site.html(document, KIND_ROOT)
    book = compendium.book(entry.book) if ruleset.is_shelf and entry.book else None
    card = layout.card(entry, ruleset, book, house_rule, changed_in(compendium, entry), rule)
    after = layout.after(
        entry,
        kind,
        house_rule,
        other_versions(compendium, entry),
        graphs_of(site, entry),
        sources.get("mentions", ()),
        compendium.credit_for(entry),
        order.neighbours(entry.url),
        table_choices(site, entry),
    )
    page = site.page(
        entry.url,
        entry.name,
        layout.article(entry, card),
        description=card_description(entry, kind),
        ruleset=entry.ruleset,
        kind=entry.kind,
        after=after,
        in_sitemap=entry.in_play,
        contents=page_contents(document, 1) if len(rule) >= _SHORTEST_LONG_PAGE else (),
        chapters=order.nearby(entry.url) if kind.book else (),
        card=entry.id,
        image=_portrait(site, entry, kind),
    )
    chat = entry_chat(site, entry, document)
    return page._replace(searched_parts=parts), card_data(str(card), chat), spoken_later(chat.link_files())


def _portrait(site: Site, entry: Entry, kind: Kind) -> str:
    """The URL of the entry's first image field, at a size that chat apps take."""
    values = [entry.fields[key] for key, field in kind.fields_among(entry.fields).items() if field.type == "image"]
    for image in walk(nodes_of(values)) if values else ():
        if type(image) is Image and (picture := site.renditions.picture(path := unquote(image.url[1:]))):
            return quote(picture.renditions[:2][-1][1] if picture.renditions else path)
    return ""
