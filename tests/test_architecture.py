"""The boundaries between the packages, read from their source."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

import pytest

import boutbook_engine
from boutbook import built_in_games

ROOT = Path(__file__).parent.parent
STAGES = [
    "load",
    "fighters",
    "examples",
    "lab",
    "render",
    "verify",
    "playtest",
    "scaffold",
    "print",
    "serve",
    "testing",
    "cli",
]
FRONT_DOORS = {"boutbook", "boutbook.__main__"}
GAMES = "boutbook_engine.games."

MODULES = {
    ".".join(path.relative_to(top).with_suffix("").parts).removesuffix(".__init__"): path
    for top in (ROOT / "engine", ROOT / "generator")
    for path in sorted(top.rglob("*.py"))
}


class Import(NamedTuple):
    by: str
    module: str
    name: str | None = None
    relative: bool = False

    @property
    def package(self):
        return self.module.partition(".")[0]


def imports_of(importer, path):
    """Every import in a file, even those within functions or for type checkers alone."""
    package = importer if path.stem == "__init__" else importer.rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (Import(importer, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                inner = f"{source}.{alias.name}"
                yield Import(
                    importer, inner if inner in MODULES else source, alias.name, node.level > 0
                )


IMPORTS = [each for name, path in MODULES.items() for each in imports_of(name, path)]


def within(package):
    found = [each for each in IMPORTS if f"{each.by}.".startswith(f"{package}.")]
    assert found
    return found


def is_plain(each):
    return each.package in sys.stdlib_module_names or each.package == "annotated_types"


def stage(module):
    """A module's place in the pipeline. Those beside the stages come before them all."""
    name = module.removeprefix("boutbook.").partition(".")[0]
    return len(STAGES) if module in FRONT_DOORS else STAGES.index(name) if name in STAGES else -1


def test_the_engine_imports_nothing_of_the_generator_or_its_libraries():
    outside = [each for each in within("boutbook_engine") if each.package != "boutbook_engine"]
    assert [each for each in outside if not is_plain(each)] == []


def test_no_module_imports_itself_by_way_of_others():
    graph = TopologicalSorter()
    for each in IMPORTS:
        graph.add(each.by, each.module)
    graph.prepare()


def test_every_folder_of_the_generator_is_a_stage():
    folders = {path.parent.name for path in ROOT.glob("generator/boutbook/*/__init__.py")}
    assert folders == set(STAGES)


def test_each_stage_imports_only_earlier_ones():
    own = [each for each in within("boutbook") if each.package == "boutbook"]
    assert [each for each in own if stage(each.module) > stage(each.by)] == []


def test_only_the_print_stage_imports_weasyprint():
    importers = {stage(each.by) for each in IMPORTS if each.package == "weasyprint"}
    assert importers == {STAGES.index("print")}


@pytest.mark.parametrize("game", built_in_games())
def test_neither_the_generator_nor_the_shared_templates_name_a_game(game):
    files = [
        path
        for top in ("generator", "templates")
        for path in (ROOT / top).rglob("*")
        if path.suffix in (".py", ".html", ".css", ".yaml", ".svg", ".md")
    ]
    named = re.compile(rf"\b{re.escape(game)}\b", re.IGNORECASE)
    assert [path for path in files if named.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("package", [m for m in MODULES if m.rpartition(".")[0] + "." == GAMES])
def test_a_games_engine_would_run_from_a_copy_in_a_users_folder(package):
    def travels(each):
        if each.relative:
            return f"{each.module}.".startswith(f"{package}.")
        public = each.module == "boutbook_engine" and each.name in boutbook_engine.__all__
        return public or is_plain(each)

    assert [each for each in within(package) if not travels(each)] == []


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"weasyprint", "pydantic", "jinja2", "ruamel"}),
        (["check", built_in_games()[0]], {"weasyprint"}),
        (["verify", built_in_games()[0]], {"weasyprint"}),
    ],
    ids=["help", "check", "verify"],
)
def test_commands_that_print_no_pages_start_without_the_heavy_libraries(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "boutbook", *arguments]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-1000:]
    imported = set(re.findall(r"\| +(\w+)", result.stderr))
    assert "click" in imported
    assert imported & unwanted == set()
