"""The tracker."""

from collections.abc import Iterator

from rulebinder.emit.files import Job
from rulebinder.emit.site import Site


def jobs(site: Site) -> Iterator[Job]:
    yield from ()
