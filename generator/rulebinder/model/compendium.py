"""Rulesets, and the finished whole that every output is made from."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from rulebinder.diagnostics import Place
from rulebinder.labels import IN_ENGLISH, Catalogue, tr_later
from rulebinder.model.entry import Entry
from rulebinder.model.schema import Kind
from rulebinder.model.shelf import Footing, Preference, Selection
from rulebinder.model.sorting import name_key, name_order
from rulebinder.model.twins import originals_of
from rulebinder.model.values import Prose

SITE_PAGES = ("index.html", "search.html", "compare.html", "screen.html", "updates.html")
_NAME_AND_SLUG = attrgetter("name", "slug")


@dataclass(frozen=True)
class Ruleset:
    id: str
    title: str
    place: Place
    description: str = ""
    author: str = ""
    # A tag such as `de` or `pt-BR`: its own, its first base's or the theme's. Empty only until its bases are known.
    language: str = ""
    # The ruleset of which it is a translation.
    translates: str = ""
    # The rulesets that it extends, as listed; then those with all that they extend, each before its own bases.
    bases: tuple[str, ...] = ()
    lineage: tuple[str, ...] = ()
    # Whether its new entries are a book's rather than house rules. None if it does not say.
    sourcebook: bool | None = None
    # False for a book that is only material for others, and has no pages of its own.
    standalone: bool = True
    # Whether it draws on several books, so that each entry must show which.
    is_shelf: bool = False
    prefer: tuple[Preference, ...] = ()
    ban: tuple[Selection, ...] = ()
    allow: tuple[Selection, ...] = ()
    footings: tuple[Footing, ...] = ()
    credit: Prose = field(default_factory=Prose)
    licence: Prose = field(default_factory=Prose)
    introduction: Prose = field(default_factory=Prose)
    introduction_is_secret: bool = False
    secret: bool = False
    # Groups of phrases that search takes to mean the same.
    synonyms: tuple[tuple[str, ...], ...] = ()
    labels: Catalogue = IN_ENGLISH
    # `kind/slug` of each entry deleted on purpose, with the reason.
    removed: dict[str, str] = field(default_factory=dict)
    kinds: dict[str, Kind] = field(default_factory=dict)
    # By `kind/slug`; includes inherited entries, and those that a house rule takes out of play.
    entries: dict[str, Entry] = field(default_factory=dict)

    @property
    def extends(self) -> str:
        """The first of its bases, if it has any."""
        return self.bases[0] if self.bases else ""

    def is_secret(self, entry: Entry) -> bool:
        """Whether the entry, its kind or this ruleset is marked secret."""
        return entry.secret or self.secret or self.kinds[entry.kind].secret

    def entry_at(self, key: str) -> Entry | None:
        """The entry at `kind/slug`, or the one that it was renamed or merged into."""
        return self.entries.get(self.moved.get(key, key))

    def own_prose(self) -> list[Prose]:
        """All its prose that is no entry's."""
        return [self.introduction, self.credit, self.licence, *(kind.description for kind in self.kinds.values())]

    @cached_property
    def by_kind(self) -> dict[str, list[Entry]]:
        """The entries in play, by name, for every kind."""
        grouped: dict[str, list[Entry]] = {kind: [] for kind in self.kinds}
        entries = list(self.entries.values())
        for entry in map(entries.__getitem__, _by_name(tuple(map(_NAME_AND_SLUG, entries)), self.language)):
            if entry.in_play:
                grouped[entry.kind].append(entry)
        return grouped

    @cached_property
    def planned_kinds(self) -> set[str]:
        """The kinds that the planner offers: those with prerequisites, or that say who may take them."""
        limited = {entry.kind for entry in self.entries.values() if entry.requires}
        return {it.id for it in self.kinds.values() if it.planner and (it.id in limited or it.character.open_to)}

    @cached_property
    def tools(self) -> dict[str, str]:
        """The label of each page that this ruleset has a use for, by the page's name."""
        is_layer = self.lineage and not self.sourcebook
        has_fights = any(kind.fight for kind in self.kinds.values())
        has_conditions = any(kind.tracker for kind in self.kinds.values())
        wanted = {
            ("changes", tr_later("What changes")): is_layer or any(entry.change for entry in self.entries.values()),
            ("my-character", tr_later("My character")): True,
            ("planner", tr_later("Planner")): bool(self.planned_kinds),
            ("tracker", tr_later("Fight tracker") if has_fights else tr_later("Condition tracker")): has_fights
            or has_conditions,
        }
        return dict(page for page, is_wanted in wanted.items() if is_wanted)

    @cached_property
    def moved(self) -> dict[str, str]:
        """Where each renamed or merged `kind/slug` went. A live page always keeps its own URL."""
        return {old: key for key, entry in self.entries.items() for old in entry.absorbed if old not in self.entries}


@lru_cache(maxsize=8)
def _by_name(named: tuple[tuple[str, str], ...], language: str) -> list[int]:
    """The positions of the names in sorted order. The result is cached, since a preview asks after every edit."""
    return sorted(range(len(named)), key=lambda at: (name_order(named[at][0], language), named[at][1]))


def translated_rules(rulesets: Mapping[str, Ruleset]) -> dict[str, Entry]:
    """The rule that each translated rule translates, by the latter's ID."""
    found: dict[str, Entry] = {}
    for ruleset in rulesets.values():
        if original := rulesets.get(ruleset.translates):
            found |= originals_of(ruleset.entries.values(), original.entries.values())
    return found


