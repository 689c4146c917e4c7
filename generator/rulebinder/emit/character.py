"""A ruleset's character page and planner, and the entries that both work with."""

from collections.abc import Iterator
from functools import cached_property, partial

from rulebinder.emit.files import File, Job, data_file
from rulebinder.emit.planner import Prerequisites
from rulebinder.emit.play_aids import key_within, play_data, play_page
from rulebinder.emit.site import Site, in_own_language
from rulebinder.labels import tr_later
from rulebinder.model.compendium import Compendium, Ruleset
from rulebinder.model.entry import Entry
from rulebinder.model.field_types import measure
from rulebinder.model.measures import read_number
from rulebinder.model.schema import Field, Kind
from rulebinder.model.sorting import name_key
from rulebinder.model.values import Link, Value, as_items
from rulebinder.releases.updates import periods
from rulebinder.render.values import plain

_CHARACTER = tr_later("Every rule that your character has, on one page.")
_PLANNER = tr_later("See what you can take now, what is one step away, and exactly what is missing.")


def jobs(site: Site) -> Iterator[Job]:
    yield partial(_released_changes, site)
    for ruleset in site.compendium.rulesets.values():
        yield partial(_files, site, ruleset)


def _latest_release(site: Site) -> int:
    return site.history.releases[-1].number if site.history.releases else 0


def _released_changes(site: Site) -> Iterator[File]:
    """The last release that changed each rule, as the page of updates tells it."""
    releases = site.history.releases
    by_source = {
        update.entry.id: period.release.number
        for period in reversed(periods(site.history) if len(releases) > 1 else [])
        for update in period.updates
        if period.release and update.entry and update.sort != "new"
    }
    changed = {}
    for entry in site.compendium.entries.values() if by_source else ():
        # An inherited rule is listed under the ruleset that wrote it.
        if number := max(by_source.get(entry.id, 0), by_source.get(f"{entry.origin}/{entry.key}", 0)):
            changed[entry.id] = number
    yield data_file("released-changes", {"latest": _latest_release(site), "changed": changed})


@in_own_language
def _files(site: Site, ruleset: Ruleset) -> Iterator[File]:
    catalogue = _Catalogue(site.compendium, ruleset)
    # Describing an entry may add another ruleset's to the list, which is then described in its turn.
    entries = [catalogue.describe(entry) for entry in catalogue.entries]
    data = {
        "entries": [*entries, *catalogue.sections.values()],
        "scores": catalogue.prerequisites.scores(),
        "latestRelease": _latest_release(site),
    }
    yield (script := play_data(ruleset, "character", list(ruleset.kinds), data))
    yield play_page(site, ruleset, "my-character", "character", _CHARACTER, script)
    if "planner" in ruleset.tools:
        yield play_page(site, ruleset, "planner", "planner", _PLANNER, script)


class _Catalogue:
    """Describes entries as `character/types.d.ts` does."""

    def __init__(self, compendium: Compendium, ruleset: Ruleset) -> None:
        self.compendium, self.ruleset = compendium, ruleset
        self.entries = [entry for entries in ruleset.by_kind.values() for entry in entries]
        self.foreign: set[str] = set()
        # A class may hold its features under headings of its own. Each that it grants is listed like an entry.
        self.sections: dict[str, dict[str, object]] = {}
        self.prerequisites = Prerequisites(compendium, self._key)

    def describe(self, entry: Entry) -> dict[str, object]:
        described: dict[str, object] = {"key": key_within(self.ruleset, entry.id), "name": entry.marked_name}
        kind = self.compendium.kind_of(entry)
        declared = kind.character
        extras: dict[str, object] = {"aliases": entry.aliases}
        if entry.requires or entry.kind in self.ruleset.planned_kinds:
            requires = [self.prerequisites.describe(it) for it in entry.requires]
            extras |= {"summary": entry.summary, "requires": requires, "isHouseRule": bool(entry.change)}
        if declared.grants or declared.starts_with:
            extras["grants"] = self._granted(entry, [entry.fields.get(key) for key in declared.grants])
            extras["startsWith"] = self._granted(entry, [entry.fields.get(key) for key in declared.starts_with])
        if declared.levels in kind.fields:
            extras["levels"] = self._levels(entry, kind)
        if declared.open_to and (owners := self._owners(entry.fields.get(declared.open_to))):
            shares_level = extras.get("levels") and any(self.compendium.kind_of(it).character.levels for it in owners)
            keys = [self._key(it.id) for it in owners]
            extras |= {"openTo": keys, "isOnlyOne": declared.only_one, "sharesLevel": shares_level}
        return described | {key: value for key, value in extras.items() if value}

    def _key(self, id: str) -> str:
        entry = self.compendium.entries[id]
        if entry.ruleset != self.ruleset.id and entry.in_play and id not in self.foreign:
            self.foreign.add(id)
            self.entries.append(entry)
        return key_within(self.ruleset, id)

    def _granted(self, entry: Entry, values: "list[Value | None]") -> list[str]:
        links = [it for value in values for it in as_items(value) if isinstance(it, Link)]
        granted = []
        for link in links:
            target = self.compendium.entries.get(link.target)
            if link.target == entry.id and link.fragment:
                key = f"{self._key(entry.id)}#{link.fragment.lower()}"
                self.sections.setdefault(key, {"key": key, "name": link.heading or plain(link), "isSection": True})
                granted.append(key)
            elif target and target.in_play and link.target != entry.id:
                granted.append(f"{self._key(target.id)}:{link.qualifier}" if link.qualifier else self._key(target.id))
        return granted

    def _levels(self, entry: Entry, kind: Kind) -> list[dict[str, object]]:
        columns = kind.fields[kind.character.levels].columns
        counted = [columns[key] for key in kind.character.scores if key in columns]
        by_level: dict[float, dict[str, object]] = {}
        for row in as_items(entry.fields.get(kind.character.levels)):
            if not isinstance(row, dict):
                continue
            # "3rd" is level 3.
            first = plain(row.get(next(iter(columns or row)), "")).rstrip("stndrh")
            if (level := read_number(first)) is not None:
                grants = self._granted(entry, list(row.values()))
                by_level[level] = {"level": level, "grants": grants, "scores": _scores(row, counted)}
        return [by_level[level] for level in sorted(by_level)]

    def _owners(self, value: "Value | None") -> list[Entry]:
        """A value that names no entry, such as "Any", opens the entry to everyone."""
        owners = []
        for item in as_items(value):
            if isinstance(item, Link):
                owner = self.compendium.entries.get(item.target)
            else:
                owner = self._with_levels.get(name_key(plain(item)))
            if not owner:
                return []
            owners.append(owner)
        return owners

    @cached_property
    def _with_levels(self) -> dict[str, Entry]:
        """The entries that have levels, such as classes. Plain text may name these as an entry's owner."""
        kinds = self.ruleset.kinds
        return {name_key(it.name): it for it in self.ruleset.entries.values() if kinds[it.kind].character.levels}


def _scores(row: dict[str, Value], columns: list[Field]) -> dict[str, float]:
    """A prerequisite names a score as the table's heading does."""
    sizes = {name_key(it.label): measure(it, plain(row[it.key])) for it in columns if it.key in row}
    return {score: size for score, size in sizes.items() if size is not None}
