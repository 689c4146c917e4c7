"""Text as a source file holds it, remembering the line of every part."""

from typing import NamedTuple, TypeAlias

from rulebinder.diagnostics import Place


class RawMap(dict[str, "Raw"]):
    """`lines` has each key's line, then the line on which its value starts."""

    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, tuple[int, int]]

    @classmethod
    def at(cls, line: int) -> "RawMap":
        made = cls()
        made.line, made.lines = line, {}
        return made

    def put(self, key: str, value: "Raw", line: int) -> None:
        self[key], self.lines[key] = value, (line, line)


class RawList(list["Raw"]):
    """`lines` has each item's line."""

    __slots__ = ("lines",)
    lines: list[int]

    @classmethod
    def empty(cls) -> "RawList":
        made = cls()
        made.lines = []
        return made


Raw: TypeAlias = str | RawList | RawMap


class Record(NamedTuple):
    """One entry, unchecked. In a spreadsheet's row, lists are still text separated by `;`."""

    values: RawMap
    place: Place
    from_sheet: bool = False
    # What a workbook does not show in this row, as (heading, text): its hidden columns and its comments.
    hidden_cells: tuple[tuple[str, str], ...] = ()
    is_named_by_file: bool = False
