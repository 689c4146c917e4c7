"""Finds `[!GM]` callouts line by line. A Markdown parser would miss some, and a miss is a leak."""

import re

from rulebinder.diagnostics import Report
from rulebinder.model.values import Passage
from rulebinder.private.quoting import PREFIX_PART

# Anything that may be meant as the marker, except the marker quoted as code.
ANY_MARKER = re.compile(
    r"[\[［]\\?\s*[!！]\s*(?:[gd]m(?:[ _-]?(?:only|notes?|secrets?|info))?|secrets?)(?![a-z0-9])(?!(?<=`\[!gm)\]`)"
    r"|>\s*!?\\?\[?\s*(?<=[\[!])\s*gm!?\\?(?:\](?![(\[\]])|$)"
    r"|(?:!!!|\?\?\?\+?) *gm\b",
    re.IGNORECASE | re.MULTILINE,
)
_SIGN_OF_A_MARKER = re.compile("[!！>?]")
_INLINE_CODE = re.compile(r"`[^`]+`")
_OPENING = re.compile(rf"(?P<prefix>{PREFIX_PART}*>)[ \t]*\[!gm\][+-]?(?P<title>.*)", re.IGNORECASE)
_QUOTE_PREFIX = re.compile(r"[ \t>]*")
_LIST_ITEM = re.compile(r"(?:[-*+]|\d+[.)]) ")
_HEADING_OR_RULE = re.compile(r"#{1,6} |([-*_])\1{2,} *$")
_HINT = 'write "> [!GM]" as the first line of its own quote, and start each of its lines with ">"'


def mentions_marker(text: str) -> bool:
    return ("!" in text or "！" in text or "[GM" in text or "[gm" in text) and ANY_MARKER.search(text) is not None


def public_parts(passage: Passage, report: Report) -> list[Passage]:
    return split_at_callouts(passage, report)[0]


def split_at_callouts(passage: Passage, report: Report) -> tuple[list[Passage], list[Passage]]:
    """What lies around the callouts, and the callouts. A malformed one is reported."""
    lines = passage.text.split("\n")
    parts, callouts, kept_from, index = [], [], 0, 0

    def keep(end: int) -> None:
        text = "\n".join(lines[kept_from:end]).rstrip()
        if text.strip("> \n"):
            parts.append(passage._replace(text=text, place=passage.place.down(kept_from)))

    while index < len(lines):
        if opening := _OPENING.fullmatch(lines[index]):
            end, problem = _extent(lines, index, opening)
            if problem:
                report.error(passage.place.down(index), "malformed-gm", problem, _HINT)
            keep(index)
            callouts.append(passage._replace(text="\n".join(lines[index:end]), place=passage.place.down(index)))
            kept_from = index = end
            continue
        if _SIGN_OF_A_MARKER.search(lines[index]) and ANY_MARKER.search(_INLINE_CODE.sub("", lines[index])):
            report.error(passage.place.down(index), "malformed-gm", "this GM marker starts no callout", _HINT)
        index += 1
    keep(len(lines))
    return parts, callouts


def _split_quote(line: str) -> tuple[int, str]:
    """A line's depth of quoting, and what it quotes."""
    start = _QUOTE_PREFIX.match(line).end()  # type: ignore[union-attr]  # The pattern matches any line.
    return line.count(">", 0, start), line[start:]


def _extent(lines: list[str], start: int, opening: re.Match[str]) -> tuple[int, str]:
    """The index after the callout's last line, and what is wrong with it, if anything."""
    prefix = opening["prefix"]
    depth, problem = prefix.count(">"), ""
    in_list = bool(_LIST_ITEM.search(prefix)) or prefix.endswith("  >")
    if start and not _LIST_ITEM.search(prefix) and _split_quote(lines[start - 1])[0] >= depth:
        problem = "this GM marker is in the middle of a quote"
    end, previous = start + 1, "marker"
    while end < len(lines):
        line_depth, quoted = _split_quote(lines[end])
        if line_depth < depth:
            if not quoted or _HEADING_OR_RULE.match(quoted) or (in_list and _LIST_ITEM.match(quoted)):
                break
            # As in CommonMark, a paragraph runs on without its `>`. Anything else may be a forgotten `>`.
            if not previous or _LIST_ITEM.match(quoted) or quoted.startswith(("```", "~~~")):
                if previous or not line_depth:
                    problem = "it is unclear whether the line right after this GM callout is secret"
                break
        end, previous = end + 1, quoted
    title = opening["title"].strip()
    if not title and not any(_split_quote(line)[1] for line in lines[start + 1 : end]):
        problem = "this GM callout is empty, so what follows it would be published"
    elif title.startswith(">"):
        problem = 'this GM callout was folded into one line; write "text: |" above it'
    return end, problem
