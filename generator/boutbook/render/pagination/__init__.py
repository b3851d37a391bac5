"""Sharing measured blocks of text between columns and pages, in each of a book's formats."""
