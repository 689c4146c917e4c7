"""Reads one note into an entry, or into several if it is split at its headings."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from rulebinder.document import nodes as n
from rulebinder.importers.drafts import DraftValue, ImportDraft, Imported, readable
from rulebinder.importers.footnotes import take_footnotes, with_footnotes
from rulebinder.importers.gm_markers import hide_if_unclear
from rulebinder.importers.naming import is_alphabetical, kind_name
from rulebinder.importers.prose import below_title, plain_words, title_of
from rulebinder.importers.source import Source
from rulebinder.importers.source_links import address_of, link
from rulebinder.importers.vault.blocks import note_blocks
from rulebinder.importers.vault.cleaning import clean
from rulebinder.model.measures import read_boolean
from rulebinder.model.schema import field_key, label_of
from rulebinder.private.names import (
    Privacy,
    may_be_game_data,
    of_file,
    of_folder,
    of_setting,
    of_sorting,
    of_tag,
    resembles_secret,
    says_public,
)
from rulebinder.read.markdown_entries import first_heading, split_front_matter
from rulebinder.read.records import Raw, RawMap
from rulebinder.slugs import slugify

# How another program lays out or dates the page.
_PAGE_SETTINGS = (
    *("layout", "lang", "viewport", "cssclass", "cssclasses", "permalink", "created", "updated", "modified", "date"),
    *("toc", "obsidianuimode", "redirect_from", "nav_exclude", "search_exclude", "has_toc", "statblock"),
)
_NAVIGATION_KEYS = ("parent", "grand_parent", "nav_order", "has_children")
_FEWEST_BOOK_WORDS, _FEWEST_CHAPTERS = 5000, 5


@dataclass(eq=False)
class Note:
    path: str
    drafts: list[ImportDraft]
    blocks: dict[ImportDraft, list[n.Node]] = field(default_factory=dict)
    # Each name of a heading (its words, its ID), with the entry that holds it and the heading there, if any.
    headings: list[tuple[str, ImportDraft, str]] = field(default_factory=list)
    permalink: str = ""
    # Its place in a Jekyll site's navigation.
    parent: str = ""
    nav_order: str = ""
    is_book: bool = False


def read_note(source: Source, path: str, imported: Imported, split: int | None, edited: Container[str]) -> Note:
    values, body, _ = split_front_matter(readable(source.text(path)), source.place(path).path)
    body = clean(body, path, imported.losses)
    file = PurePosixPath(path)
    stem = re.sub(r"^\d{4}-\d\d-\d\d-(?=.)", "", file.stem)
    folders = file.parts[:-1]
    draft = ImportDraft(
        kind_name(folders[0] if folders else stem if split else "notes"), path, str(file.with_suffix("")), ""
    )
    draft.said_public = says_public(values)
    draft.tags = list(folders[1:])
    if folders:
        imported.kinds.setdefault(draft.kind, {"title": label_of(folders[0])})
    note = Note(path, [draft], permalink=str(values.get("permalink", "")))
    _apply_front_matter(draft, _without_navigation(values, note), imported)
    privacy = max(
        [of_file(stem, draft.name or first_heading(body)), *map(of_folder, folders), *map(of_tag, draft.tags)]
    )
    draft.secret |= privacy is Privacy.PRIVATE or (privacy is not Privacy.PUBLIC and not draft.said_public)
    draft.text = body
    hide_if_unclear(draft, imported.losses, keep_paragraphs=True)
    blocks = note_blocks(draft.text, path, imported.losses)
    title = blocks[0] if blocks else ""
    heading = title_of(title) if isinstance(title, n.Heading) and title.level == 1 and split != 1 else ""
    # A file name such as `magic-missile` was made for a URL; any other is the note's name, as in Obsidian.
    made_for_url = re.fullmatch(r"[a-z0-9._-]+|README", stem)
    if " / " in draft.name:
        # Some converters put the whole trail of folders in the title.
        draft.name = draft.name.rpartition(" / ")[2] if made_for_url else stem
    draft.name = draft.name or (heading or label_of(stem) if made_for_url else stem)
    # The name may be the secret, and the entries of a split take their secrecy from the note.
    draft.text = ""
    hide_if_unclear(draft, imported.losses, keep_paragraphs=True)
    # As a book, a note that was imported whole would publish what the user has hidden in its file.
    stays_whole = any(f"notes/{slugify(name)}.md" in edited for name in (draft.slug, draft.name, draft.source_id))
    if (
        not (folders or stays_whole)
        and len(body.split()) >= _FEWEST_BOOK_WORDS
        and (level := _chapter_level(blocks, split))
    ):
        note.is_book, split = True, level
        draft.kind = kind_name(stem)
        imported.kinds[draft.kind] = {"title": heading or draft.name}
    _split(note, blocks, split)
    for name in [heading, draft.name] if note.is_book else [draft.name]:
        note.blocks[draft] = below_title(note.blocks[draft], name)
    return note


def _without_navigation(values: RawMap, note: Note) -> dict[str, Raw]:
    """In a vault `parent` may be a field like any other, so it counts only beside another of Jekyll's keys."""
    if not {"layout", *_NAVIGATION_KEYS[1:]} & values.keys():
        return values
    note.parent, note.nav_order = _line(values.get("parent", "")), _line(values.get("nav_order", ""))
    return {key: value for key, value in values.items() if key not in _NAVIGATION_KEYS}


