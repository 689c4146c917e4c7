"""Joins the styles and scripts that a page opens with, as each request holds up a slow phone."""

import re
from collections.abc import Iterator
from functools import cache

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File

from rulebinder.emit.compacting import compact_script, compact_styles
from rulebinder.mkdocs_edge.material_styles import fitted

_FOLDER = "assets/rulebinder/"
_MATERIAL_SHEET = re.compile(r"assets/stylesheets/(?:main|palette)\.\w+\.min\.css")
_LINK_TO_MATERIAL_SHEET = re.compile(rf'<link rel="stylesheet" href="[^"]*{_MATERIAL_SHEET.pattern}">')
_COMMENT_OR_IMPORT = re.compile(r"""/\*.*?\*/|(@import\b(?:"[^"]*"|'[^']*'|\([^)]*\)|[^;"'(])*+;)""", re.DOTALL)

_PRINT = f"{_FOLDER}theme/print.css"
_THEME = "theme/theme.css"
_PLAY = "saved/saved play/view play/backup play/state play/picker"
_BUILDER = f"{_PLAY} planner/rules character/model character/builder"
# Each published file, and its parts in order. Material's styles come before those of the theme.
_PARTS = {
    _THEME: "theme/site theme/rule theme/print changes/changes graph/graph contents/book table/table table/listing"
    " preview/preview search/search",
    "play/play.css": "play/play character/character planner/planner tracker/tracker screen/screen",
    "core/core.js": "core/core core/opening table/fit contents/contents cards/cards preview/preview search/search",
    "table/listing.js": "dice/notation values/values table/table table/view table/panels table/listing",
    "compare/compare.js": "dice/notation dice/chances compare/rows compare/chart compare/add compare/compare",
    "screen/screen.js": "play/view play/backup screen/pins screen/screen",
    "tracker/tracker.js": f"{_PLAY} tracker/rules tracker/fight tracker/effects tracker/roster tracker/tracker",
    "planner/planner.js": f"{_BUILDER} planner/needs planner/planner",
    "character/character.js": f"{_BUILDER} character/character",
}
# Other pages load these parts by themselves. No other part is published.
_ALSO_ALONE = {
    *("character/character.css", "dice/chances.js", "dice/notation.js", "play/view.js"),
    *("saved/saved.js", "screen/pins.js", "table/table.js", "values/values.js"),
}


def with_joined_assets(files: list[File], config: MkDocsConfig) -> Iterator[File]:
    """The files, with joined ones in the place of their parts. A part may come from the binder's own theme folder."""
    by_path = {file.src_uri: file for file in files}
    material = sorted(filter(_MATERIAL_SHEET.fullmatch, by_path))
    own = {path for path, file in by_path.items() if file.src_dir and file.src_dir == config.theme.custom_dir}
    is_customised = bool(config.theme.custom_dir or config.extra_templates)
    # A template of the binder's that does not use our frame still links to Material's own files.
    replaced = set() if is_customised else set(material)

    @cache
    def compacted(path: str) -> str:
        text = by_path[path].content_string
        if path in own:
            return f"\n@media print {{\n{text}\n}}\n" if path == _PRINT else f"\n{text}\n"
        return compact_script(text) if path.endswith(".js") else compact_styles(text)

    for name, parts in _PARTS.items():
        ending = name.rpartition(".")[2]
        # A run that only checks the binder has none of the theme's files.
        paths = [path for part in parts.split() if (path := f"{_FOLDER}{part}.{ending}") in by_path]
        replaced.update(paths)
        text = "".join(map(compacted, paths))
        if name == _THEME:
            text = "".join(fitted(by_path[path].content_string, is_customised) for path in material) + text
        if ending == "css":
            text = "".join(_imports(by_path[path].content_string) for path in paths if path in own - {_PRINT}) + text
        yield File.generated(config, _FOLDER + name, content=text)
    replaced -= {_FOLDER + name for name in _ALSO_ALONE}
    yield from (file for file in files if file.src_uri not in replaced)


def _imports(styles: str) -> str:
    """A browser heeds these only at the top of a file."""
    return "".join(_COMMENT_OR_IMPORT.findall(styles))


def without_joined_styles(head: str) -> str:
    """What Material's block `styles` has besides the files that are part of ours."""
    return _LINK_TO_MATERIAL_SHEET.sub("", head)
