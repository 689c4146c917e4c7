"""Reads one source file of any format into records."""

from pathlib import Path, PurePosixPath

from rulebinder.diagnostics import Place, Report
from rulebinder.read.delimited import read_delimited
from rulebinder.read.files import decoded, read_bytes, unfenced
from rulebinder.read.layout import MARKDOWN_SUFFIXES, YAML_SUFFIXES
from rulebinder.read.markdown_entries import read_markdown_entry
from rulebinder.read.records import Raw, RawList, RawMap, Record
from rulebinder.read.workbooks import read_workbook
from rulebinder.read.yaml_text import parse_yaml


def read_records(path: Path, shown: str, report: Report) -> list[Record]:
    return records_in(read_bytes(path, shown), shown, report)


def records_in(data: bytes, shown: str, report: Report) -> list[Record]:
    suffix = PurePosixPath(shown).suffix.lower()
    if suffix == ".xlsx":
        from rulebinder.read.xlsx import xlsx_sheets  # The libraries for workbooks are slow to import.

        return read_workbook(xlsx_sheets, data, shown, report)
    if suffix == ".ods":
        from rulebinder.read.ods import ods_sheets

        return read_workbook(ods_sheets, data, shown, report)
    text = decoded(data, shown)
    if suffix in YAML_SUFFIXES:
        return yaml_records(parse_yaml(text, shown, report), Place(shown), report)
    if suffix in MARKDOWN_SUFFIXES:
        return [read_markdown_entry(text, shown, report)]
    return read_delimited(unfenced(text), shown, report)


def yaml_records(value: Raw, place: Place, report: Report) -> list[Record]:
    if isinstance(value, RawMap):
        return [Record(value, Place(place.path, value.line))]
    if isinstance(value, RawList):
        items = zip(value, value.lines, strict=True)
        return [record for item, line in items for record in yaml_records(item, Place(place.path, line), report)]
    if value:
        report.error(place, "wrong-shape", "an entry is a map of keys", f'write "- name: {value[:40]}"')
    return []
