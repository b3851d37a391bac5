"""Programs that were written against a release still work."""

import inspect
import re
from pathlib import Path

import pytest

import boutbook

TOPICS = ["commands", "json", "python", "engine", "templates", "files", "words", "games"]


@pytest.fixture(scope="module", params=TOPICS)
def lines(request, promises, inventory):
    """One list as it was promised, and as it would be written today."""
    listed = promises.read(promises.LISTS / f"{request.param}.txt")
    return listed, list(inventory.TOPICS[request.param]())


@pytest.mark.xdist_group("promises")
def test_nothing_that_was_promised_is_gone_or_changed(lines, promises):
    assert list(promises.broken(*lines)) == []


@pytest.mark.xdist_group("promises")
def test_everything_public_is_listed(lines, promises):
    assert promises.unlisted(*lines) == [], "if these are here to stay, run `make promises`"


def test_every_list_is_checked(promises, inventory):
    assert {file.stem for file in promises.LISTS.iterdir()} == set(inventory.TOPICS) == set(TOPICS)


@pytest.mark.parametrize(
    ("was", "now", "complaint"),
    [
        ("f(a)", "g(a)", "f is gone"),
        ("f(a, b)", "f(b, a)", "f has lost: a in place 1"),
        ("f(a, b=1)", "f(a, *, b=1)", "f has lost: b in place 2"),
        ("f(*, b=1)", "f(*, b=2)", "f has lost: b=1"),
        ("f(a)", "f(a, *, b)", "f now needs b"),
        ("go --to: takes x, takes y", "go --to: takes x", "go --to has lost: takes y"),
        ("go: argument 1", "go: argument 1, needs --to", "go now needs --to"),
        ("go: seed (number)", "go: seed (text)", "go has lost: seed (number)"),
    ],
)
def test_a_change_that_breaks_a_caller_is_caught(promises, was, now, complaint):
    assert complaint in promises.broken([was], [now])


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("f(a)", "f(a=1)"),
        ("f(a, *, b=1)", "f(a, *, c=0, b=1)"),
        ("go --to: takes x", "go --to: takes x, takes y"),
        ("go: seed", "go: seed (number)"),
    ],
)
def test_an_addition_breaks_nothing_but_must_be_listed(promises, was, now):
    assert list(promises.broken([was], [now])) == []
    assert promises.unlisted([was], [now]) == [now]


def test_adding_to_a_list_removes_nothing_and_leaves_out_what_is_internal(promises, tmp_path):
    (file := tmp_path / "list.txt").write_text("b(x)\ngone\n")
    for _ in range(2):
        promises.add(file, ["b(x, y=1)", "a", promises.Internal("c")])
    assert file.read_text() == "a\nb(x)\nb(x, y=1)\ngone\n"


@pytest.mark.parametrize("name", [name for name in boutbook.__all__ if name.islower()])
def test_the_manual_gives_each_functions_arguments(name):
    page = (Path(__file__).parents[2] / "docs/reference/python.md").read_text("utf-8")
    (arguments,) = re.findall(rf"^\| `{name}\((.*?)\)` \|", page, re.MULTILINE)
    documented = re.findall(r"(?:^|, )([a-z_]+)\b", arguments)
    assert sorted(documented) == sorted(inspect.signature(getattr(boutbook, name)).parameters)


@pytest.mark.parametrize("name", [name for name in boutbook.__all__ if name.islower()])
def test_only_what_a_function_works_on_and_where_it_writes_go_by_place(name):
    parameters = inspect.signature(getattr(boutbook, name)).parameters.values()
    by_place = {each.name for each in parameters if each.kind is not each.KEYWORD_ONLY}
    assert by_place <= {"game", "fighters", "match", "file", "folder", "out"}


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("check lanterns ada", 0),
        ("check lanterns fighters/answers.csv", 1),
        ("verify lanterns --set gusts.gale.harm=1", 1),
        ("check lanterns nobody", 2),
        ("check lanterns --no-such-flag", 2),
    ],
)
def test_exit_codes_tell_success_from_a_fault_and_from_wrong_usage(samples, run, command, code):
    assert run(*command.split()).exit_code == code
