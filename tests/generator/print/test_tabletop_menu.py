from pathlib import Path

import pytest


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_pictures_readme_gives_tabletop_simulator_menu_path(tiny, run, language):
    tiny.write("game.yaml", f"format: 1\ntitle: Tiny\nlanguage: {language}\n")
    tiny.write("cards.yaml", "size: mini\ndecks:\n  - {name: Items, cards: [{title: Rope}]}\n")
    assert run("pictures", "tiny").exit_code == 0
    readme = Path("build/tiny/pictures/README.txt").read_text(encoding="utf-8-sig")
    assert "Objects > Components > Custom > Deck" in " ".join(readme.split())
