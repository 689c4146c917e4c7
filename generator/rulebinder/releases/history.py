"""The releases of a binder, beside its rules as players have them today."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from rulebinder.diagnostics import Report
from rulebinder.diff.wording import parts_with_struck_words, wording
from rulebinder.model.compendium import Compendium, Ruleset, heirs_of
from rulebinder.model.entry import Entry
from rulebinder.model.schema import Kind
from rulebinder.releases.format import Records, Release, ReleasedEntry, read_releases
from rulebinder.releases.secrets import SecretsToday
from rulebinder.secrecy import Edition
from rulebinder.settings import Settings

_NOTHING = Edition({}, {}, {})


@dataclass
class History:
    """Both editions have the players' history, so that a summary copied from the GM's is safe to share."""

    releases: list[Release] = field(default_factory=list)
    rulesets: dict[str, Ruleset] = field(default_factory=dict)
    secrets: SecretsToday = field(default_factory=lambda: SecretsToday(_NOTHING, _NOTHING, []))

    @cached_property
    def latest(self) -> Records:
        """Every ID that was ever released, as it last was."""
        records: Records = {}
        for release in self.releases:
            records |= release.records
        return records

    @cached_property
    def former_ids(self) -> dict[str, str]:
        """Where each ID that was released as a redirect last led."""
        return {
            f"{entry_id.partition('/')[0]}/{key}": entry_id
            for release in self.releases
            for entry_id, record in release.records.items()
            for key in record.was
        }

    def live(self, entry_id: str) -> Entry | None:
        """The entry that a link to this ID reaches today."""
        name, _, key = entry_id.partition("/")
        ruleset = self.rulesets.get(name)
        return ruleset.entry_at(key) if ruleset else None

    @cached_property
    def heirs(self) -> dict[str, str]:
        """The ruleset that now shows the rules of each book without pages."""
        return heirs_of(self.secrets.public.rulesets)

    def taken_over(self, entry_id: str) -> Entry | None:
        """Where a released ID leads once its book has no pages of its own."""
        name, _, key = entry_id.partition("/")
        return self.live(f"{self.heirs[name]}/{key}") if name in self.heirs else None

    def kind(self, entry_id: str) -> Kind | None:
        name, kind, _ = entry_id.split("/")
        return self.rulesets[name].kinds.get(kind) if name in self.rulesets else None

    def is_secret(self, entry_id: str) -> bool:
        """Whether the rule is secret today.

        So is one that is gone while a secret has its name, as it was moved to a secret kind or ruleset.
        """
        live = self.live(entry_id)
        # A book without pages has its errata listed only here, so a secret change on top must not silence them.
        if live and live.id == entry_id and live.book in self.heirs:
            return False
        if self.secrets.hides(entry_id):
            return True
        if live:
            return False
        record = self.latest.get(self.former_ids.get(entry_id, entry_id))
        return bool(record and self.secrets.have_name(record.name))

    def last_name(self, entry_id: str) -> str:
        return self.latest[entry_id].name if entry_id in self.latest and not self.is_secret(entry_id) else ""


def load_history(
    settings: Settings, everything: Edition, public: Edition, linked: Callable[[], Compendium], report: Report
) -> History:
    """`linked` gives the public edition once linked. The GM edition pays for that only if there is a release."""
    releases = read_releases(settings.binder, report)
    if settings.gm and not releases:
        return History()
    return History(releases, linked().rulesets, SecretsToday(everything, public, releases))


def snapshot(rulesets: dict[str, Ruleset]) -> Records:
    records = {}
    for ruleset in rulesets.values():
        for entry in ruleset.entries.values():
            was = tuple(sorted(key for key in entry.absorbed if key in ruleset.moved)) if entry.absorbed else ()
            if entry.origin == ruleset.id:
                with_struck = parts_with_struck_words(entry) or None
                records[entry.id] = ReleasedEntry(wording(entry), was, with_struck=with_struck)
            else:
                records[entry.id] = ReleasedEntry({"name": entry.name}, was, entry.origin)
    return records
