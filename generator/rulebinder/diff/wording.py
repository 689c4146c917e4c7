"""A rule's wording: each of its parts as plain text, with a line for each paragraph, list item or table row."""

import re
from collections.abc import Callable, Sequence

from rulebinder.document.struck import has_struck_words
from rulebinder.document.text import CELL_BREAK, to_text
from rulebinder.labels import IN_ENGLISH, speaking, tr, tr_later
from rulebinder.model.entry import Entry, Stage
from rulebinder.model.schema import Kind, label_of
from rulebinder.model.values import Prose
from rulebinder.render.values import nodes_of, plain

# A rule's parts as text, by key. Releases store this, so a change to its form would list rules as changed.
Wording = dict[str, str]
_LABELS = {
    "name": tr_later("Name"),
    "change": tr_later("Status"),
    "summary": tr_later("Summary"),
    "requires": tr_later("Requires"),
    "implies": tr_later("Makes you"),
    "supersedes": tr_later("Supersedes"),
    "text": tr_later("Text"),
    "modifiers": tr_later("Modifiers"),
    "stages": tr_later("Stages"),
    "aliases": tr_later("Also called"),
    "tags": tr_later("Tags"),
    "source": tr_later("Source"),
    "note": tr_later("Editor's note"),
}
NOT_IN_PLAY = tr_later("Not in play")
_RESERVED_LISTS = ("requires", "implies", "supersedes", "modifiers", "aliases", "tags")
# A space between two words or numbers has a meaning: "1 1/2" is not "11/2".
_SPACE_BESIDE_A_MARK = re.compile(r" (?:(?<!\w )|(?!\w))")


def wording(entry: Entry) -> Wording:
    """As releases store it: with English labels, so that neither a language nor a rewording is a change of rules."""
    with speaking(IN_ENGLISH):
        return shown_wording(entry)


def shown_wording(entry: Entry) -> Wording:
    """Words that are struck through are no part of the rule."""
    return {key: text for key, value in _parts(entry).items() if value and (text := _lines(value, plain))}


def parts_with_struck_words(entry: Entry) -> Wording:
    """Only the parts that have such words, as releases before format 3 stored them."""
    parts = {key: value for key, value in _parts(entry).items() if value and not isinstance(value, str)}
    with speaking(IN_ENGLISH):
        return {key: _lines(value, _all_words) for key, value in parts.items() if has_struck_words(nodes_of(value))}


def _parts(entry: Entry) -> dict[str, object]:
    return {
        "name": entry.name,
        "change": "" if entry.in_play else tr(NOT_IN_PLAY),
        "summary": "" if entry.summary_is_excerpt else entry.summary,
        "requires": entry.requires,
        "implies": entry.implies,
        "supersedes": entry.supersedes,
        **dict(sorted(entry.fields.items())),
        "text": entry.text,
        "modifiers": entry.modifiers,
        "stages": entry.stages,
        "aliases": entry.aliases,
        "tags": entry.tags,
        "source": entry.source,
        "note": entry.note,
    }


def merged_wording(wordings: Sequence[Wording]) -> Wording:
    """Several rules as one, to compare with the rule that they were merged into."""
    if len(wordings) == 1:
        return wordings[0]
    lines: dict[str, dict[str, None]] = {}
    for parts in wordings:
        for key, text in parts.items():
            lines.setdefault(key, {}).update(dict.fromkeys(text.split("\n")))
    return {key: "\n".join(found) for key, found in lines.items()}


def part_label(key: str, kind: Kind | None) -> str:
    if kind and key in kind.fields:
        return kind.fields[key].label
    return tr(_LABELS[key]) if key in _LABELS else label_of(key)


def is_list(key: str, kind: Kind | None) -> bool:
    """Whether each line of the part is an item, whose place among the others means nothing."""
    field = kind.fields.get(key) if kind else None
    return (field.many or field.type == "table") and field.type != "prose" if field else key in _RESERVED_LISTS


def without_spacing(text: str) -> str:
    return _SPACE_BESIDE_A_MARK.sub("", " ".join(text.split()))


def essence(key: str, text: str, kind: Kind | None) -> tuple[str, ...]:
    """Equal for two versions of a part that differ only in spacing, line breaks or the order of a list."""
    return tuple(sorted(map(without_spacing, text.split("\n")))) if is_list(key, kind) else (without_spacing(text),)


def _all_words(value: object) -> str:
    return value if isinstance(value, str) else to_text(nodes_of(value))


def _lines(value: object, words: Callable[[object], str]) -> str:
    match value:
        case str():
            return value
        case Prose():
            return words(value)
        case Stage():
            effects = [f"{tr('Makes you')} {plain(it)}" for it in value.implies] + [plain(it) for it in value.modifiers]
            return CELL_BREAK.join(filter(None, [value.name, _cell(words(value.text)), *effects]))
        case dict():
            return CELL_BREAK.join([f"{label_of(key)}: {_cell(words(item))}" for key, item in value.items()])
        # A link, a requirement and the like are tuples too.
        case list() | tuple() if type(value) in (list, tuple):
            return "\n".join(_lines(item, words) for item in value)
    return words(value)


def _cell(text: str) -> str:
    return text.replace("\n", " ").replace(CELL_BREAK, " / ")


def stored_part_shown(key: str, stored: str) -> str:
    """A release stores a rule's status in English, and a page shows it in its own language."""
    return tr(NOT_IN_PLAY) if key == "change" and stored else stored
