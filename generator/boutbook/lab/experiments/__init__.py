"""Experiments: series of matches that a game declares, and whose figures its book quotes."""
