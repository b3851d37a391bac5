import re

import pytest
from jinja2 import DictLoader

from boutbook import ContentError
from boutbook.faults import Location
from boutbook.load.text import Source
from boutbook.render.templating.prose import Prose


@pytest.fixture(scope="session")
def prose():
    return Prose(DictLoader({}), lambda name: name, lambda name: name)


@pytest.fixture
def render_html(prose):
    """Render text that starts at line 1 of `a.md`, with `x` set to 7, as compact HTML."""

    def render(text):
        html = str(prose.block(Source(text, Location("a.md", 1)), {"x": 7}))
        html = re.sub(r' data-source="[^"]*"|</?x-space>', "", html)
        return re.sub(r"(?<=>)\n|\n(?=<(?:ol|ul))", "", html).strip()

    return render


@pytest.fixture
def get_error(render_html):
    def get_message(text):
        with pytest.raises(ContentError) as caught:
            render_html(text)
        return str(caught.value)

    return get_message
