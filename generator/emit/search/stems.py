"""The stem of a word, as lunr gives it in the browser."""

import re
from functools import lru_cache

from lunr.stemmer import PorterStemmer  # type: ignore[import-untyped]  # lunr.py ships no types.

_STEMMED = re.compile("[a-z]{3,40}")


class _BrowserStemmer(PorterStemmer):  # type: ignore[misc]  # Its base has no types.
    def step1c(self) -> None:
        """lunr.js turns a final y into i after a consonant (cry, but not day); lunr.py, when any vowel precedes."""
        self.b: str
        if self.k > 1 and self.b[self.k] == "y" and self.b[self.k - 1] not in "aeiou":
            self.b = f"{self.b[: self.k]}i"


_STEMMER = _BrowserStemmer()


@lru_cache(maxsize=1 << 17)
def stem(word: str) -> str:
    return str(_STEMMER.stem(word)) if _STEMMED.fullmatch(word) else word
