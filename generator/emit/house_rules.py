"""Shows what a layer changes."""

from collections.abc import Iterator

from rulebinder.emit.files import Job
from rulebinder.emit.site import Site
from rulebinder.model.entry import Entry


def jobs(site: Site) -> Iterator[Job]:
    yield from ()


def badge(site: Site, entry: Entry) -> str:
    return ""


def panel(site: Site, entry: Entry) -> str:
    return ""
