"""Finds entries' names in plain prose. A wrong link is worse than a missed one, so a name needs evidence."""

import re
from collections.abc import Iterator

from rulebinder.model.compendium import Ruleset
from rulebinder.model.entry import Entry
from rulebinder.model.languages import customs_of, without_region
from rulebinder.model.names import Names
from rulebinder.model.sorting import same_marks

# Thai, Lao, Burmese, Khmer, kana and Han have no spaces, so a name may start at any of their letters.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_ANY_WORD = rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+"
_WORD = re.compile(r"\w+")
_CAPITALISED_WORD = re.compile(r"[A-ZÀ-ÖØ-Þ\u0100-\u1fff](?<!\w.)\w*")
# Lowers ASCII letters, and blanks all that is no part of a word.
_ONLY_WORDS = bytes(ord(it.lower()) if it.isascii() and _WORD.match(it) else 32 for it in map(chr, range(256)))
_LOOK_BACK = 60
# The next two read the preceding text backwards, so that they match at its start instead of searching for its end.
# A line's start is mid-sentence only after a long line, which looks wrapped.
_MID_SENTENCE = re.compile(r"[*_]*(?: +[*_]*(?:[^\W_]|[,%])|\n(?:,|[^\W\d_][^\n]{40}))")
_WORD_BEFORE = r"[*_]*(?P<of>\s+(?:{of}))?(?: +|\n)[*_]*[\w'-]*(?P<initial>[^\W\d_])\b"
_CAPITALISED_AFTER = r"(?:'s)?[*_]*(?: +|\n)(?:(?:{of})\s+)?[*_]*([^\W\d_])(\w?)"
_JOINED_AFTER = re.compile(r"\w|-\w|'(?!s\b)\w")
# In scripts where capitals do not mark a name, one of these pairs around it does. An asterisk stands for bold or
# italics.
_SET_OFF = frozenset(("**", '""', '„"', "»«", "«»", "「」", "『』", "【】", "《》", "〈〉", "［］", "[]"))
# In Japanese, a word ends where its kanji or its katakana do.
_ONE_RUN = "[\u3400-\u9fff々]{2}|[\u30a1-\u30fa\u30fc]{2}"


def first_word(name: str) -> str:
    """The key under which a name is indexed, or nothing if it starts with a sign."""
    first = re.match(_ANY_WORD, name) if not name.isascii() and any(map(_is_unspaced, name)) else _WORD.match(name)
    return first[0].lower() if first else ""


def _is_unspaced(text: str) -> bool:
    return text >= _UNSPACED[0] and re.match(f"[{_UNSPACED}]", text) is not None


