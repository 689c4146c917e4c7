"""Applies the build's definition of private to a source. An import cannot ask, so it hides what is unclear."""

import re
from collections.abc import Callable, Iterator
from itertools import starmap
from typing import cast

from rulebinder.diagnostics import Place, Report
from rulebinder.importers.drafts import DraftValue, ImportDraft, Losses
from rulebinder.model.values import Passage
from rulebinder.private.comments import without_comments
from rulebinder.private.definitions import replace_private_definitions
from rulebinder.private.gm_callouts import ANY_MARKER, mentions_marker, public_parts, split_at_callouts
from rulebinder.private.names import Privacy, of_field, of_sorting, of_title, of_value
from rulebinder.private.prose import marks_left, with_gm_callouts
from rulebinder.private.quoting import as_callout, split_prefix, unprefixed

_WHOLE_MARKER = re.compile(rf"(?:{ANY_MARKER.pattern})\\?\]?", ANY_MARKER.flags)
_MARKER = re.compile(r"(?<!`)\[ *! *gm *\][+-]?", re.IGNORECASE)
# Stands for a callout while the text around it is converted. Unicode reserves the character for such use.
_HELD = "\ufde2"
_STAND_IN = re.compile(rf"^(?P<before>[^\n{_HELD}]*){_HELD}(?P<number>\d+){_HELD}(?P<after>.*)", re.MULTILINE)
_HIDDEN_ENTRIES = 'entries that may be private, now secret (to publish one, write "secret: false" in its source)'
_HIDDEN_PASSAGES = "passages that may be private, now GM callouts"


def with_secrets_marked(text: str, losses: Losses, where: str, *, hide_unclear: bool = True) -> str:
    """Markdown without its comments, and with each private block as a sound `[!GM]` callout.

    Call it before a text is split at its headings, so that no secret is cut open.
    """
    text, comments, _ = without_comments(text)
    for _ in comments:
        losses.add("hidden comments", where)
    text = with_gm_callouts(text)
    if hide_unclear and (hidden := with_gm_callouts(text, hide_unclear=True, keep_paragraphs=True)) != text:
        losses.add(_HIDDEN_PASSAGES, where)
        text = hidden
    if not mentions_marker(text):
        return text
    text = re.sub(r"(?<!\n)\n{3,}+(?=> \[!GM\])", "\n\n", "\n".join(_repaired(text)))
    return _with_footnotes_hidden(text) if "[^" in text else text


def _repaired(text: str) -> Iterator[str]:
    """Puts every GM marker first in its own quote, with each line quoted."""
    secret_depth, previous = 0, ""
    for line in text.split("\n"):
        content = line.lstrip(" \t>")
        depth = line.count(">", 0, len(line) - len(content))
        if depth < secret_depth:
            # As in CommonMark, a paragraph runs on without its ">".
            if content and previous and not re.match("#{1,6}[ \t]", content):
                line = "> " * secret_depth + content
            else:
                secret_depth = 0
                if content:
                    yield ("> " * depth).rstrip()
        marker = _MARKER.search(line) if "!" in line else None
        if marker and secret_depth:
            line = _MARKER.sub("", line)
        elif marker:
            before, secret_depth = line[: marker.start()], max(depth, 1)
            # What came before the marker is no secret.
            if before.strip(" \t>-*"):
                yield before
            if previous or before.strip(" \t>-*") or depth:
                yield ("> " * (secret_depth - 1)).rstrip()
            line = f"{'> ' * secret_depth}[!GM]{_MARKER.sub('', line[marker.end() :])}"
        previous = content
        yield line


def _with_footnotes_hidden(text: str) -> str:
    """A split may part a footnote from the callout that uses it, so it gets a callout of its own."""

    def hidden(definition: str) -> str:
        is_note = definition.startswith("[^")
        return "\n".join(["", *as_callout("", "", definition.split("\n")), ""]) if is_note else definition

    lines, (parts, callouts) = text.split("\n"), split_at_callouts(Passage(text, Place("", 0), ""), Report())
    spans = [slice(part.place.line, part.place.line + part.text.count("\n") + 1) for part in parts]
    replaced = replace_private_definitions([part.text for part in parts], "\n".join(it.text for it in callouts), hidden)
    for span, new in reversed(list(zip(spans, replaced, strict=True))):
        lines[span] = new.split("\n")
    return "\n".join(lines)


