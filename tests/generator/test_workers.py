"""A pool gives answers, and whatever befalls it or its workers, it neither hangs nor lingers."""

import os
import signal
import subprocess
import sys
import textwrap
import time
from multiprocessing import active_children
from pathlib import Path

import pytest

from boutbook import BoutbookError
from boutbook.workers import pool_of

PATIENCE = 120
FOR_EVER = 10 * PATIENCE

HALF_AN_ANSWER = """
import os
from multiprocessing.connection import Connection

whole = Connection._send
def half(pipe, content):
    whole(pipe, bytes(content)[: len(content) // 2])
    os.kill(os.getpid(), 9)
Connection._send = half
"""


def test_answers_and_errors_come_back_from_another_process():
    with pool_of(1) as pool:
        assert list(pool.map(pow, [2, 3], [5, 2])) == [32, 9]
        assert pool.submit(os.getpid).result() != os.getpid()
        with pytest.raises(ZeroDivisionError) as raised:
            pool.submit(divmod, 1, 0).result()
        assert "Traceback" in str(raised.value.__cause__)
        with pytest.raises(RuntimeError, match=r"Odd\('no'\)"):
            pool.submit(exec, "class Odd(Exception): pass\nraise Odd('no')", {}).result()
    assert active_children() == []


@pytest.mark.parametrize(
    ("death", "told"),
    [("import os; os._exit(7)", "ended with exit code 7"), (HALF_AN_ANSWER, "ended by SIGKILL")],
    ids=["at work", "halfway through its answer"],
)
def test_a_worker_that_dies_is_told_of_and_replaced(death, told):
    with pool_of(1) as pool:
        with pytest.raises(BoutbookError, match=f"A worker process .*{told}"):
            pool.submit(exec, death, {}).result(PATIENCE)
        assert pool.submit(abs, -1).result(PATIENCE) == 1


def test_an_error_in_the_block_waits_for_no_task():
    def fail_while_it_works():
        with pool_of(1) as pool:
            pool.submit(abs, 1).result()
            tasks.extend(pool.submit(time.sleep, FOR_EVER) for _ in range(2))
            while not tasks[0].running():
                time.sleep(0.01)
            raise KeyboardInterrupt

    tasks = []
    with pytest.raises(KeyboardInterrupt):
        fail_while_it_works()
    assert all(task.done() for task in tasks)
    assert active_children() == []


PROGRAM = f"""
    import os, signal, tempfile, time

    def announce_and_wait(seconds):
        os.write(1, b"now\\n")
        time.sleep(seconds)

    def task():
        tempfile.mkdtemp()
        announce_and_wait({FOR_EVER})

    if __name__ == "__main__":
        from boutbook.stopping import stop_on_signals
        from boutbook.workers import pool_of

        signal.signal(signal.SIGINT, signal.default_int_handler)
        stop_on_signals()
        with pool_of(2) as pool:
            for future in [pool.submit(task) for _ in range(3)]:
                future.result()
    elif "SLOW_START" in os.environ:
        announce_and_wait({FOR_EVER})
"""


@pytest.mark.parametrize(
    ("send", "number", "setting"),
    [
        (os.killpg, signal.SIGINT, {}),
        (os.killpg, signal.SIGINT, {"SLOW_START": ""}),
        (os.kill, signal.SIGINT, {}),
        (os.kill, signal.SIGTERM, {}),
        (os.kill, signal.SIGKILL, {}),
    ],
    ids=["Ctrl-C", "Ctrl-C as workers start", "SIGINT", "SIGTERM", "SIGKILL"],
)
def test_a_parent_that_is_stopped_leaves_no_process_file_or_word(tmp_path, send, number, setting):
    Path(program := tmp_path / "program.py").write_text(textwrap.dedent(PROGRAM))
    (temporary := tmp_path / "temporary").mkdir()
    with subprocess.Popen(
        [sys.executable, program],
        env=os.environ | {"TMPDIR": str(temporary)} | setting,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as parent:
        try:
            assert parent.stdout.read(8) == b"now\nnow\n"
            send(parent.pid, number)
            # The pipes close only when every process that has inherited them is gone.
            assert parent.communicate(timeout=PATIENCE) == (b"", b"")
        except BaseException:
            os.killpg(parent.pid, signal.SIGKILL)
            raise
    assert parent.returncode == -number
    assert list(temporary.iterdir()) == []
