"""Setting up a checkout, and installing Boutbook outside one. Nothing here uses the network."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from pypdf import PdfReader

ROOT = Path(__file__).parent.parent
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")


def call(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def wheel(source):
    call(*PIP, "wheel", *OFFLINE, "--wheel-dir", source / "dist", source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "All"]):
        call("git", *author, *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.slow_but_for.with_args(wheel)
@pytest.mark.parametrize("package", [wheel, git_url])
@pytest.mark.slow
def test_an_installed_copy_builds_in_any_folder(package, tmp_path):
    source, site, desk = tmp_path / "source", tmp_path / "site", tmp_path / "my désk"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "dist", "__pyc*"))
    call(*PIP, "install", *OFFLINE, "--no-compile", "--target", site, package(source))
    shutil.rmtree(source)
    desk.mkdir()

    # With -S, the file that puts the checkout on the path is not read.
    path = os.pathsep.join(
        [str(site), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    )
    there = {"cwd": desk, "env": os.environ | {"PYTHONPATH": path}}
    probe = "from boutbook.load.folders import *; print(BUILT_IN, SHARED, sep='\\n')"
    data = call(sys.executable, "-S", "-c", probe, **there).splitlines()
    assert [Path(each).parent for each in data] == [site.resolve() / "boutbook/_data"] * 2

    call(
        sys.executable, "-S", site / "bin/boutbook", "build", "deathslam", "--only", "map", **there
    )
    (page,) = PdfReader(desk / "build/deathslam/deathslam-map-a4.pdf").pages
    assert "DEATHSLAM" in page.extract_text().upper()


class Machine:
    """A PATH of nothing but fake commands. Its Python lacks whatever has a file in `missing/`."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "missing").mkdir()
        (folder / "log").touch()
        self.fake("python3", 'for f in missing/*; do case $2 in *"${f#*/}"*) exit 1;; esac; done')
        self.fake("id", "echo 1000")
        self.fake("uname", "echo Linux")

    def fake(self, name, body):
        (self.folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.folder / name).chmod(0o755)

    def installer(self, name, *, works=True):
        mend = f'case "$*" in install*) {shutil.which("rm")} -f missing/*;; esac'
        self.fake(name, f'echo {name} "$@" >> log\n{mend if works else "exit 1"}')

    def lacks(self, *names):
        for name in names:
            (self.folder / "missing" / name).touch()

    def run(self, script, *arguments):
        command = ["/bin/sh", ROOT / "scripts" / script, *arguments]
        there = {"cwd": self.folder, "env": {"PATH": str(self.folder)}}
        return subprocess.run(command, capture_output=True, text=True, **there)

    @property
    def log(self):
        return (self.folder / "log").read_text().splitlines()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_set_up_installs_nothing_where_nothing_is_missing(machine):
    machine.installer("apt-get")
    machine.fake("id", "echo 0")
    result = machine.run("install-libraries")
    assert (result.returncode, result.stderr, machine.log) == (0, "", [])


@pytest.mark.parametrize(
    ("missing", "packages"),
    [
        ("pango", "libpango-1.0-0 libpangoft2-1.0-0"),
        ("harfbuzz-subset", "libharfbuzz-subset0"),
        ("ensurepip", "python3-venv"),
    ],
)
@pytest.mark.parametrize("command", [("id", "echo 0"), ("sudo", '"$@"')], ids=["root", "sudo"])
def test_apt_updates_and_then_installs_just_what_is_missing(machine, missing, packages, command):
    machine.lacks(missing)
    machine.installer("apt-get")
    machine.fake(*command)
    assert machine.run("install-libraries").returncode == 0
    install = f"apt-get install --yes --no-install-recommends {packages}"
    assert machine.log == ["apt-get update", install]


def test_homebrew_installs_pango(machine):
    machine.lacks("pango")
    machine.installer("brew")
    assert machine.run("install-libraries").returncode == 0
    assert machine.log == ["brew install pango harfbuzz"]


@pytest.mark.parametrize("tool", ["apt-get", "dnf", "pacman", "apk", "zypper"])
def test_where_set_up_may_not_install_it_names_the_command(machine, tool):
    machine.lacks("pango")
    machine.installer(tool)
    result = machine.run("install-libraries")
    assert (result.returncode, machine.log) == (1, [])
    assert "pango" in result.stderr.partition(f"To get it: sudo {tool} ")[2]


@pytest.mark.parametrize(("missing", "code"), [("pango", 1), ("ensurepip", 1), ("subset", 0)])
def test_a_failed_install_stops_set_up_unless_it_only_costs_speed(machine, missing, code):
    machine.lacks(missing)
    machine.installer("apt-get", works=False)
    machine.fake("id", "echo 0")
    result = machine.run("install-libraries")
    assert result.returncode == code
    assert "To get it: sudo apt-get" in result.stderr


@pytest.mark.parametrize(
    ("browser", "missing", "packages"),
    [
        ("chromium", [], None),
        ("lynx", [], "chromium"),
        ("google-chrome", ["libatomic"], "libatomic1"),
        ("lynx", ["libatomic"], "chromium libatomic1"),
    ],
)
@pytest.mark.skipif(sys.platform == "darwin", reason="the script would find the real Chrome")
def test_apt_installs_what_the_browsers_tests_lack(machine, browser, missing, packages):
    machine.fake(browser, "")
    machine.lacks(*missing)
    machine.installer("apt-get")
    machine.fake("id", "echo 0")
    assert machine.run("install-browser").returncode == 0
    install = f"apt-get install --yes --no-install-recommends {packages}"
    assert machine.log == (["apt-get update", install] if packages else [])


def test_a_python_that_is_too_old_is_passed_over(machine):
    machine.fake("python3", "exit 1")
    assert "needs Python 3.15 or later" in machine.run("find-python").stderr
    assert machine.run("find-python").returncode == 1
    (machine.folder / "python").symlink_to(sys.executable)
    assert machine.run("find-python").stdout == "python\n"
