"""Reads and writes the files under `releases/`. Every later version must go on reading formats 1 to 3."""

import re
from codecs import BOM_UTF8
from datetime import date
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from rulebinder.diagnostics import ContentError, Place, Report
from rulebinder.diff.wording import Wording
from rulebinder.slugs import anchor

RELEASES_FOLDER = "releases"
FORMAT = 3
_SUFFIX = ".jsonl"
_END = b'{"end":true}'
_NUMBERED = re.compile(r"([0-9]+)(?:-|$)")
_ID = re.compile(r"[a-z0-9-]+/[a-z0-9-]+/[a-z0-9-]+")
_KEY = re.compile(r"[a-z0-9-]+/[a-z0-9-]+")
_LONGEST_SLUG = 60
_RESTORE = "restore the file from version control or a backup, or move it and all later files out of releases/"


class ReleasedEntry(NamedTuple):
    """One entry of a release. An entry that a layer inherits has only its name, and the ruleset that it comes from."""

    parts: Wording
    # The `kind/slug` of each URL that redirected to it.
    was: tuple[str, ...] = ()
    inherits: str = ""
    # Each part that has struck words, with them. It serves to compare with a release before format 3.
    with_struck: Wording | None = None

    @property
    def name(self) -> str:
        return self.parts["name"]

    @property
    def all_words(self) -> Wording:
        return self.parts | (self.with_struck or {})


Records = dict[str, ReleasedEntry]


class Release(NamedTuple):
    number: int
    title: str
    day: date
    records: Records
    # The rules whose old wording the GM agreed to show, each with a fingerprint of it. None if the GM was not asked.
    agreed: dict[str, str] | None = None
    # What the next release knows this one by, whatever its file is called. Format 1 has none.
    id: str = ""
    format: int = FORMAT

    @property
    def has_struck_words_in_parts(self) -> bool:
        return self.format < 3

    @property
    def file_name(self) -> str:
        return f"{self.number:04}-{anchor(self.title)[:_LONGEST_SLUG]}".rstrip("-") + _SUFFIX


class _StoredRelease(NamedTuple):
    """A file as it is. If it follows another, its records are only those that differ from that one's."""

    release: Release
    # The digests of IDs.
    gone: set[str]
    follows_id: str
    follows_title: str


def encode(release: Release, previous: Release | None) -> bytes:
    """The bytes of a release's file.

    A release never builds on one of format 1, so that each of those can still be deleted.
    """
    base = previous.records if previous and previous.id else {}
    lines = [
        orjson.dumps({"id": entry_id} | {key: it for key, it in record._asdict().items() if it})
        for entry_id, record in sorted(release.records.items())
        if record != base.get(entry_id)
    ]
    lines += [orjson.dumps({"gone": it}) for it in sorted(map(_digest, base.keys() - release.records.keys()))]
    header: dict[str, object] = {"format": FORMAT, "title": release.title, "date": release.day}
    if previous and previous.id:
        header["follows"] = {"id": previous.id, "title": previous.title}
    header["id"] = sha256(b"\n".join([orjson.dumps(header), *lines])).hexdigest()[:12]
    if release.agreed is not None:
        header["old_wording_shown"] = release.agreed
    return b"\n".join([orjson.dumps(header), *lines, _END, b""])


@lru_cache(maxsize=2**17)
def _digest(entry_id: str) -> str:
    """The hash that stands for a removed entry's ID.

    The entry may be gone because it is now secret, so it must not be named.
    """
    return sha256(entry_id.encode()).hexdigest()[:16]


