"""Showing a game's pages in a browser, and keeping them up with its files."""
