"""A stranger's `extends`, scripts, approvals and history stay within its folder."""

import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest

from boutbook import ContentError, load_game
from boutbook.examples.replay import replay
from boutbook.verify.errata.report import errata_since
from boutbook.verify.mend import accept, regenerate

BARE = "format: 1\ntitle: Bare\n"
NEAR = "a folder inside or beside its own"


@pytest.mark.parametrize("name", ["../base", "../base/game.yaml", "inner/most", "troopers"])
def test_a_game_may_extend_one_beside_it_or_within_it_or_one_of_ours(write, name, trust):
    write("games/base/game.yaml", BARE)
    trust("games/mine")
    write("games/mine/inner/most/game.yaml", BARE)
    write("games/mine/game.yaml", f"extends: {name}")
    assert len(load_game("games/mine").folders.chain) == 2


@pytest.mark.parametrize("name", ["../../private", "..", "../deep/er", "{}", "link", "../link"])
def test_a_game_may_extend_no_other(write, name):
    private = write("private/game.yaml", BARE).parent
    write("games/game.yaml", BARE)
    write("games/deep/er/game.yaml", BARE)
    write("games/mine/game.yaml", f"format: 1\nextends: {name.format(private)}")
    Path("games/mine/link").symlink_to(private)
    Path("games/link").symlink_to(private)
    with pytest.raises(ContentError, match=rf"^games.mine.game\.yaml:2: .*{NEAR}"):
        load_game("games/mine")


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("../../brick.yaml", "is outside the game's folder"),
        ("link.yaml", "link.yaml is a link to"),
        ("../club", "link.yaml is a link to"),
    ],
)
def test_a_games_script_names_no_fighter_outside_it(mini, brick, edit, name, why):
    (mini / "club").mkdir()
    (mini / "club/link.yaml").symlink_to(brick)
    (mini / "examples/link.yaml").symlink_to(brick)
    line = edit(mini / "examples/slam.yaml", "red: brick", f"red: {name}")
    (fault,) = replay(mini / "examples/slam.yaml")[0].faults
    assert fault.where.line == line
    assert why in fault.message


def test_a_games_script_may_name_its_own_files_and_a_loose_script_any(mini, edit, write):
    edit(mini / "examples/slam.yaml", "red: brick", "red: ../roster/brick.yaml")
    assert replay(mini / "examples/slam.yaml")[0].passed
    script = (
        (mini / "examples/strike.yaml").read_text().replace("red: brick", "red: ../../brick.yaml")
    )
    assert replay(write("far/away/script.yaml", f"game: ../../mini\n{script}"))[0].passed


def test_a_games_script_names_no_distant_game(mini, write):
    script = (mini / "examples/slam.yaml").read_text()
    write("far/theirs/game.yaml", BARE)
    (fault,) = replay(write("far/theirs/a.yaml", f"game: ../../mini\n{script}"))[0].faults
    assert fault.where.line == 1
    assert NEAR in fault.message


def test_a_portrait_is_not_read_through_a_link(mini, write, run):
    (mini / "roster/me.svg").symlink_to(write("me.svg", "<svg/>"))
    with (mini / "roster/brick.yaml").open("a") as file:
        file.write("portrait: me.svg\n")
    assert 'brick.yaml:12: portrait "me.svg" is a link' in run("check", "mini", "brick").output


@pytest.mark.parametrize("mend", [accept, regenerate])
@pytest.mark.parametrize(
    "name", ["approved", "approved/slam.json", "examples", "examples/slam.yaml"]
)
def test_mending_writes_nothing_through_a_link(mini, edit, files_in, mend, name):
    private = Path("private").absolute()
    private.mkdir()
    (mini / name).symlink_to((mini / name).rename(private / "it"))
    edit(mini / "rules.yaml", "to_hit: 2", "to_hit: 6")
    before = files_in(private)
    with pytest.raises(ContentError, match=f"{name}: is a link to"):
        mend(load_game(mini))
    assert files_in(private) == before