class Autolinker:
    """The names of one ruleset, indexed by their first word."""

    def __init__(self, ruleset: Ruleset, names: Names, withheld: Names | None) -> None:
        self.names, self._withheld = names, withheld
        self._nouns_have_capitals = customs_of(ruleset.language).nouns_have_capitals
        self._is_japanese = without_region(ruleset.language) == "ja"
        joining = sorted(filter(None, customs_of(ruleset.language).of.split(",")), key=len, reverse=True) or ["of"]
        backwards = "|".join(words[::-1] for words in joining)
        self._word_before = re.compile(_WORD_BEFORE.format(of=backwards.replace(" ", r"\s+")))
        self._capitalised_after = re.compile(_CAPITALISED_AFTER.format(of="|".join(joining).replace(" ", r"\s+")))
        self._spellings: dict[str, str] = {}
        self._any_case: set[str] = set()
        self._never: set[str] = set()
        # The first words of the names that may link without a capital there.
        self._small_starts: set[str] = set()
        lengths: dict[str, set[int]] = {}
        for entry in ruleset.entries.values():
            setting = ruleset.kinds[entry.kind].autolink if entry.autolink is None else entry.autolink
            if setting is False or not entry.in_play:
                self._never.add(entry.key)
            elif setting:
                self._any_case.add(same_marks(entry.name).lower())
            for name in map(same_marks, (*entry.aliases, *entry.former_names, entry.name)):
                if first := first_word(name):
                    lengths.setdefault(first, set()).add(len(name))
                    self._spellings[name.lower()] = name
                    if setting or not name[0].isupper():
                        self._small_starts.add(first)
        self._lengths = {word: sorted(found, reverse=True) for word, found in lengths.items()}
        lacks_capitals = any(not word.isascii() and word.isalpha() and not word.islower() for word in lengths)
        self.reads_every_word = bool(self._any_case) or lacks_capitals
        self._starts = _WORD if self.reads_every_word else _CAPITALISED_WORD
        if lacks_capitals and any(map(_is_unspaced, lengths)):
            self._starts = re.compile(_ANY_WORD)

    def mentions(self, text: str, first: int, last: int, own_kind: str) -> Iterator[tuple[int, int, Entry]]:
        """The span of each name between `first` and `last`.

        Of overlapping names the longest is taken, even if it does not link.
        """
        text, resume, lengths = same_marks(text), 0, self._lengths
        for start, word in self._first_words(text, first, last):
            for length in lengths[word] if start >= resume else ():
                phrase = text[start : start + length].replace("\n", " ")
                spelling = self._spellings.get(phrase.lower())
                if spelling and start + length <= last and not self._is_inside_a_word(text, start, start + length):
                    resume = start + length
                    if self._is_meant(text, start, phrase, spelling):
                        found = self.names.find(phrase, own_kind)
                        secret = self._withheld and self._withheld.outranks(found, phrase, own_kind)
                        if len(found) == 1 and found[0].key not in self._never and not secret:
                            yield start, resume, found[0]
                    break

    def _first_words(self, text: str, first: int, last: int) -> list[tuple[int, str]]:
        """Each word that some name starts with: its place, and its lower case."""
        lengths = self._lengths
        if not (self._starts is _WORD and text[first:last].isascii()):
            return [
                (it.start(), word)
                for it in self._starts.finditer(text, first, last)
                if (word := it[0].lower()) in lengths
            ]
        # Splitting finds the same words several times as fast as the pattern does.
        spaced, found, end = f" {text[first:last].encode().translate(_ONLY_WORDS).decode()} ", [], 0
        for word in filter(lengths.__contains__, spaced.split()):
            start = spaced.index(f" {word} ", end)
            found.append((first + start, word))
            end = start + len(word)
        return self._that_matter(found, text)

    def _that_matter(self, found: list[tuple[int, str]], text: str) -> list[tuple[int, str]]:
        """Most words in small letters cannot link. One counts only if its name may cover a later word that can."""
        kept: list[tuple[int, str]] = []
        for start, word in reversed(found):
            may_link = word in self._small_starts or not text[start].islower()
            if may_link or (kept and start + self._lengths[word][0] > kept[-1][0]):
                kept.append((start, word))
        return kept[::-1]

    def _is_inside_a_word(self, text: str, start: int, end: int) -> bool:
        if not _is_unspaced(text[start]):
            return bool(_JOINED_AFTER.match(text, end))
        return self._is_japanese and bool(
            (start and re.match(_ONE_RUN, text[start - 1 : start + 1])) or re.match(_ONE_RUN, text[end - 1 : end + 1])
        )

    def _is_meant(self, text: str, start: int, phrase: str, spelling: str) -> bool:
        before = text[max(0, start - _LOOK_BACK) : start][::-1]
        if before.startswith(("-", "/", "\\", "&", "@")) and not before.startswith("--"):
            return False
        end = start + len(phrase)
        if self._nouns_have_capitals or (phrase[0].isalpha() and phrase.upper() == phrase.lower()):
            is_spelled = phrase == spelling
            is_set_off = before[:1] + text[end : end + 1] in _SET_OFF
            is_long = self._nouns_have_capitals and " " in phrase
            return phrase.lower() in self._any_case or (is_spelled and (is_set_off or is_long))
        if phrase.lower() not in self._any_case:
            if phrase != spelling and any(
                own.isupper() and not seen.isupper() for own, seen in zip(spelling, phrase, strict=False)
            ):
                return False
            if phrase.isupper() and not spelling.isupper():
                return False
            capital_inside = phrase[1:] != phrase[1:].lower()
            if not capital_inside and not (phrase[0].isupper() and _MID_SENTENCE.match(before)):
                return False
        return not phrase[0].isupper() or not self._in_longer_name(text, before, end)

    def _in_longer_name(self, text: str, before: str, end: int) -> bool:
        """Whether the match is part of a longer name, as Fire is in "Wall of Fire".

        An abbreviation such as DC makes no name.
        """
        after = self._capitalised_after.match(text, end)
        if after and after[1].isupper() and not after[2].isupper():
            return True
        previous = self._word_before.match(before)
        if not previous or not previous["initial"].isupper():
            return False
        return bool(previous["of"] or _MID_SENTENCE.match(before, previous.end()))
