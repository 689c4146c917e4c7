"""Warns of each URL that was released and now leads nowhere."""

from functools import cached_property

from rulebinder.diagnostics import Place, Report, nearest
from rulebinder.diff.wording import wording
from rulebinder.document.parser import parse
from rulebinder.document.struck import without_struck_words
from rulebinder.document.text import to_text
from rulebinder.model.entry import Entry
from rulebinder.releases.format import RELEASES_FOLDER, ReleasedEntry
from rulebinder.releases.history import History
from rulebinder.slugs import slugify

# Past this many, finding what resembles each lost rule would cost more than the build.
_MOST_GUESSES = 200
_START_OF_TEXT = 300


def check_released_urls(history: History, report: Report) -> None:
    lost = {entry_id for entry_id in history.latest.keys() | history.former_ids.keys() if _is_lost(history, entry_id)}
    successors = _Successors(history)
    of_lost_rulesets: dict[str, list[str]] = {}
    for entry_id in sorted(lost):
        name, _, key = entry_id.partition("/")
        record = history.latest[history.former_ids.get(entry_id, entry_id)]
        if name not in history.rulesets:
            of_lost_rulesets.setdefault(name, []).append(entry_id)
        # Mending the base's URL mends the layer's too.
        elif f"{record.inherits}/{key}" not in lost:
            successor = history.live(history.former_ids.get(entry_id, entry_id)) or successors.of(entry_id, record)
            _warn(history, entry_id, successor, report)
    for name, ids in of_lost_rulesets.items():
        successor = successors.of(ids[0], history.latest[history.former_ids.get(ids[0], ids[0])])
        message = f"the ruleset {name} was released and is gone, with {len(ids):,} URLs such as {ids[0]}.html"
        hint = f'keep {name}/ruleset.yml, with "extends: {successor.ruleset if successor else "its new name"}"'
        hint += ' if it was renamed, or with its entries under "removed"'
        report.warning(Place(RELEASES_FOLDER), "url-gone", message, hint)


def _is_lost(history: History, entry_id: str) -> bool:
    name, _, key = entry_id.partition("/")
    ruleset = history.rulesets.get(name)
    if ruleset and (key in ruleset.entries or key in ruleset.moved or key in ruleset.removed):
        return False
    return not (history.is_secret(entry_id) or history.taken_over(entry_id))


def _warn(history: History, entry_id: str, successor: Entry | None, report: Report) -> None:
    name, kind, slug = entry_id.split("/")
    place, message = history.rulesets[name].place, f"{entry_id}.html was released and is gone"
    declare = f'add "removed: {{{kind}/{slug}: the reason}}" to {name}/ruleset.yml'
    hint = f'if it was renamed, add its old name to "former_names"; if it was deleted on purpose, {declare}'
    if successor and successor.ruleset != name:
        message, hint = f"{message}; it may have moved to {successor.id}", f"{declare}, and say there where it went"
    elif successor:
        old_name = history.last_name(entry_id)
        former = old_name if slugify(old_name) == slug and old_name.replace(" ", "").isalnum() else slug
        former = former if successor.kind == kind else f"{kind}/{slug}"
        place, message = successor.place, f'{message}; it may have been renamed to "{successor.name}"'
        hint = f'add "former_names: [{former}]" to {successor.name}; if it was deleted on purpose, {declare}'
        hint += ". Until then, the updates list it as removed" if successor.secret else ""
    report.warning(place, "url-gone", message, hint)


class _Successors:
    """Finds what a lost rule most likely became: an entry with its name or its text, or nearly so."""

    def __init__(self, history: History) -> None:
        self.history, self.guesses = history, 0

    def of(self, entry_id: str, record: ReleasedEntry) -> Entry | None:
        last = next(it for it in reversed(self.history.releases) if record is it.records.get(self._own_id(entry_id)))
        wanted = [(self._by_name, record.name), (self._by_text, _gist(record.parts))]
        self.guesses += 1
        for is_exact in (True, False) if self.guesses <= _MOST_GUESSES else (True,):
            for index, written in wanted:
                keys = [written] if is_exact else nearest(written, index, limit=5, cutoff=75)
                found = [entry for key in keys for entry in index.get(key, ()) if entry.id not in last.records]
                if found and written:
                    return min(found, key=lambda entry: not entry_id.startswith(f"{entry.ruleset}/{entry.kind}/"))
        return self._secrets_by_text.get(_gist(record.parts))

    def _own_id(self, entry_id: str) -> str:
        return self.history.former_ids.get(entry_id, entry_id)

    @cached_property
    def _newcomers(self) -> list[Entry]:
        """The entries that some release lacks."""
        old = set.intersection(*(set(release.records) for release in self.history.releases))
        entries = (entry for ruleset in self.history.rulesets.values() for entry in ruleset.entries.values())
        return [entry for entry in entries if entry.origin == entry.ruleset and entry.id not in old]

    @cached_property
    def _by_name(self) -> dict[str, list[Entry]]:
        names: dict[str, list[Entry]] = {}
        for entry in self._newcomers:
            for name in (entry.name, *entry.aliases):
                names.setdefault(name, []).append(entry)
        return names

    @cached_property
    def _by_text(self) -> dict[str, list[Entry]]:
        texts: dict[str, list[Entry]] = {}
        for entry in self._newcomers:
            texts.setdefault(_gist(wording(entry)), []).append(entry)
        return texts

    @cached_property
    def _secrets_by_text(self) -> dict[str, Entry]:
        """No release holds a secret, so only the GM knows whether one is the lost rule or was there all along."""
        withheld = [entry for entries in self.history.secrets.public.withheld.values() for entry in entries]
        texts = ((to_text(without_struck_words(parse(entry.text.written))), entry) for entry in reversed(withheld))
        return {_gist({"text": text}): entry._replace(secret=True) for text, entry in texts if text}


def _gist(parts: dict[str, str]) -> str:
    text = parts.get("text") or "\n".join(text for key, text in parts.items() if key != "name")
    return text[:_START_OF_TEXT]
