"""Checks an ordinary page or a ruleset's introduction."""

import re

from rulebinder.check.privacy import ask, note_labels, note_sorting, signs_of_path
from rulebinder.check.shapes import Shapes
from rulebinder.model.compendium import Page
from rulebinder.private.gm_callouts import mentions_marker
from rulebinder.private.names import Privacy, of_field, of_setting
from rulebinder.private.prose import with_gm_callouts
from rulebinder.read.markdown_entries import first_heading, split_front_matter
from rulebinder.read.records import Raw, RawList


def check_page(path: str, text: str, shapes: Shapes) -> Page:
    values, body, body_line = split_front_matter(text, shapes.file.path, shapes.report)
    front_matter = shapes.uncommented(text[: len(text) - len(body)], 1).lstrip()
    said: bool | None = None
    is_private, misspelt = False, []
    for key, written, raw, line in shapes.pairs(values):
        setting = of_setting(written, raw)
        if key == "secret":
            said = shapes.flag(raw, line)
        elif key == "name" and "/" in path and not shapes.home:
            hint = 'add a ruleset.yml to its top folder, or for an ordinary page write "title"'
            shapes.error(line, "no-ruleset", "this looks like an entry, but belongs to no ruleset", hint)
        elif key in ("title", "tags", "tag"):
            note_labels(shapes, str(raw) if key == "title" else "", () if key == "title" else _tags(raw))
        elif setting is not None:
            # A page has no fields, so `draft: true` cannot be game data.
            is_private |= setting is not Privacy.PUBLIC
        elif of_field(written) is Privacy.PRIVATE:
            misspelt.append((written, line))
        else:
            note_sorting(shapes, written, raw, line)
    if mentions_marker(with_gm_callouts(front_matter)):
        shapes.error(1, "malformed-gm", "a GM callout does not work in front matter", "move it into the page")
    prose = shapes.prose(body, body_line)
    if not shapes.home:
        title = str(values.get("title", "")) or first_heading(body)
        shapes.signs += signs_of_path(shapes.file.path, path, title, names_one_entry=False)
    if said or is_private or any(sign.privacy is Privacy.PRIVATE for sign in shapes.signs):
        return Page(path, front_matter, prose, secret=True)
    for written, line in misspelt:
        shapes.error(line, "misspelt-secret", f'"{written}" would not hide this page', 'write "secret: true"')
    if said is None:
        ask(shapes, "in the front matter of each page that it concerns")
    return Page(path, front_matter, prose)


def _tags(raw: Raw) -> list[str]:
    return [str(tag) for tag in raw] if isinstance(raw, RawList) else re.split(r",|\s(?=#)", str(raw))
