"""Runs the stages of a build in order, from the binder's files to its site.

`prepare` reads, checks, layers, drops secrets, settles and links. `build_site` renders, emits and writes.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from rulebinder.check.page_urls import check_page_urls
from rulebinder.diagnostics import ContentError, Diagnostic, MistakesFound, Place, Report
from rulebinder.emit.files import File, Job
from rulebinder.emit.generator_checks import check_generators
from rulebinder.emit.site import RenderedTheme, Site
from rulebinder.layer.drift import check_drift
from rulebinder.layer.rulesets import layer_rulesets
from rulebinder.layer.translations import check_translations
from rulebinder.link.compendium import Linking, PageAnchors, link_compendium
from rulebinder.link.cycles import check_cycles
from rulebinder.link.lists import with_live_lists
from rulebinder.link.roll_tables import check_field_tables
from rulebinder.link.used_files import unused_files, used_files
from rulebinder.loaded import LoadedBinder
from rulebinder.loading.content import ContentReader, load_content
from rulebinder.memory import NO_MEMORY, Memory
from rulebinder.model.compendium import Compendium
from rulebinder.model.entry import Entry
from rulebinder.parallel import ENTRIES_WORTH_A_FORK, head_start, meanwhile
from rulebinder.read.layout import Layout
from rulebinder.releases.changed_bases import bases_changed_since_release
from rulebinder.releases.history import History, load_history
from rulebinder.releases.lost_links import check_released_urls
from rulebinder.render.entries import EntryRenderer
from rulebinder.render.view import pointing_at
from rulebinder.secrecy import Edition, gm_edition, player_edition
from rulebinder.secrecy.inventory import Withheld
from rulebinder.settings import Settings
from rulebinder.settle.books import with_books_adopted
from rulebinder.settle.kinds import settle_kinds
from rulebinder.write.files import write_all
from rulebinder.write.folder import replacing
from rulebinder.write.host_limits import host_notes

# Making an image's renditions takes about as long as starting a worker.
_FILES_WORTH_A_FORK = 12
_SLOW_IMPORTS_OF_A_BUILD = ("rulebinder.mkdocs_edge.running", "rulebinder.emit.everything", "filelock")


class BuiltSite(NamedTuple):
    folder: Path
    binder: LoadedBinder
    # The limits of common hosts that the site passes, each with its remedy.
    notes: list[str]


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """A run makes millions of objects and frees few, so looking for cycles among them only costs time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class EarlierWork(NamedTuple):
    """What one run may take over from the one before. A build starts with nothing."""

    reader: ContentReader = ContentReader()
    memory: Memory = NO_MEMORY
    players_linking: Linking = Linking()
    gm_linking: Linking = Linking()


_NOTHING_YET = EarlierWork()


@without_garbage_collection()
def prepare(settings: Settings, earlier: EarlierWork = _NOTHING_YET) -> LoadedBinder:
    """The finished entries of one edition, and every mistake found on the way."""
    report = Report()
    content = load_content(settings, report, earlier.reader)
    settings.labels.check(report)
    rulesets = [replace(it, labels=settings.labels.of(it.language)) for it in content.rulesets]
    everything = Edition(layer_rulesets(rulesets, content.drafts, report), content.pages, {})
    for_players = player_edition(everything.rulesets, everything.pages, report, earlier.memory)
    edition = gm_edition(everything, settings.labels.of(settings.language)) if settings.gm else for_players

    linking = earlier.gm_linking if settings.gm else earlier.players_linking
    compendium = _link(edition, content.layout, settings, report, earlier.memory, linking)
    check_cycles(compendium, report)
    check_field_tables(compendium, report)
    check_page_urls(compendium, report)
    as_players_have_it = partial(
        _link, for_players, content.layout, settings, Report(), earlier.memory, earlier.players_linking
    )

    @cache
    def linked() -> Compendium:
        return as_players_have_it() if settings.gm and for_players.differs else compendium

    history = load_history(settings, everything, for_players, linked, report)
    check_released_urls(history, report)
    check_drift(settings.binder, everything.rulesets, bases_changed_since_release(history), report)
    check_translations(settings.binder, everything.rulesets, report)
    site = Site(settings, compendium, history, EntryRenderer(compendium, settings.binder), for_players.inventory)
    _try_templates(site, report, earlier.memory)
    check_generators(site, report, earlier.memory)
    loose_files = used_files(content.layout, compendium, settings) - compendium.attachments
    for path in unused_files(content.layout, linked(), settings) if content.layout.attachments else ():
        site.withheld.add("file", Withheld(Place(""), settings.shown(path)))
    return LoadedBinder(site, report, loose_files, set(everything.rulesets), for_players.differs)


