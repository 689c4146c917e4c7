"""What a result shows, and the text in which the browser seeks the sentence that answers."""

from collections import Counter, defaultdict
from typing import Any

from rulebinder.emit.search.language import Language
from rulebinder.emit.search.numbering import Numbered
from rulebinder.emit.search.packing import Shard, Shards, shard_of
from rulebinder.emit.search.pages import SearchedPage, title_key
from rulebinder.memory import Memory

# A shard's name also has its number, so a short hash is enough, and keeps the list of shards small.
_HASH_LENGTH = 6
_FEWEST_IN_A_SHARD, _MOST_IN_A_SHARD, _USUAL_SHARDS = 4, 12, 768
_SUMMARY_START = 40
# A part's number, its page, and its place among that page's parts.
_NumberedPart = tuple[int, SearchedPage, int]


def add_records(
    pages: Numbered, room: int, namesakes: set[str], shards: Shards, language: Language, memory: Memory
) -> tuple[int, list[str]]:
    """Gives how many numbers share a shard, and each shard's hash."""
    span = min(max(room // _USUAL_SHARDS, _FEWEST_IN_A_SHARD), _MOST_IN_A_SHARD)
    grouped: defaultdict[int, list[_NumberedPart]] = defaultdict(list)
    for first, page in pages.items():
        for place in range(len(page.parts)):
            grouped[(first + place) // span].append((first + place, page, place))

    def shard(parts: list[_NumberedPart]) -> Shard:
        records = {str(number % span): _record(page, place, page.url in namesakes) for number, page, place in parts}
        return shard_of(f"records.{parts[0][0] // span}", records, _HASH_LENGTH)

    made = memory.each(("records", language.tag), grouped, (span, namesakes), shard)
    return span, [shards.keep(made[at]) if at in made else "" for at in range(max(made, default=-1) + 1)]


def with_namesakes(pages: Numbered, language: Language) -> set[str]:
    """The URLs of the entries that only their source tells from another page."""
    sourced = [it for it in pages.values() if it.entry and it.entry.source]
    if not sourced:
        return set()
    counts = Counter((title_key(it.name, language), *it.rulesets[:1]) for it in sourced)
    unsourced = {title_key(it.name, language) for it in pages.values() if not (it.entry and it.entry.source)}
    keyed = ((it, title_key(it.name, language)) for it in pages.values())
    return {it.url for it, key in keyed if counts[key, *it.rulesets[:1]] + (key in unsourced) > 1}


def _record(page: SearchedPage, place: int, has_namesake: bool) -> dict[str, Any]:
    entry, part = page.entry, page.parts[place]
    record: dict[str, Any] = {"at": entry.slug if entry else page.url, "name": page.name, "text": part.text}
    if place:
        record |= {"anchor": part.anchor, "path": (*part.path, part.title)}
    elif entry:
        # A summary that the page shows is not stored twice.
        shown = entry.summary[:_SUMMARY_START] if entry.summary_is_excerpt else f"{entry.summary}\n"
        start = f"\n{part.text}\n".find(f"\n{shown}") if entry.summary else -1
        record["summary"] = part.text.count("\n", 0, start) if start >= 0 else entry.summary
        if page.other_names:
            record["also"] = page.other_names
    if page.card:
        record["card"] = page.card
    if has_namesake and entry:
        record["source"] = entry.source
    if part.secret_lines:
        record["secret"] = part.secret_lines
    return record
