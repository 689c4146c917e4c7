"""The word lists of `words.yml`, in the form in which they are compared."""

import re
from functools import cache, lru_cache
from pathlib import Path

import yaml
from ahocorasick_rs import BytesAhoCorasick

_MARK_LISTS = "gm titles private doubtful blocks labels asides headings lead_ins also_english".split()
_NOT_A_LETTER = re.compile(r"[\W_]+")
# Spoiler bars, the comments of other languages, `<!--` as autocorrect leaves it, and a padlock.
_WORDLESS_MARKS = ("||", ">!", "/*", "{# ", "<!–", "<!—", "🔒", "🔐")


@lru_cache(maxsize=4096)
def squeezed(text: str) -> str:
    """Only the letters, in lower case, so that `GM's Notes`, `gms-notes` and `GMs notes` are the same."""
    return _NOT_A_LETTER.sub("", text.casefold())


@cache
def _languages() -> list[dict[str, list[str]]]:
    return list(yaml.load(Path(__file__).with_name("words.yml").read_bytes(), yaml.CBaseLoader).values())


@cache
def words(name: str) -> frozenset[str]:
    """One list, in every language. Initials count within a phrase, but not alone."""
    return frozenset(
        squeezed(phrase.format(gm=gm, title=title))
        for language in _languages()
        for phrase in language.get(name, ())
        for gm in (*language["gm"], *(language.get("initials", ()) if phrase != "{gm}" else ()))
        for title in (language["titles"] if "{title}" in phrase else [""])
    )


def is_one_of(text: str, *lists: str) -> bool:
    return any(squeezed(text) in words(name) for name in lists)


@cache
def _stems() -> BytesAhoCorasick:
    """Finds each language's initials, and a few words and signs. Every mark in prose holds one of them."""
    phrases = [it for language in _languages() for name in _MARK_LISTS for it in language.get(name, ())]
    stems: list[str] = []
    for phrase in sorted((it.casefold() for it in phrases if "{" not in it), key=lambda it: (len(it), it)):
        if not any(map(phrase.__contains__, stems)):
            stems.append(max(phrase.split(), key=len))
    return BytesAhoCorasick(map(str.encode, [*words("initials"), *stems, *_WORDLESS_MARKS]))


@lru_cache(maxsize=1)
def may_hold_a_mark(text: str) -> bool:
    """A quick test that spares most prose the search. Each text is asked about twice in a row."""
    # A file's name may hold bytes that are no text.
    written, folded = f" {text} ".encode(errors="replace"), f" {text.casefold()} ".encode(errors="replace")
    for number, start, end in _stems().find_matches_as_indexes(folded, overlapping=True):
        around = folded[start - 1 : end + 1]
        if number < len(words("initials")):
            # These count only as a word of their own: "sleep" has `sl` too.
            if not (around[:1].isalnum() or around[-1:].isalnum()):
                return True
        elif around != written[start - 1 : end + 1] or not _is_chance(around):
            return True
    return False


def _is_chance(letters: bytes) -> bool:
    """Whether a stem, given with the character on each side, only lies within another word: `gm` in "fragment"."""
    return letters.isalpha() and letters.decode() not in _all_marks()


@cache
def _all_marks() -> str:
    return " ".join(phrase for name in _MARK_LISTS for phrase in words(name))
