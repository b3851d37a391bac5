"""The option of every command that writes a PDF."""

import click

force_option = click.option(
    "--force", is_flag=True, help="Replace a PDF even if it holds typed data or annotations."
)
