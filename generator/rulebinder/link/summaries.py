"""The summary of an entry that gives none."""

import re
from collections.abc import Sequence

from rulebinder.document import nodes as n
from rulebinder.document.images import lone_image
from rulebinder.document.struck import without_struck_words
from rulebinder.document.text import CELL_BREAK, to_text

_LONGEST = 200
_SENTENCE_END = re.compile(r"(?<=[a-z)\d][.!?])\s(?=[A-Z])")


def default_summary(blocks: Sequence[n.Node]) -> str:
    """The start of the text: whole sentences where they fit. A table serves only where there is nothing else."""
    prose = [it for it in blocks if not (isinstance(it, n.Heading | n.Footnote | n.Table) or _is_figure(it))]
    start = ""
    for block in prose or [block for block in blocks if type(block) is n.Table]:
        start += to_text(without_struck_words([block])).replace(CELL_BREAK, ", ") + "\n"
        if len(start) > _LONGEST + 2:
            break
    *lines, last = [line for line in start[: 2 * _LONGEST].split("\n") if line] or [""]
    text = " ".join([*(line if line.endswith((".", ":", "!", "?", ";")) else f"{line};" for line in lines), last])
    if len(text) <= _LONGEST:
        return text
    ends = [end.start() for end in _SENTENCE_END.finditer(text, _LONGEST // 3, _LONGEST + 2)]
    return text[: ends[-1]] if ends else (text[:_LONGEST].rpartition(" ")[0] or text[:_LONGEST]).rstrip(",;:") + "…"


def _is_figure(block: n.Node) -> bool:
    return type(block) is n.Paragraph and lone_image(block) is not None
