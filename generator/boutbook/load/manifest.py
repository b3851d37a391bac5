"""The format of `game.yaml`."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from .language import known_language
from .part import Part
from .validation import Format, Model, Text

_HEX = "#[0-9a-fA-F]{6}"
_LIKE = 'like "#D81E5B", in quotes'


def _hex_colour(text: str) -> str:
    if not re.fullmatch(_HEX, text):
        raise ValueError(f'is "{text}", but a colour is written {_LIKE}')
    return text


Colour = Annotated[
    str,
    AfterValidator(_hex_colour),
    Field(json_schema_extra={"pattern": f"^{_HEX}$", "patternErrorMessage": f"Write it {_LIKE}."}),
]


class Theme(Model):
    ink: Colour = "#1D2230"
    """Text, outlines and dark panels."""
    accent: Colour = "#C2362B"
    """The main colour."""
    second: Colour = "#F2C14E"
    """The second colour."""
    third: Colour = "#3E9C8F"
    """The third colour."""
    paper: Colour = "#FAF3E3"
    """The pale colour, as of words on a dark banner."""
    red: Colour = "#D11F3C"
    """The red side's colour."""
    blue: Colour = "#1F5FC4"
    """The blue side's colour."""
    display_font: str | None = None
    """The font for titles: a file in the game's folder."""
    text_font: str | None = None
    """For the book's text. Its bold and italics are found beside it, by their names."""
    plain_font: str | None = None
    """For cards, sheets, tables and examples."""
    label_font: str | None = None
    """For labels, and the names of rules."""
    capitals: bool = True
    """Whether titles are set in capitals."""


class Credits(Model):
    design: Text | None = None
    """Who designed the game."""
    notes: list[Text] = []
    """More lines for the credits."""


class Manifest(Model):
    format: Format
    """The version of Boutbook's file formats that the folder is written in."""
    title: Text
    """The game's name."""
    short_title: Text = ""
    """For running heads and cards. If the title ends with it, the cover sets the rest small."""
    tagline: Text = ""
    """One line under the title."""
    edition: Text = ""
    """The name of this edition. A release needs one."""
    language: Annotated[str, AfterValidator(known_language)] = "en"
    """The language that it is written in, such as `en-GB` or `de`."""
    facts: list[Text] = []
    """The badges on the cover."""
    credits: Credits = Credits()
    """Who made it."""
    licence: Text = ""
    """What those who get a release may do with it."""
    theme: Theme = Theme()
    """Its colours and fonts."""
    extends: str | None = None
    """A game to build on: a built-in id, or a path from this folder."""
    remove: list[str] | None = None
    """Files and folders of the extended game that this one does without. `*` matches anything."""
    engine: str | None = None
    """What plays it: a built-in engine's id, or `./engine` for Python in this folder."""
    parts: list[Part] | None = None
    """Left out, it is every part that the folder has the files for."""
    meant: dict[str, list[Text]] = {}
    """For a file of the game, phrases whose numbers are intended, and are not rule values."""
