"""Finds what a content folder holds: rulesets with their source files, ordinary pages, and other files."""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from rulebinder.diagnostics import SHEET_SUFFIXES, Place, Report
from rulebinder.limits import MAX_NESTING
from rulebinder.read.active_files import can_run_scripts
from rulebinder.settings import Settings

YAML_SUFFIXES = (".yml", ".yaml")
MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
DATA_SUFFIXES = (*YAML_SUFFIXES, *SHEET_SUFFIXES)
_OTHER_SHEETS = (".xls", ".xlsm", ".xlsb", ".fods", ".numbers")
_UNREAD_SUFFIXES = (*_OTHER_SHEETS, ".json", ".toml")
_DOCUMENT = re.compile(
    r"(?!(?:.*/)?(?:readme|notice|licen[cs]e|copying)\b).*\.(?:docx?|odt|rtf|pages|txt)", re.IGNORECASE
)
# Pages are not parsed yet, so this finds what may be a link to a data file. Only a real link publishes the file.
_ADDRESS = re.compile(r"""(?:\]\(|\]: |href=)[ <"']{0,3}([^\n<>"'#?\[\]]{1,300}?\.\w{3,7})(?=[\s)>"'#?]|$)""")
_UNDECODABLE = re.compile("[\udc80-\udcff]")
_ABOUT_THE_FOLDER = re.compile(r"(?:.*/readme|[^/]+/(?:notice|licen[cs]e(?:-[^/]*)?))\.md", re.IGNORECASE)


@dataclass
class RulesetFolder:
    """Paths are within the content folder. `special` holds ruleset, kinds and index."""

    name: str
    special: dict[str, str] = field(default_factory=dict)
    # Each source file, with the name of its kind as written.
    sources: list[tuple[str, str]] = field(default_factory=list)

    @cached_property
    def kind_names(self) -> dict[str, str]:
        """Each of those names, with one file of the kind."""
        return {kind: path for path, kind in self.sources}


@dataclass
class Layout:
    rulesets: list[RulesetFolder] = field(default_factory=list)
    pages: list[str] = field(default_factory=list)
    # Files that prose may show or link, and the ones among them that lie outside every ruleset.
    attachments: set[str] = field(default_factory=set)
    loose: set[str] = field(default_factory=set)
    # The attachments in rulesets that their author may expect to be read as rules.
    documents: list[str] = field(default_factory=list)
    # Source files that belong to no ruleset.
    strays: list[str] = field(default_factory=list)


def scan(settings: Settings, report: Report, unsaved: Mapping[str, bytes | None] | None = None) -> Layout:
    """`unsaved` has the source files that the editor is about to write, or with None, to delete."""
    content, shown = settings.content, settings.shown_content
    by_folder: dict[str, list[str]] = {}
    found = set(_walk(content, "", settings.binder.resolve(), shown, report))
    if unsaved:
        found = {path for path in found | unsaved.keys() if unsaved.get(path, b"") is not None}
    for path in sorted(found):
        if settings.is_excluded(path):
            continue
        if _UNDECODABLE.search(path):
            _report_undecodable(path, shown, report)
        else:
            by_folder.setdefault(path.partition("/")[0] if "/" in path else "", []).append(path)

    layout = Layout()
    outside = [path for folder, paths in by_folder.items() if not _is_ruleset(folder, paths) for path in paths]
    strays = _stray_sources(outside, settings)
    for folder, paths in by_folder.items():
        if _is_ruleset(folder, paths):
            layout.rulesets.append(_ruleset_folder(folder, paths, layout, shown, report))
        elif stray := next((path for path in paths if path in strays), None):
            hint = f'put it in a folder directly under {shown}/, beside a ruleset.yml that says "title: ..."'
            hint += ". If it holds no rules, name it in mkdocs.yml: to leave it out of the site, "
            hint += f'add the line "exclude_docs: /{stray}"; to publish it, list it under the plugin\'s publish_files'
            report.error(Place(f"{shown}/{stray}"), "no-ruleset", "this source file belongs to no ruleset", hint)
            layout.strays += [path for path in paths if path.lower().endswith(DATA_SUFFIXES + MARKDOWN_SUFFIXES)]
        else:
            pages = [path for path in paths if path.lower().endswith(MARKDOWN_SUFFIXES)]
            layout.pages += pages
            layout.loose.update(set(paths).difference(pages))
    for path in layout.attachments | layout.loose:
        if can_run_scripts(content / path):
            hint = "move it to the theme's custom_dir, which is trusted as code"
            report.warning(Place(f"{shown}/{path}"), "active-file", "a file that can run scripts is not copied", hint)
            layout.attachments.discard(path)
            layout.loose.discard(path)
    layout.attachments |= layout.loose
    return layout


