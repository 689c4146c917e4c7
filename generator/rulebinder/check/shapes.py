"""Takes text, lists and yes-or-no out of a raw map, reporting what has another shape."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from rulebinder.diagnostics import Place, Report, did_you_mean
from rulebinder.document.source import split_code
from rulebinder.limits import MAX_NESTING
from rulebinder.model.measures import read_boolean
from rulebinder.model.schema import field_key
from rulebinder.model.values import Link, Passage, Prose
from rulebinder.private.comments import without_comments
from rulebinder.private.gm_callouts import mentions_marker
from rulebinder.private.names import Privacy
from rulebinder.private.prose import marks_left, with_gm_callouts
from rulebinder.read.records import Raw, RawList, RawMap
from rulebinder.read.yaml_text import report_duplicate_key

_STRAY_SECRET = re.compile(r"^ *secrets? *[:=] *(?:true|yes) *$", re.IGNORECASE | re.MULTILINE)
# Most values have none of the characters that a comment or a mark needs.
_MAY_BE_MARKED = re.compile(r"[%<\[!#:(`?{@🔒🔐]|/[*/]")


class Sign(NamedTuple):
    """Something that says, or may say, that its entry or page is private. `what` describes it to the author."""

    privacy: Privacy
    what: str
    place: Place
    in_prose: bool = False


class Shapes:
    """Checks the values of one file. `home` is its ruleset."""

    def __init__(self, file: Place, home: str, report: Report, from_sheet: bool = False) -> None:
        self.file, self.home, self.report, self.from_sheet = file, home, report, from_sheet
        # These are judged only after all values are read, since the `secret` key that answers them may come last.
        self.signs: list[Sign] = []
        self.doubtful_fields: list[Sign] = []
        self.in_secret_field = False

    def at(self, line: int) -> Place:
        return Place(self.file.path, line, self.file.sheet)

    def error(self, line: int, code: str, message: str, hint: str) -> None:
        self.report.error(self.at(line), code, message, hint)

    def pairs(self, raw: RawMap) -> Iterator[tuple[str, str, Raw, int]]:
        """Each key in its standard and its written spelling, with its value and line.

        Keys with no value are left out.
        """
        seen: dict[str, int] = {}
        for written, value in raw.items():
            key, (key_line, line) = field_key(written), raw.lines[written]
            if key in seen:
                report_duplicate_key(self.report, written, self.at(key_line), seen[key])
            seen[key] = key_line
            if not isinstance(value, str) or (value and not value.isspace()):
                yield key, written, value, line
            elif key == "secret":
                self.error(key_line, "wrong-value", f'"{written}" has no value', "write true or false")

    def options(self, raw: Raw, line: int, what: str, allowed: Collection[str]) -> dict[str, tuple[Raw, int]]:
        """A map's values and their lines, for the keys that it may have."""
        if not isinstance(raw, RawMap):
            if raw:
                self.error(line, "wrong-shape", f"{what} must be a map of keys", f"it takes: {', '.join(allowed)}")
            return {}
        found = {}
        for key, written, value, value_line in self.pairs(raw):
            if key in allowed:
                found[key] = (value, value_line)
            else:
                hint = did_you_mean(key, allowed, f"it takes: {', '.join(allowed)}")
                self.error(raw.lines[written][0], "unknown-key", f'{what} has no key "{written}"', hint)
        return found

    def written(self, raw: Raw, line: int) -> str:
        if isinstance(raw, str):
            return raw
        # YAML reads `[[Prone]]` and `[Redacted]` as lists.
        if isinstance(raw, RawList) and len(raw) == 1 and raw.lines[0] == line and not isinstance(raw[0], RawMap):
            return _bracketed(raw)
        if raw:
            found = "a list" if isinstance(raw, RawList) else "a map"
            self.error(line, "wrong-shape", f"text belongs here, not {found}", "put the value in quotes")
        return ""

    def text(self, raw: Raw, line: int) -> str:
        text = self.written(raw, line).strip()
        if not _MAY_BE_MARKED.search(text):
            return text
        text = self.uncommented(text, line).strip()
        if mentions_marker(text if self.in_secret_field else self._marked(text, line)):
            hint = 'move it into "text", or declare the field with "type: prose" or "secret: true"'
            self.error(line, "malformed-gm", "a GM callout works only in prose", hint)
        return text

    def uncommented(self, text: str, line: int) -> str:
        public, starts, unclosed = without_comments(text)
        if starts:
            self.report.comments.update((self.at(line).down(start), number) for number, start in enumerate(starts))
        if unclosed:
            hint = "close it; to write about the mark, put it in backticks"
            self.report.error(self.at(line).down(starts[-1]), "unclosed-comment", "this comment never ends", hint)
        return public

    def _marked(self, text: str, line: int) -> str:
        """The text with each private block as a `[!GM]` callout. Tags and doubts are noted."""
        text = with_gm_callouts(text)
        for mark in () if self.in_secret_field else marks_left(text):
            self.signs.append(Sign(mark.privacy, f'"{mark.written}"', self.at(line).down(mark.line), in_prose=True))
        return text

    def one_line(self, raw: Raw, line: int) -> str:
        return " ".join(self.text(raw, line).split())

    def prose(self, raw: Raw, line: int) -> Prose:
        text = self.written(raw, line).rstrip()
        if text.count(">") > MAX_NESTING and ">" * (MAX_NESTING + 1) in text.replace(" ", ""):
            self.error(line, "too-deep", f"quotes nest deeper than the limit of {MAX_NESTING}", "flatten them")
            return Prose()
        text = self._marked(self.uncommented(text, line), line).rstrip()
        if "ecret" in text or "ECRET" in text:
            self._check_stray_secret(text, line)
        body = text.lstrip("\n")
        return Prose((Passage(body, self.at(line).down(len(text) - len(body)), self.home),)) if body else Prose()

    def _check_stray_secret(self, text: str, line: int) -> None:
        for piece in split_code(text, indented_is_code=False):
            if not piece.is_code and (found := _STRAY_SECRET.search(piece.text)):
                place = self.at(line).down(text.count("\n", 0, text.find(found[0])))
                hint = "make it a key: in line with the name, or in front matter at the very top of the file"
                self.report.error(place, "misspelt-secret", f'"{found[0].strip()}" is only prose here', hint)

    def link(self, raw: Raw, line: int, to_kind: str = "") -> Link:
        if isinstance(raw, RawList) and raw and not isinstance(raw[0], RawMap):
            raw = _bracketed(raw).strip("[]")
        return Link(self.one_line(raw, line).removeprefix("[[").removesuffix("]]"), self.at(line), self.home, to_kind)

    def items(self, raw: Raw, line: int) -> list[tuple[Raw, int]]:
        """A list's items with their lines. One value stands for a list of one."""
        if isinstance(raw, RawList):
            return [(item, item_line) for item, item_line in zip(raw, raw.lines, strict=True) if item]
        if self.from_sheet and isinstance(raw, str):
            return [(part.strip(), line) for part in raw.split(";") if part.strip()]
        return [(raw, line)]

    def words(self, raw: Raw, line: int) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, [self.one_line(*item) for item in self.items(raw, line)])))

    def flag(self, raw: Raw, line: int) -> bool:
        truth = read_boolean(raw) if isinstance(raw, str) else None
        if truth is None:
            shown = f'"{raw[:40]}"' if isinstance(raw, str) else "this"
            self.error(line, "wrong-value", f"{shown} is neither yes nor no", "write true or false")
        # In doubt, a secret stays secret.
        return truth is not False


def _bracketed(raw: Raw) -> str:
    if isinstance(raw, RawMap):
        return ", ".join(f"{key}: {_bracketed(value)}" for key, value in raw.items())
    return raw if isinstance(raw, str) else f"[{', '.join(map(_bracketed, raw))}]"
