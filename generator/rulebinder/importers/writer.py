"""Turns an importer's drafts into the files of a ruleset."""

from collections import defaultdict
from itertools import groupby
from pathlib import Path

from rulebinder.importers.base_ruleset import BaseRuleset
from rulebinder.importers.declaring import declare_kind
from rulebinder.importers.drafts import Declaration, DraftFields, DraftRequirement, ImportDraft, Imported, readable
from rulebinder.importers.gm_markers import hide_if_unclear
from rulebinder.importers.linking import DraftLinker
from rulebinder.importers.live_lists import add_live_lists
from rulebinder.importers.naming import name_drafts
from rulebinder.importers.renames import ID_RECORD, follow_renames, id_record
from rulebinder.importers.source_links import unlinked_line
from rulebinder.importers.yaml_writing import to_yaml
from rulebinder.private.names import of_folder
from rulebinder.progress import progress
from rulebinder.read.files import read_bytes
from rulebinder.slugs import slugify


def ruleset_files(imported: Imported, target: Path, base: BaseRuleset | None = None) -> dict[str, bytes]:
    """Each file's content, by its path in the ruleset. `target` may hold an earlier import."""
    name_drafts(imported.drafts, imported.losses)
    for draft in imported.drafts:
        hide_if_unclear(draft, imported.losses)
    linker = DraftLinker(imported, base)
    texts = {draft: _prose(draft, linker).strip("\n") for draft in imported.drafts}
    follow_renames(imported, target, texts)
    by_kind: dict[str, list[ImportDraft]] = defaultdict(list)
    for draft in sorted(imported.drafts, key=lambda draft: (draft.kind, draft.slug)):
        by_kind[draft.kind].append(draft)

    files, kinds = {}, {}
    for kind in progress([*filter(by_kind.get, imported.kinds), *sorted(by_kind.keys() - imported.kinds)], "Writing"):
        kinds[kind], rows = declare_kind(by_kind[kind], imported.kinds.get(kind, {}), linker)
        # The slug of a title such as Dark Secrets looks like a marked folder, which the build would ask about.
        is_unmarked = not all(draft.secret or draft.said_public for draft in by_kind[kind])
        if is_unmarked and of_folder(kind) and not of_folder(str(kinds[kind].get("title") or kind)):
            kinds[kind].setdefault("secret", "false")
        if "book" in kinds[kind]:
            kinds[kind] |= _reading_order([draft for draft in imported.drafts if draft.kind == kind], kinds[kind])
        for draft, fields in zip(by_kind[kind], rows, strict=True):
            text, entry = texts[draft], _entry(draft, fields, linker)
            if imported.as_notes:
                files[imported.file_of(draft)] = f"---\n{to_yaml(entry)}---\n\n{readable(text)}\n"
            else:
                files[imported.file_of(draft)] = to_yaml(entry | {"text": text and f"{text}\n"})
    add_live_lists(kinds, imported.kinds)
    files["kinds.yml"] = to_yaml({kind: kinds[kind] for kind in kinds if kind not in imported.inherited_kinds})
    files[ID_RECORD] = id_record(imported)
    about = ("title", "description", "extends", "secret", "credit", "licence", "synonyms")
    files["ruleset.yml"] = to_yaml({key: getattr(imported, key) for key in about})
    images = {
        name: image if isinstance(image, bytes) else read_bytes(image, image.as_posix())
        for name, image in imported.images.items()
    }
    return {name: text.encode() for name, text in files.items()} | images


def _prose(draft: ImportDraft, linker: DraftLinker) -> str:
    return draft.text if draft.finished else linker.prose(draft.text, draft, top_heading=2)


def _reading_order(drafts: list[ImportDraft], kind: Declaration) -> Declaration:
    chapters: list[object] = []
    for part, run in groupby(drafts, lambda draft: draft.part):
        slugs = [draft.slug for draft in run]
        chapters += [{part: slugs}] if part else slugs
    # `chapters` alone would make the kind a book.
    return {"book": kind["book"] or "false", "chapters": chapters}


def _entry(draft: ImportDraft, fields: DraftFields, linker: DraftLinker) -> dict[str, object]:
    return {
        "name": draft.name,
        "slug": draft.slug if draft.slug != slugify(draft.name) else "",
        "former_names": draft.former_names,
        "secret": draft.secret or ("false" if draft.said_public else ""),
        "change": draft.change,
        "amends": draft.amends,
        "replace": draft.replace,
        "summary": unlinked_line(draft.summary),
        "aliases": [alias for alias in _labels(draft.aliases) if alias.casefold() != draft.name.casefold()],
        "tags": _labels(draft.tags),
        "source": unlinked_line(draft.source),
        "implies": [linker.field(condition) for condition in draft.implies],
        "requires": [_requirement(need, draft, linker) for need in draft.requires],
        "modifiers": draft.modifiers,
        "stages": draft.stages,
        **fields,
    }


def _requirement(need: DraftRequirement, owner: ImportDraft, linker: DraftLinker) -> object:
    if isinstance(need, dict):
        return {"any": [_requirement(option, owner, linker) for option in need["any"]]}
    return linker.field(need) if linker.target(need) else linker.prose(need, owner)


def _labels(texts: list[str]) -> list[str]:
    return list(dict.fromkeys(unlinked_line(text) for text in texts if text.strip()))
