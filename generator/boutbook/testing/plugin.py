"""The hooks. Pytest loads them in every project, so they do nothing until they are configured."""

from glob import glob
from pathlib import Path

import pytest

_SETTING = "boutbook_folders"
_FOLDERS = pytest.StashKey[list[Path]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    about = "Game folders, and folders of scripts, to make tests of. They may have wildcards."
    parser.addini(_SETTING, about, type="args")
    group = parser.getgroup("boutbook")
    group.addoption(
        "--boutbook",
        action="append",
        default=[],
        metavar="DIR",
        help=f"Test this game's folder, in place of testpaths and {_SETTING}. It may be repeated.",
    )
    group.addoption(
        "--boutbook-matches",
        type=int,
        default=2000,
        metavar="N",
        help="How many matches to try each engine with (default: 2000).",
    )
    group.addoption("--allow-code", action="store_true", help="Trust the games for this run.")


def pytest_configure(config: pytest.Config) -> None:
    named = [_named(config, name) for name in config.getoption("boutbook")]
    folders = config.stash[_FOLDERS] = named or _configured(config)
    given = config.args_source is pytest.Config.ArgsSource.ARGS
    if named and not given:
        config.args = []
    if named or not given:
        searched = [(config.invocation_params.dir / each).resolve() for each in config.args]
        config.args += [str(each) for each in folders if not _lies_in(each, searched)]


def _named(config: pytest.Config, name: str) -> Path:
    folder = (config.invocation_params.dir / name).resolve()
    if not folder.is_dir():
        raise pytest.UsageError(f'--boutbook: there is no folder "{name}"')
    return folder


def _configured(config: pytest.Config) -> list[Path]:
    home = config.inipath.parent if config.inipath else config.rootpath
    folders = []
    for pattern in config.getini(_SETTING):
        matches = (home / name for name in sorted(glob(pattern, root_dir=home)))  # noqa: PTH207
        if not (found := [path.resolve() for path in matches if path.is_dir()]):
            raise pytest.UsageError(f'{_SETTING}: there is no folder "{pattern}" in {home}')
        folders += found
    return folders


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    folders = parent.config.stash[_FOLDERS]
    if not folders or not _lies_in(file_path.resolve(), folders):
        return None
    from .collectors import collector_for

    return collector_for(file_path, parent)


def _lies_in(path: Path, folders: list[Path]) -> bool:
    return any(map(path.is_relative_to, folders))
