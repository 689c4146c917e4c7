"""Spares plain values the way to Markdown and back.

The built-in template leaves a gap for each. Entries of one shape then have the same Markdown, which is parsed once,
and each page is a copy of that tree with its gaps filled. A value that might read back differently is printed.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from functools import lru_cache

from markupsafe import Markup

from rulebinder.document import nodes as n
from rulebinder.document.parser import parse
from rulebinder.document.rolls import ROLL_ATTRIBUTE
from rulebinder.document.tags import Trust
from rulebinder.model.values import Prose
from rulebinder.render.values import nodes_of

_GAP = n.Code("gap")
_GAP_MARKDOWN = Markup("`gap`")
# Pages can share these. None of the template's gaps lies within one.
_NEVER_CHANGED = (n.Styled, n.Hyperlink)
_PLAIN_ADDRESS = re.compile(r"/[\w/.#-]*", re.ASCII).fullmatch
_SPACE_AT_A_LINE_END = re.compile(r"\n(?:\s|(?<=\s\n))").search
# The words for a gap, and the blocks that follow its paragraph.
_Filling = tuple[list[n.Node], Sequence[n.Node]]
_fillings: ContextVar[list[_Filling] | None] = ContextVar("fillings", default=None)


class _NotPlain(Exception):
    pass


def placed(value: object) -> object:
    """The template filter, for a value that ends its paragraph if it is prose. It changes nothing that is shown."""
    fillings = _fillings.get()
    if fillings is None or not value:
        return value
    try:
        if type(value) is Prose:
            blocks = [_plain_block(block) for block in value.nodes]
            if not (blocks and type(blocks[0]) is n.Paragraph):
                return value
            fillings.append((blocks[0].children, blocks[1:]))
        else:
            fillings.append((_plain_words(nodes_of(value)), ()))
    except _NotPlain:
        return value
    return _GAP_MARKDOWN


def tree_of(render: Callable[[], str]) -> list[n.Node]:
    """The same tree as from parsing what `render` gives."""
    fillings: list[_Filling] = []
    token = _fillings.set(fillings)
    try:
        stencil, gaps = _stencil(render())
    finally:
        _fillings.reset(token)
    # An author's own code may look like a gap.
    return _filled(stencil, iter(fillings), []) if gaps == len(fillings) else parse(render(), Trust.TEMPLATE)


@lru_cache(maxsize=128)
def _stencil(markdown: str) -> tuple[list[n.Node], int]:
    blocks = parse(markdown, Trust.TEMPLATE)
    return blocks, [node for node in n.walk(blocks) if type(node) is n.Code].count(_GAP)


def _filled(stencil: list[n.Node], fillings: Iterator[_Filling], following: list[n.Node]) -> list[n.Node]:
    """A copy with its gaps filled. The blocks that must come after these nodes' paragraph are added to `following`."""
    nodes: list[n.Node] = []
    for node in stencil:
        if type(node) is str:
            if nodes and type(nodes[-1]) is str:
                nodes[-1] += node
            else:
                nodes.append(node)
        elif type(node) is n.Code and node.text == _GAP.text:
            words, blocks = next(fillings)
            if nodes and type(nodes[-1]) is str and type(words[0]) is str:
                nodes[-1:] = nodes[-1] + words[0], *words[1:]
            else:
                nodes += words
            following += blocks
        elif type(node) in _NEVER_CHANGED or not isinstance(node, n.Parent):
            nodes.append(node)
        else:
            after: list[n.Node] = []
            nodes.append(n.with_children(node, _filled(node.children, fillings, after)))
            nodes += after
    return nodes


def _plain_block(block: n.Node) -> n.Node:
    """A copy, since anchors and dice are added to a page's blocks in place."""
    if type(block) is n.Paragraph and not block.anchor:
        return n.Paragraph(_plain_words(block.children))
    if type(block) is n.List:
        return n.List([n.Item(_plain_words(n.children_of(item))) for item in block.children], block.start)
    match block:
        case n.Heading([str(title)], anchor="") if "\n" not in title:
            return n.Heading(_plain_words([title]), block.level)
    raise _NotPlain


def _plain_words(words: list[n.Node]) -> list[n.Node]:
    """Text, links within the site, bold, italics and bonuses, with no space at the end or start of a line."""
    joined: list[n.Node] = []
    for node in words:
        if type(node) is str:
            if joined and type(joined[-1]) is str:
                node = f"{joined.pop()}{node}"
            if "\n" in node and _SPACE_AT_A_LINE_END(node):
                raise _NotPlain
        elif type(node) is n.Hyperlink:
            if node.title or node.attributes or not (_PLAIN_ADDRESS(node.url) and _is_one_text(node.children)):
                raise _NotPlain
        elif type(node) is n.Styled:
            inner = node.children[0] if len(node.children) == 1 else None
            if not _is_one_text(inner.children if type(inner) is n.Styled else node.children):
                raise _NotPlain
        elif not (type(node) is n.Element and ROLL_ATTRIBUTE in node.attributes and _is_one_text(node.children)):
            raise _NotPlain
        joined.append(node)
    first, last = (joined[0], joined[-1]) if joined else ("", "")
    if (type(first) is str and not first[:1].strip()) or (type(last) is str and not last[-1:].strip()):
        raise _NotPlain
    return joined


def _is_one_text(nodes: list[n.Node]) -> bool:
    return len(nodes) == 1 and type(nodes[0]) is str and nodes[0] != ""
