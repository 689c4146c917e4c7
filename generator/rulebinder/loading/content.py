"""Reads and checks a whole content folder, going on past every mistake."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from rulebinder.check.consequences import DroppedEntries, note_broken_declarations
from rulebinder.check.copies import check_copied_kinds
from rulebinder.check.entries import Draft
from rulebinder.check.joining_kinds import joined_kinds
from rulebinder.check.kinds import check_kinds, undeclared_kind
from rulebinder.check.pages import check_page
from rulebinder.check.privacy import ruleset_privacy, settle_questions
from rulebinder.check.rulesets import bases_first, check_ruleset
from rulebinder.check.shapes import Shapes
from rulebinder.check.sheet_rows import HiddenCells, with_hidden_cells
from rulebinder.check.unread_documents import all_prose, check_documents
from rulebinder.diagnostics import ContentError, Place, Report
from rulebinder.loading.entries import EntryFile, load_entries, lost_file
from rulebinder.model.compendium import Page, Ruleset
from rulebinder.model.schema import Kind, in_language
from rulebinder.model.sorting import name_order
from rulebinder.private.names import says_public
from rulebinder.read.files import read_text
from rulebinder.read.layout import Layout, RulesetFolder, scan
from rulebinder.read.records import Raw
from rulebinder.read.yaml_text import parse_yaml
from rulebinder.settings import Settings
from rulebinder.slugs import slugify

Result = TypeVar("Result")


@dataclass
class Content:
    """Rulesets, bases first and as yet without entries; each one's drafts; and the ordinary pages."""

    rulesets: list[Ruleset]
    drafts: dict[str, list[Draft]]
    pages: dict[str, Page]
    layout: Layout


class ContentReader:
    """Reads the files whose number grows with a binder. The preview has a subclass that keeps what it has read."""

    def layout(self, settings: Settings, report: Report) -> Layout:
        return scan(settings, report)

    def entries(self, files: list[EntryFile], settings: Settings, report: Report) -> list[tuple[Draft, HiddenCells]]:
        return load_entries(files, settings, report)

    def page(self, path: str, settings: Settings, report: Report) -> Page | None:
        return _Loader(settings, report, self).page(path, "")

    def text(self, path: str, settings: Settings) -> str:
        return read_text(settings.content / path, settings.shown(path))


def load_content(settings: Settings, report: Report, reader: ContentReader | None = None) -> Content:
    reader = reader or ContentReader()
    layout = reader.layout(settings, report)
    loader = _Loader(settings, report, reader)
    folders: dict[str, RulesetFolder] = {}
    for folder in layout.rulesets:
        first = folders.setdefault(slugify(folder.name), folder)
        if first is not folder:
            message = f"this ruleset has the same URL as {settings.shown(first.special['ruleset'])}"
            report.error(loader.place(folder.special["ruleset"]), "duplicate-slug", message, "rename one folder")

    rulesets: dict[str, Ruleset] = {}
    declared = {name: loader.ruleset(name, folder) for name, folder in folders.items()}
    for ruleset in bases_first(declared, report, settings.language):
        inherited = joined_kinds([rulesets[base] for base in ruleset.bases])
        rulesets[ruleset.id] = replace(ruleset, kinds=loader.kinds(ruleset, folders[ruleset.id], inherited))

    kinds_files = {name: settings.shown(it.special["kinds"]) for name, it in folders.items() if "kinds" in it.special}
    note_broken_declarations(list(rulesets.values()), kinds_files, report)
    report.causes += [lost_file(path, settings) for path in layout.strays]

    files = [file for name, ruleset in rulesets.items() for file in _entry_files(ruleset, folders[name])]
    rulesets, all_drafts = with_hidden_cells(rulesets, reader.entries(files, settings, report))
    report.causes.append(DroppedEntries({it.entry.place: it.entry.name for it in all_drafts if it.change}))
    drafts: dict[str, list[Draft]] = {name: [] for name in rulesets}
    for draft in all_drafts:
        drafts[draft.entry.ruleset].append(draft)
    pages = {path: page for path in layout.pages if (page := reader.page(path, settings, report))}
    settle_questions(report, rulesets, loader.said_public, settings.language)
    check_copied_kinds(rulesets, drafts, report)
    if layout.documents:
        prose = all_prose(rulesets.values(), all_drafts, pages.values())
        check_documents([settings.shown(path) for path in layout.documents], prose, report)
    return Content(list(rulesets.values()), drafts, pages, layout)


def _entry_files(ruleset: Ruleset, folder: RulesetFolder) -> list[EntryFile]:
    kinds = {written: ruleset.kinds.get(slugify(written)) for written in folder.kind_names}
    return [EntryFile(path, ruleset.id, kind) for path, written in folder.sources if (kind := kinds[written])]


def _attempt(report: Report, read: Callable[[], Result]) -> Result | None:
    try:
        return read()
    except ContentError as error:
        report.found.add(error.diagnostic)
        return None


@dataclass
class _Loader:
    settings: Settings
    report: Report
    reader: ContentReader
    # The rulesets that say `secret: false`.
    said_public: set[str] = field(default_factory=set)

    def place(self, path: str) -> Place:
        return Place(self.settings.shown(path))

    def text(self, path: str) -> str:
        return self.reader.text(path, self.settings)

    def yaml(self, path: str) -> Raw | None:
        return _attempt(self.report, lambda: parse_yaml(self.text(path), self.settings.shown(path), self.report))

    def page(self, path: str, home: str) -> Page | None:
        shapes = Shapes(self.place(path), home, self.report)
        return _attempt(self.report, lambda: check_page(path, self.text(path), shapes))

    def ruleset(self, name: str, folder: RulesetFolder) -> Ruleset:
        place, raw = self.place(folder.special["ruleset"]), self.yaml(folder.special["ruleset"])
        shapes = Shapes(place, name, self.report)
        ruleset = Ruleset(name, name, place) if raw is None else check_ruleset(raw, shapes)
        ruleset = ruleset_privacy(ruleset, shapes)
        if says_public(raw):
            self.said_public.add(name)
        page = self.page(folder.special["index"], name) if "index" in folder.special else None
        return replace(ruleset, introduction=page.body, introduction_is_secret=page.secret) if page else ruleset

    def kinds(self, ruleset: Ruleset, folder: RulesetFolder, inherited: dict[str, Kind]) -> dict[str, Kind]:
        name, kinds = ruleset.id, dict(inherited)
        for kind, path in folder.kind_names.items():
            if not slugify(kind):
                self.report.error(self.place(path), "no-slug", f'"{kind}" gives no letters for a URL', "rename it")
            elif slugify(kind) not in kinds:
                kinds[slugify(kind)] = undeclared_kind(kind)
        if path := folder.special.get("kinds", ""):
            kinds = check_kinds(
                self.yaml(path) or "", kinds, set(inherited), Shapes(self.place(path), name, self.report)
            )
        ordered = sorted(kinds.items(), key=lambda item: (name_order(item[1].title, ruleset.language), item[0]))
        return {key: in_language(kind, ruleset.language) for key, kind in ordered}
