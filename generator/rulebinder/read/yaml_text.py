"""Parses YAML into text, lists and maps. No scalar is ever converted, so `no` and `010` stay as written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml
from yaml import events

from rulebinder.diagnostics import ContentError, Place, Report
from rulebinder.limits import ALIAS_VALUE_COST, MAX_ALIAS_EXPANSION, MAX_NESTING
from rulebinder.read.files import unfenced
from rulebinder.read.records import Raw, RawList, RawMap
from rulebinder.read.yaml_slips import Slips

_QUOTE_HINT = 'put the value in quotes, or write it on the lines after "key: |"'
_INDENT_HINT = (
    "check the indentation of this line and the one above: an entry's keys start in one column, "
    'and so does the "- " of every entry'
)
_INDENT_AND_KEY = re.compile(r" *(?:- +)?\w*")
_NO_BREAK_SPACE = re.compile(r"[ -]*(?:[\w ]+:)?\xa0")
_SYNTAX_HINTS = {
    "mapping values are not allowed": f'a ": " inside a value starts a new key; {_QUOTE_HINT}',
    "cannot start any token": f"indent with spaces, not tabs; if the value starts with a symbol, {_QUOTE_HINT}",
    "tab character": "indent with spaces, not tabs",
    "end of stream": "a quote or bracket is never closed",
}


@dataclass(slots=True)
class _Open:
    """A list or map that is still being read."""

    value: RawList | RawMap
    anchor: str | None = None
    # Whether it is written in brackets or braces.
    flow: bool = False
    key: str | None = None
    key_line: int = 0


def parse_yaml(text: str, shown: str, report: Report | None = None, first_line: int = 1) -> Raw:
    """The file's one document, or a list of several. Without a `report`, any mistake is raised."""
    text = unfenced(text)
    parser = _Parser(text, shown, report or Report(), first_line)
    try:
        documents = parser.documents()
    except yaml.MarkedYAMLError as error:
        mark, problem = error.problem_mark or error.context_mark, error.problem or ""
        hint = next(
            (hint for symptom, hint in _SYNTAX_HINTS.items() if symptom in problem),
            f"check the indentation; if a value starts with [, {{, * or a quote, {_QUOTE_HINT}",
        )
        if mark and _is_misaligned(text, mark.line, mark.column, problem):
            hint = _INDENT_HINT
        if mark and any(map(_NO_BREAK_SPACE.match, text.split("\n")[max(mark.line - 2, 0) : mark.line + 1])):
            hint = "a no-break space, as pasted from a web page, is no space to YAML; retype the spaces here and above"
        place = Place(shown, first_line + (mark.line if mark else 0))
        if "nesting depth" in problem:  # libyaml looks ahead, and may reach its own limit before we reach ours.
            raise _too_deep(place) from error
        raise ContentError(place, "yaml-syntax", f"this is not valid YAML: {problem}", hint) from error
    except yaml.reader.ReaderError as error:
        place = Place(shown, first_line + text.encode()[: error.position].count(b"\n"))
        raise ContentError(place, "yaml-syntax", "the line has a control character", "retype it") from error
    if report is None and parser.report.fails():
        place, _, code, message, hint = min(found for found in parser.report.found if found.severity == "error")
        raise ContentError(place, code, message, hint)
    filled = [document for document in documents if document != ""]
    return documents if len(filled) > 1 else next(iter(filled), "")


def _is_misaligned(text: str, line: int, column: int, problem: str) -> bool:
    """Whether YAML stumbled over the start of a line, or its first key, and not over something in a value."""
    before = "".join(text.split("\n")[line : line + 1])[:column]
    is_about_structure = problem.startswith(("mapping values", "did not find expected key", "did not find expected '-"))
    return is_about_structure and _INDENT_AND_KEY.fullmatch(before) is not None