def outermost(books: list[Ruleset]) -> list[Ruleset]:
    """The books that no other among them extends. Those others already hold all that the rest have."""
    return [book for book in books if not any(book.id in other.lineage for other in books)]


def lineage_of(bases: list[Ruleset]) -> tuple[str, ...]:
    names = [name for base in bases for name in (base.id, *base.lineage)]
    return tuple(reversed(dict.fromkeys(reversed(names))))


def heirs_of(rulesets: Mapping[str, Ruleset]) -> dict[str, str]:
    """For each book without pages, the first ruleset that shows its rules."""
    shown = [ruleset for ruleset in reversed(list(rulesets.values())) if ruleset.standalone]
    return {book: ruleset.id for ruleset in shown for book in ruleset.lineage if not rulesets[book].standalone}


def overview_urls(rulesets: Iterable[Ruleset]) -> Iterator[str]:
    """The generated pages that are no entry's."""
    yield from SITE_PAGES
    for ruleset in rulesets:
        yield from (f"{ruleset.id}/{kind}/index.html" for kind in ruleset.kinds)
        yield from (f"{ruleset.id}/{page}.html" for page in ruleset.tools)
        yield f"{ruleset.id}/index.html"


class Page(NamedTuple):
    """An ordinary MkDocs page: its path within the content folder, its front matter as written, and its body."""

    path: str
    front_matter: str
    body: Prose
    secret: bool = False

    @property
    def url(self) -> str:
        folder, slash, name = self.path.rpartition("/")
        stem = name.rpartition(".")[0]
        return f"{folder}{slash}{'index' if stem == 'README' else stem}.html"


class Backlink(NamedTuple):
    """`source` (an ID) points at an entry by `relation`: mentions, requires, implies, may-imply or supersedes."""

    relation: str
    source: str


@dataclass(frozen=True)
class Compendium:
    # Each base comes before its layers.
    rulesets: dict[str, Ruleset]
    pages: dict[str, Page]
    gm: bool
    # By the ID pointed at, in the order of the sources' names.
    backlinks: dict[str, list[Backlink]]
    # Files to copy; each has the same path in the site as in the content folder.
    attachments: frozenset[str]
    # The books that have no pages, without their entries; and by ID, those of their entries that house rules change.
    books: dict[str, Ruleset] = field(default_factory=dict)
    originals: dict[str, Entry] = field(default_factory=dict)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """Every entry by ID."""
        return {f"{name}/{key}": entry for name, it in self.rulesets.items() for key, entry in it.entries.items()}

    @cached_property
    def declarations(self) -> list[Ruleset]:
        """The rulesets and books without their entries. It stays equal while only entries change."""
        return [replace(it, entries={}, footings=()) for it in (*self.rulesets.values(), *self.books.values())]

    @cached_property
    def urls(self) -> set[str]:
        """The URL of every generated page that can be linked to."""
        return {entry.url for entry in self.entries.values()} | set(overview_urls(self.rulesets.values()))

    @cached_property
    def namesakes(self) -> dict[str, list[Entry]]:
        """The rules in play by `name_key`, each only in the ruleset that wrote or last changed it."""
        found: dict[str, list[Entry]] = {}
        for entry in self.entries.values():
            if entry.origin == entry.ruleset and entry.in_play:
                found.setdefault(name_key(entry.name), []).append(entry)
        return found

    @cached_property
    def translated(self) -> dict[str, Entry]:
        """The rule that each translated rule translates, by the latter's ID."""
        return translated_rules(self.rulesets)

    @cached_property
    def twins(self) -> dict[str, list[Entry]]:
        """A rule followed by its translations, under the ID of each of them."""
        groups: dict[str, list[Entry]] = {}
        for id, original in self.translated.items():
            groups[id] = groups.setdefault(original.id, [original])
            groups[id].append(self.entries[id])
        return groups

    def book(self, name: str) -> Ruleset:
        """A ruleset, with or without pages."""
        return self.rulesets.get(name) or self.books[name]

    def books_of(self, ruleset: Ruleset) -> list[Ruleset]:
        return [self.book(name) for name in ruleset.lineage]

    def credited_books(self, ruleset: Ruleset) -> list[Ruleset]:
        """The books whose credit and licence stand on this ruleset's page, since they have none of their own."""
        return [book for book in self.books_of(ruleset) if not book.standalone and (book.credit or book.licence)]

    def credit_for(self, entry: Entry) -> Ruleset | None:
        """Whose credit and licence an entry's page links to."""
        book, origin = self.book(entry.book or entry.origin), self.rulesets[entry.origin]
        candidates = (origin, book) if book.standalone else (book, origin)
        return next((ruleset for ruleset in candidates if ruleset.credit or ruleset.licence), None)

    def language_of(self, entry: Entry) -> str:
        """The language of the ruleset that wrote the entry's text. A layer in another language does not change it."""
        author = entry.text.passages[0].home if entry.text.passages else entry.book or entry.origin
        return (self.rulesets.get(author) or self.books.get(author) or self.rulesets[entry.ruleset]).language

    def kind_of(self, entry: Entry) -> Kind:
        return self.rulesets[entry.ruleset].kinds[entry.kind]
