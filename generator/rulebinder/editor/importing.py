"""Turns a file that was dropped on a page into the files of a ruleset."""

import os
import shutil
import tempfile
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from rulebinder.diagnostics import SHEET_SUFFIXES, ContentError, Report, UsageError
from rulebinder.editor.refusals import EditRefused
from rulebinder.editor.workspace import Workspace
from rulebinder.editor.writing.round_trip import new_lines
from rulebinder.editor.writing.saving import FileChanges
from rulebinder.importers.document.memory import MEMORY
from rulebinder.importers.running import ImportRequest, import_ruleset
from rulebinder.mkdocs_edge.config_file import SMALLEST_CONFIG
from rulebinder.model.schema import label_of
from rulebinder.read.layout import is_editors_file
from rulebinder.read.sources import records_in
from rulebinder.slugs import slugify

_DOCUMENT_SUFFIXES = (".docx", ".html", ".htm", ".md", ".txt")


class Dropped(NamedTuple):
    name: str
    data: bytes

    @property
    def path(self) -> Path:
        """The file's name without any folders, whichever system's separators they use."""
        return Path(PureWindowsPath(self.name.replace("\0", "")).name.lstrip(".") or "rules")

    @property
    def is_sheet(self) -> bool:
        return self.path.suffix.lower() in SHEET_SUFFIXES


def start_binder_if_empty(folder: Path) -> bool:
    """Makes a new binder in an empty folder. A folder that holds only files to import counts as empty."""
    # Within a binder, a folder of Markdown entries would look just the same.
    if not folder.is_dir() or any(next(it.glob("mkdocs.y*ml"), None) for it in folder.resolve().parents):
        return False
    names = [path.name.lower() for path in folder.iterdir() if not is_editors_file(path.name)]
    if not all(name.endswith(SHEET_SUFFIXES + _DOCUMENT_SUFFIXES) for name in names):
        return False
    (folder / "content").mkdir()
    (folder / "mkdocs.yml").write_bytes(SMALLEST_CONFIG.encode())
    return True


def earlier_import(workspace: Workspace, dropped: Dropped) -> str:
    """The ruleset that a document of this name was imported into, if any."""
    name = slugify(dropped.path.stem)
    is_known = name in workspace.rulesets and (workspace.settings.content / name / MEMORY).is_file()
    return name if is_known and not dropped.is_sheet else ""


def sheet_files(dropped: Dropped, ruleset: str) -> FileChanges:
    """The files for a spreadsheet, which needs no converting."""
    title = "\n".join([*new_lines({"title": label_of(dropped.path.stem)}), ""])
    kind = slugify(dropped.path.stem) or "rules"
    after = {f"{ruleset}/ruleset.yml": title.encode(), f"{ruleset}/{kind}{dropped.path.suffix.lower()}": dropped.data}
    return FileChanges(dict.fromkeys(after), after)


def sheet_summary(dropped: Dropped) -> list[str]:
    """What a spreadsheet with no errors warns of, such as a row that is left out. One with no rules is refused."""
    report = Report()
    if not records_in(dropped.data, str(dropped.path), report):
        raise EditRefused(
            f'{dropped.path} has no rules. It needs a header row with a column "name", and a row for each rule.'
        )
    return [f"{it.place}: {it.message}; {it.hint}" for it in sorted(report.found)]


def document_files(dropped: Dropped, ruleset: str, content: Path) -> tuple[FileChanges, list[str]]:
    """The files that a document imports to, and the summary.

    The import runs in a scratch binder, so that it can be saved and undone like an edit.
    """
    with tempfile.TemporaryDirectory(prefix="rulebinder-") as scratch:
        binder, source = Path(scratch, "binder").resolve(), Path(scratch, "dropped", dropped.path)
        source.parent.mkdir()
        source.write_bytes(dropped.data)
        if (content / ruleset).is_dir():
            shutil.copytree(content / ruleset, binder / "content" / ruleset)
        before = _files(binder / "content")
        try:
            summary = import_ruleset(ImportRequest("document", source, binder, ruleset, force=True))
        except ContentError as error:
            raise EditRefused(f"{dropped.path}: {error.diagnostic.message}; {error.diagnostic.hint}") from error
        except UsageError as error:
            raise EditRefused(str(error)) from error
        if (binder / "replaced").exists():
            raise EditRefused(
                "You have changed that book's own files, and this import would replace them. "
                'Add it as a new book, or use "rulebinder import document --force", which keeps a copy of them.'
            )
        after = _files(binder / "content")
    paths = [path for path in before | after if before.get(path) != after.get(path)]
    changes = FileChanges({it: before.get(it) for it in paths}, {it: after.get(it) for it in paths})
    return changes, [line.replace(f"{binder}{os.sep}", "") for line in summary]


def _files(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
