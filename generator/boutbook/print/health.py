"""Whether this installation can print. Any library may be broken, so each is imported late."""

import platform
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from ..faults import BoutbookError, listed
from ..load.folders import SHARED
from ..shell import as_typed
from .pango import how_to_install

_OLDEST_PANGO = (1, 44, 0)
_OLDEST_SUBSET = (4, 1, 0)
_REINSTALL = "install Boutbook again"


class Health(StrEnum):
    OK = "ok"
    WARNING = "warning"
    """It prints all the same."""
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Finding:
    health: Health
    says: str
    mend: str = ""


def examine() -> Iterator[tuple[str, Finding]]:
    """Each thing that printing needs, and how it stands."""
    system = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    yield (
        "Boutbook",
        _tried(lambda: Finding(Health.OK, f"{metadata.version('boutbook')}, {system}")),
    )
    yield "Packages", _tried(_packages)
    yield "Pango", (pango := _tried(_pango))
    if pango.health is Health.OK:
        yield "HarfBuzz-Subset", _tried(_subset)
    yield "Our fonts", _tried(_own_fonts)
    yield "Other fonts", _tried(_other_fonts)
    if pango.health is Health.OK:
        yield "Trial print", _tried(_trial_print)


def _tried(check: Callable[[], Finding]) -> Finding:
    try:
        return check()
    except Exception as error:
        says = str(error) if isinstance(error, BoutbookError) else repr(error)
        return Finding(Health.FAILED, says, _REINSTALL)


def _packages() -> Finding:
    from packaging.requirements import Requirement

    declared = map(Requirement, metadata.requires("boutbook") or ())
    needed = [each for each in declared if not each.marker or each.marker.evaluate({"extra": ""})]
    amiss = {}
    for each in needed:
        wanted = f"{each.name}{each.specifier}"
        try:
            version = metadata.version(each.name)
        except metadata.PackageNotFoundError:
            amiss[wanted] = f"{each.name} is missing"
        else:
            if not each.specifier.contains(version, prereleases=True):
                amiss[wanted] = f"{each.name} is {version}, but must be {each.specifier}"
    if amiss:
        return Finding(Health.FAILED, "; ".join(amiss.values()), _pip_install(*amiss))
    weasyprint = f"WeasyPrint {metadata.version('weasyprint')}"
    return Finding(
        Health.OK, f"{weasyprint} and {len(needed) - 1} more, at versions that we support"
    )


def _pip_install(*requirements: str) -> str:
    """pipx and uv make environments that have no pip of their own."""
    prefix = Path(sys.prefix)
    if (prefix / "pipx_metadata.json").exists():
        command = ["pipx", "runpip", prefix.name, "install"]
    elif (prefix / "uv-receipt.toml").exists():
        command = ["uv", "pip", "install", "--python", sys.executable]
    else:
        command = [sys.executable, "-m", "pip", "install"]
    return as_typed([*command, *requirements])


def _pango() -> Finding:
    try:
        from .weasy import ffi
    except BoutbookError as error:
        return Finding(Health.FAILED, f"can't be loaded: {error.__cause__}", how_to_install())
    number = ffi.pango.pango_version()
    version = (number // 10_000, number // 100 % 100, number % 100)
    if version < _OLDEST_PANGO:
        says = f"is {_dotted(version)}, but must be at least {_dotted(_OLDEST_PANGO)}"
        return Finding(Health.FAILED, says, f"upgrade your system, then: {how_to_install()}")
    return Finding(Health.OK, _dotted(version))


def _subset() -> Finding:
    from .weasy import ffi

    if not ffi.harfbuzz_subset:
        return Finding(Health.WARNING, "is missing, so printing is slower", how_to_install())
    if not ffi.harfbuzz.hb_version_atleast(*_OLDEST_SUBSET):
        says = f"is older than {_dotted(_OLDEST_SUBSET)}, so printing is slower"
        return Finding(Health.WARNING, says, f"upgrade your system, then: {how_to_install()}")
    return Finding(Health.OK, "loaded")


def _own_fonts() -> Finding:
    from ..render.fonts.font_file import FontFile

    fonts = sorted((SHARED / "fonts").glob("*.ttf"))
    broken = [str(path) for path in fonts if not FontFile(path).characters]
    if broken or not fonts:
        return Finding(Health.FAILED, f"can't read {listed(broken) or 'any'}", _REINSTALL)
    return Finding(Health.OK, f"{len(fonts)} files, for Latin, Greek and Cyrillic")


def _other_fonts() -> Finding:
    from ..render.fonts.lettering import installed_fonts

    if count := len(installed_fonts()):
        return Finding(Health.OK, f"{count} installed, which names in other scripts can borrow")
    says = "none is installed, so a name in another script can't be printed"
    return Finding(Health.WARNING, says, "install a font for that script, or name one with --font")


def _trial_print() -> Finding:
    from pypdf import PdfReader

    from .loose_pages import write_calibration

    with TemporaryDirectory(prefix="boutbook-") as folder:
        write_calibration(file := Path(folder, "trial.pdf"))
        pages = [page.extract_text().split() for page in PdfReader(file).pages]
    if not all(pages):
        return Finding(Health.FAILED, "a page came out with no text", how_to_install())
    return Finding(Health.OK, f"{len(pages)} pages passed preflight, and their text reads back")


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
