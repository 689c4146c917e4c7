"""Runs independent jobs on every core where that is cheap, and in order elsewhere.

This process takes jobs too, which `ProcessPoolExecutor` does not allow. On two cores that halves what must be pickled.
"""

import os
import pickle
import select
import signal
import struct
import sys
import threading
import weakref
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Generic, NoReturn, TypeVar

from rulebinder.progress import progress

Result = TypeVar("Result")
MAX_WORKERS = 8
ENTRIES_WORTH_A_FORK = 300
_PR_SET_PDEATHSIG = 1
# A worker's word that a job is done: the job's number, and the file, start and length of its pickled result.
_NOTICE = struct.Struct("4q")
_chores: list[Callable[[], object]] = []


def run_all(jobs: Sequence[Callable[[], Result]], label: str, *, large: bool) -> list[Result]:
    """The jobs' results, in order. A job must not change shared state, as it may run in a copy of this process."""
    return list(each_result(jobs, label, large=large))


def each_result(jobs: Sequence[Callable[[], Result]], label: str, *, large: bool) -> Generator[Result, None, None]:
    """As `run_all`, but the caller can work on a result while the later jobs run."""
    workers = min(_forkable_cores(), len(jobs), MAX_WORKERS) - 1
    if not large or workers < 1:
        yield from (job() for job in progress(jobs, label))
        return
    with closing(_Team(jobs, workers)) as team:
        while _chores:
            _chores.pop()()
        yield from progress(team.results(), label, len(jobs))


@contextmanager
def meanwhile(chore: Callable[[], object]) -> Iterator[None]:
    """If the block starts any workers, this process does the chore before it joins them."""
    _chores.append(chore)
    try:
        yield
    finally:
        _chores.clear()


def head_start(job: Callable[[], Result]) -> Callable[[], Result]:
    """Starts a job on an idle core now. What is returned waits for its result, and may be called once."""
    if _forkable_cores() < 2:
        return job
    team = _Team([job], 1)

    def wait() -> Result:
        return next(team.results())

    weakref.finalize(wait, team.close)
    return wait


class _Team(Generic[Result]):
    """Copies of this process, each of which takes the next job until none is left."""

    def __init__(self, jobs: Sequence[Callable[[], Result]], workers: int) -> None:
        self._jobs, self._owner = jobs, os.getpid()
        self._done: dict[int, Result] = {}
        # The size of this file is the number of the next job.
        self._counter = os.memfd_create("jobs")
        # Results go to files in memory. A pipe would fill up, and hold a worker until this process had time for it.
        self._files = [os.memfd_create("results") for _ in range(workers)]
        self._notices, sender = os.pipe()
        self._workers = [os.fork() or self._work(file, sender) for file in self._files]
        os.close(sender)
        self._waiting = select.poll()
        self._waiting.register(self._notices)

    def results(self) -> Iterator[Result]:
        for number, job in enumerate(self._jobs):
            while number not in self._done and self._advance():
                pass
            # A job that failed, or whose worker was killed, runs again here, where its failure can be reported.
            yield self._done.pop(number) if number in self._done else job()

    def close(self) -> None:
        for worker in self._workers if os.getpid() == self._owner else ():  # Only their parent can wait for them.
            os.kill(worker, signal.SIGKILL)
            os.waitpid(worker, 0)
        for descriptor in (self._counter, self._notices, *self._files):
            os.close(descriptor)

    def _advance(self) -> bool:
        """Takes a worker's result if one is ready, and else does a job. False when no more results can come."""
        if (self._waiting.poll(0) and self._receive()) or self._do_next():
            return True
        return self._receive()

    def _receive(self) -> bool:
        if notice := os.read(self._notices, _NOTICE.size):
            number, file, start, length = _NOTICE.unpack(notice)
            self._done[number] = pickle.loads(os.pread(file, length, start))
        return bool(notice)

    def _do_next(self) -> bool:
        os.lockf(self._counter, os.F_LOCK, 0)
        number = os.fstat(self._counter).st_size
        os.ftruncate(self._counter, number + 1)
        os.lockf(self._counter, os.F_ULOCK, 0)
        if number < len(self._jobs):
            with suppress(Exception):
                self._done[number] = self._jobs[number]()
        return number < len(self._jobs)

    def _work(self, file: int, sender: int) -> NoReturn:
        try:
            _end_with_parent(self._owner)
            with open(file, "wb") as results:
                while self._do_next() and self._done:
                    (number, result), start = self._done.popitem(), results.tell()
                    pickle.dump(result, results, pickle.HIGHEST_PROTOCOL)
                    results.flush()
                    os.write(sender, _NOTICE.pack(number, file, start, results.tell() - start))
        finally:
            os._exit(0)


def _end_with_parent(parent: int) -> None:
    """Has Linux kill this worker when its parent dies. It would otherwise go on writing files."""
    import ctypes

    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        os._exit(1)


def _forkable_cores() -> int:
    # Only a fork shares the entries for free, and it is safe only on Linux with no other thread running.
    if sys.platform == "linux" and threading.active_count() == 1:
        return len(os.sched_getaffinity(0))
    return 1
