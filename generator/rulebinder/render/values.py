"""Shows any value as a tree, as Markdown or as plain text."""

from dataclasses import replace
from functools import lru_cache
from typing import TypeGuard

from rulebinder.document import nodes as n
from rulebinder.document.markdown import MarkdownWithHtmlPrinter
from rulebinder.document.source import escape
from rulebinder.document.struck import MAY_STRIKE, without_struck_words
from rulebinder.document.text import callout_title, to_text
from rulebinder.labels import gm_suffix, tr
from rulebinder.model.entry import Entry, Implication, Modifier, Requirement
from rulebinder.model.schema import label_of
from rulebinder.model.values import UNGROUPED, Link, Prose, Value
from rulebinder.render.bonuses import TextWithBonuses

_PRINTER = MarkdownWithHtmlPrinter()


def nodes_of(value: object) -> list[n.Node]:
    """Prose gives its blocks, and anything else the words of one line."""
    match value:
        case TextWithBonuses():
            return value.nodes
        case str():
            return n.joined([[line] for line in value.split("\n")], n.LineBreak()) if "\n" in value else [value]
        case Prose():
            return list(value.nodes)
        case Link():
            shown = n.Hyperlink([value.label], f"/{value.url}") if value.target else value.label
            return [shown, f" ({value.qualifier})"] if value.qualifier else [shown]
        case Entry():
            return [n.Hyperlink([value.name], f"/{value.url}"), *([gm_suffix()] if value.secret else [])]
        case Requirement():
            options = [["(", *words_of(it), ")"] if it.options else words_of(it) for it in value.options]
            return n.joined(options, f" {tr('or')} ") or words_of(value.link or value.text)
        case Implication():
            limits = limits_in_words(value.only_if, value.unless)
            return nodes_of(value.link) + ([f" ({'; '.join(limits)})"] if limits else [])
        case Modifier():
            return [f"{value.target}: {value.value}" + (f" ({value.when})" if value.when else "")]
        case dict():
            return n.joined([[f"{_key_label(key)}: ", *words_of(item)] for key, item in value.items()], "; ")
        case list() | tuple():
            items = [words_of(item) for item in value]
            return n.joined(items, "; " if any("," in to_text(item) for item in items) else ", ")
    return [] if value is None else [str(value)]


def limits_in_words(only_if: str, unless: str) -> list[str]:
    limits = [only_if and tr("if {condition}", condition=only_if), unless and tr("unless {unless}", unless=unless)]
    return list(filter(None, limits))


def _key_label(key: str) -> str:
    return tr(key) if key == UNGROUPED else label_of(key)


def words_of(value: object) -> list[n.Node]:
    """The value with no block in it, as a table's cell needs it."""
    nodes = nodes_of(value)
    return n.as_inline(n.rewritten(nodes, _titled) if any(map(n.is_block, nodes)) else nodes)


def _titled(node: n.Node) -> list[n.Node]:
    """Without its box, only its title tells that a callout is secret."""
    return [replace(node, title=callout_title(node)) if type(node) is n.Callout and node.sort == "gm" else node]


def _is_only_text(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and not isinstance(value, TextWithBonuses)


def markdown_of(value: object) -> str:
    if type(value) is Link and value.target and not value.qualifier:
        return _link_markdown(value.label, value.url)
    return escape(value) if _is_only_text(value) else _PRINTER.blocks(nodes_of(value))


@lru_cache(maxsize=4096)
def _link_markdown(label: str, url: str) -> str:
    return _PRINTER.blocks([n.Hyperlink([label], f"/{url}")])


def cell(value: object) -> str:
    """Markdown that stays within one table cell."""
    return escape(value) if _is_only_text(value) else _PRINTER.cell(words_of(value))


def is_nested(value: Value) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(isinstance(it, list | dict) for it in value))


def outline(value: Value) -> n.List:
    """A list or map as bullets, however deep."""
    if isinstance(value, dict):
        items = [(f"{_key_label(key)}:", item) for key, item in value.items()]
    else:
        items = [("", item) for item in (value if isinstance(value, list) else [value])]
    bullets: list[n.Node] = []
    for label, item in items:
        flat = not is_nested(item) or (not label and isinstance(item, dict) and not any(map(is_nested, item.values())))
        start: list[n.Node] = [n.Styled([label], "strong"), " "] if label else []
        bullets.append(n.Item([*start, *(words_of(item) if flat else [outline(item)])]))
    return n.List(bullets)


def outline_markdown(value: Value) -> str:
    return _PRINTER.blocks([outline(value)])


def plain(value: object) -> str:
    """The value's words, with no markup. Words that are struck through would read as the rule, and are left out."""
    if isinstance(value, str):
        return value
    if type(value) is Link and not value.qualifier:
        return value.label.strip()
    # Searching the source is quicker than walking the tree.
    if type(value) is Prose and not any(map(value.written.__contains__, MAY_STRIKE)):
        return to_text(value.nodes)
    return to_text(without_struck_words(nodes_of(value)))
