import os
from functools import partial

import pytest

from boutbook import UsageError
from boutbook.crew import crew_of
from boutbook.progress import quietly

# A worker must be able to import its jobs, which it can't from a test's module.
JOBS = """
import os, time
from boutbook import UsageError

def whose(progress):
    progress("step", 1, 2)
    return os.getpid()

def waits_for(path, progress):
    while not path.exists():
        time.sleep(0.01)
    return os.getpid()

def touches(path, progress):
    path.touch()
    return os.getpid()

def refuses(path, progress):
    path.touch()
    raise UsageError("no")

def exits(path, progress):
    path.touch()
    raise SystemExit(3)
"""


@pytest.fixture
def jobs(tmp_path, monkeypatch):
    (tmp_path / "crew_jobs.py").write_text(JOBS)
    monkeypatch.syspath_prepend(tmp_path)
    return __import__("crew_jobs")


def test_a_lone_job_is_done_here_and_reports_its_steps(jobs, monkeypatch):
    monkeypatch.delattr("boutbook.crew.pool_of")
    heard = []
    with crew_of(4, tools="crew_jobs") as crew:
        crew.finish([task := crew.plan("only", jobs.whose)], lambda *step: heard.append(step))
    assert (task.result(), heard) == (os.getpid(), [("step", 1, 2)])


def test_a_worker_takes_the_next_job_while_this_process_is_busy(jobs, tmp_path):
    heard, flag = [], tmp_path / "flag"
    with crew_of(2, tools="crew_jobs") as crew:
        first = crew.plan("first", partial(jobs.waits_for, flag))
        second = crew.plan("second", partial(jobs.touches, flag))
        crew.finish([first, second], lambda *step: heard.append(step))
    assert first.result() == os.getpid() != second.result()
    assert heard == [("second", 0, 1), ("second", 1, 1)]


def test_what_a_job_raises_in_a_worker_is_raised_by_its_result_alone(jobs, tmp_path):
    with crew_of(2, tools="crew_jobs") as crew:
        first = crew.plan("first", partial(jobs.waits_for, tmp_path / "flag"))
        second = crew.plan("second", partial(jobs.refuses, tmp_path / "flag"))
        crew.finish([first, second], quietly)
    assert first.result() == os.getpid()
    with pytest.raises(UsageError, match="no"):
        second.result()


def test_a_job_that_exits_in_a_worker_keeps_nobody_waiting(jobs, tmp_path):
    with crew_of(2, tools="crew_jobs") as crew:
        first = crew.plan("first", partial(jobs.waits_for, tmp_path / "flag"))
        second = crew.plan("second", partial(jobs.exits, tmp_path / "flag"))
        crew.finish([first, second], quietly)
    with pytest.raises(SystemExit):
        second.result()


def test_the_end_does_not_wait_for_a_worker_that_is_still_starting(jobs, tmp_path):
    started, finished = tmp_path / "started", tmp_path / "finished"
    (tmp_path / "slow_tools.py").write_text(
        f"import time\nopen({str(started)!r}, 'w')\ntime.sleep(30)\nopen({str(finished)!r}, 'w')"
    )
    with crew_of(2, tools="slow_tools") as crew:
        tasks = [crew.plan(name, partial(jobs.waits_for, started)) for name in ("one", "two")]
        crew.finish(tasks, quietly)
    assert not finished.exists()
