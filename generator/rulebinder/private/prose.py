"""Brings every way of marking prose as private to one form, the `[!GM]` callout."""

import re
from typing import NamedTuple

from rulebinder.diagnostics import Place, Report
from rulebinder.model.values import Passage
from rulebinder.private.blocks import Block, marked_blocks
from rulebinder.private.code import OutsideCode
from rulebinder.private.elements import elements_as_callouts
from rulebinder.private.gm_callouts import public_parts
from rulebinder.private.names import Privacy, is_private_block, of_block_title, of_tag
from rulebinder.private.quoting import as_callout, continuation, split_prefix
from rulebinder.private.words import may_hold_a_mark

_CALLOUT = re.compile(r"(?<!`)\[ *! *(?P<type>[^\[\]|\n]{1,40})(?:\|[^\[\]\n]*)?\](?=(?P<title>.{0,200}))")
_INLINE_TAG = OutsideCode(r"(?<![^\s*])#(?P<tag>[^\W\d][\w/-]*+)(?![^\n{}]{0,100}\})")


class Mark(NamedTuple):
    """Something that marks a whole text as private, or may. `line` counts from 0."""

    privacy: Privacy
    written: str
    line: int = 0
    is_tag: bool = False


def with_gm_callouts(text: str, *, hide_unclear: bool = False, keep_paragraphs: bool = False) -> str:
    """The text with each private block as a `[!GM]` callout.

    With `hide_unclear`, what may be private becomes one too. `keep_paragraphs` spares `**Secret:** ...`.
    """
    text = elements_as_callouts(text)
    if not may_hold_a_mark(text):
        return text

    def renamed(callout: re.Match[str]) -> str:
        privacy = Privacy.PRIVATE if is_private_block([callout["type"]]) else of_block_title(callout["title"])
        is_hidden = privacy is Privacy.PRIVATE or (privacy and hide_unclear)
        # A slip such as `[! GM]` is left to be reported.
        is_gm_already = callout[0].replace(" ", "").upper() == "[!GM]"
        return "[!GM]" if is_hidden and not is_gm_already else callout[0]

    lines = (_CALLOUT.sub(renamed, text) if "!" in text else text).split("\n")
    written: list[str] = []
    position = 0
    for block in marked_blocks(lines, covers_unclear=hide_unclear):
        if not (keep_paragraphs and block.is_paragraph) and "[!GM]" not in lines[block.start].upper():
            written += lines[position : block.start]
            written += _callout(block, lines, written[-1] if written else "")
            position = block.end
    return "\n".join(written + lines[position:])


def _callout(block: Block, lines: list[str], previous: str) -> list[str]:
    prefix = split_prefix(lines[block.start])[0]
    blank = continuation(prefix).rstrip()
    callout = as_callout(prefix, block.title, block.body)
    # Blank lines part it from a quote above and from the text below, and keep later line numbers true.
    if split_prefix(previous)[0].count(">") > prefix.count(">"):
        callout.insert(0, blank)
    return callout + [blank] * max(block.end - block.start - len(callout), 1)


def marks_left(text: str) -> list[Mark]:
    """The tags, and the blocks that may be private, outside the callouts of a text from `with_gm_callouts`."""
    if not may_hold_a_mark(text):
        return []
    marks = []
    for part in public_parts(Passage(text, Place("", 0), ""), Report()):
        lines, first = part.text.split("\n"), part.place.line
        found = [(block.start, block.privacy) for block in marked_blocks(lines, covers_unclear=True)]
        for index, line in enumerate(lines) if "[!" in part.text else ():
            found += [(index, of_block_title(callout["title"])) for callout in _CALLOUT.finditer(line)]
        marks += [
            Mark(min(privacy, Privacy.UNCLEAR), lines[index].strip()[:40], first + index)
            for index, privacy in found
            if privacy
        ]
        marks += [mark._replace(line=first + mark.line) for mark in _inline_tags(part.text)]
    return marks


def _inline_tags(text: str) -> list[Mark]:
    """As in Obsidian, a tag anywhere in a note is a tag of the whole note."""
    tags = [tag for tag in _INLINE_TAG.finditer(text) if of_tag(tag["tag"])] if "#" in text else []
    return [Mark(of_tag(tag["tag"]), tag[0], text.count("\n", 0, tag.start()), is_tag=True) for tag in tags]
