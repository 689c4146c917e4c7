"""What the browser needs to sort and filter a table. `table/types.d.ts` describes it."""

from collections.abc import Sequence
from typing import Any

import orjson
from markupsafe import Markup

from rulebinder.emit.tables.columns import Column, local_customs
from rulebinder.emit.tables.queries import parameter
from rulebinder.emit.tables.table import QueriedTable, style_of, widest

_MOST_CHOICES = 60
_FEW_CHOICES = 12
_LONGEST_CHOICE = 40
# Column widths, in letters.
_WIDEST_NAME, _WIDEST_CELL, _WIDEST_PHRASE, _LONGEST_WORD, _PADDING = 22, 26, 14, 20, 3


def table_data(table: QueriedTable, columns: Sequence[dict[str, Any]]) -> Markup:
    """JSON for an attribute in single quotes. The first `shown` of `columns` are those in the HTML."""
    data = {"order": table.order, "sort": table.sort, "shown": len(table.columns), "columns": columns}
    return Markup(orjson.dumps(data).decode().replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;"))


def sortable(column: Column) -> dict[str, Any]:
    return {"key": column.field.key, "label": column.field.label, "ranks": column.ranks}


def filterable(column: Column, *, in_html: bool) -> dict[str, Any]:
    field = column.field
    data = sortable(column) | {
        "parameter": parameter(field.key),
        "type": field.type,
        "control": _control(column),
        "style": style_of(column),
        "cells": column.cells,
    }
    # Names and summaries are most of a page, so the browser reads them from the rows.
    if not (in_html and field.key in ("name", "summary")):
        data["values"] = [item.text for item in column.items]
    if not in_html and any(item.url for item in column.items):
        data["urls"] = [item.url for item in column.items]
    if column.is_measured:
        data |= {"measures": column.measures, "units": field.units} | local_customs(field)
    return data


def _control(column: Column) -> str:
    field, count = column.field, len(column.items)
    if field.key in ("name", "summary", "aliases"):
        return "text"
    if field.type in ("choice", "boolean") or (field.type == "number" and count <= _FEW_CHOICES):
        return "choices"
    if column.is_measured:
        return "range"
    repeats = count <= _FEW_CHOICES or count < 0.8 * sum(map(len, column.cells))
    few = count <= _MOST_CHOICES and all(len(item.text) <= _LONGEST_CHOICE for item in column.items)
    return "choices" if few and repeats else "text"


def track(column: Column) -> str:
    """The column's width in a long table, where rows are laid out one by one. It fits the longest word."""
    texts = [item.text for item in column.items]
    if style_of(column) in ("rb-number", "rb-short"):
        word = width = widest(column.shown(lambda item: item.text))
    else:
        word = min(widest(" ".join(texts).replace("/", "/ ").split()), _LONGEST_WORD)
        width = widest(texts) * max(map(len, column.cells))
    if column.field.key == "name":
        width = min(width, _WIDEST_NAME) + _PADDING
        return f"calc(min(max({word + _PADDING}ch,30vw),{width}ch,max(36vw,var(--rb-names))) + var(--rb-tick))"
    # A heading is bold, and has an arrow.
    heading = widest(column.field.label.split()) + 2
    # A few words wrap sooner than a sentence, so that the table fits the page if it can.
    unwrapped = _WIDEST_CELL if style_of(column) == "rb-sentence" else _WIDEST_PHRASE
    least = max(word, heading, min(width, unwrapped)) + _PADDING
    # On a phone, a column that can wrap is no wider than the room that the names leave.
    narrowest = f"{least}ch" if style_of(column) in ("rb-number", "rb-short") else f"min({least}ch,var(--rb-rest))"
    return f"minmax({narrowest},{max(least, min(width, 4 * _WIDEST_CELL))}fr)"
