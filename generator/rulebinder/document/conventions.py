"""Reads what authors mean by a block's first or last words: callouts, tabs, block names and bold labels."""

import re

from rulebinder.document import nodes as n
from rulebinder.document.text import inline_text
from rulebinder.slugs import anchor

TAB = "tab"
_CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[\w -]*)?\]([+-]?) *")
# Obsidian names a block with a last word like "^key". A short number there is more likely a power.
_BLOCK_NAME = re.compile(r"(?:^|\s)\^(?!\d{1,5}$)([A-Za-z0-9-]+)$")
_HEADING_NAME = re.compile(r" ?\{:? ?#([\w-]+) ?\}$")
_LONGEST_LABEL = 80


def block_anchor(name: str) -> str:
    return f"block-{anchor(name)}"


def callout_or_quote(quote: n.Quote) -> n.Parent:
    match quote.children:
        case [n.Paragraph([str(first), *rest]), *blocks] if marker := _CALLOUT.match(first):
            title, below = _split_first_line([first[marker.end() :], *rest])
            opening = [n.Paragraph(below, line=quote.line + 1)] if below else []
            return n.Callout([*opening, *blocks], anchor(marker[1]) or "note", title, marker[2], line=quote.line)
    return quote


def _split_first_line(words: list[n.Node]) -> tuple[list[n.Node], list[n.Node]]:
    first, rest = words, []
    for index, node in enumerate(words):
        if isinstance(node, n.LineBreak) or (isinstance(node, str) and "\n" in node):
            before, _, after = node.partition("\n") if isinstance(node, str) else ("", "", "")
            first, rest = [*words[:index], before], [after, *words[index + 1 :]]
            break
    return [node for node in first if node != ""], [node for node in rest if node != ""]


def with_tabs(blocks: list[n.Node]) -> list[n.Node]:
    """Tabs that follow one another make a set."""
    result: list[n.Node] = []
    for block in blocks:
        if not (type(block) is n.Callout and block.sort == TAB):
            result.append(block)
        elif result and type(result[-1]) is n.Tabs:
            result[-1].children.append(block)
        else:
            result.append(n.Tabs([block], line=block.line))
    return result


def read_line_conventions(block: n.Parent, written: bytes) -> None:
    """Makes an anchor of a closing `^key` or `{#key}`, and starts a line at a bold label that starts one.

    `written` is the block's source. Only there does an escaped sign differ from a plain one.
    """
    words = block.children
    for index in range(len(words) - 1, 0, -1):
        before = words[index - 1]
        if type(before) is str and before.endswith("\n") and (label := bold_label(words[index : index + 2])):
            # Wrapping can put the bold last words of a sentence first on a line.
            is_label = label.endswith(":") or before.rstrip().endswith((".", "!", "?"))
            words[index - 1 : index] = [before[:-1], n.LineBreak()] if is_label else [before]
    if words and type(last := words[-1]) is str and ("^" in last or "{" in last):
        is_heading = type(block) is n.Heading
        name = (_HEADING_NAME if is_heading else _BLOCK_NAME).search(last)
        if name and re.search(rb"(?<!\\)" + re.escape(name[0].strip().encode()), written):
            words[-1:] = [last[: name.start()], n.Anchor(name[1] if is_heading else block_anchor(name[1]))]


def bold_label(words: list[n.Node]) -> str:
    """The bold phrase that opens these words, with the `.` or `:` that makes it a label; else nothing."""
    if not words or type(first := words[0]) is not n.Styled:
        return ""
    inner = first.children[0] if len(first.children) == 1 else None
    if first.tag not in n.BOLD_TAGS and not (type(inner) is n.Styled and inner.tag in n.BOLD_TAGS):
        return ""
    label = inline_text(first.children).strip()
    if not label.endswith((".", ":")) and len(words) > 1 and type(words[1]) is str:
        label += words[1][:1]
    return label if label.endswith((".", ":")) and 1 < len(label) <= _LONGEST_LABEL else ""


def heading_anchor(heading: str) -> str:
    """The anchor that a heading or a block's `^key` has unless its page repeats it."""
    return block_anchor(heading) if heading.startswith("^") else anchor(heading)
