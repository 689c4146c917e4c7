"""Judges one name: a title, a tag, a folder, a key or a class."""

import re
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate, pairwise

from rulebinder.model.measures import read_boolean, read_number
from rulebinder.private.words import is_one_of, may_hold_a_mark, squeezed, words
from rulebinder.slugs import slugify

_WORD = re.compile(r"[^\W_]+(?:['’]s)?")
_BRACKETS = re.compile(r"[(\[{（【]([^()\[\]{}（）【】]*)[)\]}）】]")
_TITLE_PARTS = re.compile(r"[:：()（）【】\[\]{}|–—]| - ")
_ATTEMPT_AT_SECRET = re.compile("(?:is)?secret(?:s|ly|yn|yesno|truefalse|flag)?|secrecy")
# One word that is set off from a name, as in `Lich - GM`, `GM: Lich` and `lich.secret`.
_SET_OFF = re.compile(r"(?: - |\w\.)(\w+)$|^(\w+)(?= - |: )")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_VERSION = re.compile(r"v?\d+|final|old|bak", re.IGNORECASE)
_ITEMS = re.compile(r"[,;/#]")
_LONGEST_MARK, _MOST_WORDS_IN_MARK = 40, 6
_LONGEST_FILE_NAME = 255
_UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)


class Privacy(IntEnum):
    """What is UNCLEAR may be game data: the build asks about it, and an import hides it and says so."""

    PUBLIC = 0
    # `SL` is a German GM, and a Success Level in English rules.
    UNCLEAR_OUTSIDE_ENGLISH = 1
    UNCLEAR = 2
    PRIVATE = 3


def _of_initials(names: Iterable[str]) -> Privacy:
    is_marked = any(is_one_of(name, "initials") for name in names)
    return Privacy.UNCLEAR_OUTSIDE_ENGLISH if is_marked else Privacy.PUBLIC


@lru_cache(maxsize=4096)
def of_phrase(phrase: str) -> Privacy:
    """How private words are that may be a whole mark, such as `GM only`."""
    if is_one_of(phrase, "private"):
        return Privacy.PRIVATE
    return Privacy.UNCLEAR if is_one_of(phrase, "doubtful", "also_english") else Privacy.PUBLIC


def of_title(title: str) -> Privacy:
    """How private the name of an entry or a file is, such as `GM Notes` or `The Lich (GM only)`."""
    if not may_hold_a_mark(title):
        return Privacy.PUBLIC
    asides = [it[1] for it in _BRACKETS.finditer(title) if not abbreviates(it[1], title[: it.start()])]
    asides += map("".join, _SET_OFF.findall(title))
    unnumbered = title.lstrip("0123456789. ")
    is_unclear = any(is_one_of(it, "asides") for it in asides) or _opens_with_mark(unnumbered)
    of_parts = map(of_phrase, _TITLE_PARTS.split(unnumbered))
    return max(Privacy.UNCLEAR if is_unclear else _of_initials(asides), *of_parts)


def without_mark(title: str) -> str:
    """`Lich`, of `Lich (GM only)`."""
    if not of_title(title):
        return title
    return " ".join(part for part in _TITLE_PARTS.split(title) if not (of_phrase(part) or is_one_of(part, "asides")))


def _opens_with_mark(title: str) -> bool:
    """As in `GM Notes on the Duke`."""
    return any(is_one_of(start, "private") for start in accumulate(title.split()[:_MOST_WORDS_IN_MARK]))


def abbreviates(short: str, before: str) -> bool:
    """Whether the brackets only abbreviate the name, as in `Gamemaster (GM)` and `Dice Modifier (DM)`."""
    initials = "".join(word[0] for word in _WORD.findall(before.casefold()))
    return initials.endswith(squeezed(short)) or squeezed(before).endswith(tuple(words("gm")))


def of_heading(heading: str) -> Privacy:
    return max(of_title(heading), Privacy.UNCLEAR if is_one_of(heading, "headings") else Privacy.PUBLIC)


def of_block_title(title: str) -> Privacy:
    """A chapter may be called GM or Secret, but a callout with that title is likely meant to hide something."""
    return max(of_heading(title), Privacy.UNCLEAR if is_one_of(title, "asides") else Privacy.PUBLIC)


@lru_cache(maxsize=4096)
def of_tag(tag: str) -> Privacy:
    """A nested tag such as `gm/plot` is as private as its most private part."""
    return max(max(_of_label(part), _of_words_in_name(part, "")) for part in tag.split("/"))


def _of_label(label: str) -> Privacy:
    return max(of_title(label), Privacy.UNCLEAR if is_one_of(label, "labels") else _of_initials([label]))


