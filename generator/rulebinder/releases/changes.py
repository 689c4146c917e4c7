"""Works out which public rules differ between two states of a binder, with both of their wordings."""

from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

import orjson

from rulebinder.diff.parts import changed_keys
from rulebinder.diff.wording import Wording, merged_wording
from rulebinder.model.entry import Entry
from rulebinder.model.languages import ENGLISH
from rulebinder.model.schema import Kind
from rulebinder.model.sorting import name_order
from rulebinder.releases.format import Records, Release
from rulebinder.releases.history import History

_SORTS = ("changed", "new", "removed")


class RuleChange(NamedTuple):
    """For the GM's eyes: `updates.py` decides how much of the wording players see.

    `entry` is the rule as it is today, if it still is. Only a changed rule has wording, and `keys` of changed parts.
    """

    sort: str
    id: str
    name: str
    entry: Entry | None
    kind: Kind | None
    old: Wording
    new: Wording
    keys: list[str]
    # Stands for the old wording as it was released, so that the GM's agreement covers no other wording.
    fingerprint: str = ""


def changes_between(history: History, old: Release, new: Records) -> list[RuleChange]:
    def order(change: RuleChange) -> tuple[int, str, str, str]:
        name = name_order(change.name, change.kind.language if change.kind else ENGLISH)
        return _SORTS.index(change.sort), change.id.rpartition("/")[0], name, change.id

    return sorted(_changes(history, old, new), key=order)


def _changes(history: History, release: Release, new: Records) -> Iterator[RuleChange]:
    old = release.records
    differing = [entry_id for entry_id, record in new.items() if record != old.get(entry_id)]
    redirects = {f"{it.partition('/')[0]}/{key}": it for it in differing for key in new[it].was}
    taken_in: dict[str, list[str]] = {}
    for entry_id in sorted(old.keys() - new.keys()):
        live = history.live(entry_id)
        if history.is_secret(entry_id) or history.taken_over(entry_id):
            continue
        # A rename may have been declared only after its release.
        if successor := redirects.get(entry_id) or (live and live.id in new and live.id):
            taken_in.setdefault(successor, []).append(entry_id)
        elif not old[entry_id].inherits:
            name = live.name if live else history.last_name(entry_id)
            yield RuleChange("removed", entry_id, name, None, history.kind(entry_id), {}, {}, [])

    for entry_id in dict.fromkeys([*differing, *taken_in]):
        sources = [entry_id] if entry_id in old else []
        sources += taken_in.get(entry_id, [])
        # A change to a rule that a layer only inherits is listed under its base.
        if (new[entry_id].inherits and all(old[it].inherits for it in sources)) or history.is_secret(entry_id):
            continue
        live = history.live(entry_id)
        name = live.name if live else history.last_name(entry_id)
        kind = history.kind(live.id if live else entry_id)
        if not sources:
            yield RuleChange("new", entry_id, name, live, kind, {}, {}, [])
            continue
        before = merged_wording([public_wording(history, old, it) for it in sources])
        after = public_wording(history, new, entry_id)
        with_struck = public_wording(history, new, entry_id, with_struck=True)
        if keys := changed_since(release, before, after, with_struck, kind):
            released = orjson.dumps([old[_author_id(old, it)].parts for it in sources], option=orjson.OPT_SORT_KEYS)
            yield RuleChange(
                "changed", entry_id, name, live, kind, before, after, keys, sha256(released).hexdigest()[:12]
            )


def changed_since(release: Release, old: Wording, new: Wording, with_struck: Wording, kind: Kind | None) -> list[str]:
    """The keys of the changed parts. `with_struck` is `new` with its struck words.

    An older release does not tell which words were struck, so a part with the same words counts as unchanged.
    """
    keys = changed_keys(old, new, kind)
    if keys and release.has_struck_words_in_parts:
        reworded = changed_keys(old, with_struck, kind)
        return [key for key in keys if key in reworded]
    return keys


def public_wording(history: History, records: Records, entry_id: str, *, with_struck: bool = False) -> Wording:
    """An entry's recorded wording, without the fields that are secret today."""
    author_id = _author_id(records, entry_id)
    if author_id != entry_id and history.is_secret(author_id):
        return {}
    record = records[author_id]
    parts = history.secrets.without_secret_fields(entry_id, record.all_words if with_struck else record.parts)
    live = history.live(entry_id)
    return history.secrets.without_secret_fields(live.id, parts) if live and live.id != entry_id else parts


def _author_id(records: Records, entry_id: str) -> str:
    """The ID of the record that holds an entry's wording."""
    base_id = f"{records[entry_id].inherits}/{entry_id.partition('/')[2]}"
    return base_id if base_id in records else entry_id
