"""A program that runs commands for the tests beside it, each in a fork, and stages mishaps.

It reads a request a line, and answers each with a line. A *moment* is the instant before or after a
file operation under the request's `root`. Printing is slow and writing is quick, so a run can be
*held* at its first operation once some file exists: it then takes the requests itself, and each
fork goes on from there.
"""

import ctypes
import fcntl
import gc
import json
import os
import pkgutil
import resource
import signal
import sys
import tempfile
import traceback
import warnings
from importlib import import_module
from pathlib import Path

import boutbook
from boutbook.__main__ import main

REQUESTS, ANSWERS = os.fdopen(os.dup(0), "rb", buffering=0), os.dup(1)
CHANGES = {"os.mkdir", "os.rename", "os.remove", "os.rmdir", "os.chmod", "os.truncate"}
CHANGES |= {"os.link", "os.symlink"}
PATIENCE = 300

plan, moments = {}, 0


def answer(**facts):
    os.write(ANSWERS, json.dumps(facts).encode() + b"\n")


def take_requests():
    """It returns only in a fork, which is then to carry out `plan`."""
    global plan
    pipes = {}
    while (line := REQUESTS.readline()) and (request := json.loads(line)):
        if child := request.get("resume"):
            os.kill(child, signal.SIGCONT)
        else:
            made = [os.pipe() for _ in range(3)]
            if not (child := os.fork()):
                plan = request | {"tally": made[2][1]}
                connect(made)
                return
            pipes[child] = [reader for reader, _ in made]
            for _, writer in made:
                os.close(writer)
        _, status = os.waitpid(child, os.WUNTRACED)
        if os.WIFSTOPPED(status):
            answer(paused=child)
            continue
        out, err, tally = (drained(reader) for reader in pipes.pop(child))
        answer(code=os.waitstatus_to_exitcode(status), out=out, err=err, moments=len(tally))
    os._exit(0)


def drained(reader):
    with os.fdopen(reader, "rb") as pipe:
        return pipe.read().decode(errors="surrogateescape")


def connect(pipes):
    signal.alarm(PATIENCE)
    for number, name in ((1, "stdout"), (2, "stderr")):
        os.dup2(pipes[number - 1][1], number)
        if plan.get("closed") == name:
            reader, writer = os.pipe()
            os.dup2(writer, number)
            os.close(reader)
        if plan.get("full") == name:
            os.dup2(os.open("/dev/full", os.O_WRONLY), number)
    if "room" in plan:
        resource.setrlimit(resource.RLIMIT_FSIZE, (plan["room"], plan["room"]))
    if plan.get("unprivileged") and os.geteuid() == 0:
        # Root with no capabilities is bound by permissions, and still owns the test's files.
        header, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(header, none) == 0


def is_fetched(path, ending):
    """Whether WeasyPrint is reading it. The cache does too, before any font is loaded."""
    callers = (frame.f_code.co_name for frame, _ in traceback.walk_stack(sys._getframe()))
    return str(path).endswith(ending) and "fetch" in callers


def watch(event, arguments):
    if event == "fcntl.flock" and arguments[1] == fcntl.LOCK_EX and "waking" in plan:
        # It is about to wait for its turn, which a paused rival may hold.
        os.kill(plan["waking"], signal.SIGCONT)
    elif event == "open" and "reading" in plan and is_fetched(arguments[0], plan["reading"]):
        del plan["reading"]
        signal.raise_signal(plan["signal"])
    writes = event in CHANGES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
    if writes and not isinstance(arguments[0], int) and is_watched(arguments[0]):
        hold()
        moment()
        sys.setprofile(afterwards)


def is_watched(path):
    # `rmtree` gives bare names, within a folder that it has open.
    if sys._getframe(2).f_globals["__name__"] == "shutil" and not Path(path).is_absolute():
        return False
    return os.fsencode(os.path.realpath(path)).startswith(ROOT)


def afterwards(frame, *_):
    if frame.f_globals is not globals():
        sys.setprofile(None)
        moment()


def hold():
    global moments
    if (awaited := plan.get("held")) and any(Path().glob(awaited)):
        signal.alarm(0)
        answer(holding=True)
        take_requests()
        moments = 0


def moment():
    global moments
    os.write(plan["tally"], b".")
    moments += 1
    if moments == plan.get("moment"):
        signal.raise_signal(plan["signal"])


if __name__ == "__main__":
    for module in pkgutil.walk_packages(boutbook.__path__, "boutbook."):
        if not module.name.startswith(("boutbook.testing.", "boutbook.serve.")):
            import_module(module.name)
    # With one core, no command starts workers, which would import all that again.
    if hasattr(os, "sched_getaffinity"):
        os.sched_getaffinity = lambda _: {0}
    # Bytecode that a full disk has cut short would be kept.
    sys.dont_write_bytecode = True
    warnings.filterwarnings("error", category=EncodingWarning, module="boutbook")
    gc.freeze()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    take_requests()

    def native(text):
        return os.fsdecode(text.encode(errors="surrogateescape"))

    ROOT = os.fsencode(native(plan["root"]))
    os.chdir(ROOT)
    os.environ.update({name: native(value) for name, value in plan["environment"].items()})
    tempfile.tempdir = None
    sys.argv[1:] = map(native, plan["arguments"])
    sys.addaudithook(watch)
    try:
        main()
    except SystemExit as ending:
        os._exit(ending.code or 0)
    except BaseException:
        traceback.print_exc()
        os._exit(70)
    os._exit(0)
