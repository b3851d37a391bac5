import pytest


@pytest.fixture
def small(write):
    """The folder of a game with two short chapters and one token."""
    write("small/book/1.md", "# Rules\n\nSit down.\n\nRoll a die.\n")
    write("small/book/2.md", "# Ending\n\nShake hands.\n")
    write("small/tokens.yaml", "sets:\n- name: Coins\n  tokens:\n  - {label: One, size: 25}\n")
    return write("small/game.yaml", "format: 1\ntitle: Small\n").parent.resolve()
