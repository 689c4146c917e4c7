"""What ranking must know of every page and section. They share few such profiles, so each costs about a byte."""

from collections import Counter
from functools import partial
from typing import Any

from rulebinder.emit.search.numbering import Numbered
from rulebinder.emit.search.packing import pack
from rulebinder.emit.search.pages import SearchedPage
from rulebinder.memory import Memory
from rulebinder.model.compendium import Compendium

_Kind = tuple[str, str, str, bool]


def profiles(
    compendium: Compendium, pages: Numbered, lengths: dict[int, int], language: str, memory: Memory
) -> dict[str, Any]:
    """A number that no part has gets the empty profile."""
    kinds: dict[_Kind, int] = {}
    found: list[tuple[Any, ...]] = [()] * (max(lengths, default=-1) + 1)
    described = memory.each(("profiles", language), pages, compendium.declarations, partial(_of_page, compendium))
    for first, (kind, traits) in described.items():
        found[first] = (lengths[first].bit_length(), kinds.setdefault(kind, len(kinds)), *traits)
    sections = {first: page.parts[1:] for first, page in pages.items() if len(page.parts) > 1}
    headings = Counter(title for parts in sections.values() for title in {part.title for part in parts})
    for first, parts in sections.items():
        for number, part in enumerate(parts, first + 1):
            found[number] = (lengths[number].bit_length(), part.is_heading, headings[part.title].bit_length() - 1)
    numbers = {profile: number for number, (profile, _) in enumerate(Counter(found).most_common())}
    return {"kinds": list(kinds), "profiles": list(numbers), "profileOf": pack(map(numbers.__getitem__, found))}


def _of_page(compendium: Compendium, page: SearchedPage) -> tuple[_Kind, tuple[Any, ...]]:
    if not (entry := page.entry):
        return ("", "", "", False), (tuple(page.rulesets), "", 0, False, page.secret)
    kind = compendium.kind_of(entry)
    change = "" if not entry.change else "new" if entry.change.label == "new" else "changed"
    traits = (tuple(page.rulesets), change, page.backlinks.bit_length() // 2, entry.has_stat_block, page.secret)
    return (kind.id, kind.title, kind.singular, kind.tracker), traits
