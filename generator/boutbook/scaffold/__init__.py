"""Writing the folder that a designer starts from."""
