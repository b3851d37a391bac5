"""Checking laid-out pages for what WeasyPrint, or a home printer, gets wrong in silence."""

from .section import Preflight, system_font

__all__ = ["Preflight", "system_font"]
