import errno
import os
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import Mock

import pytest

from boutbook import ContentError, locks, output
from boutbook.output import write_files


def test_files_are_replaced_and_folders_made(write, tmp_path):
    old, new = write("old.pdf", "old"), tmp_path / "deep" / "new.pdf"
    write_files({old: b"one", new: b"two"})
    assert (old.read_bytes(), new.read_bytes()) == (b"one", b"two")
    assert set(tmp_path.rglob("*")) == {old, new, new.parent}


@pytest.mark.parametrize(
    ("mishap", "raised"),
    [(OSError(errno.ENOSPC, "Disk full"), ContentError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_mishap_in_the_second_file_leaves_both_old_ones_and_no_drafts(
    write, tmp_path, files_in, monkeypatch, mishap, raised
):
    files = {write("a.pdf", "old a"): b"new a", write("b.pdf", "old b"): b"new b"}
    before = files_in(tmp_path)
    monkeypatch.setattr(os, "fsync", Mock(side_effect=[None, mishap]))
    with pytest.raises(raised):
        write_files(files)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "message"),
    [("kit", "kit: is a folder"), ("kit/a.pdf/b.pdf", r"a\.pdf: is a file, but must be a folder")],
)
def test_a_path_that_is_in_the_way_is_named(write, tmp_path, name, message):
    old = write("kit/a.pdf", "old")
    with pytest.raises(ContentError, match=message):
        write_files({old: b"new", tmp_path / name: b"new"})
    assert old.read_text() == "old"


def test_a_replaced_file_keeps_its_permissions(write):
    (private := write("a.yaml", "old")).chmod(0o640)
    write_files({private: b"new"})
    assert private.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    ("make", "message"),
    [(os.mkfifo, "is a device or a pipe"), (lambda path: path.touch(0o444), "is read-only")],
)
def test_a_pipe_or_a_read_only_file_is_not_replaced(tmp_path, make, message):
    make(path := tmp_path / "a.pdf")
    before = path.stat()
    with pytest.raises(ContentError, match=message):
        write_files({path: b"new"})
    assert path.stat() == before


def test_where_there_are_no_locks_only_old_drafts_are_cleared_away(write, tmp_path, monkeypatch):
    monkeypatch.setattr(locks.fcntl, "flock", Mock(side_effect=OSError(errno.ENOLCK, "No locks")))
    old, fresh = write(".boutbook-1.tmp", "old"), write(".boutbook-2.tmp", "fresh")
    os.utime(old, (0, 0))
    write_files({tmp_path / "a.pdf": b"new"})
    assert set(tmp_path.iterdir()) == {fresh, tmp_path / "a.pdf"}


@pytest.mark.parametrize(("refusals", "content"), [(2, "new"), (99, "old")])
def test_on_windows_a_file_that_is_open_is_waited_for_and_then_told_of(
    write, monkeypatch, refusals, content
):
    def replace(draft, path):
        if next(refusing, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        draft.rename(path)

    path, refusing = write("a.pdf", "old"), iter(range(refusals))
    monkeypatch.setattr(output, "sys", Mock(platform="win32"))
    monkeypatch.setattr(output.time, "sleep", Mock())
    monkeypatch.setattr(Path, "replace", replace)
    told = pytest.raises(ContentError, match="close it in any program")
    with told if content == "old" else nullcontext():
        write_files({path: b"new"})
    assert (path.read_text(), list(path.parent.iterdir())) == (content, [path])
