"""Jobs on several cores give the same results as on one, and leave nothing running."""

import subprocess
import sys

START = """
import os, signal, time
from rulebinder import parallel
from functools import partial
parent = os.getpid()
os.sched_getaffinity = lambda _: {0, 1}
"""


def output_of(program):
    """Returns only once every process that shares the program's output has ended."""
    return subprocess.run([sys.executable, "-c", START + program], capture_output=True, text=True, timeout=45)


def test_each_job_runs_once_and_the_results_keep_their_order(tmp_path):
    done = output_of(f"""
os.sched_getaffinity = lambda _: range(4)
def job(number):
    open("{tmp_path}/%d" % number, "x").close()
    time.sleep(0.001)
    return number, os.getpid(), "x" * 100_000
numbers, processes, _ = zip(*parallel.run_all([partial(job, it) for it in range(500)], "Reading", large=True))
print(list(numbers) == list(range(500)), len(set(processes)) > 1)
""")
    assert (done.stdout, done.stderr) == ("True True\n", "")


def test_jobs_run_in_a_program_that_has_over_a_thousand_files_open():
    done = output_of("""
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (2048, 2048))
files = [os.dup(2) for _ in range(1100)]
print(parallel.run_all([partial(int, it) for it in range(3)], "Reading", large=True))
""")
    assert (done.stdout, done.stderr) == ("[0, 1, 2]\n", "")


def test_the_job_of_a_killed_worker_is_done_again():
    done = output_of("""
def job(number):
    time.sleep(0.01)
    return number if os.getpid() == parent else os.kill(os.getpid(), signal.SIGKILL)
early = parallel.head_start(partial(job, 9))
print(parallel.run_all([partial(job, it) for it in range(4)], "Reading", large=True), early())
""")
    assert (done.stdout, done.stderr) == ("[0, 1, 2, 3] 9\n", "")


def test_of_several_failures_the_first_is_raised():
    done = output_of("""
def job(number):
    time.sleep(0.2 if number == 1 else 0)
    return number and [][number] if number != 1 else {}["first"]
parallel.run_all([partial(job, it) for it in range(6)], "Reading", large=True)
""")
    assert done.stderr.endswith("KeyError: 'first'\n")


def test_workers_end_with_a_killed_parent():
    done = output_of("""
def job():
    os.kill(parent, signal.SIGKILL)
    time.sleep(60)
parallel.head_start(lambda: time.sleep(60))
parallel.run_all([job, job], "Reading", large=True)
""")
    assert done.returncode == -9
