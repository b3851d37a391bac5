"""What the engine played or worked out, as narration, examples, diagrams and odds."""
