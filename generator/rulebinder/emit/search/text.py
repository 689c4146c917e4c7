"""The terms by which the text of pages and sections is found."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import filterfalse, repeat

from rulebinder.emit.search.language import Language, chunks
from rulebinder.emit.search.packing import Term, pack_rising

_Postings = defaultdict[bytes, list[int]]


class TextIndex:
    """Knows the parts that have each word. A part is listed as often as it has the word."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._is_common = frozenset(word.encode() for word in language.common).__contains__
        self.plain: _Postings = defaultdict(list)
        self.stressed: _Postings = defaultdict(list)

    def add(self, number: int, text: str, stressed: str) -> int:
        """Parts must come in rising order. Gives the text's length in words."""
        if stressed:
            self._file(self.stressed, number, list(set(chunks(stressed))))
        return self._file(self.plain, number, chunks(text))

    def terms(self) -> Iterator[Term]:
        stems: defaultdict[str, list[tuple[str, bytes]]] = defaultdict(list)
        stem = self.language.stem
        for chunk in self.plain | self.stressed:
            for word in self.words_in(chunk):
                stems[stem(word)].append((word, chunk))
        return (self.term(key, found) for key, found in stems.items())

    def term(self, key: str, found: list[tuple[str, bytes]]) -> Term:
        """One term of the index: a stem, its words, the parts that have one of them, and the parts that stress one."""
        spellings = found[0][0] if len(found) == 1 else " ".join(sorted({word for word, _ in found}))
        term = (key, "" if spellings == key else spellings, _packed(self.plain, found))
        return (*term, stressed) if (stressed := _packed(self.stressed, found)) else term

    def words_in(self, chunk: bytes) -> Iterable[str]:
        text = chunk.decode()
        return (text,) if chunk.isalnum() else self.language.readings(text) - self.language.common

    def _file(self, postings: _Postings, number: int, found: list[bytes]) -> int:
        # This appends to each chunk's list with no loop in Python: it runs for every word of the binder.
        lists = map(postings.__getitem__, filterfalse(self._is_common, found))
        deque(map(list.append, lists, repeat(number)), maxlen=0)
        return len(found)


def _packed(postings: _Postings, found: list[tuple[str, bytes]]) -> str:
    if len(found) == 1:
        return pack_rising(postings.get(found[0][1], ()))
    numbers: list[int] = []
    for _, chunk in found:
        numbers += postings.get(chunk, ())
    numbers.sort()
    return pack_rising(numbers)
