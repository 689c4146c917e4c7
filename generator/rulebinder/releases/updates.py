"""What players are told of each release, and of the time since the last.

Words that a rule has lost may have become a secret, and no program can tell. So in a binder with secrets, wording that
is not today's shows only if the GM agreed to each later change of that part of the rule.
"""

from itertools import pairwise
from typing import NamedTuple

from rulebinder.diff.blocks import PlainBlock
from rulebinder.diff.passages import new_passages
from rulebinder.diff.wording import essence
from rulebinder.labels import tr
from rulebinder.model.entry import Entry
from rulebinder.model.schema import Kind
from rulebinder.releases.changes import RuleChange, changes_between, public_wording
from rulebinder.releases.format import Records, Release
from rulebinder.releases.history import History, snapshot


class Compared(NamedTuple):
    """A changed part of which players may see both wordings."""

    old: str
    new: str


class Reworded(NamedTuple):
    """A changed part of which they may see only the new wording. With no passages, the part was taken out."""

    passages: list[PlainBlock]


class Update(NamedTuple):
    """One rule's news, with nothing in it that players may not see. `entry` is the rule today, if it still is."""

    sort: str
    id: str
    name: str
    entry: Entry | None
    kind: Kind | None
    # By key. None stands for a part that has changed again since, of which players may see neither wording.
    parts: dict[str, Compared | Reworded | None]


class Period(NamedTuple):
    """What led up to a release; with no release, what has happened since the last one."""

    release: Release | None
    title: str
    updates: list[Update]
    is_first: bool = False


def periods(history: History) -> list[Period]:
    """Newest first."""
    releases = history.releases
    if not releases:
        return []
    today = snapshot(history.rulesets)
    teller = _NewsWriter(history, today)
    found = []
    if updates := teller.updates(releases[-1], today, None):
        found.append(Period(None, tr("Since {release}", release=_title(history, releases[-1])), updates))
    for previous, release in reversed(list(pairwise(releases))):
        updates = teller.updates(previous, release.records, release.agreed)
        found.append(Period(release, _title(history, release), updates))
    return [*found, Period(releases[0], _title(history, releases[0]), [], is_first=True)]


def _title(history: History, release: Release) -> str:
    return tr("Release {n}", n=release.number) if history.secrets.are_named_in(release.title) else release.title


class _NewsWriter:
    """Decides which old wording players may see.

    Ask about the newest period first, since the GM's agreement there lets earlier wording show.
    """

    def __init__(self, history: History, today: Records) -> None:
        self.history, self.today = history, today
        # The past wordings that may show, each with its rule's ID and its part's key.
        self.cleared: set[tuple[str, str, tuple[str, ...]]] = set()
        # The rules of which the GM has kept some old wording back. That holds even once the binder has no secrets.
        self.declined: set[str] = set()

    def updates(self, old: Release, new: Records, agreed: dict[str, str] | None) -> list[Update]:
        return [self._update(change, agreed) for change in changes_between(self.history, old, new)]

    def _update(self, change: RuleChange, agreed: dict[str, str] | None) -> Update:
        rule_id = change.entry.id if change.entry else change.id
        is_guarded = self.history.secrets.exist or rule_id in self.declined
        shows_old = not self.history.secrets.exist if agreed is None else agreed.get(change.id) == change.fingerprint
        parts: dict[str, Compared | Reworded | None] = {}
        for key in change.keys:
            old, new = change.old.get(key, ""), change.new.get(key, "")
            if is_guarded and not self._may_show(change, key, new):
                parts[key] = None
            elif shows_old:
                parts[key] = Compared(old, new)
                self.cleared.add((rule_id, key, essence(key, old, change.kind)))
            else:
                parts[key] = Reworded(new_passages(key, old, new, change.kind))
        if change.keys and not shows_old:
            self.declined.add(rule_id)
        return Update(change.sort, change.id, change.name, change.entry, change.kind, parts)

    def _may_show(self, change: RuleChange, key: str, text: str) -> bool:
        if not change.entry:
            return False
        wanted = essence(key, text, change.kind)
        # Struck words are on today's page too.
        today = (public_wording(self.history, self.today, change.entry.id, with_struck=it) for it in (False, True))
        is_todays = any(wanted == essence(key, parts.get(key, ""), change.kind) for parts in today)
        return is_todays or (change.entry.id, key, wanted) in self.cleared
