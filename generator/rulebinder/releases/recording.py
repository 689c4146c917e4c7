"""Records a release in two steps, so that the GM can read the old wording in between and agree to it.

draft = draft_release(binder, loaded.site.history, "Game night 12")
record(draft, agreed=[change.id for change in draft.questions if the_gm_agrees_to(change)])
"""

import tempfile
from collections.abc import Collection
from datetime import date
from pathlib import Path
from typing import NamedTuple

from rulebinder.diagnostics import UsageError
from rulebinder.limits import MAX_NAME_LENGTH
from rulebinder.model.sorting import name_key
from rulebinder.releases.changes import RuleChange, changed_since, changes_between
from rulebinder.releases.format import RELEASES_FOLDER, Records, Release, encode
from rulebinder.releases.history import History, snapshot


class ReleaseDraft(NamedTuple):
    binder: Path
    release: Release
    previous: Release | None
    # The changed rules whose old wording players will see only if the GM agrees. Empty in a binder with no secrets.
    questions: list[RuleChange]


def draft_release(binder: Path, history: History, title: str) -> ReleaseDraft | None:
    """Prepares a release, and writes nothing. None if no rule has changed since the last one."""
    title = " ".join(title.split())
    if not 0 < len(title) <= MAX_NAME_LENGTH or not title.replace("\u200d", "").isprintable():
        raise UsageError(f'a release needs a title of at most {MAX_NAME_LENGTH} characters, such as "Game night 12"')
    records = snapshot(history.rulesets)
    last = history.releases[-1] if history.releases else None
    if last and _are_alike(history, last, records):
        return None
    if any(name_key(release.title) == name_key(title) for release in history.releases):
        raise UsageError(f'there is already a release called "{title}"; choose another title')
    changes = changes_between(history, last, records) if last and history.secrets.exist else []
    release = Release(last.number + 1 if last else 1, title, date.today(), records)
    return ReleaseDraft(binder, release, last, [change for change in changes if change.keys])


def record(draft: ReleaseDraft, *, agreed: Collection[str]) -> Path:
    """Writes the rules as they were when drafted. `agreed` has the IDs of the questions that the GM accepted."""
    accepted = set(agreed)
    answers = {change.id: change.fingerprint for change in draft.questions if change.id in accepted}
    release = draft.release._replace(agreed=answers if draft.questions else None)
    folder = draft.binder / RELEASES_FOLDER
    folder.mkdir(exist_ok=True)
    # The file appears whole or not at all, and never takes the number of one that another run has just written.
    with tempfile.TemporaryDirectory(prefix=".", dir=folder) as scratch:
        written = Path(scratch, release.file_name)
        written.write_bytes(encode(release, draft.previous))
        if any(folder.glob(f"{release.number:04}*.jsonl")):
            raise UsageError(f"release {release.number} was recorded meanwhile; run the command again")
        return written.rename(folder / release.file_name)


def _are_alike(history: History, release: Release, new: Records) -> bool:
    old = release.records
    if old.keys() != new.keys():
        return False
    differing = ((entry_id, old[entry_id], now) for entry_id, now in new.items() if now != old[entry_id])
    return not any(
        (was.was, was.inherits) != (now.was, now.inherits)
        or changed_since(release, was.parts, now.parts, now.all_words, history.kind(entry_id))
        for entry_id, was, now in differing
    )
