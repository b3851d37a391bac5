"""Checks on what an author wrote, made from its source because rendering it is slow."""
