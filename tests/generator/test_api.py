import subprocess
import sys
from functools import partial

import pytest

import boutbook


@pytest.mark.parametrize("name", boutbook.__all__)
def test_every_public_name_can_be_had_and_is_documented(name):
    public = getattr(boutbook, name)
    assert public.__name__ == name
    assert public.__doc__


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(boutbook, "publish_everything")


def test_importing_the_package_imports_none_of_its_stages():
    code = "import sys, boutbook; print(*(m for m in sys.modules if m.startswith('boutbook')))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["boutbook"]


def test_a_name_in_place_of_what_it_names_is_explained(deathslam, tmp_path):
    with pytest.raises(boutbook.UsageError, match="with load_fighters"):
        boutbook.play(deathslam, ["rustjaw", "madame-moth"], seed=1)
    with pytest.raises(boutbook.UsageError, match="with load_game"):
        boutbook.new_game(tmp_path, extends="deathslam")
    for function in (partial(boutbook.play, seed=1), boutbook.simulate, boutbook.odds):
        with pytest.raises(boutbook.UsageError, match=r'write \["random"\]'):
            function(deathslam, players="random")