class _Parser:
    """Builds values from libyaml's events. A stack of its own keeps deep nesting from crashing the process."""

    def __init__(self, text: str, shown: str, report: Report, first_line: int) -> None:
        self.text, self.shown, self.report, self.first_line = text, shown, report, first_line
        self.anchors: dict[str, Raw] = {}
        # The line of each scalar's anchor that no alias has named yet.
        self.unused: dict[str, int] = {}
        self.repeated = 0

    def documents(self) -> RawList:
        documents = RawList.empty()
        top = _Open(documents)
        stack: list[_Open] = []
        slips = Slips(self.text, self.shown, self.report)
        first_line = self.first_line
        value: Raw
        stream: Iterator[Any] = iter(yaml.CBaseLoader(self.text).get_event, None)
        for event in stream:
            sort = type(event)
            line = starts = event.start_mark.line + first_line
            if sort is events.ScalarEvent:
                value = event.value
                if event.style in ("|", ">"):
                    starts += 1
                elif slips.has_tight_comments and not event.style:
                    slips.comment(event, line)
                if event.tag:
                    slips.tag(event, line)
                if event.anchor:
                    self.anchors[event.anchor], self.unused[event.anchor] = value, line
            elif sort is events.MappingStartEvent:
                value = RawMap.at(line)
            elif sort is events.SequenceStartEvent:
                value = RawList.empty()
            elif sort is events.MappingEndEvent or sort is events.SequenceEndEvent:
                self._close(top)
                top = stack.pop()
                continue
            elif sort is events.AliasEvent:
                value = self._expand(event.anchor, line, len(stack))
            else:
                continue

            parent = top.value
            if isinstance(parent, RawList):
                if top.flow and parent and sort is events.ScalarEvent and isinstance(parent[-1], str):
                    slips.item_in_brackets(event, parent[-1], line)
                parent.append(value)
                parent.lines.append(starts)
            elif top.key is not None:
                parent[top.key], parent.lines[top.key] = value, (top.key_line, starts)
                top.key = None
            elif isinstance(value, str):
                top.key, top.key_line = value, line
                if top.flow and sort is events.ScalarEvent:
                    slips.key_in_braces(event, line)
                if value in parent:
                    report_duplicate_key(self.report, value, Place(self.shown, line), parent.lines[value][0])
            else:
                raise ContentError(Place(self.shown, line), "yaml-syntax", "a key must be plain text", _QUOTE_HINT)

            if not isinstance(value, str) and sort is not events.AliasEvent:
                stack.append(top)
                top = _Open(value, event.anchor, event.flow_style)
                self._check_depth(len(stack), line)
        for name, line in self.unused.items():
            slips.unused_anchor(name, line)
        return documents

    def _close(self, finished: _Open) -> None:
        value = finished.value
        if isinstance(value, RawMap) and "<<" in value:
            merged, (line, _) = value.pop("<<"), value.lines.pop("<<")
            for source in merged if isinstance(merged, RawList) else [merged]:
                if not isinstance(source, RawMap):
                    raise ContentError(Place(self.shown, line), "yaml-syntax", "<< needs a map", "write <<: *anchor")
                for key in source:
                    if key not in value:
                        value[key], value.lines[key] = source[key], source.lines[key]
        if finished.anchor:
            self.anchors[finished.anchor] = value

    def _expand(self, anchor: str, line: int, depth: int) -> Raw:
        if anchor not in self.anchors:
            message = f"*{anchor} is read as an alias, but no finished value has that anchor"
            raise ContentError(Place(self.shown, line), "yaml-syntax", message, f"for *emphasis*, {_QUOTE_HINT}")
        self.unused.pop(anchor, None)
        pending = [(self.anchors[anchor], depth)]
        while pending:
            value, depth = pending.pop()
            self.repeated += ALIAS_VALUE_COST
            if isinstance(value, str):
                self.repeated += len(value)
            else:
                self._check_depth(depth + 1, line)
                pending += [(item, depth + 1) for item in (value.values() if isinstance(value, dict) else value)]
            if self.repeated > MAX_ALIAS_EXPANSION:
                message = f"aliases repeat more than the limit of {MAX_ALIAS_EXPANSION:,} characters"
                raise ContentError(Place(self.shown, line), "too-large", message, "link to shared text instead")
        return self.anchors[anchor]

    def _check_depth(self, depth: int, line: int) -> None:
        if depth > MAX_NESTING:
            raise _too_deep(Place(self.shown, line))


def _too_deep(place: Place) -> ContentError:
    message = f"lists and maps nest deeper than the limit of {MAX_NESTING}"
    return ContentError(place, "too-deep", message, "flatten the value")


def report_duplicate_key(report: Report, key: str, place: Place, first_line: int) -> None:
    message = f'"{key}" is given twice, on line {first_line} and line {place.line}'
    report.error(place, "duplicate-key", message, 'keep one; a new entry starts with "- "')
