"""Comparing editions whose files have other spellings."""


def test_diff_reads_revision_with_other_spellings(tricks, publish, edit, diff):
    (tricks / "game.yaml").rename(tricks / "Game.yml")
    (tricks / "rules.yaml").rename(tricks / "rules.YML")
    publish()
    edit(tricks / "rules.YML", "size: 4", "size: 5")
    (change,) = diff("tricks")["values"]
    assert (change["key"], change["old"], change["new"]) == ("hand.size", 4, 5)
