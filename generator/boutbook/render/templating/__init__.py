"""How a game's templates, Markdown and words become markup."""
