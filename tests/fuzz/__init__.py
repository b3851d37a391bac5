"""Gives spoilt copies of real files to every reader, and wants success or a located error."""
