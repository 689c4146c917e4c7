"""Decides whether an entry, page or ruleset is private, and asks the author where that is unclear."""

import posixpath
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from rulebinder.check.shapes import Shapes, Sign
from rulebinder.diagnostics import Diagnostic, Place, Report, counted
from rulebinder.model.compendium import Ruleset
from rulebinder.model.languages import ENGLISH, without_region
from rulebinder.model.schema import Kind
from rulebinder.private.names import (
    Privacy,
    is_notable_key,
    may_be_game_data,
    of_field,
    of_file,
    of_folder,
    of_setting,
    of_sorting,
    of_tag,
    of_title,
    of_value,
)
from rulebinder.private.words import may_hold_a_mark
from rulebinder.read.records import Raw
from rulebinder.slugs import slugify

QUESTION = "maybe-secret"
# Never shown: `settle_questions` drops it, or makes it a plain question, once each ruleset's language is known.
_QUESTION_OUTSIDE_ENGLISH = f"{QUESTION} outside English"
_MISSPELT = "misspelt-secret"
_HIDE_OR_SHOW = 'write "secret: true" to hide it or "secret: false" to publish it'
_FOR_ENTRIES = "in the entry, or once for all in kinds.yml or ruleset.yml"
_DECLARE = 'declare the field in kinds.yml, with "secret: true" to hide it'


def note_setting(shapes: Shapes, written: str, raw: Raw, line: int) -> bool:
    """Notes a key such as `publish: false`. True if the key says only who may read, and so is no field."""
    privacy = of_setting(written, raw)
    if privacy:
        shapes.signs.append(Sign(privacy, f'"{written}: {raw}"', shapes.at(line)))
    return privacy in (Privacy.PUBLIC, Privacy.PRIVATE) and not may_be_game_data(written)


def note_field(shapes: Shapes, written: str, raw: Raw, line: int) -> None:
    """Notes an undeclared field whose name, or a value such as `GM only`, suggests a secret."""
    value = raw if isinstance(raw, str) else ""
    if is_notable_key(written) and of_setting(written, value) is None and (privacy := of_field(written, value)):
        shapes.doubtful_fields.append(Sign(privacy, f'the field "{written}"', shapes.at(line)))
    elif privacy := of_value(value):
        shapes.doubtful_fields.append(Sign(privacy, f'"{written}: {value}"', shapes.at(line)))
    elif not is_notable_key(written) or of_setting(written, raw) is None:
        note_sorting(shapes, written, raw, line)


def note_sorting(shapes: Shapes, written: str, raw: Raw, line: int) -> None:
    """Notes a value such as `type: secret`."""
    if privacy := of_sorting(written, raw):
        shown = f"[{', '.join(map(str, raw))}]" if isinstance(raw, list) else raw
        shapes.signs.append(Sign(privacy, f'"{written}: {shown}"', shapes.at(line)))


def note_labels(shapes: Shapes, title: str, tags: Iterable[str]) -> None:
    if privacy := of_title(title):
        shapes.signs.append(Sign(privacy, f'the name "{title}"', shapes.file))
    shapes.signs += [Sign(of_tag(tag), f'the tag "{tag}"', shapes.file) for tag in tags if of_tag(tag)]


def signs_of_path(path: str, within: str, title: str, *, names_one_entry: bool) -> tuple[Sign, ...]:
    """What the folders and the file's name say. `within` is the end of `path` that the author chose.

    `title` is the name that is written in the file, if any.
    """
    *folders, name = within.split("/")
    signs, place = [], path.removesuffix(within)
    for folder in folders:
        place += f"{folder}/"
        signs.append(Sign(of_folder(folder), f'the folder "{folder}"', Place(place.rstrip("/"))))
    # An entry called Hidden is probably the condition, but a whole kind called Secrets may hold real secrets.
    judge = of_file if names_one_entry else of_folder
    signs.append(Sign(judge(name.rpartition(".")[0], title), f'the file "{name}"', Place(path)))
    return tuple(sign for sign in signs if sign.privacy)


