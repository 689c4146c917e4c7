"""Checks one record, and makes it an entry."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rulebinder.check import relations
from rulebinder.check.fields import check_value, undeclared_value
from rulebinder.check.keys import RESERVED_KEYS
from rulebinder.check.privacy import entry_is_secret, note_field, note_labels, note_setting, note_sorting
from rulebinder.check.shapes import Shapes
from rulebinder.diagnostics import Place, Report, did_you_mean
from rulebinder.limits import MAX_NAME_LENGTH
from rulebinder.model.entry import Entry
from rulebinder.model.schema import Kind
from rulebinder.model.values import Link, Value
from rulebinder.private.names import is_notable_key, resembles_secret
from rulebinder.read.records import Raw, RawList, RawMap, Record
from rulebinder.slugs import slugify

CHANGES = ("new", "revision", "addition", "clarification", "variant", "removal")
_MAY_SAY_GM_ONLY = ("summary", "source", "aliases")


class Replacement(NamedTuple):
    old: str
    new: str
    place: Place


class Draft(NamedTuple):
    """An entry as its file has it, before house rules apply."""

    entry: Entry
    # The reserved keys that were given, and each undeclared field's key as written.
    given: tuple[str, ...]
    labels: dict[str, str]
    change: str = ""
    # None when not given, and empty for `amends: false`.
    amends: tuple[Link, ...] | None = None
    replace: tuple[Replacement, ...] = ()
    # The fields given as `[]`, which a change takes away from its base.
    emptied: tuple[str, ...] = ()


def _check_change(shapes: Shapes, raw: Raw, line: int) -> str:
    change = shapes.text(raw, line).lower()
    if change not in CHANGES:
        hint = did_you_mean(change, CHANGES, f"use one of: {', '.join(CHANGES)}")
        shapes.error(line, "wrong-value", f'"{change[:40]}" is not a kind of change', hint)
        return "revision"
    return change


def _check_amends(shapes: Shapes, raw: Raw, line: int) -> tuple[Link, ...]:
    return () if isinstance(raw, str) and raw.lower() in ("false", "no") else relations.check_links(shapes, raw, line)


def _check_replace(shapes: Shapes, raw: Raw, line: int) -> tuple[Replacement, ...]:
    replacements = []
    for item, item_line in shapes.items(raw, line):
        if not isinstance(item, RawMap) or not all(old.strip() for old in item):
            shapes.error(item_line, "wrong-shape", "replace maps phrases to new ones", "write {old words: new words}")
            continue
        for old, new in item.items():
            old_line = item.lines[old][0]
            replacements.append(Replacement(old, shapes.text(new, old_line), shapes.at(old_line)))
    return tuple(replacements)


def _check_slug(shapes: Shapes, raw: Raw, line: int) -> str:
    return slugify(shapes.text(raw, line))


_READERS: dict[str, Callable[[Shapes, Raw, int], Any]] = {
    **dict.fromkeys(("name", "summary"), Shapes.one_line),
    **dict.fromkeys(("text", "note"), Shapes.prose),
    **dict.fromkeys(("aliases", "tags", "former_names"), Shapes.words),
    **dict.fromkeys(("secret", "autolink"), Shapes.flag),
    "source": lambda shapes, raw, line: "; ".join(shapes.words(raw, line)),
    "slug": _check_slug,
    "change": _check_change,
    "amends": _check_amends,
    "replace": _check_replace,
    "requires": relations.check_requires,
    "implies": relations.check_implies,
    "supersedes": relations.check_links,
    "modifiers": relations.check_modifiers,
    "stages": relations.check_stages,
}


def _may_have(kind: Kind, key: str) -> bool:
    return key in kind.fields or not (kind.closed or resembles_secret(key))


def check_entry(record: Record, ruleset: str, kind: Kind, report: Report) -> Draft | None:
    """Turns a record into a draft, and reports its mistakes. None if the record has no usable name."""
    shapes = Shapes(record.place, ruleset, report, record.from_sheet)
    reserved: dict[str, Any] = {}
    fields: dict[str, Value] = {}
    labels: dict[str, str] = {}
    emptied: tuple[str, ...] = ()
    for key, written, raw, line in shapes.pairs(record.values):
        if reader := _READERS.get(key):
            reserved[key] = reader(shapes, raw, line)
            # Each item of a list of tags is judged as a tag, but `npc, secret` is one text.
            if key in _MAY_SAY_GM_ONLY or (key == "tags" and isinstance(raw, str) and "," in raw):
                note_sorting(shapes, written, raw, line)
        elif not raw and isinstance(raw, RawList) and _may_have(kind, key):
            emptied += (key,)
        elif field := kind.fields.get(key):
            fields[key] = check_value(raw, line, field, shapes)
        elif is_notable_key(written) and note_setting(shapes, written, raw, line):
            continue
        elif kind.closed:
            hint = did_you_mean(key, [*kind.fields, *RESERVED_KEYS], f"declare it under {kind.id} in kinds.yml")
            shapes.error(record.values.lines[written][0], "unknown-field", f'{kind.id} has no field "{written}"', hint)
        else:
            note_field(shapes, written, raw, record.values.lines[written][0])
            fields[key], labels[key] = undeclared_value(raw, line, shapes), written

    change, amends, replace = reserved.pop("change", ""), reserved.pop("amends", None), reserved.pop("replace", ())
    given, name = tuple(reserved), reserved.get("name", "")
    note_labels(shapes, name, reserved.get("tags", ()))
    reserved["secret"] = entry_is_secret(shapes, reserved.get("secret"), kind, "" if record.is_named_by_file else name)
    if not name:
        report.error(record.place, "missing-key", "this entry has no name", 'every entry needs "name"')
    elif len(name) > MAX_NAME_LENGTH:
        report.error(record.place, "too-large", f"the name is over {MAX_NAME_LENGTH} characters", "shorten it")
    elif not reserved.setdefault("slug", slugify(name)):
        report.error(record.place, "no-slug", f'"{name}" gives no letters for a URL', 'add "slug" with a-z or 0-9')
    else:
        entry = Entry(ruleset, kind.id, place=record.place, origin=ruleset, fields=fields, **reserved)
        return Draft(entry, given, labels, change, amends, replace, emptied)
    return None
