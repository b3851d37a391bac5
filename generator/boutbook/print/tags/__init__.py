"""Tagging a rulebook for screen readers: its structure, the marks in its pages, and their tree."""
