"""Reads one Markdown file, in any dialect that the importer of notes knows."""

import re
from collections.abc import Iterator
from pathlib import Path

from rulebinder.document import nodes as n
from rulebinder.document.text import cell_texts, inline_text
from rulebinder.importers.document.formats.files import DATA_ADDRESS, document_text, image_at
from rulebinder.importers.document.manuscript import ListMark, Manuscript, Piece
from rulebinder.importers.footnotes import take_footnotes
from rulebinder.importers.prose import lines_of
from rulebinder.importers.vault.blocks import note_blocks
from rulebinder.importers.vault.cleaning import clean
from rulebinder.link.files import IMAGE_SUFFIXES
from rulebinder.private.names import of_setting, of_sorting, of_tag
from rulebinder.read.markdown_entries import split_front_matter

_NOT_WORDS = re.compile(r"\]\([^()\s]*\)|</?[a-z]\w*(?:\s[^<>]*)?>|\{:[^{}]*\}|&\w+;")


def read(file: Path, manuscript: Manuscript) -> None:
    read_markdown(document_text(file), file, manuscript)


def read_markdown(text: str, file: Path, manuscript: Manuscript) -> None:
    values, body, _ = split_front_matter(text, file.as_posix())
    manuscript.title, manuscript.is_typed = str(values.get("title", "")), False
    for key in values.keys() - {"title"}:
        manuscript.losses.add("page settings in front matter", key)
    tags = re.findall(r"[\w/-]+", str(values.get("tags", "")))
    is_private = any(of_setting(*it) or of_sorting(*it) for it in values.items()) or any(map(of_tag, tags))
    manuscript.is_secret = is_private or str(values.get("secret", "no")).lower() not in ("no", "false")
    manuscript.all_text = _NOT_WORDS.sub(" ", DATA_ADDRESS.sub("", body))

    def adapted(node: n.Node) -> list[n.Node]:
        if isinstance(node, n.Image):
            return [image_at(node.url, inline_text(node.children), file, manuscript)]
        if isinstance(node, n.WikiLink) and node.target.lower().endswith(IMAGE_SUFFIXES):
            return [image_at(node.target, "", file, manuscript)]
        if isinstance(node, n.Table) and _has_header_in_body(node):
            del node.children[0]
        return [node]

    blocks = note_blocks(clean(body, file.name, manuscript.losses), file.name, manuscript.losses)
    blocks, manuscript.footnotes = take_footnotes(n.rewritten(blocks, adapted))
    manuscript.pieces += _pieces(blocks, None)


def _has_header_in_body(table: n.Table) -> bool:
    """A table that was HTML with no <th> has a blank header, then words, and then rows with numbers."""
    texts = ["".join(cell_texts(row)) for row in table.children[:3]]
    return len(texts) == 3 and not texts[0] and [any(map(str.isdigit, it)) for it in texts[1:]] == [False, True]


def _pieces(blocks: list[n.Node], mark: ListMark | None) -> Iterator[Piece]:
    """`mark` is that of the list item that holds the blocks."""
    for block in n.as_blocks(blocks):
        if isinstance(block, n.List):
            for index, item in enumerate(block.children):
                number = None if block.start is None else block.start + index
                yield from _pieces(n.children_of(item), ListMark(mark.depth + 1 if mark else 0, number))
        elif isinstance(block, n.Heading) and not mark:
            anchors = [node.name for node in block.children if isinstance(node, n.Anchor)]
            yield Piece(
                [it for it in block.children if not isinstance(it, n.Anchor)], level=block.level, anchors=anchors
            )
        elif isinstance(block, n.Paragraph):
            for joiner, words in lines_of(block.children):
                is_bold = len(words) == 1 and isinstance(words[0], n.Styled) and words[0].tag in n.BOLD_TAGS
                yield Piece(words, mark=mark, joiner=joiner, is_bold=is_bold, gap=0 if joiner else 1)
                mark = mark and mark._replace(continues=True)
        else:
            yield Piece(block=block, mark=mark)
        mark = mark and mark._replace(continues=True)
