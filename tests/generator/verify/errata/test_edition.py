"""Finding and reading the old edition."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from boutbook import built_in_games, load_game
from boutbook.verify.errata.report import errata_since


@pytest.mark.slow
@pytest.mark.parametrize("game", built_in_games())
def test_a_game_is_read_whole_and_is_the_same_as_itself(game):
    errata = errata_since(load_game(game), game)
    assert not errata.changed
    assert errata.uncompared == []


def test_it_says_so_when_nothing_has_changed(published, run):
    result = run("diff", "tricks", "--since", "v1.0")
    assert (result.exit_code, result.stdout) == (0, "tricks: nothing has changed since v1.0.\n")


@pytest.mark.parametrize("since", ["v1.0", "HEAD~1", "first", "copy"])
def test_the_old_edition_is_a_tag_a_commit_a_branch_or_a_folder(published, edit, diff, since, git):
    git("branch", "first")
    shutil.copytree(published, "copy")
    edit(published / "rules.yaml", "size: 4", "size: 5")
    git("commit", "--all", "--message", "Deal more")
    (change,) = diff("tricks", since=since)["values"]
    assert (change["key"], change["old"], change["new"]) == ("hand.size", 4, 5)


def test_a_revision_is_read_without_touching_the_repository(published, edit, diff, files_in):
    edit(published / "rules.yaml", "size: 4", "size: 5")
    before = files_in(published.parent)
    assert diff("tricks")["changed"]
    assert files_in(published.parent) == before


def test_a_game_may_be_the_whole_repository_whatever_its_attributes(
    tricks, monkeypatch, diff, publish
):
    monkeypatch.chdir(tricks)
    Path(".gitattributes").write_text("rules.yaml export-ignore\n")
    publish()
    assert [c["old"] for c in diff(".", "--set", "hand.size=6")["values"]] == [4]


def test_a_link_is_followed_within_the_game_and_no_further(tricks, write, diff, publish):
    (tricks / "rules.yaml").rename(tricks / "values.yaml")
    (tricks / "rules.yaml").symlink_to("values.yaml")
    (tricks / "book/2.md").symlink_to(write("private.md", "# Private\n"))
    publish()
    (tricks / "book/2.md").unlink()
    found = diff("tricks")
    assert (found["changed"], found["uncompared"]) == (False, [])


def test_a_parent_is_read_at_the_same_revision_even_if_it_has_since_moved(
    tricks, write, edit, diff, publish, trust
):
    trust("house")
    child = write("house/game.yaml", "format: 1\ntitle: House\nextends: ../tricks\n")
    publish()
    edit(child, "../tricks", "../base")
    edit(tricks.rename("base") / "book/1.md", "::: rule discard", "::: rule drop")
    edit(Path("base/rules.yaml"), "size: 4", "size: 5")
    Path("base/cards.yaml").unlink()
    found = diff("house")
    assert [change["old"] for change in found["values"]] == [4]
    assert found["cards"][0]["where"] == "v1.0:../tricks/cards.yaml:4"


def test_a_parent_outside_the_repository_is_read_as_it_is_today(
    tricks, write, monkeypatch, diff, publish, trust
):
    trust("house")
    monkeypatch.chdir(write("house/game.yaml", "title: House\nextends: ../tricks\n").parent)
    publish()
    assert [(u["subject"], u["name"]) for u in diff(".")["uncompared"]] == [("parent", "tricks")]


@pytest.mark.parametrize("since", ["v1.1", "--output=made", "", "HEAD:tricks"])
def test_an_unknown_revision_is_wrong_usage(published, run, files_in, since):
    before = files_in(published.parent)
    result = run("diff", "tricks", f"--since={since}")
    assert result.exit_code == 2
    assert f'"{since}" is not a game\'s folder, or a revision' in result.stderr
    assert "v1.0" in result.stderr
    assert files_in(published.parent) == before


def test_a_revision_needs_a_repository(tricks, run):
    result = run("diff", "tricks", "--since", "v1.0")
    assert result.exit_code == 2
    assert "tricks is not in a git repository" in result.stderr


def test_a_revision_needs_git(published, run, monkeypatch):
    monkeypatch.setenv("PATH", str(published))
    result = run("diff", "tricks", "--since", "v1.0")
    assert result.exit_code == 1
    assert "install git" in result.stderr


def test_the_game_must_have_existed_at_the_revision(published, run):
    shutil.copytree(published, "later")
    result = run("diff", "later", "--since", "v1.0")
    assert result.exit_code == 2
    assert "didn't exist at v1.0, which has no later/game.yaml" in result.stderr


def test_a_fault_in_the_old_edition_is_cited_by_its_revision(tricks, edit, run, publish):
    edit(tricks / "game.yaml", "title:", "titel:")
    publish()
    edit(tricks / "game.yaml", "titel:", "title:")
    result = run("diff", "tricks", "--since", "v1.0")
    assert result.exit_code == 1
    assert 'v1.0:game.yaml:2: unknown field "titel"' in result.stderr
    assert all(line.startswith("v1.0:game.yaml") for line in result.stderr.splitlines())


def test_an_old_editions_engine_runs_only_when_allowed(mini, write, edit, run, tmp_path, publish):
    ran = tmp_path / "ran"
    source = f"from boutbook_engine.games.deathslam import ENGINE\nopen({str(ran)!r}, 'w').close()"
    write("mini/own/__init__.py", source)
    edit(mini / "game.yaml", "engine: deathslam", "engine: ./own")
    publish()
    edit(mini / "game.yaml", "engine: ./own", "engine: deathslam")
    refused = run("diff", "mini", "--since", "v1.0")
    assert (refused.exit_code, ran.exists()) == (1, False)
    assert refused.stderr.startswith("v1.0:game.yaml:3: ")
    assert "--allow-code" in refused.stderr
    assert run("diff", "mini", "--since", "v1.0", "--allow-code").exit_code == 0
    assert ran.exists()


def test_listing_the_changes_does_not_load_weasyprint(published):
    command = [sys.executable, "-X", "importtime", "-m", "boutbook", "diff", "tricks"]
    paths = os.pathsep.join(str(Path(each).resolve()) for each in sys.path)
    result = subprocess.run(
        [*command, "--since", "v1.0"],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": paths},
    )
    assert "nothing has changed" in result.stdout
    assert "jinja2" in result.stderr
    assert "weasyprint" not in result.stderr
