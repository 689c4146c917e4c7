"""Reads a Markdown file as one entry: front matter is its fields, the body its text."""

import re
from pathlib import PurePosixPath

from rulebinder.diagnostics import ContentError, Place, Report
from rulebinder.model.schema import field_key, label_of
from rulebinder.model.sorting import name_key
from rulebinder.read.files import unfenced
from rulebinder.read.records import RawMap, Record
from rulebinder.read.yaml_text import parse_yaml

_OPENING = re.compile(r"\s*---[^\S\n]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[^\S\n]*$\n?", re.MULTILINE)
_FENCED_FRONT_MATTER = re.compile(r"\s*```(?:markdown|md)? *\n---\n[\w -]+:")
_TITLE = re.compile(r"\s*# +(.+)\n?")
_KEY_LINE = re.compile(r"[\w -]+:(?: |$)", re.MULTILINE)


def split_front_matter(text: str, shown: str, report: Report | None = None) -> tuple[RawMap, str, int]:
    """The front matter, the body, and the line on which the body starts."""
    opening = _OPENING.match(text)
    if not opening:
        if _FENCED_FRONT_MATTER.match(text) and unfenced(text) != text:
            message = "the whole file is inside a code fence, so its front matter would be shown as text"
            raise ContentError(Place(shown), "front-matter", message, "delete the first and last lines of backticks")
        return RawMap.at(1), text, 1
    first_line = opening[0].count("\n") + 1
    closing = _CLOSING.search(text, opening.end())
    if closing:
        values = parse_yaml(text[opening.end() : closing.start()], shown, report, first_line) or RawMap.at(1)
        if isinstance(values, RawMap):
            return values, text[closing.end() :], text.count("\n", 0, closing.end()) + 1
    elif not _KEY_LINE.match(text, opening.end()):
        return RawMap.at(1), text, 1
    hint = 'write "key: value" lines between two lines of ---'
    raise ContentError(Place(shown, first_line - 1), "front-matter", "the front matter is unclosed or no map", hint)


def first_heading(body: str) -> str:
    title = _TITLE.match(body)
    return title[1] if title else ""


def repeated_title(body: str, name: str) -> re.Match[str] | None:
    """A first heading that only repeats the entry's name, and so is no part of its text."""
    title = _TITLE.match(body)
    return title if title and name_key(title[1]) == name_key(name) else None


def read_markdown_entry(text: str, shown: str, report: Report) -> Record:
    """Reads a Markdown file as one entry. Without a `name`, its first heading or else its file name is used."""
    values, body, body_line = split_front_matter(text, shown, report)
    name = next((value for key, value in values.items() if field_key(key) == "name"), None)
    title = _TITLE.match(body)
    is_named_by_file = name is None and not title
    if name is None:
        stem = PurePosixPath(shown).stem
        name = title[1].strip() if title else label_of(stem) if stem.islower() else stem
        values.put("name", name, 1)
    if isinstance(name, str) and (title := repeated_title(body, name)):
        body, body_line = body[title.end() :], body_line + title[0].count("\n")
    if body.strip():
        if "text" in values:
            hint = "move it into the body"
            report.error(Place(shown, values.lines["text"][0]), "duplicate-key", "the body is already the text", hint)
        values.put("text", body, body_line)
    return Record(values, Place(shown), is_named_by_file=is_named_by_file)