def _chapter_level(blocks: list[n.Node], split: int | None) -> int | None:
    """The level of a long note's chapter headings. Headings in alphabetical order make a list, not a book."""
    for level in [split] if split else [1, 2]:
        names = [title_of(block) for block in blocks if isinstance(block, n.Heading) and block.level == level]
        if len(names) >= _FEWEST_CHAPTERS:
            return None if is_alphabetical(names) else level
    return None


def _apply_front_matter(draft: ImportDraft, values: dict[str, Raw], imported: Imported) -> None:
    for written, raw in values.items():
        key, value = field_key(written), _flat(raw)
        items = [value] if isinstance(value, str) else list(map(str, value))
        truth = read_boolean(value) if isinstance(value, str) else None
        setting = of_setting(written, value)
        if not value:
            continue
        if key == "secret":
            draft.secret |= truth is not False
        elif resembles_secret(key) and truth is not None:
            draft.secret |= truth
        elif setting is not None and not (draft.said_public and may_be_game_data(written)):
            draft.secret |= setting is not Privacy.PUBLIC
        elif key == "name" or key == "title":
            draft.name = items[0] if key == "name" else draft.name or items[0]
        elif key in ("aliases", "alias"):
            draft.aliases += items
        elif key in ("tags", "tag"):
            tags = re.split(r"\s*,\s*|\s+(?=#)", value) if isinstance(value, str) else items
            draft.tags += [tag.lstrip("#") for tag in tags]
        elif key == "slug":
            draft.slug = slugify(items[0])
        elif key == "summary" or key == "source":
            setattr(draft, key, ", ".join(plain_words(item) if "[" in item else item for item in items))
        elif key in _PAGE_SETTINGS:
            imported.losses.add("page settings in front matter", key)
            draft.secret |= bool(of_sorting(written, value)) and not draft.said_public
        else:
            draft.fields[written] = value


def _flat(raw: object) -> DraftValue:
    if isinstance(raw, dict):
        return [f"{label_of(key)}: {_line(value)}" for key, value in raw.items() if value]
    if isinstance(raw, list):
        match raw:
            # YAML reads an unquoted [[Link]] as a list in a list.
            case [[str(name)]]:
                return f"[[{name}]]"
        return list(map(_line, raw))
    return "" if raw in ("null", "~") else readable(str(raw)).strip()


def _line(raw: object) -> str:
    value = _flat(raw)
    return value if isinstance(value, str) else ", ".join(map(str, value))


def _split(note: Note, blocks: list[n.Node], split: int | None) -> None:
    """A heading of the chosen level starts an entry, and the note keeps the rest, with links in their place.

    A heading inside a quote or callout starts nothing, so a `[!GM]` callout is never cut open.
    """
    whole = current = note.drafts[0]
    kept = note.blocks[whole] = []
    blocks, footnotes = take_footnotes(blocks) if split else (blocks, {})
    seen: Counter[str] = Counter()
    trail: dict[int, str] = {}
    contents = n.List([])
    for block in blocks:
        if not (isinstance(block, n.Heading) and (text := title_of(block))):
            note.blocks[current].append(block)
            continue
        level = block.level
        trail = {above: name for above, name in trail.items() if above < level}
        is_title = block is blocks[0] and level == 1
        starts_entry = bool(split and level <= split and not is_title) if note.is_book else level == split
        if starts_entry:
            seen[text] += 1
            # Only a heading that repeats within its note needs the one above it to tell it apart.
            parent = list(trail.values())[-1:] if seen[text] > 1 else []
            source_id = " ".join([whole.source_id, *parent, text])
            current = ImportDraft(whole.kind, f"{note.path}#{text}#{seen[text]}", source_id, text)
            current.secret, current.source, current.tags = whole.secret, whole.source, whole.tags
            current.said_public = whole.said_public
            note.drafts.append(current)
            note.blocks[current] = []
            # A book has its own contents page.
            if not note.is_book:
                current.fields["part of"] = link(whole.key, whole.name)
                if not (kept and kept[-1] is contents):
                    kept.append(contents := n.List([]))
                contents.children.append(n.Item([n.Hyperlink([text], address_of(current.key))]))
        else:
            current = whole if split and level < split else current
            note.blocks[current].append(block)
        trail[level] = text
        inside = "" if starts_entry or text.casefold() == current.name.casefold() else text
        names = [text, *(node.name for node in block.children if isinstance(node, n.Anchor))]
        note.headings += [(name, current, inside) for name in names]
    note.blocks = {draft: with_footnotes(own, footnotes) for draft, own in note.blocks.items()}
