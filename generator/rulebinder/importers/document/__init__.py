"""Imports one document: a Word file, a web page, Markdown or plain text."""

from collections.abc import Mapping
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from rulebinder.diagnostics import ContentError, Place, counted
from rulebinder.importers.base_ruleset import BaseRuleset
from rulebinder.importers.document.drafting import Drafted, draft_pages
from rulebinder.importers.document.formats import read_manuscript
from rulebinder.importers.document.memory import MEMORY, ImportMemory
from rulebinder.importers.document.pages import CHAPTERS
from rulebinder.importers.document.structure import outline_of
from rulebinder.importers.document.titles import in_title_case
from rulebinder.importers.document.word_count import missing_words
from rulebinder.importers.drafts import Imported
from rulebinder.importers.writer import ruleset_files
from rulebinder.labels import Catalogue, speaking, tr
from rulebinder.model.schema import label_of
from rulebinder.private.names import of_file, of_heading

_NAMES_SHOWN = 4


class ImportedDocument(NamedTuple):
    imported: Imported
    # Each file's content, by its path in the ruleset.
    files: dict[str, bytes]
    # The outline, the house rules to check and the count of words, as lines to print.
    findings: list[str]


def read_document(
    file: Path,
    target: Path,
    memory: ImportMemory,
    overrules: Mapping[str, str],
    base: BaseRuleset | None,
    labels: Catalogue,
) -> ImportedDocument:
    """Writes nothing. `overrules` says of a heading that it is `entries`, a `chapter`, a `part` or `text`."""
    imported = Imported(as_notes=True)
    imported.extends = memory.base = base.ruleset.id if base else ""
    manuscript = read_manuscript(file, imported.losses)
    named = label_of(file.stem.upper() if file.stem.islower() else file.stem)
    root = outline_of(manuscript, manuscript.title or named, overrules, memory)
    manuscript.is_secret |= bool(
        of_heading(root.title) or of_file(file.stem, "" if root.title == named else root.title)
    )
    drafted = draft_pages(root, manuscript, imported, base, memory, target)
    if not imported.drafts:
        message, hint = "found no text here", "if its pages are scanned images, have them read by OCR first"
        raise ContentError(Place(file.as_posix()), "nothing-to-import", message, hint)
    imported.title = in_title_case(root.title, ())
    imported.secret = manuscript.is_secret
    _title_the_book(imported, labels)
    files = ruleset_files(imported, target, base)
    written = [content.decode() for name, content in files.items() if name.endswith((".md", ".yml"))]
    total, missing = missing_words(manuscript.all_text, written)
    for word in missing.elements():
        imported.losses.add("words that the ruleset has less often than the document", word)
    files[MEMORY] = memory.to_json().encode()
    words = f"Words: {total - missing.total():,} of the document's {total:,} are in the ruleset."
    return ImportedDocument(imported, files, [*_outline(drafted), *_house_rules(drafted), words])


def _title_the_book(imported: Imported, labels: Catalogue) -> None:
    """The document names every kind but that of its chapters, which is named in the document's language."""
    with speaking(labels):
        title, singular = tr("Chapters"), tr("Chapter")
    for kind in imported.kinds.values():
        if kind.get("title") == CHAPTERS != title:
            kind |= {"title": title, "singular": singular}


def _outline(drafted: Drafted) -> list[str]:
    lines = ["Outline (to change it, see --as-entries in --help):"]
    for kind_title, run in groupby(drafted.pages, lambda page: page.kind_title):
        drafts = [page.draft for page in run]
        names = [f"{draft.name} (secret)" if draft.secret else draft.name for draft in drafts]
        if kind_title == CHAPTERS:
            for draft, name in zip(drafts, names, strict=True):
                lines.append(f"  chapter  {draft.part} / {name}" if draft.part else f"  chapter  {name}")
        else:
            more = f", and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
            lines.append(f"  entries  {kind_title}: {', '.join(names[:_NAMES_SHOWN])}{more}")
    return lines


def _house_rules(drafted: Drafted) -> list[str]:
    lines = (
        [f"House rules on {counted(len(drafted.matches), 'entry', 'entries')} of the base"] if drafted.matches else []
    )
    lines += [f"  {line}" for line in drafted.revisions_to_check]
    if drafted.doubts:
        lines += ["Unsure of the match, so kept as entries of their own:", *(f"  {line}" for line in drafted.doubts)]
    return lines
