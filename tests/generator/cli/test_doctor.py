"""`doctor`, and every command where a library can't be loaded."""

import json
import os
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

from boutbook.print import health, loose_pages, pango

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it relies on Linux's loader")

IN_TURN = """
import json, sys
from click.testing import CliRunner
from boutbook.cli import boutbook

for command in sys.argv[1:]:
    result = CliRunner().invoke(boutbook, command, catch_exceptions=False)
    print(json.dumps([result.exit_code, result.stdout, result.stderr]))
"""


@pytest.fixture
def python_without(write, tmp_path):
    """Run Python where the loader finds an empty file in a library's place."""

    def run(library, *arguments):
        for ending in (".so", ".so.0"):
            write(f"lib/lib{library}{ending}", "")
        write("tiny/game.yaml", "format: 1\ntitle: Tiny\nedition: First\nlicence: Free\n")
        write("tiny/book/1.md", "# Rules\n\nSit down.\n")
        return subprocess.run(
            [sys.executable, *arguments],
            env=os.environ | {"LD_LIBRARY_PATH": str(tmp_path / "lib")},
            capture_output=True,
            text=True,
        )

    return run


@pytest.fixture
def without(python_without):
    return lambda library, command: python_without(library, "-m", "boutbook", *command.split())


@pytest.fixture
def without_pango(python_without):
    """Run commands in turn in one such process, and give each one's code, stdout and stderr."""

    def run(*commands):
        result = python_without("pango-1.0", "-c", IN_TURN, *commands)
        assert result.returncode == 0, result.stderr
        return zip(commands, map(json.loads, result.stdout.splitlines()), strict=True)

    return run


@on_linux
def test_without_pango_each_command_that_prints_gives_the_same_advice(without_pango):
    advice = f"printing needs Pango, which is missing. To get it: {pango.how_to_install()}\n"
    for command, (code, stdout, stderr) in without_pango(
        "build tiny",
        "build troopers --roster zipwire --roster snapjaw",
        "sheet troopers --name Asked -o out.pdf",
        "map -o out.pdf",
        "calibrate",
        "pictures troopers",
        "release tiny",
        "diff tiny --since tiny -o out.pdf",
    ):
        assert (code, stderr) == (1, advice), command
        assert "WeasyPrint" not in stdout, command


@on_linux
@pytest.mark.slow
def test_without_pango_the_other_commands_work(without_pango):
    for command, (code, _, stderr) in without_pango(
        *("games", "rules tiny", "defaults", "completion bash"),
        *("new mine --copy tiny", "schema mine", "diff mine --since tiny"),
        *("check troopers", "verify tiny", "fighter troopers --random"),
        *("examples list tiny", "examples accept tiny", "examples regenerate tiny"),
        *("play troopers --save match.yaml", "replay match.yaml", "simulate troopers -n 2"),
    ):
        assert code == 0, (command, stderr)


@on_linux
def test_without_pango_doctor_fails_and_gives_that_advice(without):
    result = without("pango-1.0", "doctor")
    assert result.returncode == 1
    assert "failed   Pango" in result.stdout
    assert f"To mend it: {pango.how_to_install()}\n" in result.stdout


@on_linux
@pytest.mark.slow
def test_without_harfbuzz_subset_doctor_warns_and_still_prints(without):
    result = without("harfbuzz-subset", "doctor")
    assert result.returncode == 0
    assert "warning  HarfBuzz-Subset" in result.stdout
    assert "ok       Trial print" in result.stdout


@pytest.fixture
def failures(monkeypatch):
    """What fails by its subject, with a trial print that can't be made."""

    def refuse(file):
        raise OSError("no room")

    monkeypatch.setattr(loose_pages, "write_calibration", refuse)
    return lambda: {subject: f for subject, f in health.examine() if f.health == "failed"}


def test_a_trial_print_that_goes_wrong_is_a_failure(failures):
    assert "no room" in failures()["Trial print"].says


def test_packages_are_held_to_the_declared_bounds(failures, monkeypatch):
    declared = ["click<1", "jinja2>=1", "absent-package>=2", "other-absent; extra == 'dev'"]
    monkeypatch.setattr(metadata, "requires", lambda name: declared)
    finding = failures()["Packages"]
    click = f"click is {metadata.version('click')}, but must be <1"
    assert finding.says == f"{click}; absent-package is missing"
    assert finding.mend.endswith("install 'click<1' 'absent-package>=2'")


def test_a_damaged_font_is_named(failures, monkeypatch, write, tmp_path):
    write("fonts/Cut.ttf", "not a font")
    monkeypatch.setattr(health, "SHARED", tmp_path)
    assert "Cut.ttf" in failures()["Our fonts"].says


@pytest.mark.parametrize(
    ("system", "release", "start"),
    [
        ("linux", {"ID": "linuxmint", "ID_LIKE": "ubuntu"}, "sudo apt-get install libpango"),
        ("linux", {"ID": "fedora"}, "sudo dnf install pango"),
        ("linux", {"ID": "manjaro", "ID_LIKE": "arch"}, "sudo pacman -S pango"),
        ("linux", {"ID": "alpine"}, "sudo apk add pango"),
        ("linux", {"ID": "opensuse-leap", "ID_LIKE": "suse opensuse"}, "sudo zypper install"),
        ("darwin", {}, "brew install pango"),
        (
            "win32",
            {},
            "install MSYS2 from msys2.org, and in its UCRT64 shell: "
            "pacman -S mingw-w64-ucrt-x86_64-pango",
        ),
    ],
)
def test_the_advice_is_for_this_system_whatever_other_tools_it_has(
    monkeypatch, tmp_path, system, release, start
):
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(shutil, "which", lambda tool: tool)
    monkeypatch.setattr(pango.platform, "freedesktop_os_release", lambda: release)
    assert pango.how_to_install().startswith(start)
    Path(tmp_path, "conda-meta").mkdir()
    assert pango.how_to_install() == "conda install -c conda-forge pango harfbuzz"
