"""The nodes of a document. Text is a plain `str`, in which a line end is only the author's wrapping."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from rulebinder.model.dice import Dice
from rulebinder.model.tables import TableQuery


@dataclass(slots=True)
class Parent:
    """A node that holds others. `line` counts from 0 in the text that was parsed."""

    children: list["Node"]
    line: int = field(default=0, compare=False, repr=False, kw_only=True)


@dataclass(slots=True)
class Styled(Parent):
    """Bold, italic, highlighted and the like, named by the HTML tag that shows it."""

    tag: str


@dataclass(slots=True)
class Hyperlink(Parent):
    """Once linked, an address within the site starts at the site's top: `/saga/feats/dodge.html`."""

    url: str
    title: str = ""
    # What HTML gave it beside its address, such as a class.
    attributes: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Image(Parent):
    """Its children are its description. `attributes` may give its width and height."""

    url: str
    title: str = ""
    attributes: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class WikiLink(Parent):
    """`[[target|label]]`, or with a `!` an embed. It has no children without a label, and linking replaces it."""

    target: str
    is_embed: bool = False


@dataclass(slots=True)
class Code:
    text: str


@dataclass(slots=True)
class Maths:
    latex: str
    is_display: bool = False


@dataclass(slots=True)
class LineBreak:
    pass


@dataclass(slots=True)
class Anchor:
    """A place that a link can lead to."""

    name: str


@dataclass(slots=True)
class Checkbox:
    is_ticked: bool


@dataclass(slots=True)
class FootnoteMark:
    label: str


@dataclass(slots=True)
class Outcome:
    """The ranges of results that a row or an item stands for, and the cells or the item that say what they mean."""

    results: Sequence[tuple[int, int]]
    meaning: Sequence["Node"]


@dataclass(slots=True)
class Roll:
    """Dice that roll when tapped. A table's or a list's has no text where its author named the dice further up."""

    text: str
    dice: Dice
    # What it marks, if anything: a row, a column or an item.
    marks: str = ""
    outcomes: Sequence[Outcome] = field(default=(), compare=False, repr=False)


@dataclass(slots=True)
class Paragraph(Parent):
    """A paragraph that opens with a name in bold gains an anchor."""

    anchor: str = ""


@dataclass(slots=True)
class Heading(Parent):
    level: int
    anchor: str = ""
    # A second anchor, which older links may use.
    other_anchor: str = ""


@dataclass(slots=True)
class List(Parent):
    """Its children are items. A numbered list has the number that it starts with."""

    start: int | None = None


@dataclass(slots=True)
class Item(Parent):
    """In a list with no blank lines, an item holds its words without a paragraph around them."""


@dataclass(slots=True)
class Quote(Parent):
    pass


@dataclass(slots=True)
class Callout(Parent):
    """`> [!sort] title`. `fold` is `-` if it starts closed, `+` if it starts open, and empty if it does not fold."""

    sort: str
    title: list["Node"] = field(default_factory=list)
    fold: str = ""


@dataclass(slots=True)
class Tabs(Parent):
    """Its children are callouts, of which a reader sees one at a time."""


@dataclass(slots=True)
class Footnote(Parent):
    label: str


@dataclass(slots=True)
class Table(Parent):
    """Its children are rows, the header first. A column's alignment is left, center, right or empty."""

    alignments: Sequence[str] = ()


@dataclass(slots=True)
class Row(Parent):
    pass


@dataclass(slots=True)
class Cell(Parent):
    # In a table that is rolled on: the ranges of results that this cell stands for.
    results: Sequence[tuple[int, int]] = ()


@dataclass(slots=True)
class CodeBlock:
    """`info` is what follows the opening fence."""

    text: str
    info: str = ""
    line: int = field(default=0, compare=False, repr=False)


@dataclass(slots=True)
class Divider:
    pass


@dataclass(slots=True)
class EntryTable:
    """A live table of entries, which a fenced `table` block asks for."""

    query: TableQuery


@dataclass(slots=True)
class Element(Parent):
    """HTML that no other node stands for. Only templates and ordinary pages may write it."""

    tag: str
    attributes: dict[str, str] = field(default_factory=dict)


Node: TypeAlias = (
    str | Parent | Code | Maths | LineBreak | Anchor | Checkbox | FootnoteMark | Roll | CodeBlock | Divider | EntryTable
)
_SomeParent = TypeVar("_SomeParent", bound=Parent)

