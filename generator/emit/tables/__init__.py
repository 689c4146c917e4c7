"""The table that a fenced `table` block asks for."""

from rulebinder.emit.site import Site
from rulebinder.emit.tables.browser import sortable, table_data
from rulebinder.emit.tables.queries import full_table_url
from rulebinder.emit.tables.table import Table
from rulebinder.model.tables import TableQuery


def embedded_table(site: Site, query: TableQuery, root: str) -> str:
    table = Table(site.compendium, query)
    data = table_data(table, [sortable(column) for column in table.columns])
    return site.render("table_embedded.html.jinja", root, table=table, data=data, full=full_table_url(query))


def markdown_table(site: Site, query: TableQuery) -> str:
    """The same rows as linked Markdown, for exports and chat."""
    return "\n".join(Table(site.compendium, query).markdown_lines())
