"""Tables of entries."""

from rulebinder.emit.site import Site
from rulebinder.model.tables import TableQuery


def embedded_table(site: Site, query: TableQuery, root: str) -> str:
    return ""


def markdown_table(site: Site, query: TableQuery) -> str:
    """The same rows as linked Markdown, for exports and chat."""
    return ""
