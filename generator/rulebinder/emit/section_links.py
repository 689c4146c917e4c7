"""Links to sections. A chat app ignores a link's anchor, so a section's own card needs a small file of its own."""

import re
from collections.abc import Sequence
from html import escape
from urllib.parse import quote

from rulebinder.document.nodes import Node
from rulebinder.document.sections import PARAGRAPH_LEVEL, Section
from rulebinder.document.struck import without_struck_words
from rulebinder.document.text import to_text
from rulebinder.emit.files import File
from rulebinder.emit.link_cards import MAX_DESCRIPTION_BYTES, forwarding_page, head_tags
from rulebinder.settings import Settings

LINKS_FOLDER = "assets/to/"
# Only such anchors make a file's name that every system takes, and from which the anchor can be read back.
_PLAIN_ANCHOR = re.compile(r"[a-z0-9_]+(?:-[a-z0-9_]+)*")
_LONGEST_FILE_NAME = 200
_SHORTEST_TRAIT = 200
_LINK = rf"{LINKS_FOLDER}(.+)--([^/.]+)(?:\.html)?$"
# For the pages that stand in for a missing file. A link outlasts its file, and works in an offline copy.
FOLLOW_LINK_SCRIPT = (
    f"<script>{{const direct=location.pathname.replace(new RegExp({_LINK!r}),'$1.html#$2');"
    "if(direct!==location.pathname)location.replace(location.origin+direct)}</script>"
)


def has_own_card(page_url: str, document: Sequence[Node], section: Section, *, in_stat_block: bool) -> bool:
    """Whether a section's link gets its own card.

    For a stat block's "Actions" or "Bite", the whole entry's card says more.
    """
    is_paragraph = section.level == PARAGRAPH_LEVEL
    if in_stat_block and (len(to_text(section.blocks)) < _SHORTEST_TRAIT if is_paragraph else not section.blocks):
        return False
    if not _PLAIN_ANCHOR.fullmatch(section.anchor):
        return False
    fits = len(link_path(page_url, section.anchor).rpartition("/")[2].encode()) <= _LONGEST_FILE_NAME
    return fits and any(to_text([block]) for block in _body(document, section))


def link_path(page_url: str, anchor: str) -> str:
    return f"{LINKS_FOLDER}{page_url.removesuffix('.html')}--{anchor}.html"


def direct_link(link: str) -> str:
    """The page and anchor that a section's link leads to. Any other text stays as it is."""
    return re.sub(_LINK, r"\1.html#\2", link)


def opening_words(document: Sequence[Node], section: Section) -> str:
    """Enough of a section to fill its card."""
    words = ""
    for block in _body(document, section):
        words += f"{to_text(without_struck_words([block]))} "
        if len(words) > MAX_DESCRIPTION_BYTES:
            break
    return " ".join(words.split())


def link_file(settings: Settings, page_url: str, anchor: str, title: str, description: str) -> File:
    """A small page that shows chat apps the section's card, and forwards readers to the section."""
    path = link_path(page_url, anchor)
    target = f"{'../' * path.count('/')}{quote(page_url)}#{anchor}"
    tags = head_tags(settings, quote(path), title, description) + '<meta name="robots" content="noindex">'
    return forwarding_page(path, tags, target, f'<a href="{target}">{escape(title)}</a>', keeps_fragment=False)


def _body(document: Sequence[Node], section: Section) -> Sequence[Node]:
    return document[section.start + (section.level != PARAGRAPH_LEVEL) : section.end]
