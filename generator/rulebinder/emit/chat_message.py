"""Fits a text in one chat message."""

import re

from rulebinder.document.chat import FENCE, literal
from rulebinder.labels import tr

_MESSAGE_LENGTH = 2000
# Without `site_url`, the browser puts the page's own address in the link's place.
_ROOM_FOR_AN_ADDRESS = 300
_MENTION = re.compile(r"(https?://[^\s@<]*)?@|<(?=!\w)")
# A line that starts with a space continues a table's row.
_UP_TO_THE_LAST_ROW = re.compile(r".*\n(?=\S)", re.DOTALL)


def message(text: str, site_url: str, url: str) -> str:
    """Text that pings nobody and fits one message, with the link to `url` as its last line."""
    if "@" in text or "<!" in text:
        text = _MENTION.sub(lambda mark: f"{mark[1]}%40" if mark[1] else f"{mark[0]}\u200b", text)
    room = _MESSAGE_LENGTH - len(url) - (_length(site_url) or _ROOM_FOR_AN_ADDRESS) - len("\n\n")
    if 2 * len(text) > room and _length(text) > room:
        rest = literal(tr("… (the rest is on the page)")).replace("@", "@\u200b")
        text = f"{_cut(text, room - _length(FENCE + rest) - 2)}\n{rest}"
    return f"{text}\n{site_url}{url}"


def _length(text: str) -> int:
    """The length as the strictest chat app counts it, in which an emoji is two characters."""
    return len(text) if text.isascii() else len(text.encode("utf-16")) // 2 - 1


def _cut(text: str, room: int) -> str:
    """Shortens text, at the end of a line or sentence if one is near. Half a sentence can state a different rule."""
    start = text.encode("utf-16-le")[: 2 * max(room, 0)].decode("utf-16-le", errors="ignore")
    in_code = start.count(FENCE) % 2
    if in_code and (rows := _UP_TO_THE_LAST_ROW.match(text, 0, len(start) + 1)):
        end = rows.end()
    else:
        ends = (max(start.rfind("\n"), start.rfind(". ") + 1), start.rfind(" "))
        end = next((end for end in ends if end > len(start) // 2), len(start))
    start = start[:end].rstrip()
    if start.endswith(FENCE) and start.count(FENCE) % 2:
        start = start.removesuffix(FENCE).rstrip()
    return f"{start}\n{FENCE}" if start.count(FENCE) % 2 else start
