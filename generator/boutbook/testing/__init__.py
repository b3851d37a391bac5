"""The pytest plugin, which makes tests of the examples and scripts in a game's folder."""
