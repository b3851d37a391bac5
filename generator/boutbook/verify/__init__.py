"""Stage five: whether each worked example still plays as it was approved, and mending it."""
