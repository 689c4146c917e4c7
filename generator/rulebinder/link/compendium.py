"""Links every entry and page of an edition, and gathers who points at whom."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from rulebinder.batching import batched
from rulebinder.diagnostics import Report
from rulebinder.document.anchors import add_page_anchors
from rulebinder.document.conventions import heading_anchor
from rulebinder.document.nodes import Node
from rulebinder.document.packed import packed
from rulebinder.document.rolls import with_rolls
from rulebinder.labels import speaking
from rulebinder.link.autolink import Autolinker
from rulebinder.link.entries import link_entry, pointers_of
from rulebinder.link.files import Addresses
from rulebinder.link.prose import Linker, PageLinker
from rulebinder.link.targets import HeadingLink, Targets
from rulebinder.model.compendium import Backlink, Compendium, Page, Ruleset
from rulebinder.model.entry import Entry
from rulebinder.model.sorting import name_order
from rulebinder.model.values import Prose
from rulebinder.parallel import run_all
from rulebinder.read.layout import Layout
from rulebinder.secrecy import Edition
from rulebinder.settings import Settings
from rulebinder.settle.books import unshown_originals

_ENTRIES_IN_A_JOB = 100
# Below this, sending the trees back costs as much time as a second core saves.
ENTRIES_WORTH_LINKING_APART = 1000
# With this many entries, packing their trees saves enough memory to be worth the time.
_ENTRIES_WORTH_PACKING = 5000
_LETTERS_WORTH_A_FORK = 1_000_000


# Gives the anchors on an entry's rendered page, or None if it cannot be rendered.
PageAnchors = Callable[[Entry], set[str] | None]


class LinkedEntry(NamedTuple):
    entry: Entry
    # The IDs that it points at, each with the relation.
    pointers: list[tuple[str, str]]
    heading_links: list[HeadingLink]
    # What its name sorts by.
    order: str


class _Batch(NamedTuple):
    """Linked entries, and all that linking them found. A worker process can change nothing else."""

    # The entries come without their text, which the caller has already.
    entries: list[LinkedEntry]
    text_nodes: Sequence[Sequence[Node]]
    report: Report
    attachments: set[str]


class Linking:
    """The steps that go through every entry. A preview has its own, which redo only what a change can reach."""

    def linker(self, edition: Edition, addresses: Addresses) -> Linker:
        targets = Targets(edition, addresses.report)
        autolinkers = {
            name: Autolinker(ruleset, targets.names[name], targets.withheld.get(name))
            for name, ruleset in edition.rulesets.items()
        }
        return Linker(targets, addresses, autolinkers)

    def link_entries(self, shown: dict[str, Ruleset], linker: Linker) -> dict[str, LinkedEntry]:
        return _link_all([entry for ruleset in shown.values() for entry in ruleset.entries.values()], linker)

    def backlinks(self, linked: dict[str, LinkedEntry]) -> dict[str, list[Backlink]]:
        backlinks: dict[str, list[Backlink]] = {}
        for _, source, pointers in sorted([(it.order, id, it.pointers) for id, it in linked.items()]):
            for target, relation in pointers:
                backlinks.setdefault(target, []).append(Backlink(relation, source))
        return backlinks


def link_compendium(
    edition: Edition,
    layout: Layout,
    settings: Settings,
    report: Report,
    anchors_in: Callable[[Compendium], PageAnchors],
    linking: Linking,
) -> Compendium:
    shown = {name: ruleset for name, ruleset in edition.rulesets.items() if ruleset.standalone}
    # The linker reports apart, so that a batch carries no earlier stage's diagnostics.
    found = Report()
    linker = linking.linker(edition, Addresses(edition, layout, settings.shown_content, found))
    targets, addresses = linker.targets, linker.addresses
    linked = linking.link_entries(shown, linker)
    backlinks = linking.backlinks(linked)
    rulesets = {
        name: replace(ruleset, entries={key: linked[f"{name}/{key}"].entry for key in ruleset.entries})
        for name, ruleset in shown.items()
    }
    # The pages can now be rendered, which shows the anchors that they really have.
    page_anchors = anchors_in(Compendium(rulesets, {}, settings.gm, backlinks, frozenset()))
    with_heading_links = [it for it in linked.values() if it.heading_links]
    wanted = sorted({link.link.target for it in with_heading_links for link in it.heading_links})
    targets.anchors_of = _anchor_finder(wanted, linked, page_anchors)
    mistaken = [
        targets.entry(it.entry.id)
        for it in with_heading_links
        if [link for link in it.heading_links if targets.fragment(link) != heading_anchor(link.link.heading)]
    ]
    for it in _link_all(mistaken, linker).values():
        linked[it.entry.id] = it
        rulesets[it.entry.ruleset].entries[it.entry.key] = it.entry
    finished = {name: _link_ruleset(ruleset, linker) for name, ruleset in rulesets.items()}
    with speaking(settings.labels.of(settings.language)):
        pages = {path: _link_page(page, linker, settings.language) for path, page in edition.pages.items()}
    books = {name: _link_book(edition.rulesets[name], heir, linker) for name, heir in targets.heirs.items()}
    report.found |= found.found
    attachments = frozenset(addresses.used)
    # Only their words are ever shown, so their images and dead links no longer count.
    originals = {
        name: link_entry(entry, PageLinker(linker, entry.ruleset, targets.names[entry.ruleset].at(entry.key)))
        for name, entry in unshown_originals(edition.rulesets).items()
    }
    return Compendium(finished, pages, settings.gm, backlinks, attachments, books, originals)


def _link_all(unlinked: list[Entry], linker: Linker) -> dict[str, LinkedEntry]:
    groups = batched(unlinked, _ENTRIES_IN_A_JOB)
    jobs = [partial(_link_batch, group, linker, packs=len(unlinked) >= _ENTRIES_WORTH_PACKING) for group in groups]
    batches, linked = run_all(jobs, "Linking", large=len(unlinked) >= ENTRIES_WORTH_LINKING_APART), {}
    for group, batch in zip(groups, batches, strict=True):
        linker.targets.report.found |= batch.report.found
        linker.addresses.used |= batch.attachments
        for source, it, nodes in zip(group, batch.entries, batch.text_nodes, strict=True):
            linked[source.id] = _with_text(it, Prose(source.text.passages, nodes))
    return linked


def _link_batch(unlinked: list[Entry], linker: Linker, *, packs: bool) -> _Batch:
    linked = [linked_entry(entry, linker) for entry in unlinked]
    trees, bare = [it.entry.text.nodes for it in linked], [_with_text(it, Prose()) for it in linked]
    return _Batch(bare, packed(trees) if packs else trees, linker.targets.report, linker.addresses.used)


def _with_text(linked: LinkedEntry, text: Prose) -> LinkedEntry:
    return LinkedEntry(linked.entry._replace(text=text), linked.pointers, linked.heading_links, linked.order)


def linked_entry(entry: Entry, linker: Linker) -> LinkedEntry:
    unchecked: list[HeadingLink] = []
    page, linker.targets.unchecked = PageLinker(linker, entry.ruleset, entry), unchecked
    ruleset = linker.targets.edition.rulesets[entry.ruleset]
    with speaking(ruleset.labels):
        linked = link_entry(entry, page)
    # Later look-ups must not add to this entry's list.
    linker.targets.unchecked = []
    order = name_order(entry.name, ruleset.language)
    return LinkedEntry(linked, pointers_of(linked, page) if entry.in_play else [], unchecked, order)


def _anchor_finder(
    wanted: list[str], linked: dict[str, LinkedEntry], page_anchors: PageAnchors
) -> Callable[[str], set[str] | None]:
    jobs = [partial(page_anchors, linked[id].entry) for id in wanted]
    is_large = sum(len(linked[id].entry.text.written) for id in wanted) > _LETTERS_WORTH_A_FORK
    known = dict(zip(wanted, run_all(jobs, "Finding headings", large=is_large), strict=True))
    return cache(lambda id: known[id] if id in known else page_anchors(linked[id].entry))


def _link_page(page: Page, linker: Linker, language: str) -> Page:
    body = PageLinker(linker, "", language=language).prose(page.body)
    if body:
        add_page_anchors(body.nodes)
    return page._replace(body=body._replace(nodes=with_rolls(list(body.nodes), language=language)))


def _link_ruleset(ruleset: Ruleset, linker: Linker) -> Ruleset:
    def link(prose: Prose) -> Prose:
        return PageLinker(linker, ruleset.id).prose(prose)

    def without_autolinks(prose: Prose) -> Prose:
        return PageLinker(linker, ruleset.id, autolink=False).prose(prose)

    return replace(
        ruleset,
        kinds={name: replace(kind, description=link(kind.description)) for name, kind in ruleset.kinds.items()},
        introduction=link(ruleset.introduction),
        credit=without_autolinks(ruleset.credit),
        licence=without_autolinks(ruleset.licence),
    )


def _link_book(book: Ruleset, heir: str, linker: Linker) -> Ruleset:
    """Of a book without pages, only the credit and licence are shown."""
    credit, licence = (PageLinker(linker, heir, autolink=False).prose(it) for it in (book.credit, book.licence))
    return replace(book, credit=credit, licence=licence, introduction=Prose(), kinds={}, entries={})