def _is_ruleset(folder: str, paths: list[str]) -> bool:
    wanted = [f"{folder.lower()}/ruleset{suffix}" for suffix in YAML_SUFFIXES]
    return bool(folder) and any(path.lower() in wanted for path in paths)


def _stray_sources(outside: list[str], settings: Settings) -> set[str]:
    """The data files outside every ruleset, but for downloads: those that a page links to or mkdocs.yml names."""
    sources = [path for path in outside if path.lower().endswith(DATA_SUFFIXES + _OTHER_SHEETS)]
    if not sources:
        return set()
    linked = {posixpath.basename(path) for path in settings.named_in_config}
    for path in outside:
        if path.lower().endswith(MARKDOWN_SUFFIXES) and os.access(settings.content / path, os.R_OK):
            addresses = _ADDRESS.findall((settings.content / path).read_text(encoding="utf-8", errors="replace"))
            linked.update(posixpath.basename(unquote(address)) for address in addresses)
    return {path for path in sources if posixpath.basename(path) not in linked and not settings.is_listed(path)}


def _report_undecodable(path: str, shown: str, report: Report) -> None:
    """Reports a file whose name is not valid text, as old zip files leave.

    A file that holds no rules is only left out.
    """
    say = report.error if path.lower().endswith(DATA_SUFFIXES + MARKDOWN_SUFFIXES) else report.warning
    place = Place(f"{shown}/{_UNDECODABLE.sub('?', path)}")
    say(place, "unreadable", "the file's name is not in UTF-8", "rename it, and retype the letters shown as ?")


def _ruleset_folder(name: str, paths: list[str], layout: Layout, shown: str, report: Report) -> RulesetFolder:
    folder = RulesetFolder(name)
    for path in paths:
        first, deeper, _ = path.partition("/")[2].partition("/")
        stem, suffix = first.rpartition(".")[0].strip(), path[path.rfind(".") :].lower()
        role = "" if deeper else stem.lower()
        if (role in ("ruleset", "kinds") and suffix in YAML_SUFFIXES) or (role == "index" and suffix == ".md"):
            if folder.special.setdefault(role, path) != path:
                message = f"{shown}/{folder.special[role]} has the same role"
                report.error(Place(f"{shown}/{path}"), "duplicate-file", message, "keep one of them")
        elif _ABOUT_THE_FOLDER.fullmatch(path):
            continue
        elif path.lower().endswith(("/ruleset.yml", "/ruleset.yaml")):
            hint = f"move its folder directly under {shown}/"
            report.error(Place(f"{shown}/{path}"), "no-ruleset", "a ruleset cannot lie inside another", hint)
        elif suffix in DATA_SUFFIXES or suffix in MARKDOWN_SUFFIXES:
            folder.sources.append((path, first if deeper else stem))
        elif suffix in _UNREAD_SUFFIXES:
            hint = "save it as .yml, .md, .csv, .tsv, .xlsx or .ods"
            report.warning(Place(f"{shown}/{path}"), "unread-file", f"{suffix} files are not read", hint)
        else:
            layout.attachments.add(path)
            if _DOCUMENT.fullmatch(path):
                layout.documents.append(path)
    return folder


def is_editors_file(name: str) -> bool:
    """Whether this is one of the hidden, lock or backup files that text editors leave beside an open file."""
    return name.startswith((".", "~$", "__MACOSX")) or name.endswith(("~", ".bak", ".orig", ".swp"))


def _walk(folder: Path, prefix: str, binder: Path, shown: str, report: Report) -> Iterator[str]:
    try:
        items = list(os.scandir(folder))
    except OSError as error:
        place = Place(f"{shown}/{prefix}".rstrip("/"))
        report.error(place, "unreadable", f"the folder cannot be read: {error.strerror}", "check its permissions")
        return
    for item in items:
        if is_editors_file(item.name):
            continue
        path = prefix + item.name
        if item.is_symlink() and not _is_file_within(Path(item.path), binder):
            message = "a symbolic link must lead to a file inside the binder"
            report.error(Place(f"{shown}/{path}"), "outside-binder", message, "copy the real thing here instead")
        elif not item.is_dir():
            if item.is_file():
                yield path
        elif path.count("/") >= MAX_NESTING:
            message = f"folders nest deeper than the limit of {MAX_NESTING}"
            report.error(Place(f"{shown}/{path}"), "too-deep", message, "move the files up")
        else:
            yield from _walk(Path(item.path), f"{path}/", binder, shown, report)


def _is_file_within(link: Path, folder: Path) -> bool:
    target = Path(os.path.realpath(link))
    hidden = target.is_relative_to(folder) and any(part.startswith(".") for part in target.relative_to(folder).parts)
    return target.is_relative_to(folder) and target.is_file() and not hidden
