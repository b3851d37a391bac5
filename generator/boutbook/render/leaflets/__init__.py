"""A few loose pages in the rulebook's look, such as the errata."""