def git(folder, *arguments):
    identity = ["-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "commit.gpgsign=false"]
    done = subprocess.run(
        ["git", "-C", folder, *identity, *arguments], capture_output=True, check=True
    )
    return done.stdout.decode().strip()


@pytest.fixture
def theirs(write):
    """A game that is a repository of its own."""
    folder = write("theirs/game.yaml", BARE).parent
    write("theirs/rules.yaml", "hand: 4")
    git(folder, "init")
    git(folder, "add", "--all")
    git(folder, "commit", "--message", "Publish")
    return folder


def test_a_repositorys_settings_run_no_program(theirs, run, monkeypatch):
    monkeypatch.delenv("GIT_NO_LAZY_FETCH", raising=False)
    ran, blob = theirs.parent / "ran", git(theirs, "rev-parse", "HEAD:rules.yaml")
    (theirs / ".git/objects" / blob[:2] / blob[2:]).unlink()
    settings = {
        "core.fsmonitor": f"touch {ran}; false",
        "remote.origin.url": str(theirs),
        "remote.origin.promisor": "true",
        "remote.origin.uploadpack": f"touch {ran}; false",
    }
    for setting in settings.items():
        git(theirs, "config", *setting)
    for since in ("HEAD", ":rules.yaml"):
        assert run("diff", "theirs", "--since", since).exit_code in (1, 2)
    assert not ran.exists()


@pytest.mark.parametrize("way", ["file", "link", "objects", "alternates", "worktree"])
def test_a_repository_may_not_stand_for_another(theirs, way):
    store, private = theirs / ".git", shutil.copytree(theirs, theirs.parent / "private") / ".git"
    if way == "alternates":
        (store / "objects/info/alternates").write_text(str(private / "objects"))
    elif way == "worktree":
        git(theirs, "config", "core.worktree", str(theirs.parent))
    elif way == "objects":
        shutil.rmtree(store / "objects")
        (store / "objects").symlink_to(private / "objects")
    else:
        shutil.rmtree(store)
        store.symlink_to(private) if way == "link" else store.write_text(f"gitdir: {private}")
    with pytest.raises(ContentError, match=r"^theirs.\.git.*outside the game's folder"):
        errata_since(load_game(theirs), "HEAD")


def test_a_game_may_be_a_worktree_or_a_submodule(theirs):
    git(theirs, "worktree", "add", "../second")
    git(".", "init", "shelf")
    git("shelf", "-c", "protocol.file.allow=always", "submodule", "add", str(theirs), "third")
    for folder in ("second", "shelf/third"):
        assert (
            errata_since(load_game(folder, overrides={"hand": 5}), "HEAD").to_json()["values"][0][
                "old"
            ]
            == 4
        )


def test_an_old_revision_extends_no_distant_game(theirs, write):
    write("theirs/game.yaml", f"extends: {write('far/away/game.yaml', BARE).parent}")
    git(theirs, "commit", "--all", "--message", "Extend")
    write("theirs/game.yaml", BARE)
    with pytest.raises(ContentError, match=rf"^HEAD:game\.yaml:1: .*{NEAR}"):
        errata_since(load_game(theirs), "HEAD")


def test_a_snapshot_neither_unpacks_nor_extends_outside_itself(write):
    mine = write("mine/game.yaml", BARE).parent
    for files, problem in [
        ({"old/game.yaml": BARE, "../x": ""}, r'^old\.zip: holds "\.\./x"'),
        ({"old/game.yaml": f"extends: {mine}"}, rf"^old\.zip:game\.yaml:1: .*{NEAR}"),
    ]:
        with ZipFile("old.zip", "w") as archive:
            for name, text in files.items():
                archive.writestr(name, text)
        with pytest.raises(ContentError, match=problem):
            errata_since(load_game(mine), "old.zip")
