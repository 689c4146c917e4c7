"""The pages that search lists, each cut into the parts that can be a result."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import quote

from rulebinder.document.nodes import Node, Paragraph
from rulebinder.document.sections import sections
from rulebinder.document.text import to_text
from rulebinder.emit.search.language import Language, language_for
from rulebinder.emit.search.parts import SearchedPart, searched_parts
from rulebinder.emit.site import Site, in_own_language
from rulebinder.memory import Memory
from rulebinder.model.compendium import Backlink, Page
from rulebinder.model.entry import Entry
from rulebinder.model.measures import read_boolean
from rulebinder.model.sorting import name_key
from rulebinder.read.markdown_entries import split_front_matter
from rulebinder.render.entries import DEFAULT_TEMPLATE, TEMPLATES
from rulebinder.render.page_titles import page_title
from rulebinder.render.values import plain
from rulebinder.render.view import flat_facts, own_relations

_OWN_TEMPLATE = str(TEMPLATES / DEFAULT_TEMPLATE)
_SAMPLE, _MANY_PAGES, _LARGE_SHARE = 100, 300, 0.15
# The parts of entries that have been rendered already, by their URLs.
KnownParts = Mapping[str, Sequence[SearchedPart]]
# An entry, the rulesets that have it as it is, the rule that it translates, and what points at it.
_Listed = tuple[Entry, list[str], Entry | None, Sequence[Backlink]]


class SearchedPage(NamedTuple):
    """An entry, listed once however many rulesets inherit it, or an ordinary page."""

    url: str
    name: str
    # The first is the page's lead, and the others are its sections.
    parts: list[SearchedPart]
    # The rulesets that have it in play as it is, the one that wrote it first. A page of the whole site has none.
    rulesets: list[str]
    secret: bool
    language: str
    entry: Entry | None = None
    # Aliases, former names, the name that it translates, and the names of the entries merged into it.
    other_names: tuple[str, ...] = ()
    # How many rules point at it.
    backlinks: int = 0
    # The ID of an ordinary page's card, by which it can be compared.
    card: str = ""


def title_key(name: str, language: Language) -> str:
    """The form in which a query is compared with a whole name. A name made only of symbols is compared as it is."""
    return language.joined(name) or name_key(name)


@in_own_language
def searched_pages(site: Site, memory: Memory, known: KnownParts) -> list[SearchedPage]:
    compendium = site.compendium
    labels = () if compendium.gm else None
    pages = [
        *_entries(site, memory, known).values(),
        *(it for page in compendium.pages.values() for it in _ordinary(site, page, labels)),
    ]
    for ruleset in compendium.rulesets.values():
        if ruleset.introduction:
            parts = searched_parts(ruleset.introduction.nodes, ruleset.title, labels)
            secret = ruleset.secret or ruleset.introduction_is_secret
            pages.append(
                SearchedPage(f"{ruleset.id}/index.html", ruleset.title, parts, [ruleset.id], secret, ruleset.language)
            )
    return pages


@in_own_language
def entry_parts(site: Site, entry: Entry, blocks: list[Node] | None = None) -> list[SearchedPart]:
    """Depends on nothing but the entry, its kind and its template, so it may be kept until one of those changes.

    `blocks` is its rendered page with no reverse relations, for a caller that has it.
    """
    labels = site.compendium.kind_of(entry).secret_headings if site.compendium.gm else None
    document = _without_sections(site, entry) or blocks or site.renderer.without_rolls(entry, sources={})
    # A page leaves out a summary that its text repeats, but the summary is often the best sentence to show.
    if entry.summary and not entry.summary_is_excerpt and entry.summary not in to_text(document[:1]):
        document = [Paragraph([entry.summary]), *document]
    lead, *rest = searched_parts(document, entry.name, labels)
    # A stat block's "Actions" is only the heading above its actions.
    return [lead, *(part for part in rest if part.text or not entry.has_stat_block)]


def needs_many_pages_rendered(site: Site) -> bool:
    """Whether the index would repeat much of the pages' work, judging by a sample of the entries."""
    entries = [it for it in site.compendium.entries.values() if it.origin == it.ruleset]
    step = len(entries) // _SAMPLE + 1
    rendered = step * sum(_without_sections(site, entry) is None for entry in entries[::step])
    return rendered >= max(_MANY_PAGES, len(entries) * _LARGE_SHARE)


def _entries(site: Site, memory: Memory, known: KnownParts) -> dict[str, SearchedPage]:
    compendium = site.compendium
    found: dict[str, _Listed] = {}
    for name, ruleset in compendium.rulesets.items():
        for key, entry in ruleset.entries.items():
            if not entry.in_play:
                continue
            if inherited := found.get(written_as := f"{entry.origin}/{key}"):
                inherited[1].append(name)
            else:
                id = f"{name}/{key}"
                found[written_as] = entry, [name], compendium.translated.get(id), compendium.backlinks.get(id, ())

    def searched(listed: _Listed) -> SearchedPage:
        entry, rulesets, original, backlinks = listed
        url, language = entry.url, compendium.language_of(entry)
        parts = list(known.get(url, ())) or entry_parts(site, entry)
        is_secret = compendium.rulesets[entry.ruleset].is_secret(entry)
        names = _other_names(entry, original, language_for(language))
        return SearchedPage(url, entry.name, parts, rulesets, is_secret, language, entry, names, len(backlinks))

    return memory.each("entries", found, compendium.declarations, searched)


def _other_names(entry: Entry, original: Entry | None, language: Language) -> tuple[str, ...]:
    names = entry.aliases + entry.former_names
    if original and original.name not in (entry.name, *names):
        names += (original.name,)
    if not entry.absorbed:
        return names
    known = {title_key(name, language) for name in (entry.name, *names)}
    merged = [key.partition("/")[2].replace("-", " ") for key in entry.absorbed]
    return (*names, *[name for name in merged if title_key(name, language) not in known])


def _without_sections(site: Site, entry: Entry) -> list[Node] | None:
    """The words of a page that has no sections, and so no anchors. Most pages are such, and need not be rendered."""
    facts = flat_facts(entry, site.compendium.kind_of(entry))
    prose = [*entry.text.nodes, *entry.note.nodes]
    if facts is None or entry.modifiers or entry.stages or len(sections(prose)) > 1:
        return None
    if site.renderer.template(entry.ruleset, entry.kind).filename != _OWN_TEMPLATE:
        return None
    facts += own_relations(entry)
    return [*(Paragraph([f"{label} {plain(value)}"]) for label, value in facts), *prose]


def _ordinary(site: Site, page: Page, labels: tuple[str, ...] | None) -> Iterator[SearchedPage]:
    """An ordinary page as search sees it. Material's `search: {exclude: true}` keeps a page out."""
    settings = split_front_matter(page.front_matter, page.path)[0]
    search = settings.get("search")
    if isinstance(search, dict) and read_boolean(str(search.get("exclude"))):
        return
    name = page_title(page)
    parts, language = searched_parts(page.body.nodes, name, labels), site.settings.language
    yield SearchedPage(quote(page.url), name, parts, [], page.secret, language, card=site.page_cards[page.url])
