"""A small card game, and publishing it to git."""

import json
import subprocess

import pytest

CHAPTER = """\
# Play

## Turns

::: rule draw Draw
Draw {{ rules.hand.size + 1 }} cards.
:::

::: rule discard Discard
Discard one, and see [](#score).
:::

::: rule score Score
Count your [tricks]{.term term=trick}.
:::

::: tip Hint
Keep your aces until the very end.
:::

| Suit | Points | Colour |
|---|---|---|
| Hearts | {{ rules.suits.hearts.points }} | red |
| Spades | 1 | black |
"""
CARDS = """\
decks:
  - name: Aids
    cards:
      - {title: Hand, text: "Hold {{ rules.hand.size }}.", copies: 2}
      - {title: Scoring, rule: score, text: Count them.}
"""


def _git(*arguments):
    identity = ["-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


@pytest.fixture
def git():
    return _git


@pytest.fixture
def publish(git):
    """Commit the working folder, as v1.0."""

    def commit_and_tag():
        git("init")
        git("add", "--all")
        git("commit", "--message", "Publish")
        git("tag", "--no-sign", "v1.0")

    return commit_and_tag


@pytest.fixture
def tricks(write, monkeypatch, tmp_path):
    """A game with no engine, in a folder that is not yet in any repository."""
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    write("tricks/rules.yaml", "hand: {size: 4}\nsuits:\n  hearts: {points: 2}\n")
    write("tricks/book/1.md", CHAPTER)
    write("tricks/cards.yaml", CARDS)
    write("tricks/glossary.yaml", "trick: One card from each player.\n")
    write("tricks/rulings.yaml", "draw: {ruling: Draw from the top., why: It is usual.}\n")
    return write("tricks/game.yaml", "format: 1\ntitle: Tricks\n").parent


@pytest.fixture
def published(tricks, publish):
    publish()
    return tricks


@pytest.fixture
def diff(run):
    def as_json(game, *arguments, since="v1.0"):
        result = run("diff", game, "--since", since, "--json", *arguments)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return as_json
