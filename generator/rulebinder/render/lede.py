"""Decides whether an entry's page shows its summary, or would only say the same thing twice."""

import re

from rulebinder.document.text import to_text
from rulebinder.model.entry import Entry
from rulebinder.model.schema import Kind
from rulebinder.model.values import Link
from rulebinder.render.values import plain

# Words count by their first four letters, so that "attacks" is "attack". Shorter ones do not count.
_WORD = re.compile(r"([^\W\d_]{4})[^\W\d_]*")
_NUMBER = re.compile(r"[-−]?\d+")
_NEGATION = re.compile(r"\b(?:no|not|cannot|never)\b|n['’]t\b")
# What a reader takes in with the summary: the start of the text, in blocks and in letters.
_OPENING_BLOCKS, _OPENING_LETTERS = 4, 600
_SHARE_REPEATED = 0.75


def lede(entry: Entry, kind: Kind) -> str:
    """The summary, unless the stats and the start of the text have all its numbers and most of its words."""
    if entry.summary_is_excerpt or not entry.summary:
        return ""
    stats = [
        f"{kind.fields[key].label} {plain(value)}"
        for key, value in entry.fields.items()
        if isinstance(value, str | Link) and key in kind.fields
    ]
    opening = to_text(entry.text.nodes[:_OPENING_BLOCKS])[:_OPENING_LETTERS]
    said, summary = " ".join([*stats, opening]).lower(), entry.summary.lower()
    if summary in said:
        return ""
    words, about = set(_WORD.findall(summary)), f"{kind.singular.lower()} {said}"
    enough = _SHARE_REPEATED * len(words)
    is_repeated = (
        words
        # This rough count settles most summaries, in a tenth of the time of the true one.
        and sum(map(about.__contains__, words)) >= enough
        and len(words.intersection(_WORD.findall(about))) >= enough
        and set(_NUMBER.findall(summary)) <= set(_NUMBER.findall(said))
        and (_NEGATION.search(said) or not _NEGATION.search(summary))
    )
    return "" if is_repeated else entry.summary
