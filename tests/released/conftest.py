import shutil
from importlib import import_module
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture
def samples(tmp_path, monkeypatch, trust):
    """Work in a copy of the samples of format 1. `draft` extends a sibling, so it is trusted."""
    trust(tmp_path / "draft")
    monkeypatch.chdir(shutil.copytree(HERE / "format-1", tmp_path, dirs_exist_ok=True))
    return tmp_path


def beside(name):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(HERE)
        return import_module(name)


@pytest.fixture(scope="session")
def promises():
    return beside("promises")


@pytest.fixture(scope="session")
def inventory():
    return beside("inventory")