@lru_cache(maxsize=4096)
def of_folder(name: str, title: str = "") -> Privacy:
    """How private the name of a folder, or of a file of many entries, is.

    A `_` in front, as in `_drafts`, leaves no doubt. `title` is what its author calls it elsewhere.
    """
    privacy = max(_of_label(name), _of_label(original_name(name)))
    return Privacy.PRIVATE if privacy and name.startswith("_") else max(privacy, _of_words_in_name(name, title))


def of_file(stem: str, title: str = "") -> Privacy:
    """How private the name of one entry's file is. `title` is the name that is written inside it."""
    return max(of_title(stem), _of_words_in_name(stem, title))


def _of_words_in_name(name: str, title: str) -> Privacy:
    """Finds a mark among the words of a file's name, as in `dragon_GM`. Words that the title has too are no mark."""
    if len(name) > _LONGEST_FILE_NAME or not may_hold_a_mark(name):
        return Privacy.PUBLIC
    found = [it for it in _WORD.findall(_CAMEL_CASE.sub(" ", name)) if not _VERSION.fullmatch(it)]
    privacy, titled = Privacy.PUBLIC, f"{squeezed(title)} {squeezed(slugify(title))}"
    for start, end in ((at, at + size) for at in range(len(found)) for size in range(1, _MOST_WORDS_IN_MARK + 1)):
        phrase, before, after = "".join(found[start:end]), found[:start], found[end:]
        if not (before or after) or end > len(found) or squeezed(phrase) in titled:
            continue
        is_topic = is_one_of("".join(before[-1:]), "before_a_topic") or is_one_of("".join(after[:1]), "topics")
        if is_one_of(phrase, "private", "doubtful"):
            return Privacy.UNCLEAR
        if is_topic:
            continue
        if is_one_of(phrase, "gm") or (is_one_of(phrase, "blocks") and f"({phrase})" in name):
            return Privacy.UNCLEAR
        if is_one_of(phrase, "labels") and _is_set_off(phrase, before, after, name, title):
            return Privacy.UNCLEAR
        privacy = max(privacy, _of_initials([phrase]))
    return privacy


def _is_set_off(label: str, before: list[str], after: list[str], name: str, title: str) -> bool:
    """As in `dragon-secret` and `SECRET dragon`, but not in `secret-doors` or `Dark Secret`."""
    is_last = all(is_one_of(word, "copies") for word in after) and (f"-{label}" in name or f"_{label}" in name)
    is_first = is_one_of(label, "prefixes") and name.startswith((f"{label}-", f"{label}_"))
    is_added_to_title = squeezed("".join([*before, *after])) == squeezed(title)
    return is_first or is_last or is_added_to_title or (label.isupper() and not name.isupper())


def original_name(name: str) -> str:
    """The words of a file's name, without the numbers and the word that copying it adds."""
    found = [word for word in _WORD.findall(name) if not word.isdigit()]
    for size in (2, 1):
        if is_one_of("".join(found[:size]), "copies"):
            found = found[size:]
    return " ".join(word for word in found if not is_one_of(word, "copies"))


def of_setting(key: str, value: object) -> Privacy | None:
    """How private a setting such as `publish: false` makes its entry.

    None if the key and value do not say who may read.
    """
    value = value[0] if isinstance(value, list) and len(value) == 1 else value
    if not isinstance(value, str):
        return None
    if is_one_of(key, "audience_keys") and is_one_of(value, "audiences", "private"):
        return Privacy.PRIVATE
    if is_one_of(key, "audience_keys", "maybe_audience_keys"):
        return Privacy.UNCLEAR if is_one_of(value, "labels", "also_english") else _of_initials([value]) or None
    truth = read_boolean(value)
    if truth is None:
        return None
    if is_one_of(key, "private", "hiding_keys", "showing_keys"):
        return Privacy.PRIVATE if truth != is_one_of(key, "showing_keys") else Privacy.PUBLIC
    if may_be_game_data(key):
        return Privacy.UNCLEAR if truth != is_one_of(key, "maybe_showing_keys") else Privacy.PUBLIC
    return None


def of_sorting(key: str, value: object) -> Privacy:
    """How private a field makes its entry by sorting it away, as `type: secret` and `hide from: players` do.

    That is never more than UNCLEAR, since a spell's type may be Secret.
    """
    written = value if isinstance(value, list) else [value]
    texts = [it for it in written if isinstance(it, str) and len(it) <= _LONGEST_MARK]
    if not _may_sort(key):
        return min(Privacy.UNCLEAR, max(map(of_value, texts), default=Privacy.PUBLIC))
    items = [item.strip() for text in texts for item in _ITEMS.split(text)]
    if any(is_one_of(item, "players") for item in items) and not of_phrase(key + "".join(items)):
        return Privacy.UNCLEAR if is_one_of(key, "hiding_keys", "maybe_hiding_keys") else Privacy.PUBLIC
    return max((_of_sorting_item(key, item) for item in items), default=Privacy.PUBLIC)


