"""Completion in a shell: its script, installing that, and answering when the script asks."""

import os
import shlex
import sys
from pathlib import Path

import click

from ..confinement import real
from ..output import write_files

_SHELLS = ("bash", "zsh", "fish")
_LOGIN_FILES = (".bash_profile", ".bash_login", ".profile")


@click.command()
@click.argument(
    "shell", type=click.Choice(_SHELLS), required=False, metavar=f"[{'|'.join(_SHELLS)}]"
)
@click.option("--install", is_flag=True, help="Save the script where the shell will load it.")
def completion(shell: str | None, install: bool) -> None:
    """It prints the script for a shell, which is yours unless you name one.

    Example: boutbook completion --install
    """
    shell = shell or Path(os.environ.get("SHELL", "")).stem
    if shell not in _SHELLS:
        raise click.UsageError("name your shell: bash, zsh or fish")
    script = Path(__file__).with_name("shells").joinpath(f"boutbook.{shell}").read_bytes()
    if not install:
        click.echo(script, nl=False)
        return
    for path in _install(shell, script):
        click.echo(path)
    click.echo("Open a new terminal, type `boutbook `, and press Tab.", err=True)


def _install(shell: str, script: bytes) -> list[Path]:
    if shell == "fish":
        config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        write_files({(file := config / "fish/completions/boutbook.fish"): script})
        return [file]

    from .saved import saved_file

    file = saved_file().absolute().with_name(f"completion.{shell}")
    if shell == "zsh":
        startup = Path(os.environ.get("ZDOTDIR") or Path.home(), ".zshrc")
    else:
        # On macOS each terminal is a login shell, which reads only the first that it finds.
        names = _LOGIN_FILES if sys.platform == "darwin" else (".bashrc",)
        files = [Path.home() / name for name in names]
        startup = next(filter(Path.exists, files), files[0])
    quoted = shlex.quote(file.as_posix())
    line = os.fsencode(f"if [ -f {quoted} ]; then . {quoted}; fi")
    lines = startup.read_bytes() if startup.exists() else b""
    # It may be a link to a folder of dotfiles, and must stay one.
    added = {} if line in lines else {real(startup): b"%b\n%b\n" % (lines, line)}
    write_files({file: script} | added)
    return [file, startup]


def answer(group: click.Group, line: str) -> None:
    from .candidates import candidates

    for word in candidates(group, line):
        click.echo(word)
