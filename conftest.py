"""The tiers of the tests, among which are those that our plugin makes of `content/`.

`make test-slow` has what is long by its nature: whole built-in games, whole releases, large
samples, the tutorials, and what starts many processes. `make test` has all the rest, and
`make quick` has the part of that which tests the engines and the stages up to `verify`, without
going through the command line.
"""

import gc
from pathlib import Path

import pytest

TESTS = Path(__file__).with_name("tests")
EARLY_STAGES = ("load", "fighters", "examples", "procedures", "lab", "render", "verify")
QUICK = [TESTS / "engine", *(TESTS / "generator" / stage for stage in EARLY_STAGES)]
LONG_CHECKS = {
    "matches end without a flaw",
    "events cite numbered rules",
    "the hash seed changes nothing",
}
"""Of the conformance suite: they play 2,000 matches, read the whole book, and start processes."""


def pytest_configure():
    # Left alone, the garbage collector takes a tenth of the run.
    gc.set_threshold(50_000)


def is_slow(item):
    if mark := item.get_closest_marker("slow_but_for"):
        return not any(value in mark.args for value in item.callspec.params.values())
    if item.name in LONG_CHECKS:
        return item.path.parent.name != "troopers"
    return bool(item.get_closest_marker("slow"))


def is_quick(item):
    through_a_command = "run" in getattr(item, "fixturenames", ())
    return not through_a_command and any(folder in QUICK for folder in item.path.parents)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if is_slow(item):
            item.add_marker("slow")
        elif is_quick(item):
            item.add_marker("quick")
    # With short tests at the end, no worker is left waiting for another.
    items.sort(key=lambda item: bool(item.get_closest_marker("quick")))


@pytest.fixture(scope="module", autouse=True)
def short_collections():
    """Printing collects garbage, and would search all that earlier tests have left alive."""
    gc.collect()
    gc.freeze()
