"""The lists of words against which the browser mends a typo."""

from collections.abc import Iterable

from rulebinder.emit.search.packing import Shards

_LISTS = 32
_SHORTEST, _LONGEST = 3, 24


def mendable(words: Iterable[str]) -> set[str]:
    return {word for word in filter(str.isalpha, words) if _SHORTEST <= len(word) <= _LONGEST}


def add_spellings(name_words: set[str], text_words: set[str], shards: Shards) -> list[str]:
    """Files a word under its first letter. A name's word is also under its second, in case the first is mistyped."""
    lists: list[set[str]] = [set() for _ in range(_LISTS)]
    for word in name_words | text_words:
        lists[ord(word[0]) % _LISTS].add(word)
    for word in name_words:
        lists[ord(word[1]) % _LISTS].add(word)
    return [shards.add("spellings", " ".join(sorted(words))) if words else "" for words in lists]
