"""Gives headings, named paragraphs and table rows anchors that survive the adding of others."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rulebinder.document import nodes as n
from rulebinder.document.conventions import bold_label
from rulebinder.document.html import to_html
from rulebinder.document.text import inline_text
from rulebinder.labels import IN_ENGLISH, speaking
from rulebinder.slugs import anchor

# After a colon, fewer letters than this are a statistic ("Range: 60 ft."), not a section.
_SHORTEST_SECTION = 80


def anchors_in(nodes: Sequence[n.Node]) -> set[str]:
    return set(own_anchors(n.walk(nodes)))


def own_anchors(nodes: Iterable[n.Node]) -> list[str]:
    """The anchors of these nodes, in order, without those of their children."""
    found: list[str] = []
    for node in nodes:
        if type(node) is n.Anchor:
            found.append(node.name)
        elif type(node) is n.Heading:
            found += node.anchor, node.other_anchor
        elif type(node) is n.Paragraph:
            found.append(node.anchor)
        elif type(node) is n.Element:
            found.append(node.attributes.get("id", ""))
    return list(filter(None, found))


def paragraph_name(block: n.Node) -> str:
    """The name of a paragraph that is a section of its own, such as "**Darkvision.** You see in the dark."."""
    if type(block) is not n.Paragraph or not block.children or type(block.children[0]) is str:
        return ""
    words = block.children[1:] if type(block.children[0]) is n.Anchor else block.children
    # A bold name on a line of its own needs no full stop.
    is_alone = len(words) < 2 or type(words[1]) is n.LineBreak
    label = bold_label([*words[:1], "."] if is_alone else words[:2])
    if label.endswith(":") and (n.LineBreak in map(type, words) or len(inline_text(words)) < _SHORTEST_SECTION):
        return ""
    return label[:-1].strip()


def add_anchors(blocks: Sequence[n.Node]) -> None:
    """Gives each section an anchor.

    A repeated name takes its parent's anchor as a prefix, or else a hash of its text.
    """
    nodes = [node for node in n.walk(blocks) if type(node) is not str]
    headings = [node for node in nodes if type(node) is n.Heading]
    if not headings and not any(map(paragraph_name, blocks)):
        return
    taken = set(own_anchors(nodes))
    names = [anchor(inline_text(heading.children)) or "section" for heading in headings]
    counts = Counter([*names, *taken])
    parents: list[tuple[int, str]] = []
    qualified = []
    for heading, name in zip(headings, names, strict=True):
        parents = [parent for parent in parents if parent[0] < heading.level]
        qualified.append(f"{parents[-1][1]}-{name}" if counts[name] > 1 and parents else name)
        parents.append((heading.level, qualified[-1]))
    counts.update(long for long, name in zip(qualified, names, strict=True) if long != name)
    bodies = dict(_bodies(blocks)) if any(counts[name] > 1 for name in qualified) else {}
    for heading, name, chosen in zip(headings, names, qualified, strict=True):
        if heading.anchor:
            continue
        if counts[chosen] > 1:
            chosen = f"{chosen}-{_digest(bodies.get(id(heading), []))}"
        # The first of a repeated heading still answers to the anchor that it had when it was the only one.
        heading.other_anchor = name if name != chosen and name not in taken else ""
        heading.anchor = "" if chosen in taken else chosen
        taken |= {name, chosen}
    _add_paragraph_anchors(blocks, taken)


def copy_anchors(source: Sequence[n.Node], copy: Sequence[n.Node]) -> None:
    """For two trees that differ only in their labels."""
    pairs = zip(
        *([it for it in n.walk(tree) if isinstance(it, n.Heading | n.Paragraph)] for tree in (source, copy)),
        strict=False,
    )
    for one, other in pairs:
        other.anchor = one.anchor
        if type(one) is n.Heading and type(other) is n.Heading:
            other.other_anchor = one.other_anchor


def page_anchor(title: str) -> str:
    """An ordinary page's headings have the anchors that any MkDocs site would give them."""
    from markdown.extensions.toc import slugify  # Only a binder with such pages pays for the import.

    return slugify(title, "-")


def add_page_anchors(blocks: Sequence[n.Node]) -> None:
    """As in MkDocs, a repeated heading is numbered. A heading also answers to the anchor that an entry's would have."""
    from markdown.extensions.toc import unique

    taken = anchors_in(blocks)
    for heading in n.walk(blocks):
        if type(heading) is n.Heading and not heading.anchor:
            words = inline_text(heading.children)
            heading.anchor = unique(page_anchor(words), taken)
            heading.other_anchor = "" if anchor(words) in taken else anchor(words)
            taken.add(heading.other_anchor or heading.anchor)
    _add_paragraph_anchors(blocks, taken)


def _add_paragraph_anchors(blocks: Sequence[n.Node], taken: set[str]) -> None:
    named, parent = [], ""
    for block in blocks:
        if type(block) is n.Heading:
            parent = block.anchor
        elif type(block) is n.Paragraph and (name := anchor(paragraph_name(block))):
            named.append((block, name, f"{parent}-{name}".lstrip("-")))
    counts = Counter([*taken, *(name for _, *names in named for name in set(names))])
    for paragraph, name, qualified in named:
        if type(paragraph.children[0]) is n.Anchor:
            continue
        chosen = next((it for it in (name, qualified) if counts[it] == 1), "") or f"{qualified}-{_digest([paragraph])}"
        paragraph.anchor = "" if chosen in taken else chosen
        taken.add(chosen)
    for paragraph, _, _ in named:
        # "Fire Breath (Recharge 5-6)" also answers to its bare name, so a link outlasts a change of its limits.
        bare, bracket, _ = paragraph_name(paragraph).partition("(")
        if bracket and anchor(bare) and anchor(bare) not in taken:
            paragraph.children.append(n.Anchor(anchor(bare)))
            taken.add(anchor(bare))


def _bodies(blocks: Sequence[n.Node]) -> Iterator[tuple[int, list[n.Node]]]:
    """The blocks from each heading up to the next, by the heading's identity."""
    body: list[n.Node] = []
    for block in blocks:
        if type(block) is n.Heading:
            yield id(block), (body := [])
        else:
            body.append(block)
            yield from _bodies(n.children_of(block)) if type(block) is not n.Paragraph else ()


def _digest(blocks: Sequence[n.Node]) -> str:
    """Published anchors hold this hash of a section's HTML without its tags, so what it reads must not change."""
    with speaking(IN_ENGLISH):
        first, *rest = to_html(blocks).replace("&quot;", '"').split("<")
    text = first + "".join([piece.partition(">")[2] for piece in rest])
    return f"{zlib.crc32(text.strip().encode()):08x}"[:6]


def row_anchors(rows: list[list[str]], prefix: str) -> list[str]:
    """An anchor for each row: the prefix and the first cell, with more cells only where those are not unique."""
    anchors = [anchor(f"{prefix} {cells[0]}") for cells in rows]
    for column in range(1, max(map(len, rows), default=0)):
        counts = Counter(anchors)
        anchors = [
            f"{name}-{anchor(cells[column])[:40]}".strip("-") if counts[name] > 1 else name
            for name, cells in zip(anchors, rows, strict=True)
        ]
    # Identical rows share the anchor of the first one.
    first = {name: index for index, name in reversed(list(enumerate(anchors)))}
    return [name if first[name] == index else "" for index, name in enumerate(anchors)]