def converted_apart(text: str, convert: Callable[[str], str]) -> str:
    """Converts each callout by itself, and the text around them, so that no conversion can move a callout's edge."""
    if not mentions_marker(text):
        return convert(text)
    text = text.replace(_HELD, "")
    lines, held = text.split("\n"), []
    for callout in reversed(split_at_callouts(Passage(text, Place("", 0), ""), Report())[1]):
        own = callout.text.split("\n")
        prefix, opening = split_prefix(own[0])
        body = convert("\n".join(unprefixed(line, prefix) for line in own[1:]))
        held.append((convert(_MARKER.sub("", opening, count=1)).strip(), body.split("\n")))
        stand_in = f"{prefix.rpartition('>')[0]}{_HELD}{len(held) - 1}{_HELD}"
        lines[callout.place.line : callout.place.line + len(own)] = [stand_in]

    def restored(found: re.Match[str]) -> str:
        title, body = held[int(found["number"])]
        prefix, before = split_prefix(found["before"])
        if before or found["after"].strip():
            # A conversion has pulled it into a line, such as a table's row.
            return "\n".join([found["before"] + found["after"], "", *as_callout("", " ".join(title.split()), body), ""])
        return "\n".join(as_callout(prefix, " ".join(title.split()), body))

    text, count = convert("\n".join(lines)), 1
    while count:
        text, count = _STAND_IN.subn(restored, text)
    return text


def hide_if_unclear(draft: ImportDraft, losses: Losses, *, keep_paragraphs: bool = False) -> None:
    """Leaves nothing in the draft that the build would refuse or ask about.

    `keep_paragraphs` spares lines such as `**Secret:** ...`, which may yet become fields.
    """

    def hide_entry(reason: str) -> None:
        if not draft.secret:
            losses.add(reason, draft.source_id)
        draft.secret = True

    def settled(text: str, *, is_secret: bool = False) -> str:
        hide_unclear, is_prose = not (draft.said_public or draft.secret or is_secret), "\n" in text
        text = with_secrets_marked(text, losses, draft.source_id, hide_unclear=hide_unclear and is_prose)
        if hide_unclear and is_prose and not keep_paragraphs:
            text, before = with_gm_callouts(text, hide_unclear=True), text
            if text != before:
                losses.add(_HIDDEN_PASSAGES, draft.source_id)
        for mark in [] if is_secret else marks_left(text):
            is_unclear = hide_unclear and (mark.is_tag or not keep_paragraphs)
            if is_unclear or mark.privacy is Privacy.PRIVATE:
                hide_entry(_HIDDEN_ENTRIES)
        if not mentions_marker(text) or (is_prose and _is_sound(text)):
            return text
        hide_entry("unclear GM markers, whose whole entry is now secret")
        return _WHOLE_MARKER.sub("(GM)", text)

    def within(value: DraftValue, is_secret: bool) -> DraftValue:
        if isinstance(value, str):
            return settled(value, is_secret=is_secret)
        items = [
            {key: within(cell, is_secret) for key, cell in item.items()}
            if isinstance(item, dict)
            else settled(item, is_secret=is_secret)
            for item in value
        ]
        return cast("DraftValue", items)

    privacy = of_title(draft.name)
    if privacy is Privacy.PRIVATE or (privacy and not draft.said_public):
        hide_entry(_HIDDEN_ENTRIES)
    draft.name, draft.summary, draft.source = settled(draft.name), settled(draft.summary), settled(draft.source)
    draft.aliases, draft.tags = list(map(settled, draft.aliases)), list(map(settled, draft.tags))
    draft.text = settled(f"{draft.text}\n").removesuffix("\n")
    labels = {"summary": draft.summary, "source": draft.source, "aliases": draft.aliases}
    is_sorted_away = not draft.said_public and any(starmap(of_sorting, [*labels.items(), *draft.fields.items()]))
    if is_sorted_away or any(map(of_value, draft.fields.values())):
        hide_entry(_HIDDEN_ENTRIES)
    draft.fields = {
        settled(key): within(value, of_field(key) is Privacy.PRIVATE) for key, value in draft.fields.items()
    }


def _is_sound(text: str) -> bool:
    report = Report()
    public_parts(Passage(text, Place(""), ""), report)
    return not report.fails()
