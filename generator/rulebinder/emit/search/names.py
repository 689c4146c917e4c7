"""The terms by which names and headings are found: each one whole, and word by word."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rulebinder.emit.search.language import Language
from rulebinder.emit.search.numbering import Numbered
from rulebinder.emit.search.packing import Term, pack_rising
from rulebinder.emit.search.pages import title_key

# A name's word is filed as three digits in this base: the part, which of its names, and how many words that has.
NAME_BASE = 8
_ASIDE = re.compile(r"\s\([^()]*\)")


def title_terms(pages: Numbered, language: Language) -> Iterator[Term]:
    """An entry's own name comes with its slug, so that its row can show before any other file has arrived."""
    for number, page in pages.items():
        key, packed = title_key(page.name, language), pack_rising([number])
        if not page.entry:
            yield key, page.name, packed
            continue
        yield key, page.name, packed, page.entry.slug
        yield from ((title_key(name, language), name, packed) for name in page.other_names)
        # The slug spells out signs and other scripts, and is all that a mistyped address has.
        if (slug := page.entry.slug.replace("-", "")) != key:
            yield slug, page.entry.slug, packed


def name_terms(pages: Numbered, language: Language) -> list[Term]:
    """The index of names.

    Each term is a stem, one word with that stem, and the names and headings that have the word.
    """
    postings: defaultdict[str, list[int]] = defaultdict(list)
    for first, page in pages.items():
        names = [(first, min(n, NAME_BASE - 1), name) for n, name in enumerate((page.name, *page.other_names))]
        names += [(first + n, 0, part.title) for n, part in enumerate(page.parts) if n]
        for number, position, name in names:
            start = (number * NAME_BASE + position) * NAME_BASE
            for word, length in _words_of(name, language):
                postings[word].append(start + length)
    return [(language.stem(word), word, pack_rising(sorted(codes))) for word, codes in postings.items()]


@lru_cache(maxsize=1024)
def _words_of(name: str, language: Language) -> list[tuple[str, int]]:
    """Each word, with how many words a query needs to hold the whole name. An aside in brackets is not needed."""
    own = set(language.words(_ASIDE.sub("", name) if "(" in name else name))
    length = min(len(own - language.common) or len(own), NAME_BASE - 1)
    found = [(word, length) for word in own]
    if not name.replace(" ", "").isalnum():
        aside = set(language.words(name)) - own
        found += [
            (word, NAME_BASE - 1 if word in aside else max(length - 1, 1)) for word in language.readings(name) - own
        ]
    return found
