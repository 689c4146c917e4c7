"""A table of entries: its rows in order, as HTML and as a tree."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial
from html import escape
from itertools import filterfalse

from rulebinder.document import nodes as n
from rulebinder.document.html import HtmlPrinter
from rulebinder.document.rolls import with_rolls
from rulebinder.emit.tables.columns import NEW, CellItem, Column, change_mark
from rulebinder.emit.tables.order import has_own_order, reading_order
from rulebinder.emit.tables.queries import matching_entries
from rulebinder.labels import tr
from rulebinder.model.compendium import Compendium
from rulebinder.model.entry import Entry
from rulebinder.model.tables import TableQuery
from rulebinder.render.values import nodes_of

_LONGEST_UNBROKEN_CELL = 16
_SHORTEST_WIDE_CELL = 48
# Compiled only when it is needed, which takes a while.
_WIDE = "[\u3000-\ud7a3\uff01-\uff60]"


class QueriedTable:
    """The rows and columns that a query asks for.

    `entries` and the cells are sorted by name, and `order` says how they are shown.
    """

    def __init__(self, compendium: Compendium, query: TableQuery) -> None:
        self.kind = compendium.rulesets[query.ruleset].kinds[query.kind]
        self.entries = matching_entries(compendium, query)
        self._rules = compendium.entries
        # The author's own order has no column to name.
        self.sort = query.sort or ("" if has_own_order(self.kind) else self.kind.sort or "name")
        self._columns: dict[str, Column] = {}
        # A column with nothing in it would only take room.
        self.columns = [self.column("name"), *self.filled(query.columns or self.kind.columns)]
        if self.sort:
            self.order = self.column(self.sort.lstrip("-")).order(descending=self.sort.startswith("-"))
        else:
            positions = {entry.slug: position for position, entry in enumerate(self.entries)}
            listed = reading_order(compendium, query.ruleset, query.kind)
            self.order = [positions[entry.slug] for entry in listed if entry.slug in positions]

    def column(self, key: str) -> Column:
        if key not in self._columns:
            self._columns[key] = Column(key, self.kind, self.entries)
        return self._columns[key]

    def filled(self, keys: Iterable[str]) -> list[Column]:
        return [column for key in dict.fromkeys(keys) if key != "name" and (column := self.column(key)).items]

    def head_html(self) -> str:
        direction = "descending" if self.sort.startswith("-") else "ascending"
        return "".join(
            f'<th scope="col"{_class(column)}'
            + (f' aria-sort="{direction}"' if column.field.key == self.sort.lstrip("-") else "")
            + f">{escape(column.field.label)}</th>"
            for column in self.columns
        )

    def rows_html(self, root: str) -> list[str]:
        printer = HtmlPrinter(root, self._rules)
        names = Counter(entry.name.casefold() for entry in self.entries)
        cells = [[f"<tr><td>{_name_html(it, root, names[it.name.casefold()] > 1)}</td>" for it in self.entries]]
        for column in self.columns[1:]:
            start = f"<td{_class(column)}>"
            cells.append(
                [f"{start}{html}</td>" for html in column.shown(partial(_item_html, printer, column.field.language))]
            )
        rows = ["".join(row) for row in zip(*cells, strict=True)]
        return [f"{rows[position]}</tr>" for position in self.order]

    def as_node(self) -> n.Table:
        columns = [[nodes_of(entry) for entry in self.entries], *(column.cell_nodes() for column in self.columns[1:])]
        head = n.Row([n.Cell([column.field.label]) for column in self.columns])
        return n.Table([head, *(n.Row([n.Cell(cells[position]) for cells in columns]) for position in self.order)])


def widest(texts: list[str]) -> int:
    """In Latin letters. A Chinese, Japanese or Korean character takes the room of two."""
    others = filterfalse(str.isascii, texts)
    return max((*map(len, texts), *(len(text) + len(re.findall(_WIDE, text)) for text in others)), default=0)


def style_of(column: Column) -> str:
    """The class of a column's cells: numbers align right, short values never wrap, and sentences get room."""
    if column.field.key == "name":
        return ""
    longest = widest([item.text for item in column.items]) * max(map(len, column.cells))
    if longest > _LONGEST_UNBROKEN_CELL:
        return "rb-sentence" if longest >= _SHORTEST_WIDE_CELL else ""
    return "rb-number" if column.field.type in ("number", "quantity") else "rb-short"


def _class(column: Column) -> str:
    style = style_of(column)
    return style and f' class="{style}"'


def _name_html(entry: Entry, root: str, has_namesake: bool) -> str:
    html = f'<a data-rule href="{root}{entry.url}">{escape(entry.name).replace("/", "/<wbr>")}</a>'
    if has_namesake and entry.source:
        html += f" <small>{escape(entry.source)}</small>"
    if entry.change:
        mark = change_mark(entry)
        html += f' <span class="rb-badge{" rb-new" if mark == NEW else ""}">{escape(tr(mark))}</span>'
    return f'{html} <span class="rb-secret">{escape(tr("GM only"))}</span>' if entry.secret else html


def _item_html(printer: HtmlPrinter, language: str, item: CellItem) -> str:
    if not item.nodes:
        return printer.print(item.words).replace("\n", "<br>")
    # Dice are marked in place, and an entry's own nodes must stay as they are.
    return printer.print(with_rolls(n.rewritten(item.nodes, _as_cell_words), language=language))


def _as_cell_words(node: n.Node) -> list[n.Node]:
    """Drops anchors and footnote marks, which belong to the entry's own page."""
    return [] if isinstance(node, n.Anchor | n.FootnoteMark) else [node]
