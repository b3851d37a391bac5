import shutil
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import pytest
from click.testing import CliRunner

from boutbook import load_game
from boutbook.cli import boutbook
from boutbook.load.compiled import SHELF
from boutbook.load.folders import BUILT_IN
from boutbook.load.trust import add_trusted


@pytest.fixture(scope="session", autouse=True)
def configs(tmp_path_factory):
    """No test or fixture reads or writes the real saved defaults, or the real cache."""
    folder = tmp_path_factory.mktemp("configs")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BOUTBOOK_CONFIG_DIR", str(folder))
        patch.setenv("BOUTBOOK_CACHE_DIR", str(folder / "cache"))
        yield folder


@pytest.fixture(autouse=True)
def config(configs, monkeypatch):
    """This test's own folder for saved defaults, which doesn't exist yet."""
    folder = configs / uuid4().hex
    monkeypatch.setenv("BOUTBOOK_CONFIG_DIR", str(folder))
    return folder


@pytest.fixture(autouse=True)
def cache(configs, monkeypatch):
    """This test's own cache. All that it shares with other tests is the compiled templates."""
    folder, templates = configs / uuid4().hex, configs / "cache" / SHELF
    templates.mkdir(parents=True, exist_ok=True)
    folder.mkdir()
    with suppress(OSError):  # Windows may not allow a link.
        (folder / SHELF).symlink_to(templates, target_is_directory=True)
    monkeypatch.setenv("BOUTBOOK_CACHE_DIR", str(folder))
    return folder


@pytest.fixture
def trust(config):
    """Add game directories to this test's trusted list, as `boutbook trust` does."""
    return lambda *directories: add_trusted([Path(path).resolve() for path in directories])


@pytest.fixture(scope="session")
def deathslam():
    return load_game("deathslam")


@pytest.fixture
def copy(tmp_path):
    """A folder of Deathslam that a test may change."""
    return shutil.copytree(BUILT_IN / "deathslam", tmp_path / "deathslam")


@pytest.fixture
def bookless(copy):
    """That folder with no book, cards or examples, and only Rustjaw in its roster."""
    for name in ("book", "examples", "approved"):
        shutil.rmtree(copy / name)
    others = set(copy.glob("roster/*.yaml")) - {copy / "roster/rustjaw.yaml"}
    for path in (*others, copy / "cards.yaml", copy / "glossary.yaml", copy / "rulings.yaml"):
        path.unlink()
    return copy


@pytest.fixture
def edit():
    """Replace the first `old` in a file, and give the line that it was on."""

    def replace(path, old, new):
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
        return text[: text.index(old)].count("\n") + 1

    return replace


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command in an empty folder, and with no worker unless it asks for some."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("boutbook.workers.cores", lambda: 1)
    return lambda *arguments: CliRunner().invoke(boutbook, [str(each) for each in arguments])
