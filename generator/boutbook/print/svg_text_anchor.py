"""A fix for the position of anchored text in an SVG that WeasyPrint 71 draws more than once.

It leaves a padded bounding box on each `<text>`, and includes that in the width of the next
drawing. Text with `text-anchor: middle` or `end` then moves further left each time.
"""

from typing import Any

from .weasy import weasyprint


def install_text_anchor_fix() -> None:
    """Make WeasyPrint reset a text element's bounding box before it draws the element."""
    start_text_chunk = weasyprint.svg.SVG.start_text_chunk

    def start_unmeasured_text_chunk(svg: Any, node: Any) -> None:
        node.bounding_box = None
        start_text_chunk(svg, node)

    weasyprint.svg.SVG.start_text_chunk = start_unmeasured_text_chunk
