"""Applies a house rule's `replace`."""

import re
from collections.abc import Callable
from typing import Any

from rulebinder.check.entries import Replacement
from rulebinder.diagnostics import Report
from rulebinder.model.entry import Entry, Implication, Modifier, Requirement, Stage
from rulebinder.model.values import Link, Prose, Value, map_leaves


def replace_phrase(entry: Entry, replacement: Replacement, report: Report) -> Entry:
    # The phrase may be wrapped over lines, and "1" must not match inside "10".
    words = [re.escape(word).replace("’", "'").replace("'", "['’]") for word in replacement.old.split()]
    start, end = (r"\b" if letter.isalnum() and letter.isascii() else "" for letter in _ends(replacement.old))
    phrase, found = re.compile(start + r"\s+".join(words) + end), 0

    def swap(text: str) -> str:
        nonlocal found
        text, count = phrase.subn(lambda _: replacement.new, text)
        found += count
        return text

    changed = _map_text(entry, swap, replacement)
    if found != 1:
        message = f'"{replacement.old}" occurs {found} times in {entry.name}, and must occur exactly once'
        hint = "quote more of the words around it" if found else "copy the phrase exactly as the base's file has it"
        report.error(replacement.place, "replace-count", message, hint)
    return changed


def _ends(text: str) -> tuple[str, str]:
    return text.strip()[0], text.strip()[-1]


def _map_text(entry: Entry, swap: Callable[[str], str], replacement: Replacement) -> Entry:
    """A copy with `swap` applied to all of the rule's wording."""

    def prose(old: Prose) -> Prose:
        return Prose(tuple(passage._replace(text=swap(passage.text)) for passage in old.passages))

    def link(old: Link) -> Link:
        new = swap(old.written)
        return old if new == old.written else old._replace(written=new, place=replacement.place)

    def leaf(old: str | Prose | Link) -> Value:
        return swap(old) if isinstance(old, str) else prose(old) if isinstance(old, Prose) else link(old)

    def requirement(old: Requirement) -> Requirement:
        return Requirement(prose(old.text), tuple(map(requirement, old.options)))

    def effects(old: Entry | Stage) -> dict[str, Any]:
        return {
            "text": prose(old.text),
            "implies": tuple(Implication(link(it.link), swap(it.only_if), swap(it.unless)) for it in old.implies),
            "modifiers": tuple(Modifier(*map(swap, modifier)) for modifier in old.modifiers),
        }

    worded = entry._replace(
        fields=map_leaves(dict(entry.fields), leaf) or {},  # type: ignore[arg-type]  # A map stays a map.
        requires=tuple(map(requirement, entry.requires)),
        text=prose(entry.text),
    )
    if (worded.fields, worded.requires, worded.text) != (entry.fields, entry.requires, entry.text):
        return worded
    # Only a phrase that the text and fields lack is looked for in the modifiers and stages.
    return entry._replace(stages=tuple(stage._replace(**effects(stage)) for stage in entry.stages), **effects(entry))
