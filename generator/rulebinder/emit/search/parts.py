"""Cuts one page into the parts that can be a result: its lead, and each of its sections."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulebinder.document import nodes as n
from rulebinder.document.sections import PARAGRAPH_LEVEL, Section, sections
from rulebinder.document.struck import has_struck_words, without_struck_words
from rulebinder.document.text import inline_text, to_text


class SearchedPart(NamedTuple):
    """A section of a page, or its lead: the text before the first section. The lead has no anchor, title or path."""

    anchor: str
    title: str
    # The headings above it, outermost first.
    path: tuple[str, ...]
    is_heading: bool
    # A line for each paragraph, list item or table row.
    text: str
    # The words that are set in bold, as a rule's own terms often are.
    stressed: str
    secret_lines: tuple[int, ...] = ()


def searched_parts(
    document: Sequence[n.Node], name: str, secret_headings: tuple[str, ...] | None = None
) -> list[SearchedPart]:
    """`secret_headings` are the kind's. It is None for players, whose pages hold no secret."""
    found: list[Section] = []
    for section in sections(document):
        is_page_title = len(found) == 1 and section.level == 1 and section.title == name
        if found and (is_page_title or not section.anchor):
            heading = [] if is_page_title or section.level == PARAGRAPH_LEVEL else [document[section.start]]
            found[-1].blocks.extend([*heading, *section.blocks])
        else:
            found.append(section._replace(path=section.path[1:]) if section.path[:1] == (name,) else section)
    return [_part(section, secret_headings) for section in found]


def _part(section: Section, secret_headings: tuple[str, ...] | None) -> SearchedPart:
    if has_struck_words(section.blocks):
        section = section._replace(blocks=list(without_struck_words(section.blocks)))
    text = to_text(section.blocks)
    if section.level == PARAGRAPH_LEVEL:
        text = text.removeprefix(section.title).lstrip(".: \n")
    stressed = " ".join(_bold_words(section.blocks))
    part = SearchedPart(section.anchor, section.title, section.path, section.level != PARAGRAPH_LEVEL, text, stressed)
    return (
        part if secret_headings is None else part._replace(secret_lines=_secret_lines(section, text, secret_headings))
    )


def _bold_words(blocks: Sequence[n.Node]) -> Iterator[str]:
    """The bold words of the running text. The labels of a stat block or a table are left out."""
    for block in blocks:
        if type(block) is n.Paragraph or type(block) is n.List or type(block) is n.Item:
            yield from _bold_words([child for child in block.children if type(child) is not str])
        elif type(block) is n.Styled and block.tag in n.BOLD_TAGS:
            yield inline_text(block.children)


def _secret_lines(section: Section, text: str, labels: tuple[str, ...]) -> tuple[int, ...]:
    lines = text.split("\n")
    if any(title in labels for title in (*section.path, section.title)):
        return tuple(range(len(lines)))
    secret: set[str] = set()
    for node in n.walk(section.blocks):
        has_secret_column = type(node) is n.Table and any(label in to_text(node.children[:1]) for label in labels)
        if has_secret_column or n.is_gm_callout(node):
            secret.update(to_text([node]).split("\n"))
    return tuple(place for place, line in enumerate(lines) if line in secret or line.startswith(labels))
