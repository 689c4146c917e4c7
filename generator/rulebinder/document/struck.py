"""Leaves out words that are struck through, which in plain text would read as part of the rule."""

from collections.abc import Sequence

from rulebinder.document import nodes as n

_TAGS = ("del", "s")
# Markdown with none of these has no struck words. An embed may bring some.
MAY_STRIKE = ("~", "<", "![[")


def has_struck_words(nodes: Sequence[n.Node]) -> bool:
    return any(type(node) is n.Styled and node.tag in _TAGS for node in n.walk(nodes))


def without_struck_words(nodes: Sequence[n.Node]) -> Sequence[n.Node]:
    return _closed_up(n.rewritten(nodes, _with_children_closed_up)) if has_struck_words(nodes) else nodes


def _with_children_closed_up(node: n.Node) -> list[n.Node]:
    if isinstance(node, n.Parent):
        node.children = _closed_up(node.children)
    return [node]


def _closed_up(siblings: list[n.Node]) -> list[n.Node]:
    """The space before struck words goes with them, unless a word follows at once."""
    kept: list[n.Node] = []
    for node, following in zip(siblings, [*siblings[1:], ""], strict=False):
        if not (type(node) is n.Styled and node.tag in _TAGS):
            kept.append(node)
        elif kept and isinstance(kept[-1], str) and isinstance(following, str) and not following[:1].isalnum():
            kept[-1] = kept[-1].rstrip(" ")
    return kept
