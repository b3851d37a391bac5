"""Text and pictures that stick out of what should hold them."""

from ..box_tree import MM, Box, attribute
from ..edges import Edges
from ..weasy import boxes

_SLACK = 0.4 * MM


def overflow(box: Box, ancestors: tuple[Box, ...]) -> str | None:
    """What to say of a box, if it overflows."""
    if isinstance(box, boxes.TextBox) and box.text.strip():
        # A bullet is laid out first, but its item's words say better what sticks out.
        is_bullet = box.element_tag.endswith("::marker")
        if not is_bullet and (excess := _text_overflow(box, ancestors)) > _SLACK:
            text = " ".join(box.text.split())[:40]
            return f'"{text}" overflows its frame by {excess / MM:.1f} mm'
    elif isinstance(box, boxes.ReplacedBox) and not box.is_absolutely_positioned():
        frames = _frames(ancestors)
        if (excess := max(map(Edges.of(box).sticks_out_of, frames))) > _SLACK:
            return f"a picture overflows its frame by {excess / MM:.1f} mm"
    return None


def nearest_frame(ancestors: tuple[Box, ...]) -> Box | None:
    return next((b for b in reversed(ancestors) if attribute(b, "data-frame") is not None), None)


def _frames(ancestors: tuple[Box, ...]) -> list[Edges]:
    """The page's area, and every ancestor that is marked `data-frame`."""
    marked = [box for box in ancestors if attribute(box, "data-frame") is not None]
    blocks = [box for box in marked if not isinstance(box, boxes.LineBox | boxes.InlineBox)]
    # The anonymous boxes within a frame share its element, and the outermost is the frame.
    outermost = {box.element: box for box in reversed(blocks)}
    return [Edges.of(box) for box in (ancestors[0], *outermost.values())]


def _text_overflow(box: Box, ancestors: tuple[Box, ...]) -> float:
    """How far text runs out of the sides of the blocks that hold it, or out of any frame."""
    line = next(each for each in reversed(ancestors) if isinstance(each, boxes.LineBox))
    # A glyph's box is taller than a tight line, so the line gives the top and the bottom.
    text = Edges(
        box.position_x, line.position_y, box.position_x + box.width, line.position_y + line.height
    )
    frames = _frames(ancestors)
    for each in reversed(ancestors):
        if isinstance(each, boxes.BlockContainerBox):
            left = each.border_box_x()
            frames.append(Edges(left, text.top, left + each.border_width(), text.bottom))
        # What is placed by hand, or hung in the margin, is meant to stand outside its parent.
        if not each.is_in_normal_flow() or each.margin_left < 0:
            break
    return max(map(text.sticks_out_of, frames))
