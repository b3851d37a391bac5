"""`extends` to a directory outside the game requires trust."""

import subprocess
from pathlib import Path

import pytest

from boutbook import ContentError, load_game, new_game


@pytest.fixture(autouse=True)
def sibling_games(write):
    write("private/game.yaml", "format: 1\ntitle: Private\n")
    write("private/rules.yaml", "motto: UnreleasedText\n")
    write("private/book/1.md", "# One\n\nUnreleasedText\n")
    write("stranger/game.yaml", "format: 1\ntitle: Gift\nextends: ../private\n")


@pytest.mark.parametrize(
    "command",
    [
        "build stranger",
        "rules stranger",
        "release stranger",
        "new copy --copy stranger",
        "new variant --extends stranger",
        "diff troopers --since stranger",
    ],
)
def test_command_rejects_untrusted_sibling_parent(run, command):
    result = run(*command.split())
    assert result.exit_code == 1
    assert result.stderr.startswith('stranger/game.yaml:3: extends is "../private"')
    assert "`boutbook trust stranger`" in result.stderr
    assert "UnreleasedText" not in result.output
    assert sorted(path.name for path in Path().iterdir()) == ["private", "stranger"]


def test_trust_in_variant_allows_parent_and_trust_in_parent_does_not(run):
    run("trust", "private")
    assert run("rules", "stranger").exit_code == 1
    run("trust", "stranger")
    assert "UnreleasedText" in run("rules", "stranger").stdout


def test_allow_code_allows_parent_and_is_repeated_in_suggested_commands(run):
    assert load_game("stranger", allow_code=True).rules == {"motto": "UnreleasedText"}
    run("examples", "accept", "stranger", "--allow-code")
    Path("stranger/rules.yaml").write_text("motto: Other")
    assert run("verify", "stranger", "--allow-code").stdout.endswith(" stranger --allow-code\n")


def test_load_game_requires_trust_for_each_link_of_chain(write, trust):
    write("mine/game.yaml", "extends: ../stranger\n")
    trust("mine")
    with pytest.raises(ContentError, match=r"^stranger.game\.yaml:3: "):
        load_game("mine")


def test_load_game_reports_trust_error_with_other_errors(write):
    write("stranger/game.yaml", "extends: ../private\ntitel: Gift\n")
    with pytest.raises(ContentError) as raised:
        load_game("stranger")
    assert [fault.where.line for fault in raised.value.faults] == [1, 2]


def test_new_game_records_trust_only_for_sibling_parent(run):
    new_game("builtin-variant", extends=load_game("troopers"))
    assert run("new", "variant", "--extends", "private").exit_code == 0
    assert run("trust").stdout == f"{Path('variant').resolve()}\n"
    assert load_game("variant").rules == {"motto": "UnreleasedText"}


def test_diff_rejects_untrusted_sibling_parent_of_git_revision(run, write):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Old"]):
        subprocess.run(["git", *identity, *arguments], cwd="stranger", check=True)
    write("stranger/game.yaml", "format: 1\ntitle: Gift\n")
    result = run("diff", "stranger", "--since", "HEAD")
    assert result.exit_code == 1
    assert result.stderr.startswith('HEAD:game.yaml:3: extends is "../private"')
    assert "UnreleasedText" in run("diff", "stranger", "--since", "HEAD", "--allow-code").stdout
