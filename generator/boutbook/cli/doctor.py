"""The command that checks an installation."""

import click

_COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}


@click.command()
@click.pass_context
def doctor(ctx: click.Context) -> None:
    """Example: boutbook doctor"""
    from ..print.health import Health, examine

    failed = False
    for subject, finding in examine():
        health = click.style(f"{finding.health:7}", fg=_COLOURS[finding.health])
        click.echo(f"{health}  {subject:15}  {finding.says}")
        if finding.mend:
            click.echo(f"{'':7}  To mend it: {click.style(finding.mend, fg='cyan')}")
        failed |= finding.health is Health.FAILED
    click.echo("\nMend what failed, and run this again." if failed else "\nReady to print.")
    ctx.exit(1 if failed else 0)
