"""The command that lists words to translate."""

import click

from .options import Loader, loading


@click.command()
@click.argument("game")
@click.option("--all", "everything", is_flag=True, help="List the translated ones too.")
@loading(overridable=False)
def words(game: str, everything: bool, load: Loader) -> None:
    """Example: boutbook words my-game"""
    from ..load.vocabulary import Vocabulary
    from ..verify.text.translation import as_yaml, untranslated

    loaded = load.game(game)
    if keys := loaded.once(Vocabulary).sources if everything else untranslated(loaded):
        # As bytes, so that a redirected file is UTF-8 whatever the terminal is.
        click.echo(as_yaml(loaded, keys).encode(), nl=False)
    else:
        click.echo("Every word is in the game's language. --all lists them.", err=True)
