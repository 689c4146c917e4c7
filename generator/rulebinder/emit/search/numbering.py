"""Numbers the parts of all pages so that a new page leaves the others' numbers, and so most files, as they were."""

from functools import lru_cache
from zlib import crc32

from rulebinder.emit.search.pages import SearchedPage

# By the number of each page's lead, in rising order. Its sections have the numbers that follow.
Numbered = dict[int, SearchedPage]
# Free numbers keep pages from competing for the same ones.
_NUMBERS_FOR_A_PART = 1.4


def numbered(pages: list[SearchedPage]) -> tuple[Numbered, int]:
    """A page takes the first free numbers from where the hash of its URL points. Also gives how many there are."""
    places, room = _places(tuple([page.url for page in pages]), tuple([len(page.parts) for page in pages]))
    return {number: pages[place] for number, place in places}, room


@lru_cache(maxsize=2)
def _places(urls: tuple[str, ...], sizes: tuple[int, ...]) -> tuple[list[tuple[int, int]], int]:
    """Each first number with its page's place in the list. A preview asks again after every edit."""
    room = _room_for(sum(sizes))
    taken = bytearray(2 * room)
    found = []
    # Long pages are numbered first, while there are still long gaps.
    for place in sorted(range(len(urls)), key=lambda place: (-sizes[place], urls[place])):
        size = sizes[place]
        start = taken.find(bytes(size), crc32(urls[place].encode()) % room)
        taken[start : start + size] = b"\1" * size
        found.append((start, place))
    return sorted(found), room


def _room_for(parts: int) -> int:
    """How many numbers to reserve: 16, 24, 32, 48, 64 and so on.

    Pages are renumbered only when a binder outgrows this.
    """
    room = 16
    while room < parts * _NUMBERS_FOR_A_PART:
        room += room // 3 if room % 3 == 0 else room // 2
    return room
