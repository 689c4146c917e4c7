"""Reads and checks the files that hold entries, on every core where they are large."""

from contextlib import suppress
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from rulebinder.batching import batched
from rulebinder.check.consequences import NAME_NOT_FOUND, LostText, Unreliable
from rulebinder.check.entries import Draft, check_entry
from rulebinder.check.sheet_rows import HiddenCells, prepared_row
from rulebinder.diagnostics import Cause, ContentError, Report
from rulebinder.model.schema import Kind
from rulebinder.parallel import run_all
from rulebinder.read.files import read_text
from rulebinder.read.records import Record
from rulebinder.read.sources import read_records
from rulebinder.settings import Settings

# Below this, sending the entries back costs as much time as a second core saves.
_BYTES_WORTH_A_FORK = 150_000
_MOST_BATCHES = 32


class EntryFile(NamedTuple):
    """`path` is within the content folder."""

    path: str
    ruleset: str
    kind: Kind


def load_entries(files: list[EntryFile], settings: Settings, report: Report) -> list[tuple[Draft, HiddenCells]]:
    size = len(files) // _MOST_BATCHES + 1
    jobs = [partial(read_entry_files, batch, settings) for batch in batched(files, size)]
    sizes = accumulate((settings.content / file.path).stat().st_size for file in files)
    large = any(so_far > _BYTES_WORTH_A_FORK for so_far in sizes)
    loaded = []
    for batch, batch_report in run_all(jobs, "Reading", large=large):
        loaded += batch
        report.merge(batch_report)
    return loaded


def read_entry_files(files: list[EntryFile], settings: Settings) -> tuple[list[tuple[Draft, HiddenCells]], Report]:
    loaded, report = [], Report()
    for file in files:
        path = file.path
        try:
            records = read_records(settings.content / path, settings.shown(path), report)
        except ContentError as error:
            report.found.add(error.diagnostic)
            report.causes.append(lost_file(path, settings))
            continue
        loaded += checked_records(records, file, report)
    return loaded, report


def checked_records(records: list[Record], file: EntryFile, report: Report) -> list[tuple[Draft, HiddenCells]]:
    loaded = []
    for record in records:
        if record.from_sheet:
            record = prepared_row(record, file.kind)
        if draft := check_entry(record, file.ruleset, file.kind, report):
            loaded.append((draft, record.hidden_cells))
        else:
            report.causes.append(LostText(str(record.values)))
    return loaded


def lost_file(path: str, settings: Settings) -> Cause:
    """What is missing while a file goes unread. One that is not even text could hold any name."""
    if not path.lower().endswith((".xlsx", ".ods")):
        with suppress(ContentError):
            return LostText(f"{path} {read_text(settings.content / path, path)}")
    return Unreliable(settings.shown(path), ("",), NAME_NOT_FOUND)
