"""Tells code from prose, since a mark that is quoted as code hides nothing."""

import re
from collections.abc import Iterator
from functools import cached_property

from rulebinder.private.quoting import PREFIX_PART

_CODE = (
    r"(?P<escaped>\\[`\\])"
    rf"|^(?P<prefix>{PREFIX_PART}*+)"
    r"(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)(?P<admonition> *ad-)?"
    # A backtick after a letter, or a single one before a space, more likely closes code that began on the line above.
    r"|(?P<span>(?<![`\w])(?!` )(?P<ticks>`++)[^\n]{1,1000}?(?<!`)(?P=ticks)(?!`))"
)
_LINE_OUTSIDE_QUOTE, _LINE_OUTSIDE_LIST = r"\n(?![ \t]*+>)", r"\n(?=\S)"
_REST_IS_BLANK = re.compile(r"[ \t]*$", re.MULTILINE)


class OutsideCode:
    """Finds a pattern from left to right, stepping over code. A fence that is never closed protects nothing."""

    def __init__(self, pattern: str) -> None:
        self._wanted = pattern

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """Many runs need none of these, and compiling them all would slow every command's start."""
        return re.compile(f"{_CODE}|(?P<wanted>{self._wanted})", re.MULTILINE | re.IGNORECASE)

    @cached_property
    def _alone(self) -> re.Pattern[str]:
        return re.compile(self._wanted, re.MULTILINE | re.IGNORECASE)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        # Most texts have no code, and the pattern by itself is several times quicker.
        return self._stepping_over_code(text) if "`" in text or "~~~" in text else self._alone.finditer(text)

    def _stepping_over_code(self, text: str) -> Iterator[re.Match[str]]:
        position, unclosed = 0, set()
        # Obsidian's `ad-` fences hold prose, and the fence that closes one opens no code.
        admonitions: list[str] = []
        while found := self._pattern.search(text, position):
            position, fence = found.end(), found["fence"]
            if found["wanted"]:
                yield found
            elif found["admonition"]:
                admonitions.append(fence)
            elif fence and admonitions and fence.startswith(admonitions[-1]) and _REST_IS_BLANK.match(text, position):
                admonitions.pop()
            elif fence and fence not in unclosed:
                end = _end_of_fence(found["prefix"], fence).search(text, position)
                if not end:
                    unclosed.add(fence)
                elif end["closing"]:
                    position = end.end()


def _end_of_fence(prefix: str, fence: str) -> re.Pattern[str]:
    """Matches the closing fence, or else where the quote or list around an open one ends."""
    if ">" in prefix:
        return re.compile(rf"{_LINE_OUTSIDE_QUOTE}|\n(?P<closing>[ \t>]*+{fence}{fence[0]}*+[ \t]*$)", re.MULTILINE)
    outside = f"{_LINE_OUTSIDE_LIST}|" if prefix else ""
    return re.compile(rf"{outside}\n(?P<closing>[ \t]*+{fence}{fence[0]}*+[ \t]*$)", re.MULTILINE)


_LINE_END = OutsideCode(r"\n")


def lines_in_code(text: str) -> set[int]:
    """The index of each line that starts inside a fenced block."""
    if "```" not in text and "~~~" not in text:
        return set()
    outside = {found.start() for found in _LINE_END.finditer(text)}
    return {index for index, end in enumerate(re.finditer("\n", text), 1) if end.start() not in outside}