BOLD_TAGS = ("strong", "b")
BLOCK_TAGS = frozenset(
    "address article aside blockquote caption center colgroup dd details div dl dt figcaption figure footer h1 h2 h3 h4"
    " h5 h6 header hgroup hr li main nav ol p pre section summary table tbody td tfoot th thead tr ul".split()
)
_BLOCKS = frozenset(
    {Paragraph, Heading, List, Item, Quote, Callout, Tabs, Footnote, Table, Row, CodeBlock, Divider, EntryTable}
)


def is_block(node: Node) -> bool:
    return type(node) in _BLOCKS or (type(node) is Element and node.tag in BLOCK_TAGS)


def is_gm_callout(node: Node) -> bool:
    return type(node) is Callout and node.sort == "gm"


def children_of(node: Node) -> list[Node]:
    return node.children if isinstance(node, Parent) else []


def with_children(node: _SomeParent, children: list[Node]) -> _SomeParent:
    """A copy with other children. This is five times as fast as `copy` or `replace`."""
    twin = type(node)(children, *map(node.__getattribute__, node.__match_args__[1:]))
    twin.line = node.line
    return twin


def elements_among(nodes: Sequence[Node], *tags: str) -> list[Element]:
    return [node for node in nodes if type(node) is Element and node.tag in tags]


def classes_of(node: Node) -> list[str]:
    return node.attributes.get("class", "").split() if type(node) is Element else []


def opening_title(blocks: Sequence[Node]) -> Heading | None:
    """The level 1 heading with which a page starts, if it does."""
    return blocks[0] if blocks and type(blocks[0]) is Heading and blocks[0].level == 1 else None


def walk(nodes: Sequence[Node]) -> Iterator[Node]:
    """Every node, in reading order."""
    found: list[Node] = []
    _gather(nodes, found)
    return iter(found)


def _gather(nodes: Sequence[Node], found: list[Node]) -> None:
    for node in nodes:
        found.append(node)
        if type(node) is not str and isinstance(node, Parent):
            _gather(node.title + node.children if type(node) is Callout else node.children, found)


def rewritten(nodes: Sequence[Node], change: Callable[[Node], Sequence[Node]], *, reuse: bool = False) -> list[Node]:
    """A copy in which each node is replaced by what `change` returns for it.

    Children are changed first. With `reuse`, the given nodes are changed rather than copied, which is quicker.
    """
    result: list[Node] = []
    for node in nodes:
        if isinstance(node, Parent):
            node = node if reuse else with_children(node, node.children)
            node.children = rewritten(node.children, change, reuse=reuse)
            if type(node) is Callout:
                node.title = rewritten(node.title, change, reuse=reuse)
        result += change(node)
    return result


def grouped(nodes: Sequence[Node]) -> list[Node | list[Node]]:
    """Each block by itself, and each run of inline nodes as a list. Spaces between blocks are dropped."""
    groups: list[Node | list[Node]] = []
    run: list[Node] = []
    for node in nodes:
        if type(node) in _BLOCKS or (type(node) is Element and node.tag in BLOCK_TAGS):
            groups.append(node)
            run = []
        elif run:
            run.append(node)
        elif type(node) is not str or node.strip():
            groups.append(run := [node])
    return groups


def as_blocks(nodes: Sequence[Node]) -> list[Node]:
    """The nodes, with a paragraph around each run of inline ones."""
    return [Paragraph(group) if isinstance(group, list) else group for group in grouped(nodes)]


def as_inline(nodes: Sequence[Node]) -> list[Node]:
    """The nodes as they fit in a table's cell: each block is a line."""
    if not any(map(is_block, nodes)):
        return list(nodes)
    lines = [group if isinstance(group, list) else _block_as_inline(group) for group in grouped(nodes)]
    return joined([line for line in lines if line], LineBreak())


def _block_as_inline(block: Node) -> list[Node]:
    match block:
        case CodeBlock():
            return [Code(" ".join(block.text.split()))]
        case Row():
            return joined([children_of(cell) for cell in block.children], " | ")
        case Callout(title=[_, *_]):
            return as_inline([Paragraph(block.title), *block.children])
        case List():
            markers = [f"{(block.start or 0) + n}. " if block.start else "- " for n in range(len(block.children))]
            lines = zip(markers, block.children, strict=True)
            return joined([[marker, *as_inline(children_of(item))] for marker, item in lines], LineBreak())
    return as_inline(children_of(block))


def joined(parts: Sequence[Sequence[Node]], between: Node) -> list[Node]:
    return [node for part in parts for node in (between, *part)][1:]
