"""All that the index assumes of a language: how text is cut into words, their stems, and which words say nothing.

`search/language.js` is its twin in the browser, and gets the lists here through `Language.rules`.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

import yaml

import rulebinder.emit.search.english as english
from rulebinder.model.languages import ENGLISH, without_region

_APOSTROPHES = "'’‘ʼ`"
# Letters that Unicode does not take apart, dashes that serve as a minus, and apostrophes, which count for nothing.
_PLAIN_LETTERS = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
_PLAIN_LETTERS |= {"ς": "σ", "−": "-", "–": "-"} | dict.fromkeys(f"{_APOSTROPHES}\xad", "")
# Scripts written without spaces (Thai, Lao, Burmese, Khmer, kana, Han), in which each character counts as a word.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff"
_SHORTEST_STEM = 3

# A number keeps its sign. The hyphen in `1-5` or `r2-4` is not a sign.
_WORD = re.compile(r"(?:(?<![a-z0-9_])[+-](?=[0-9]))?[^\W_]+")
_HYPHEN = re.compile("[-‐‑]")
_APOSTROPHE = re.compile("['’]")
# Lowers ASCII letters and blanks ASCII punctuation in one pass, except for the marks that may belong to a word.
_ROUGH = bytes(
    ord(letter.lower()) if letter.isascii() and letter.isalnum() else code if code > 127 or letter in "+-'" else 32
    for code, letter in enumerate(map(chr, range(256)))
)


class _Folding(dict[int, str]):
    def __init__(self, letters: dict[str, str]) -> None:
        self._letters = letters

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        if unicodedata.category(letter).startswith("M"):
            self[code] = ""
        else:
            is_unspaced = letter >= _UNSPACED[0] and re.match(f"[{_UNSPACED}]", letter)
            self[code] = f" {letter} " if is_unspaced else self._letters.get(letter, letter)
        return self[code]


class Language:
    """`known` is a language's part of `words.yml`. With none, words are still found, but only as they are written."""

    def __init__(self, tag: str, known: dict[str, Any]) -> None:
        self.tag, self.is_english, self._known = tag, without_region(tag) == ENGLISH, known
        self.stemmer: str = known.get("stemmer", "")
        kept = known.get("kept", "")
        self._letters = {letter: plain for letter, plain in _PLAIN_LETTERS.items() if letter not in kept}
        self._letters |= dict.fromkeys(_APOSTROPHES, " ") if known.get("elides") else {}
        self._folding = _Folding(self._letters)
        self._kept = {parts: letter for letter in kept if (parts := unicodedata.normalize("NFD", letter)) != letter}
        # These words are indexed in names but not in text, as nearly every entry has them.
        self.common = frozenset(self._listed("common"))
        # These share the first one as their stem, so that "can't act" finds "no actions".
        self._negations = self._listed("negations")
        self.stem = lru_cache(maxsize=1 << 17)(self._stem)

    def words(self, text: str) -> list[str]:
        """The text's words, in lower case and without accents or apostrophes."""
        if text.isascii() and "'" not in text and "`" not in text:
            return _WORD.findall(text.lower())
        text = unicodedata.normalize("NFKD", text).lower()
        for parts, letter in self._kept.items():
            text = text.replace(parts, letter)
        return _WORD.findall(text.translate(self._folding))

    def joined(self, text: str) -> str:
        """The same for `Flat-Footed`, `flat footed` and `flatfooted`."""
        bare = text.replace(" ", "")
        if bare.isascii() and bare.isalnum():
            return bare.lower()
        return "".join([word.lstrip("+-") for word in self.words(text)])

    def readings(self, text: str) -> set[str]:
        """The text's words, and other ways to type them: `flatfooted` for `flat-footed`, `5` for `+5`."""
        found = self.words(text)
        found += [word[1:] for word in found if word[0] in "+-"]
        for chunk in text.split():
            if _HYPHEN.search(chunk, 1, len(chunk) - 1):
                found.append(self.joined(chunk))
            if _APOSTROPHE.search(chunk, 1, len(chunk) - 3):
                found += self.words(_APOSTROPHE.split(chunk)[-1])
        return set(found) - {""}

    def rules(self) -> dict[str, Any]:
        """What the browser needs in order to do the same."""
        rules = {"letters": self._letters, "unspaced": _UNSPACED, "common": sorted(self.common)}
        if self.is_english:
            return rules | {"negations": self._negations}
        own = {
            "kept": self._kept,
            "stemmer": self.stemmer,
            "endings": list(self._endings.items()),
            "rounds": self._known.get("rounds", 1),
            "openers": self._listed("openers"),
            "question": self._listed("question"),
        }
        return rules | {"negations": self._negations, "own": own}

    def _listed(self, name: str) -> list[str]:
        return list(dict.fromkeys(map(self.joined, self._known.get(name, "").split())))

    def _stem(self, word: str) -> str:
        if word in self._negations:
            return self._negations[0]
        if self.is_english:
            return english.stem(word)
        for _ in range(self._known.get("rounds", 1)):
            changed = (word.removesuffix(old) + new for old, new in self._endings.items() if word.endswith(old))
            word = next((it for it in changed if len(it) >= _SHORTEST_STEM), word)
        if not self.stemmer or word[0] in "+-0123456789":
            return word
        return self.joined(self._snowball(word)) or word

    @cached_property
    def _endings(self) -> dict[str, str]:
        """What takes the place of each ending, longest first."""
        accented = {self.joined(it): it for it in self._known.get("accented", "").split()}
        endings = dict.fromkeys(self._listed("endings"), "") | accented
        for plural, singular in self._known.get("plurals", {}).items():
            endings[self.joined(plural)] = singular
        return dict(sorted(endings.items(), key=lambda item: -len(item[0])))

    @cached_property
    def _snowball(self) -> Callable[[str], str]:
        import snowballstemmer

        # A stemmer keeps its place in a word, so threads must not share one.
        return lambda word: str(snowballstemmer.stemmer(self.stemmer).stemWord(word))


@cache
def language_for(tag: str) -> Language:
    if without_region(tag) == ENGLISH:
        return Language(tag, english.WORDS)
    return Language(tag, _words().get(without_region(tag), {}))


def known_languages() -> list[str]:
    return [ENGLISH, *_words()]


@cache
def _words() -> dict[str, dict[str, Any]]:
    return dict(yaml.load(files("rulebinder.emit.search").joinpath("words.yml").read_bytes(), yaml.CSafeLoader))


def chunks(text: str) -> list[bytes]:
    """A quick, rough cut for long texts. `readings` finishes it, once for each distinct chunk of the binder."""
    return text.encode().translate(_ROUGH).split()
