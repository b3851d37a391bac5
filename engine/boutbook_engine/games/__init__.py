"""The built-in engines. Each is a package with an `ENGINE`, and runs wherever it is copied."""
