"""The word lists of `words.yml`, in the form in which they are compared."""

import re
from functools import cache, lru_cache
from itertools import repeat
from pathlib import Path

import yaml
from ahocorasick_rs import BytesAhoCorasick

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
    """Finds a few words and signs, of which every mark in prose holds one, unless it holds a language's initials."""
    lists = ("gm", "titles", "private", "doubtful", "blocks", "labels", "asides", "headings", "lead_ins")
    phrases = [it for language in _languages() for name in (*lists, "also_english") for it in language.get(name, ())]
    stems: list[str] = []
    for phrase in sorted((it.casefold() for it in phrases if "{" not in it), key=lambda it: (len(it), it)):
        if not any(map(phrase.__contains__, stems)):
            stems.append(max(phrase.split(), key=len))
    return BytesAhoCorasick(map(str.encode, [*stems, *_WORDLESS_MARKS]))


@cache
def _initials() -> list[re.Pattern[str]]:
    """These count only as a word of their own: "sleep" has `sl` too."""
    letters = sorted({it for language in _languages() for it in language.get("initials", ())})
    return [re.compile(rf"{it}(?<![^\W_]{it})(?![^\W_])") for it in letters]


@lru_cache(maxsize=1)
def may_hold_a_mark(text: str) -> bool:
    """A quick test that spares most prose the search. Each text is asked about twice in a row."""
    folded = text.casefold()
    # A file's name may hold bytes that are no text.
    has_stem = bool(_stems().find_matches_as_indexes(folded.encode(errors="replace")))
    return has_stem or any(map(re.Pattern.search, _initials(), repeat(folded)))
