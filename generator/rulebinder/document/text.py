"""Prints a tree as its words alone: a line for each paragraph, list item or table row."""

from collections.abc import Sequence

from rulebinder.document import nodes as n
from rulebinder.labels import tr, tr_later

# Releases store text with this in it, so it must not change.
CELL_BREAK = " | "
# The attributes of the word that parts a generator's choices.
BETWEEN_CHOICES = {"class": "rb-or"}
# The sorts of callout that GitHub, Obsidian and Material know. An author's own sort is shown as it is written.
_CALLOUT_TITLES = {
    tr_later("Abstract"),
    tr_later("Attention"),
    tr_later("Bug"),
    tr_later("Caution"),
    tr_later("Danger"),
    tr_later("Example"),
    tr_later("Failure"),
    tr_later("Hint"),
    tr_later("Important"),
    tr_later("Info"),
    tr_later("Note"),
    tr_later("Question"),
    tr_later("Quote"),
    tr_later("Success"),
    tr_later("Summary"),
    tr_later("Tip"),
    tr_later("Warning"),
}
# Without these, 10<sup>3</sup> would read as 103.
_SMALL_DIGITS = {
    "sup": str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
    "sub": str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
}


def to_text(nodes: Sequence[n.Node]) -> str:
    only = nodes[0] if len(nodes) == 1 else None
    if type(only) is n.Paragraph or type(only) is str or type(only) is n.Hyperlink:
        words = inline_text(only.children if type(only) is n.Paragraph else nodes).strip()
        if words and "\n" not in words:
            return words
    lines: list[str] = []
    _add_lines(nodes, lines)
    text = "\n".join(lines)
    return "\n".join(filter(None, map(str.strip, text.split("\n")))) if "\n" in text else text.strip()


def _add_lines(nodes: Sequence[n.Node], lines: list[str]) -> None:
    for block in n.grouped(nodes):
        if type(block) is n.Paragraph:
            words = inline_text(block.children)
            # The title of an image that stands alone is its caption.
            lines.append(words if words.strip() else " ".join(it.title for it in block.children if type(it) is n.Image))
        elif isinstance(block, list):
            lines.append(inline_text(block))
        elif isinstance(block, n.Row) or (isinstance(block, n.Element) and block.tag == "tr"):
            lines.append(CELL_BREAK.join(cell_texts(block)))
        elif isinstance(block, n.CodeBlock):
            lines.append(block.text)
        elif isinstance(block, n.Parent):
            if isinstance(block, n.Callout):
                lines.append(inline_text(callout_title(block)))
            _add_lines(block.children, lines)


def cell_texts(row: n.Node) -> list[str]:
    cells = [cell for cell in n.children_of(row) if isinstance(cell, n.Parent)]
    return [line_of_text(cell.children) for cell in cells]


def inline_text(nodes: Sequence[n.Node]) -> str:
    text = ""
    for node in nodes:
        if type(node) is str:
            text += node.replace("\n", " ")
        elif type(node) is n.Hyperlink:
            text += inline_text(node.children)
        elif type(node) is n.Styled:
            words = inline_text(node.children)
            text += words.translate(_SMALL_DIGITS[node.tag]) if node.tag in _SMALL_DIGITS else words
        else:
            text += node.text if type(node) is n.Roll else _words(node)
    return text


def line_of_text(nodes: Sequence[n.Node]) -> str:
    """The words on one line, with single spaces."""
    return " ".join(inline_text(nodes).split())


def _words(node: n.Node) -> str:
    match node:
        case n.WikiLink():
            return inline_text(node.children) or node.target
        case n.Image():
            return ""
        case n.Element() if node.attributes == BETWEEN_CHOICES:
            return between_choices()
        case n.Parent():
            return inline_text(node.children) + (" " if n.is_block(node) else "")
        case n.Code():
            return node.text
        case n.Maths():
            return node.latex
        case n.LineBreak():
            return "\n"
    return ""


def between_choices() -> str:
    """Text takes this word anew, and not from the tree, so that a release can store it in English."""
    return f" {tr('or')} "


def callout_title(callout: n.Callout) -> list[n.Node]:
    """The title that a reader sees."""
    if callout.sort == "gm":
        return [f"{tr('GM only')}: ", *callout.title] if callout.title else [tr("GM only")]
    title = callout.sort.replace("-", " ").capitalize()
    return callout.title or [tr(title) if title in _CALLOUT_TITLES else title]
