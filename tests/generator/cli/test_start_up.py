"""What keeps the commands quick to start. `tests/benchmarks/start_up.py` times them."""

import subprocess
import sys

import pytest

from boutbook import load_game
from boutbook.cli.commands import LISTINGS
from boutbook.fighters.schema import read_schema
from boutbook.load import vocabulary
from boutbook.load.document import dotted, leaves
from boutbook.load.folders import SHARED
from boutbook.load.yaml_reader import parse_documents, read_document


def imported_by(*arguments):
    code = (
        "import atexit, sys; from boutbook.cli import main; "
        "atexit.register(lambda: print(*sys.modules, file=sys.stderr)); main()"
    )
    result = subprocess.run(
        [sys.executable, "-c", code, *arguments], capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    return set(result.stderr.split())


def test_help_imports_the_list_of_commands_and_none_of_them():
    ours = {name for name in imported_by("--help") if name.startswith("boutbook")}
    guards = {"boutbook.stopping", "boutbook.cli.streams"}
    assert ours == {"boutbook", "boutbook.cli", "boutbook.cli.commands", *guards}


def test_checking_a_fighter_imports_no_engine_and_nothing_for_pages(brick):
    imported = imported_by("check", "deathslam", brick)
    assert "boutbook.fighters.fighter" in imported
    libraries = {"PIL", "babel", "markdown_it", "pypdf", "python_calamine", "rich", "weasyprint"}
    ours = {"boutbook_engine", "boutbook.render", "boutbook.examples", "boutbook.cli.printing"}
    ours |= {"boutbook.fighters.intake.grid", "boutbook.fighters.portrait"}
    assert imported & (libraries | ours) == set()


@pytest.mark.parametrize("name", LISTINGS)
def test_a_commands_summary_is_in_the_list_and_opens_its_own_help(run, name):
    summary = "".join(LISTINGS[name].summary.split())
    assert name + summary in "".join(run("--help").output.split())
    usage, opening, *_ = run(name, "--help").output.split("\n\n")
    assert (usage.split()[2], "".join(opening.split())) == (name, summary)


def test_a_fighter_is_checked_against_overridden_rules_only_if_the_engine_takes_them(run, brick):
    result = run("check", "deathslam", brick, "--set", "die=0")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("--set die: ")


def test_a_fault_that_only_the_engine_sees_is_left_for_the_check_of_the_whole_game(
    run, copy, edit, brick
):
    line = edit(copy / "rules.yaml", "die: ", "die: -")
    assert run("check", copy, brick).stdout == "Brick is legal.\n"
    assert f"rules.yaml:{line}: die is -" in run("check", copy).stderr


def test_a_schema_is_read_without_the_words_for_pages(monkeypatch):
    parsed = []

    def noting(source):
        parsed.append(source.text.partition(":")[0])
        return parse_documents(source)

    vocabulary._sections_of.cache_clear()
    monkeypatch.setattr(vocabulary, "parse_documents", noting)
    read_schema(load_game("deathslam"))
    assert "keys" in parsed
    assert set(parsed) <= {"grammar", "keys", "sheet"}


@pytest.mark.parametrize(
    "path", [SHARED / "words.yaml", *sorted(SHARED.glob("words/*.yaml"))], ids=lambda p: p.stem
)
def test_our_words_are_the_same_by_sections_as_whole_lines_and_order_included(path):
    whole = read_document(path)
    expected = [(dotted(keys), whole.source(*keys)) for keys, _ in leaves(whole.data)]
    assert list(vocabulary._ours(path).items()) == expected
