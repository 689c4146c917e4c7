"""Finds the private blocks of a text: callouts, admonitions, containers and sections."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rulebinder.private.asides import of_asides, reach_of_aside
from rulebinder.private.code import lines_in_code
from rulebinder.private.names import (
    Privacy,
    is_private_block,
    of_block_title,
    of_field,
    of_heading,
    of_phrase,
    of_title,
    of_value,
)
from rulebinder.private.quoting import split_prefix, unprefixed
from rulebinder.private.words import is_one_of, may_hold_a_mark

_ADMONITION = re.compile(r"(?P<mark>!!!|\?\?\?\+?|===\+?|:{3,}|/{3,}|`{3,}|~{3,})(?P<ad> *ad-)?(?P<rest>.*)")
_TYPE_AND_TITLE = re.compile(r"\s*(?:\{(?P<classes>[^{}]*)\}|(?P<type>[\w-]*))[ |]*(?P<title>.*)")
_TITLE_SETTING = re.compile(r"[ \t>]*title: *(.*)")
# Markdown takes no heading whose space is missing or unbreakable, but its author does.
_HEADING = re.compile(r"(#{1,6})(?:\s+|(?<=##)(?=\w))(.*)")
_UNDERLINE = re.compile(r" {0,3}(?:(=)=+|--+) *")
_ATTRIBUTES = re.compile(r"\{:? *[.#][^{}]*\} *$")
_LEAD_IN = re.compile(r"[*_(\[]*+(?P<label>[^:*_|\[\]]{2,40}+)(?:[*_\]]*+ ?:|[*_]++ *(?:[-–—]|$))[*_:]*(?P<rest>.*)")
_BOLD_START = re.compile(r"(?:[-*+] +)?(?:\*\*|__)")
# A few words that open a line, sentence, cell or bracket, and that a sign sets off from what follows.
_CLAUSE = re.compile(
    r"(?:^|[.!?] |(?P<bracket>[(\[])|\|)[*_ =-]*+"
    r"(?=(?P<words>[^:.!*_|()\[\]–—]{2,40}?) *(?:(?P<colon>[*_]*+:)|[.!*_|)–—]|\](?![(\[\]])| [-=]|$))"
)
# Discord's and Reddit's spoilers. Two bars are also an empty cell, so a table's row has none.
_SPOILER = re.compile(r"^[^|`$]*+(?<!\S)\|\|[^\s|][^|]*+\|\|(?!\|)|^[^`]*?>!.{1,2000}!(?:<|&lt;)")
_SPEAKER = re.compile(r"[ \t>*_-]*+(\w[\w ]{1,20}?)[ \d*_]*+:")
_OPENER = re.compile(r"\b(?:BEGIN|START)(?: OF)?\b")
_TABLE_RULE = re.compile(r"[ \t>]*+(?=.*\|)[|: ]*+-[-|: ]*+")


class Block(NamedTuple):
    """The lines from `start` up to `end` are a callout with this title and body."""

    privacy: Privacy
    start: int
    end: int
    title: str
    body: list[str]
    # Its first words are what marks it, as in `**Secret:** he lies`. An importer may make a field of that.
    is_paragraph: bool = False


def marked_blocks(lines: list[str], *, covers_unclear: bool) -> Iterator[Block]:
    """Each outermost block that is private, or with `covers_unclear` may be."""
    in_code, index = lines_in_code("\n".join(lines)), 0
    finder = _Finder(lines, in_code, Privacy.UNCLEAR_OUTSIDE_ENGLISH if covers_unclear else Privacy.PRIVATE)
    while index < len(lines):
        block = finder.block_at(index) if index not in in_code and _may_start_block(lines[index]) else None
        if block:
            yield block
        index = block.end if block else finder.after(index)


def _may_start_block(line: str) -> bool:
    """A quick test of a line. Every `ad-` fence passes, since its title is on the next line."""
    return bool(line.strip()) and (may_hold_a_mark(line) or "ad-" in line)


class _Finder(NamedTuple):
    lines: list[str]
    in_code: set[int]
    least: Privacy

    def block_at(self, index: int) -> Block | None:
        content = split_prefix(self.lines[index])[1]
        if (opening := _ADMONITION.match(content)) and (block := self._admonition(index, opening)):
            return block
        level, heading = self._heading(index)
        if level:
            return self._section(index, level, heading)
        return self._paragraph(index, content) if self.least < Privacy.PRIVATE else None

    def after(self, index: int) -> int:
        """The next line to look at. What a `[!GM]` callout holds is secret already."""
        prefix, content = split_prefix(self.lines[index])
        if index in self.in_code or ">" not in prefix or not content.startswith("[!GM]"):
            return index + 1
        depths = ((at, split_prefix(self.lines[at])[0].count(">")) for at in range(index + 1, len(self.lines)))
        return next((at for at, depth in depths if depth < prefix.count(">")), len(self.lines))

    def _following(self, index: int) -> Iterator[tuple[int, str]]:
        """The lines after this one, without its quote marks, until its quote ends."""
        prefix = split_prefix(self.lines[index])[0]
        for number in range(index + 1, len(self.lines)):
            if not self.lines[number].strip("> \t") and self.lines[number].count(">") < prefix.count(">"):
                return
            yield number, unprefixed(self.lines[number], prefix)

    def _admonition(self, index: int, opening: re.Match[str]) -> Block | None:
        named = _TYPE_AND_TITLE.match(opening["rest"])
        assert named
        title, mark = named["title"].strip(" \"'[]"), opening["mark"]
        if opening["ad"] and (setting := _TITLE_SETTING.match("".join(self.lines[index + 1 : index + 2]))):
            title = setting[1]
        types = (named["classes"] or named["type"] or "").split()
        # Material takes further classes after the type, and a title only in quotes.
        types += named["title"].partition('"')[0].split() if mark[0] in "!?" else []
        is_private = is_private_block([*types, opening["rest"]])
        privacy = Privacy.PRIVATE if is_private else of_block_title(title)
        if privacy < self.least:
            return None
        body, closed = (self._indented(index), False) if mark[0] in "!?=" else self._enclosed(index, mark)
        return Block(privacy, index, index + 1 + len(body) + closed, title, body)

    def _indented(self, index: int) -> list[str]:
        prefix = split_prefix(self.lines[index])[0]
        indent = 0 if ">" in prefix else len(prefix.expandtabs(4))
        body: list[str] = []
        for _, line in self._following(index):
            follows_blank = bool(body) and not body[-1].strip()
            is_outdented = line.strip() and line.expandtabs(4)[: indent + 1].strip()
            opening = _ADMONITION.match(line.strip())
            is_admonition = opening and (opening["ad"] or opening["mark"][0] not in "`~")
            starts_block = is_admonition or (body and indent and split_prefix(line)[0].strip())
            if is_outdented and (follows_blank or starts_block):
                break
            body.append(line)
        return body

    def _enclosed(self, index: int, mark: str) -> tuple[list[str], bool]:
        """The body, and whether a closing line follows it."""
        body: list[str] = []
        depth = 1
        for _, line in self._following(index):
            if line.strip().startswith(mark):
                depth += 1 if line.strip(f" \t{mark[0]}") else -1
            if not depth:
                return body, True
            body.append(line)
        return body, False

    def _heading(self, index: int) -> tuple[int, str]:
        """The level and words of the heading on this line, or 0."""
        content = split_prefix(self.lines[index])[1]
        if index in self.in_code or not content:
            return 0, ""
        if found := _HEADING.match(content):
            return len(found[1]), found[2].rstrip("# ")
        stands_alone = index == 0 or not self.lines[index - 1].strip()
        if stands_alone and (found := _UNDERLINE.fullmatch("".join(self.lines[index + 1 : index + 2]))):
            return 1 if found[1] else 2, content
        return 0, ""

    def _section(self, index: int, level: int, heading: str) -> Block | None:
        attributes = _ATTRIBUTES.search(heading)
        title = _ATTRIBUTES.sub("", heading).strip()
        is_private = attributes and is_private_block(re.findall(r"\.([\w-]+)", attributes[0]))
        privacy = Privacy.PRIVATE if is_private else of_heading(title)
        if privacy < self.least:
            return None
        body = self._until_heading(index, level)
        underline = 0 if split_prefix(self.lines[index])[1].startswith("#") else 1
        return Block(privacy, index, index + 1 + len(body), title, body[underline:])

    def _until_heading(self, index: int, level: int) -> list[str]:
        body: list[str] = []
        for number, line in self._following(index):
            # A heading inside a quote or a list does not end the section around it.
            if 0 < self._heading(number)[0] <= level and not split_prefix(line)[0].strip():
                break
            body.append(line)
        return body

    def _paragraph(self, index: int, content: str) -> Block | None:
        """A paragraph that opens with a private label.

        Nothing says where it ends, so it only ever counts as unclear.
        """
        lead_in = _LEAD_IN.match(content)
        label, rest = lead_in.group("label", "rest") if lead_in else ("", content)
        privacy = self._of_lead_in(label, rest) if lead_in else Privacy.PUBLIC
        # A line that is only a mark stands for a heading.
        if not privacy and _is_only_a_mark(content):
            privacy, label, rest = Privacy.UNCLEAR, content.strip("*_=-[]() "), ""
        if privacy and not rest.strip():
            body = self._until_heading(index, 6)
            return Block(privacy, index, index + 1 + len(body), label, body)
        is_labelled, is_wrapped = bool(privacy), bool(index) and self.lines[index - 1][-1:].islower()
        # An importer may have escaped the brackets.
        privacy = max(privacy, self._of_columns(index), _of_clauses(content.replace("\\", ""), is_wrapped))
        privacy = max(privacy, of_asides(content, self._is_example_of_play))
        if _SPOILER.match(self.lines[index]):
            privacy = Privacy.UNCLEAR
        if not privacy:
            return None
        body = [content]
        reach = reach_of_aside(content, (line for _, line in self._following(index)))
        for number, line in self._following(index):
            if len(body) <= reach:
                body.append(line)
                continue
            starts_item = split_prefix(line)[0].strip() and split_prefix(self.lines[index])[0].strip("> \t")
            if not line.strip() or self._heading(number)[0] or _BOLD_START.match(line) or starts_item:
                break
            body.append(line)
        return Block(min(privacy, Privacy.UNCLEAR), index, index + len(body), "", body, is_paragraph=is_labelled)

    def _of_columns(self, index: int) -> Privacy:
        if not _TABLE_RULE.fullmatch("".join(self.lines[index + 1 : index + 2])):
            return Privacy.PUBLIC
        # Rulebooks have columns called Secret and DM.
        cells = [cell for cell in self.lines[index].split("|") if not is_one_of(cell, "labels")]
        if any(of_field(cell) is Privacy.PRIVATE for cell in cells):
            return Privacy.PRIVATE
        return max(map(of_heading, cells), default=Privacy.PUBLIC)

    def _of_lead_in(self, label: str, rest: str) -> Privacy:
        is_mark = is_one_of(label, "lead_ins") or of_title(label) is Privacy.PRIVATE
        if is_one_of(label, "gm") and rest.strip()[:1].isalpha():
            # `DM: +2` is a dice modifier.
            is_mark = self._speakers() == 1
        return Privacy.UNCLEAR if is_mark else of_phrase(label)

    def _speakers(self) -> int:
        """How many lines the GM or a player speaks, up to two."""
        speakers = (it for it in map(_SPEAKER.match, self.lines) if it and is_one_of(it[1], "gm", "players"))
        return len(list(islice(speakers, 2)))

    def _is_example_of_play(self) -> bool:
        return self._speakers() > 1


def _is_only_a_mark(line: str) -> bool:
    """As `--- GM ONLY ---` and `**GM only below this line**` are, but not the last words of a wrapped sentence."""
    is_bold = line.startswith("**") and line.endswith("**") and "*" not in line.strip("*")
    if line[:1].islower() or line.endswith(".") or "|" in line or "[[" in line or "`" in line:
        return False
    # Alone on a line, GM may be a label in a list, so it needs signs around it.
    if line.isupper() and is_one_of(_OPENER.sub("", line), "asides") and not is_one_of(line, "gm"):
        return True
    if line.startswith(("--", "==")) and is_one_of(line, "asides"):
        return True
    privacy = of_title(line.strip("*")) if is_bold else of_phrase(line)
    return privacy >= (Privacy.UNCLEAR if is_bold or line.isupper() else Privacy.PRIVATE)


def _of_clauses(line: str, is_wrapped: bool) -> Privacy:
    """Finds a mark within a line, as in `He is kind. Secret: he lies`, `(GM: he lies)` and `[SECRET] He lies`."""
    privacy = Privacy.PUBLIC
    for clause in _CLAUSE.finditer(line):
        words, following = clause["words"], line[clause.end("words") : clause.end("words") + 9].lstrip("*_:] ")
        is_label = clause["colon"] or (clause["bracket"] == "[" and clause.start() == 0)
        lists = ("lead_ins", "gm") if clause["bracket"] else ("lead_ins",)
        if is_label and following[:1].isalpha() and not words.islower() and is_one_of(words, *lists):
            return Privacy.UNCLEAR
        # Wrapping can put the last words of an ordinary sentence first on a line.
        ends_a_sentence = words.islower() or (is_wrapped and line.startswith(f"{words}."))
        if is_label or clause["bracket"] or not ends_a_sentence:
            privacy = max(privacy, of_phrase(words) if is_label else of_value(words))
    return privacy
