"""The search index and its pages."""

from collections.abc import Iterator

from rulebinder.emit.files import Job
from rulebinder.emit.site import Site
from rulebinder.model.entry import Entry


def jobs(site: Site) -> Iterator[Job]:
    yield from ()
