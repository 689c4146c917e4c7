"""A rule as text for chat."""

from rulebinder.emit.site import Site
from rulebinder.model.entry import Entry


def chat_text(site: Site, entry: Entry) -> str:
    return ""