def entry_is_secret(shapes: Shapes, said: bool | None, kind: Kind, title: str) -> bool:
    """Whether the entry is secret. `said` is its own `secret` key, which cannot overrule a plainly private mark.

    `title` is its name, unless that comes from its file's.
    """
    path, sheet = shapes.file.path, shapes.file.sheet
    shapes.signs += _signs_of_source(path, shapes.home, title) if _may_be_marked(path) else ()
    if sheet and (privacy := of_folder(sheet)):
        shapes.signs.append(Sign(privacy, "the name of this sheet", Place(path, 1, sheet)))
    if said or any(sign.privacy is Privacy.PRIVATE for sign in shapes.signs):
        return True
    if kind.secret:
        return False
    for sign in shapes.doubtful_fields:
        if sign.privacy is Privacy.PRIVATE:
            hint = f'{_DECLARE}; to hide the whole entry, write "secret: true"'
            shapes.report.error(sign.place, _MISSPELT, f"{sign.what} would be published", hint)
        # A row's "no" under Secret says nothing about the other columns.
        elif not kind.said_public and (said is None or shapes.from_sheet):
            shapes.report.error(sign.place, _question_about(sign), f"is {sign.what} for players?", _DECLARE)
    if said is None and not kind.said_public:
        ask(shapes, _FOR_ENTRIES)
    return False


@lru_cache(maxsize=256)
def _may_be_marked(path: str) -> bool:
    return may_hold_a_mark(path)


def _signs_of_source(path: str, ruleset: str, title: str) -> tuple[Sign, ...]:
    parts = path.split("/")
    start = next((index for index, part in enumerate(parts) if slugify(part) == ruleset), len(parts) - 2)
    within = parts[start + 1 :]
    names_one_entry = len(within) > 1
    return signs_of_path(path, "/".join(within), title if names_one_entry else "", names_one_entry=names_one_entry)


def _question_about(sign: Sign) -> str:
    return _QUESTION_OUTSIDE_ENGLISH if sign.privacy is Privacy.UNCLEAR_OUTSIDE_ENGLISH else QUESTION


def ask(shapes: Shapes, where: str) -> None:
    """Reports each unclear sign. `where` says where the answer goes."""
    for sign in shapes.signs:
        hint = f'put the secret in a "> [!GM]" callout, or {_HIDE_OR_SHOW}' if sign.in_prose else _HIDE_OR_SHOW
        shapes.report.error(sign.place, _question_about(sign), f"does {sign.what} mark a secret?", f"{hint}, {where}")


def ruleset_privacy(ruleset: Ruleset, shapes: Shapes) -> Ruleset:
    """The ruleset, secret if its folder's name is plainly private."""
    folder = posixpath.basename(_folder_of(ruleset))
    if privacy := of_folder(folder, ruleset.title):
        shapes.signs.append(Sign(privacy, f'the folder "{folder}"', shapes.file))
    if any(sign.privacy is Privacy.PRIVATE for sign in shapes.signs):
        return replace(ruleset, secret=True)
    ask(shapes, "in this file")
    return ruleset


def _folder_of(ruleset: Ruleset) -> str:
    return posixpath.dirname(ruleset.place.path)


def _settle_by_language(report: Report, rulesets: Iterable[Ruleset], language_of_pages: str) -> None:
    languages = {f"{_folder_of(ruleset)}/": ruleset.language for ruleset in rulesets}
    for found in [it for it in report.found if it.code == _QUESTION_OUTSIDE_ENGLISH]:
        report.found.remove(found)
        folder = next(filter(f"{found.place.path}/".startswith, languages), "")
        if without_region(languages.get(folder, language_of_pages)) != ENGLISH:
            report.found.add(found._replace(code=QUESTION))


def settle_questions(report: Report, rulesets: dict[str, Ruleset], said_public: set[str], language: str) -> None:
    """Drops the questions that a ruleset has answered, and asks each of the others once for each file.

    `language` is that of the ordinary pages.
    """
    _settle_by_language(report, rulesets.values(), language)
    settled = [it for it in rulesets.values() if it.id in said_public or it.secret]
    answered = tuple(f"{_folder_of(ruleset)}/" for ruleset in settled)
    alike: dict[tuple[str, str, str], list[Diagnostic]] = {}
    for found in sorted(it for it in report.found if it.code in (QUESTION, _MISSPELT)):
        report.found.remove(found)
        if not (found.code == QUESTION and f"{found.place.path}/".startswith(answered)):
            alike.setdefault((found.place.path, found.place.sheet, found.message), []).append(found)
    for first, *others in alike.values():
        more = f" (and {counted(len(others), 'more', 'more')} in this file)" if others else ""
        report.found.add(first._replace(message=first.message + more))
