"""Packs lists of numbers into short strings, and sorted terms into shards. `search/index.js` unpacks them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from hashlib import sha256
from heapq import heappop, heappush
from itertools import accumulate, compress, count, pairwise
from operator import itemgetter, ne, sub
from typing import NamedTuple
from zlib import crc32

import orjson

from rulebinder.emit.files import File, data_file

# A key, and then what its lexicon holds for it; `search/types.d.ts` has the details.
Term = tuple[str, ...]
# Digits come from two runs of characters that JSON need not escape. One from the first run ends a number.
_LAST_DIGITS, _LEADING_DIGITS = range(ord("#"), ord("\\")), range(ord("]"), ord("~") + 1)
_KEY = itemgetter(0)
_BEYOND_ONE_UNIT = re.compile("[\\U00010000-\\U0010ffff]")


class _Numerals(dict[int, str]):
    def __missing__(self, number: int) -> str:
        rest, digit = divmod(number, len(_LAST_DIGITS))
        numeral = chr(_LAST_DIGITS[digit])
        while rest:
            rest, digit = divmod(rest, len(_LEADING_DIGITS))
            numeral = chr(_LEADING_DIGITS[digit]) + numeral
        self[number] = numeral
        return numeral


_numeral = _Numerals().__getitem__


def pack(numbers: Iterable[int]) -> str:
    return "".join(map(_numeral, numbers))


def pack_rising(numbers: Sequence[int]) -> str:
    """Packs rising numbers as the gaps between them, which mostly take one character each."""
    if len(numbers) < 2:
        return _numeral(numbers[0]) if numbers else ""
    return pack(map(sub, numbers, [0, *numbers]))


class Shard(NamedTuple):
    """The browser asks for it as `search/NAME.HASH`."""

    hash: str
    file: File


def shard_of(name: str, value: object, hash_length: int = 10) -> Shard:
    json = orjson.dumps(value)
    digest = sha256(json).hexdigest()[:hash_length]
    return Shard(digest, data_file(f"search/{name}.{digest}", orjson.Fragment(json)))


class Shards:
    """The files of the index, gathered as they are made."""

    def __init__(self) -> None:
        self.files: dict[str, File] = {}

    def add(self, name: str, value: object) -> str:
        """Adds a shard, and returns its hash."""
        return self.keep(shard_of(name, value))

    def keep(self, shard: Shard) -> str:
        self.files[shard.file.path] = shard.file
        return shard.hash

    def add_lexicon(self, name: str, terms: Iterable[Term], shard_size: int, most: int = 10_000) -> list[Term]:
        """Gives the key at which each shard starts, and its hash."""
        ordered = _in_browser_order(list(terms))
        listed: list[Term] = []
        for start, end in pairwise(_cuts(ordered, shard_size, most)):
            first = _start_after(ordered[start - 1][0], ordered[start][0]) if start else ""
            listed.append((first, self.add(name, ordered[start:end])))
        return listed


def _in_browser_order(terms: list[Term]) -> list[Term]:
    """JavaScript compares strings by their UTF-16 units. Python's order differs only for letters that take two."""
    # Strings sort far faster than tuples, and leave the second sort only the terms that share a key.
    terms.sort(key=_KEY)
    terms.sort()
    if _BEYOND_ONE_UNIT.search("".join(map(_KEY, terms))):
        terms.sort(key=lambda term: term[0].encode("utf-16-be"))
    return terms


def _start_after(before: str, key: str) -> str:
    """The shortest start of a key that tells it from the one before."""
    return next(key[:length] for length in range(1, len(key) + 1) if not before.startswith(key[:length]))


def _cuts(terms: list[Term], shard_size: int, most: int) -> list[int]:
    """Cuts the largest shard in two until all are small enough, or there are `most`.

    Each cut is at the key with the lowest hash, so a new term seldom moves one.
    """
    if not terms:
        return []
    keys = list(map(_KEY, terms))
    offsets = [0, *accumulate([len("".join(term)) + 3 * len(term) for term in terms])]
    # Terms that share a key stay together.
    places = list(compress(count(1), map(ne, keys[1:], keys)))
    ranks = [crc32(keys[place].encode()) for place in places]
    cuts, largest = [0, len(terms)], [(-offsets[-1], 0, len(terms))]
    while largest and -largest[0][0] > shard_size and len(cuts) <= most:
        _, start, end = heappop(largest)
        first = bisect_left(places, start + 1)
        if within := ranks[first : bisect_left(places, end)]:
            cut = places[first + within.index(min(within))]
            cuts.append(cut)
            heappush(largest, (offsets[start] - offsets[cut], start, cut))
            heappush(largest, (offsets[cut] - offsets[end], cut, end))
    return sorted(cuts)
