"""Finding Pango, the one thing that printing needs and pip can't install."""

import ctypes.util
import os
import platform
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_INSTALL = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango harfbuzz",
    "pacman": "sudo pacman -S pango harfbuzz",
    "apk": "sudo apk add pango harfbuzz-subset",
    "zypper": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}
_OWN_TOOL = {
    "debian": "apt-get",
    "ubuntu": "apt-get",
    "fedora": "dnf",
    "rhel": "dnf",
    "arch": "pacman",
    "alpine": "apk",
    "suse": "zypper",
}
_NOT_A_LINKERS_NAME = re.compile(r"lib.*|.*-\d")


def look_in_homebrew() -> None:
    """On Apple silicon, Homebrew's libraries lie where macOS doesn't look.

    WeasyPrint's documentation has users set this variable. Python reads it at each search, so it
    can be set from within.
    """
    if sys.platform == "darwin":
        name = "DYLD_FALLBACK_LIBRARY_PATH"
        usual = os.environ.get(name) or "/usr/local/lib:/usr/lib"
        os.environ[name] = f"{usual}:/opt/homebrew/lib"


@contextmanager
def without_vain_searches() -> Iterator[None]:
    """WeasyPrint tries each library by every system's name for it, and Windows's come first.

    On Linux, Python runs `ldconfig`, the C compiler and the linker before it gives one up.
    """
    search = ctypes.util.find_library

    def discerning(name: str) -> str | None:
        return None if _NOT_A_LINKERS_NAME.fullmatch(name) else search(name)

    if sys.platform == "linux":
        ctypes.util.find_library = discerning
    try:
        yield
    finally:
        ctypes.util.find_library = search


def how_to_install() -> str:
    """What gets Pango and HarfBuzz-Subset for the Python that is running."""
    if Path(sys.prefix, "conda-meta").is_dir():
        tool = next(filter(shutil.which, ("conda", "mamba", "micromamba")), "conda")
        return f"{tool} install -c conda-forge pango harfbuzz"
    if sys.platform == "darwin":
        first = "" if shutil.which("brew") else "install Homebrew from brew.sh, then: "
        return f"{first}brew install pango harfbuzz"
    if sys.platform == "win32":
        return (
            "install MSYS2 from msys2.org, and in its UCRT64 shell: "
            "pacman -S mingw-w64-ucrt-x86_64-pango "
            r"(if it is not in C:\msys64, set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\bin)"
        )
    # A system may carry another's tool too, as openSUSE does apt-get.
    tools = filter(shutil.which, [*_own_tools(), *_INSTALL])
    return _INSTALL.get(next(tools, ""), "install Pango and HarfBuzz with your package manager")


def _own_tools() -> list[str]:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    families = f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split()
    return [_OWN_TOOL[family] for family in families if family in _OWN_TOOL]
