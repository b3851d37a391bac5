"""Where the `boutbook` command starts."""

from .stopping import stop_on_signals


def main() -> None:
    # Ctrl-C may well come during the imports.
    stop_on_signals()
    from . import cli

    cli.main()


if __name__ == "__main__":
    main()
