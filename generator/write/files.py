"""Runs jobs and puts their files in a folder."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path

from rulebinder.emit.files import File, Job, Written
from rulebinder.parallel import run_all


def write_all(
    folder: Path,
    jobs: Sequence[Job],
    closing: Callable[[list[Written]], Iterable[File]],
    *,
    large: bool,
    present: Mapping[str, bytes] | None = None,
) -> list[Written]:
    """`closing` makes the files that list the others. A file whose digest is in `present` is not written again."""
    write = partial(_write, f"{folder}{os.sep}", present or {})
    batches = run_all([partial(lambda job: list(map(write, job())), job) for job in jobs], "Writing", large=large)
    written = [file for batch in batches for file in batch]
    for file in closing(written):
        written.append(write(file))
    return written


def _write(prefix: str, present: Mapping[str, bytes], file: File) -> Written:
    digest = sha256(file.content).digest()
    if present.get(file.path) != digest:
        # Plain strings and no check beforehand: `pathlib` would cost as much as the write itself.
        try:
            _put(prefix + file.path, file.content)
        except FileNotFoundError:
            Path(prefix + file.path).parent.mkdir(parents=True, exist_ok=True)
            _put(prefix + file.path, file.content)
    return Written(file.path, len(file.content), digest, file.in_sitemap)


def _put(path: str, content: bytes) -> None:
    with open(path, "wb") as opened:  # noqa: PTH123  # See `_write`.
        opened.write(content)