@lru_cache(maxsize=4096)
def _may_sort(key: str) -> bool:
    lists = ("sorting_keys", "doubtful_if_yes", "doubtful_if_no", "audience_keys", "hiding_keys", "showing_keys")
    return is_one_of(key, *lists) or may_be_game_data(key) or bool(of_phrase(f"{key} players"))


@lru_cache(maxsize=4096)
def _of_sorting_item(key: str, item: str) -> Privacy:
    truth = read_boolean(item)
    if truth is not None and is_one_of(key, "doubtful_if_yes" if truth else "doubtful_if_no"):
        return Privacy.UNCLEAR
    is_closed = is_one_of(key, "audience_keys", "showing_keys") and is_one_of(item, "closed_audiences")
    is_marked = is_one_of(item, "labels", "sorted_away") or of_phrase(item) or (item and of_phrase(key + item))
    return Privacy.UNCLEAR if is_closed or is_marked else _of_initials([item])


def of_value(value: object) -> Privacy:
    """How private a field's whole value is, as in `status: GM only`. `clearance: top secret` is game data."""
    if not isinstance(value, str) or len(value) > _LONGEST_MARK:
        return Privacy.PUBLIC
    privacy = of_phrase(value)
    return Privacy.PUBLIC if privacy and is_one_of(value, "doubtful") else privacy


def says_public(values: object) -> bool:
    """Whether a map of keys has `secret: false`."""
    pairs = values.items() if isinstance(values, dict) else ()
    return any(squeezed(key) == "secret" and read_boolean(str(value)) is False for key, value in pairs)


def may_be_game_data(key: str) -> bool:
    """Whether the key could be an ordinary field.

    A trap may be `hidden` and an ox `draft`, but no game has a use for `publish`.
    """
    return is_one_of(key, "maybe_hiding_keys", "maybe_showing_keys", "maybe_audience_keys")


@lru_cache(maxsize=4096)
def is_notable_key(key: str) -> bool:
    """Whether `of_setting` or `of_field` could find anything in this key, whatever its value."""
    settings = ("audience_keys", "hiding_keys", "showing_keys")
    return is_one_of(key, *settings) or may_be_game_data(key) or bool(of_field(key))


def of_field(name: str, value: str = "") -> Privacy:
    """How private a field or column is.

    PRIVATE if it names the GM or nearly spells `secret`; UNCLEAR for `Secret Motive`.
    """
    found = _WORD.findall(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))
    if of_title(name) is Privacy.PRIVATE or is_one_of(name, "private") or resembles_secret(name):
        return Privacy.PRIVATE
    # In some games a DM is a dice modifier, and "hidden" may be a bonus.
    if value and read_number(value) is not None:
        return Privacy.PUBLIC
    if any(is_one_of(word, "gm") for word in [*found, *map("".join, pairwise(found))]):
        return Privacy.PRIVATE
    is_unclear = of_phrase(name) or any(is_one_of(word, "fields") for word in found)
    return Privacy.UNCLEAR if is_unclear else _of_initials([name, *found])


@lru_cache(maxsize=4096)
def resembles_secret(key: str) -> bool:
    """Whether a key was probably meant as `secret`."""
    letters = squeezed(key)
    if _ATTEMPT_AT_SECRET.fullmatch(letters):
        return True
    if not 5 <= len(letters) <= 7 or len(set(letters) & set("secrt")) < 4:
        return False
    from rapidfuzz.distance import OSA  # Few keys come this far, so most builds skip the import.

    return OSA.distance(letters, "secret") <= 1


def is_private_block(types: Iterable[str]) -> bool:
    """Whether a callout's type, an element's classes or a paragraph style's name marks it as private."""
    return any(is_one_of(name, "blocks", "private", "initials") for name in types)


def is_private_element(tag: str, attributes: Mapping[str, str | None]) -> bool:
    """An HTML element that its author hid. Foundry marks a secret that the GM has shown as `revealed`."""
    classes = (attributes.get("class") or "").lower().split()
    return (
        (is_private_block(classes) and "revealed" not in classes)
        or is_private_block([tag.lower().removesuffix("-block")])
        or "hidden" in attributes
        or attributes.get("data-visibility") in ("gm", "owner", "none")
        or bool(_UNSEEN_STYLE.search(attributes.get("style") or ""))
    )
