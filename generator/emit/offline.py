"""The installable web app."""

from collections.abc import Iterator

from rulebinder.emit.files import File, Written
from rulebinder.emit.site import Site


def closing_files(site: Site, written: list[Written]) -> Iterator[File]:
    yield from ()
