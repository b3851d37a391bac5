from pathlib import Path

import pytest

from boutbook.examples.script import Script
from boutbook.faults import Location
from boutbook.load.text import Source
from boutbook.load.yaml_reader import parse_documents


@pytest.fixture
def script_of():
    """A script from its text, as if it were the file `example.yaml`."""

    def parse(text):
        (document,) = parse_documents(Source(text, Location("example.yaml", 1)))
        return Script.of(Path("example.yaml"), document)

    return parse