def prepare_for_a_build(settings: Settings) -> LoadedBinder:
    """Imports what a build needs later while another core reads the files."""
    with meanwhile(lambda: list(map(import_module, _SLOW_IMPORTS_OF_A_BUILD))):
        return prepare(settings)


def _link(
    edition: Edition, layout: Layout, settings: Settings, report: Report, memory: Memory, linking: Linking
) -> Compendium:
    def anchors_in(compendium: Compendium) -> PageAnchors:
        renderer = EntryRenderer(compendium, settings.binder)
        if not memory.keeps or renderer.overrides.is_dir():
            return renderer.anchors

        def anchors(entry: Entry) -> set[str] | None:
            inputs = (entry, compendium.kind_of(entry), pointing_at(compendium, entry))
            return memory.recall(("anchors", entry.id), inputs, partial(renderer.anchors, entry))

        return anchors

    edition = with_live_lists(replace(edition, rulesets=with_books_adopted(edition.rulesets)))
    settled = {
        name: settle_kinds(ruleset, report, memory) for name, ruleset in edition.rulesets.items() if ruleset.standalone
    }
    return link_compendium(
        replace(edition, rulesets=edition.rulesets | settled),
        layout,
        settings,
        report,
        anchors_in,
        linking,
    )


def build_site(loaded: LoadedBinder, out: Path | None = None, *, strict: bool = False) -> BuiltSite:
    """MkDocs' warnings join the binder's report. Raises `MistakesFound` rather than replace a site with a worse one."""
    if loaded.report.fails(strict):
        raise MistakesFound(loaded.diagnostics)
    from rulebinder.emit.search.pages import needs_many_pages_rendered  # Only a build pays for the import.

    search_index = None if needs_many_pages_rendered(loaded.site) else start_search_index(loaded.site)
    from rulebinder.mkdocs_edge.running import rendered_theme  # Only a build pays for this slow import.

    try:
        with rendered_theme(loaded, loaded.report, out=out, strict=strict or None) as (theme, folder):
            return BuiltSite(folder, loaded, write_site(theme, folder, search_index))
    except ContentError as error:
        loaded.report.found.add(error.diagnostic)
        raise MistakesFound(loaded.diagnostics) from error


def start_search_index(site: Site) -> Job:
    """The index needs nothing from the theme, so a second core can make it while MkDocs starts up."""
    from rulebinder.emit.search.index import index_files  # Only a build pays for the import.

    if len(site.compendium.entries) + len(site.compendium.pages) < ENTRIES_WORTH_A_FORK:
        return partial(index_files, site)
    return head_start(lambda: list(index_files(site)))


@without_garbage_collection()
def write_site(theme: RenderedTheme, folder: Path, search_index: Job | None) -> list[str]:
    """Writes the site, and replaces the folder in one step. Returns the notes on hosts' limits.

    Without a `search_index`, one is made from the entries' pages.
    """
    from rulebinder.emit import everything as emitting  # Only a build pays for the import.

    site, compendium = theme.site, theme.site.compendium
    site.renditions.last_site = folder
    jobs, later = (emitting.jobs(site, search_index), None) if search_index else emitting.jobs_with_later_index(site)
    jobs.append(theme.files)
    if site.settings.gm:
        # The GM edition stays out of git wherever it is built, and with that out of most deployments.
        jobs.append(lambda: [File(".gitignore", b"*\n")])
    large = len(compendium.entries) >= ENTRIES_WORTH_A_FORK or len(compendium.attachments) >= _FILES_WORTH_A_FORK
    with replacing(folder, site.settings) as staging:
        written = write_all(staging, jobs, partial(emitting.closing_files, site), large=large, later=later)
    return [] if site.settings.gm else list(host_notes(written))


def emptied(settings: Settings, ruleset_folders: set[str]) -> LoadedBinder:
    """A site with nothing in it, for a preview that has not yet had a good build."""
    nothing = Compendium({}, {}, settings.gm, {}, frozenset())
    site = Site(settings, nothing, History(), EntryRenderer(nothing, settings.binder))
    return LoadedBinder(site, Report(), set(), ruleset_folders)


def _try_templates(site: Site, report: Report, memory: Memory) -> None:
    """Renders every entry if the binder has templates of its own, so that their mistakes come with the rest."""
    if not site.renderer.has_overrides:
        return

    def first_failures(entries: list[Entry]) -> dict[str, Diagnostic]:
        failures: dict[str, Diagnostic] = {}
        for entry in entries:
            try:
                if entry.kind not in failures:
                    site.renderer.markdown(entry)
            except ContentError as error:
                failures[entry.kind] = error.diagnostic
        return failures

    entries, shared = list(site.compendium.entries.values()), site.compendium.declarations
    batches = memory.in_batches("templates", entries, shared, first_failures)
    report.found.update({kind: failure for batch in reversed(batches) for kind, failure in batch.items()}.values())