def read_releases(binder: Path, report: Report) -> list[Release]:
    """Oldest first, each with all of its entries. One that cannot be read is reported and left out."""
    releases: list[Release] = []
    by_id: dict[str, Records] = {}
    is_unbroken = True
    # Most lines of format 1 are the same from release to release, and are parsed and kept once.
    known: dict[bytes, tuple[str, ReleasedEntry]] = {}
    for number, path in _numbered_files(binder, report):
        place = Place(f"{RELEASES_FOLDER}/{path.name}")
        try:
            stored = _decode(number, path.read_bytes(), place, known)
            # After one broken link, every later release would repeat the same mistake.
            if is_unbroken or not stored.follows_id or stored.follows_id in by_id:
                releases.append(_completed(stored, by_id, place))
                by_id[stored.release.id] = releases[-1].records
        except OSError as error:
            report.error(place, "unreadable", f"the file cannot be read: {error.strerror}", _RESTORE)
            is_unbroken = False
        except ContentError as error:
            report.found.add(error.diagnostic)
            is_unbroken = False
    return releases


def _numbered_files(binder: Path, report: Report) -> list[tuple[int, Path]]:
    files: dict[int, Path] = {}
    for path in sorted((binder / RELEASES_FOLDER).glob(f"[!.]*{_SUFFIX}")):
        numbered = _NUMBERED.match(path.stem)
        if numbered and int(numbered[1]) not in files:
            files[int(numbered[1])] = path
        else:
            hint = f"start its name with its place in the order of releases, as in 0002-title{_SUFFIX}"
            report.error(
                Place(f"{RELEASES_FOLDER}/{path.name}"), "release-number", "this release has no number of its own", hint
            )
    return sorted(files.items())


def _completed(stored: _StoredRelease, earlier: dict[str, Records], place: Place) -> Release:
    if not stored.follows_id:
        return stored.release
    if stored.follows_id not in earlier:
        message = (
            f'this release holds only what changed after "{stored.follows_title}", which is not among those before it'
        )
        hint = "restore that file from version control or a backup, or move this and all later files out of releases/"
        raise ContentError(place, "missing-release", message, hint)
    kept = earlier[stored.follows_id]
    if stored.gone:
        kept = {entry_id: record for entry_id, record in kept.items() if _digest(entry_id) not in stored.gone}
    return stored.release._replace(records=kept | stored.release.records)


def _decode(number: int, content: bytes, place: Place, known: dict[bytes, tuple[str, ReleasedEntry]]) -> _StoredRelease:
    lines = content.removeprefix(BOM_UTF8).rstrip().split(b"\n")
    index = 0
    try:
        stored = _from_header(number, orjson.loads(lines[0]), place)
        for index in range(1, len(lines) - 1):
            if not (line := lines[index].strip()):
                continue
            if line not in known:
                parsed = orjson.loads(line)
                if "gone" in parsed:
                    stored.gone.add(_text(parsed["gone"]))
                    continue
                known[line] = _record(parsed)
            entry_id, stored.release.records[entry_id] = known[line]
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise ContentError(place.down(index), "damaged-release", "this line is damaged", _RESTORE) from error
    if lines[-1].strip() != _END:
        raise ContentError(place.down(len(lines) - 1), "damaged-release", "this release is cut short", _RESTORE)
    return stored


def _from_header(number: int, header: Any, place: Place) -> _StoredRelease:
    if header["format"] > FORMAT:
        message = f"this release has format {header['format']}, from a newer rulebinder; this one reads up to {FORMAT}"
        raise ContentError(place, "newer-release", message, "upgrade rulebinder")
    agreed = dict(header["old_wording_shown"].items()) if "old_wording_shown" in header else None
    day = date.fromisoformat(header["date"])
    release = Release(number, _text(header["title"]), day, {}, agreed, _text(header.get("id", "")), header["format"])
    follows = header.get("follows", {"id": "", "title": ""})
    return _StoredRelease(release, set(), _text(follows["id"]), _text(follows["title"]))


def _record(line: Any) -> tuple[str, ReleasedEntry]:
    with_struck = line.get("with_struck")
    record = ReleasedEntry(line["parts"], tuple(line.get("was", ())), _text(line.get("inherits", "")), with_struck)
    texts_only = set(map(type, [*record.parts.values(), *(with_struck or {}).values()])) == {str}
    if not (texts_only and record.name and _ID.fullmatch(line["id"]) and all(map(_KEY.fullmatch, record.was))):
        raise ValueError(line)
    return line["id"], record


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value
