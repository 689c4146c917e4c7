"""Turns the Markdown parser's events into a tree."""

from collections.abc import Iterator
from itertools import repeat
from typing import Any

from rulebinder.document import nodes as n
from rulebinder.document.builder import Builder
from rulebinder.document.conventions import callout_or_quote, read_line_conventions, with_tabs
from rulebinder.document.dialects import respelled
from rulebinder.document.source import PARSER, events_with_spans
from rulebinder.document.tags import Tag, Trust, allowed_attributes, tokens
from rulebinder.model.tables import TableQuery

_PLAIN_PARENTS = {"Paragraph": n.Paragraph, "Item": n.Item, "TableHead": n.Row, "TableRow": n.Row, "TableCell": n.Cell}
_STYLES = {"Emphasis": "em", "Strong": "strong", "Strikethrough": "del"}
_HOLD_WORDS = (n.Paragraph, n.Item, n.Heading)


def parse(markdown: str, trust: Trust = Trust.ENTRY) -> list[n.Node]:
    """The blocks of a text. A template's output is read as it stands, since the prose in it has been read before."""
    is_authors = trust is not Trust.TEMPLATE
    if is_authors:
        markdown = respelled(markdown, keeps_html_blocks=trust is not Trust.ENTRY)
    builder, source, line, position = Builder(trust), markdown.encode(), 0, 0
    has_conventions = is_authors and ("^" in markdown or "**" in markdown or "__" in markdown or "{" in markdown)
    has_callouts, has_html = "[!" in markdown, "<" in markdown
    # Only an author's mistakes need a line.
    events: Iterator[tuple[Any, Any]] = (
        events_with_spans(markdown) if is_authors else zip(PARSER.events(markdown), repeat(None))
    )
    add, open_nodes = builder.add, builder.open
    for event, span in events:
        if type(event) is str:
            add("\n" if event == "SoftBreak" else n.LineBreak() if event == "HardBreak" else n.Divider())
        elif "Text" in event:
            if siblings := open_nodes[-1].children:
                add(event["Text"])
            else:
                siblings.append(event["Text"])
        elif "End" in event:
            if (node := builder.end()) is not None:
                if has_conventions and isinstance(node, _HOLD_WORDS):
                    read_line_conventions(node, source[span["start"] : span["end"]])
                if has_callouts:
                    node.children = with_tabs(node.children)
                    node = callout_or_quote(node) if type(node) is n.Quote else node
                open_nodes[-1].children.append(node)
        elif "Start" in event:
            if is_authors and (start := span["start"]) > position:
                line, position = line + source.count(b"\n", position, start), start
            if type(tag := event["Start"]) is not str:
                _start_with_details(tag, line, events, builder)
            elif tag == "HtmlBlock":
                builder.add_html(_contents(events).rstrip("\n"), line)
            else:
                builder.start(n.Styled([], _STYLES[tag]) if tag in _STYLES else _PLAIN_PARENTS[tag]([], line=line))
        elif "InlineHtml" in event:
            _add_tag(event["InlineHtml"], line, builder)
        else:
            add(_leaf(event))
    blocks = n.as_blocks(builder.finish()) if has_html else builder.finish()
    return with_tabs(blocks) if has_callouts else blocks


def _start_with_details(tag: Any, line: int, events: Iterator[tuple[Any, Any]], builder: Builder) -> None:
    [(name, details)] = tag.items()
    if name == "CodeBlock":
        block = n.CodeBlock(_contents(events), "" if details == "Indented" else details["Fenced"].strip(), line)
        query = TableQuery.from_json(block.text) if block.info == "table" and builder.trust is Trust.TEMPLATE else None
        builder.add(n.EntryTable(query) if query else block)
    elif name in ("Link", "Image") and type(details["link_type"]) is dict:
        _start_wikilink(details, name == "Image", line, events, builder)
    else:
        builder.start(_parent(name, details, line))


def _parent(name: str, details: Any, line: int) -> n.Parent:
    match name:
        case "Link":
            scheme = "mailto:" if details["link_type"] == "Email" else ""
            return n.Hyperlink([], scheme + details["dest_url"], details["title"], line=line)
        case "Image":
            return n.Image([], details["dest_url"], details["title"], line=line)
        case "Heading":
            return n.Heading([], int(details["level"][1]), line=line)
        case "List":
            return n.List([], details, line=line)
        case "Table":
            return n.Table([], ["" if it == "None" else it.lower() for it in details], line=line)
        case "FootnoteDefinition":
            return n.Footnote([], details, line=line)
    return n.Quote([], line=line)


def _start_wikilink(
    details: Any, follows_bang: bool, line: int, events: Iterator[tuple[Any, Any]], builder: Builder
) -> None:
    before = builder.open[-1].children
    # The "!" of "Run![[Prone]]" is punctuation.
    ends_a_word = follows_bang and any(isinstance(text, str) and text[-1:].isalnum() for text in before[-1:])
    if ends_a_word:
        builder.add("!")
    target = " ".join(details["dest_url"].removesuffix("\\").split())
    link = n.WikiLink([], target, follows_bang and not ends_a_word, line=line)
    if details["link_type"]["WikiLink"]["has_pothole"]:
        builder.start(link)
    else:
        _contents(events)
        builder.add(link)


def _add_tag(html: str, line: int, builder: Builder) -> None:
    if builder.trust is not Trust.ENTRY or _works_in_an_entry(html):
        builder.add_html(html, line)
    elif not html.startswith("<!--"):
        builder.add(html)


def _works_in_an_entry(html: str) -> bool:
    first = next(iter(tokens(html)), None)
    return isinstance(first, Tag) and allowed_attributes(first, Trust.ENTRY) is not None


def _leaf(event: Any) -> n.Node:
    [(name, value)] = event.items()
    match name:
        case "InlineMath" | "DisplayMath":
            return n.Maths(value.strip(), name == "DisplayMath")
        case "FootnoteReference":
            return n.FootnoteMark(value)
        case "TaskListMarker":
            return n.Checkbox(value)
    return n.Code(value)


def _contents(events: Iterator[tuple[Any, Any]]) -> str:
    """The text up to the end of the node that has just started."""
    pieces: list[str] = []
    for event, _ in events:
        if "End" in event:
            break
        pieces += event.values() if isinstance(event, dict) else ()
    return "".join(pieces)
