"""Puts together the index of each language: its shards, and their list. `search/types.d.ts` gives the format."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from rulebinder.emit.files import File, data_file
from rulebinder.emit.search.english import everyday_words
from rulebinder.emit.search.filters import add_filters
from rulebinder.emit.search.language import Language, language_for
from rulebinder.emit.search.names import NAME_BASE, name_terms, title_terms
from rulebinder.emit.search.numbering import Numbered, numbered
from rulebinder.emit.search.packing import Shards, Term, pack
from rulebinder.emit.search.pages import KnownParts, SearchedPage, searched_pages
from rulebinder.emit.search.profiles import profiles
from rulebinder.emit.search.records import add_records, with_namesakes
from rulebinder.emit.search.spellings import add_spellings, mendable
from rulebinder.emit.search.synonyms import abbreviations, short_labels, synonym_groups
from rulebinder.emit.search.text import TextIndex
from rulebinder.emit.site import Site
from rulebinder.memory import NO_MEMORY, Memory, Result
from rulebinder.model.sorting import name_order

_NAME_SHARD_BYTES, _TEXT_SHARD_BYTES = 10_000, 16_000
# A new entry's words may reach every shard of the text, so those are kept to a small share of all files.
_RECORD_SHARDS_FOR_A_TEXT_SHARD, _FEWEST_TEXT_SHARDS = 12, 8


class TextTerms(NamedTuple):
    """The terms of all text, each part's length, and the abbreviations that the text explains."""

    terms: list[Term]
    lengths: dict[int, int]
    abbreviations: set[tuple[str, str]]


def read_text_terms(pages: Numbered, language: Language) -> TextTerms:
    text = TextIndex(language)
    lengths, learned = add_pages(text, pages)
    return TextTerms(list(text.terms()), lengths, learned)


ReadText = Callable[[Numbered, Language], TextTerms]


def index_files(
    site: Site, memory: Memory = NO_MEMORY, read: ReadText = read_text_terms, known: KnownParts | None = None
) -> Iterator[File]:
    shards, pages = Shards(), searched_pages(site, memory, known or {})
    changed = {name for page in pages if page.entry and page.entry.change for name in page.rulesets}
    rulesets = [
        {"id": it.id, "title": it.title} | ({"changed": True} if it.id in changed else {})
        for it in site.compendium.rulesets.values()
    ]
    languages = []
    for tag in site.languages:
        own = [page for page in pages if page.language == tag]
        manifest = _index(site, own, language_for(tag), shards, memory, read) | {"rulesets": rulesets}
        if len(site.languages) > 1:
            having = sorted({name for page in own for name in page.rulesets})
            languages.append({"manifest": shards.add("manifest", manifest), "rulesets": having})
    yield from shards.files.values()
    yield data_file("search/index", {"languages": languages, "rulesets": rulesets} if languages else manifest)


def _index(
    site: Site, searched: list[SearchedPage], language: Language, shards: Shards, memory: Memory, read: ReadText
) -> dict[str, Any]:
    """Adds one language's shards, and gives their manifest."""
    compendium, tag = site.compendium, language.tag
    pages, room = numbered(searched)
    in_text, lengths, learned = read(pages, language)

    def recall(step: str, inputs: object, add: Callable[[Shards], Result]) -> Result:
        result, own = memory.recall((step, tag), inputs, lambda: (add(own := Shards()), own))
        shards.files |= own.files
        return result

    # A preview redoes most shards only when more than the wording has changed.
    outline = memory.each(("outlines", tag), pages if memory.keeps else {}, (), _outline)
    outline = memory.recall(("outline", tag), outline, lambda: outline)
    values = memory.each(("values", tag), pages if memory.keeps else {}, (), _values)
    in_names = memory.recall(("name terms", tag), outline, partial(name_terms, pages, language))
    kinds = [ruleset.kinds for ruleset in compendium.rulesets.values()]
    namesakes = memory.recall(("namesakes", tag), (outline, values), partial(with_namesakes, pages, language))
    span, records = add_records(pages, room, namesakes, shards, language, memory)
    text_shards = max(room // span // _RECORD_SHARDS_FOR_A_TEXT_SHARD, _FEWEST_TEXT_SHARDS)
    listed = [group for ruleset in compendium.rulesets.values() for group in ruleset.synonyms]
    synonyms = synonym_groups(
        listed, {*learned, *short_labels(compendium)}, {term[0] for term in (*in_text, *in_names)}, language
    )
    words = mendable(term[1] for term in in_names), mendable(" ".join([it[1] or it[0] for it in in_text]).split())
    return {
        "words": language.rules(),
        **profiles(compendium, pages, lengths, tag, memory),
        "nameBase": NAME_BASE,
        "lexicons": {
            "titles": recall(
                "titles",
                outline,
                lambda own: own.add_lexicon("titles", title_terms(pages, language), _NAME_SHARD_BYTES),
            ),
            "names": recall("names", outline, lambda own: own.add_lexicon("names", in_names, _NAME_SHARD_BYTES)),
            "text": shards.add_lexicon("text", in_text, _TEXT_SHARD_BYTES, text_shards),
        },
        "synonyms": synonyms,
        "spellings": recall("spellings", words, partial(add_spellings, *words)),
        "dictionary": shards.add("dictionary", everyday_words()) if language.is_english else "",
        "filters": recall(
            "filters", (outline, values, kinds), partial(add_filters, compendium, pages, language=language)
        ),
        "order": recall("order", outline, lambda own: own.add("order", pack(_by_name(pages, tag)))),
        "recordsAShard": span,
        "records": " ".join(records),
    }


def _outline(page: SearchedPage) -> object:
    """What the names, titles and order are made from."""
    return page.url, page.name, page.other_names, [part.title for part in page.parts]


def _values(page: SearchedPage) -> object:
    return page.rulesets, page.entry and (page.entry.fields, page.entry.tags, page.entry.source)


def _by_name(pages: Numbered, language: str) -> list[int]:
    return sorted(pages, key=lambda number: (name_order(pages[number].name, language), pages[number].url))


def add_pages(text: TextIndex, pages: Numbered) -> tuple[dict[int, int], set[tuple[str, str]]]:
    """The one pass over their text. Gives each part's length, and the abbreviations that it explains."""
    lengths, learned = {}, set[tuple[str, str]]()
    for first, page in pages.items():
        for number, part in enumerate(page.parts, first):
            stressed = part.stressed
            if number == first and page.entry:
                summary = "" if page.entry.summary_is_excerpt else page.entry.summary
                stressed = " ".join((stressed, summary, *page.entry.tags)).strip()
            # The headings above a section say what it is about, as if they were words of its text.
            lengths[number] = text.add(number, " ".join((part.text, *part.path)) if part.path else part.text, stressed)
            if "(" in part.text:
                learned.update(abbreviations(part.text, text.language))
            if "(" in part.title:
                learned.update(abbreviations(part.title, text.language))
        if "(" in page.name:
            learned.update(abbreviations(page.name, text.language))
    return lengths, learned
