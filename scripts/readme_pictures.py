"""Redraw the README's pictures from the kits in build/. Run it with `make pictures`."""

from pathlib import Path

import pypdfium2
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
HEIGHT, MARGIN, GROUND = 760, 18, "#e3e0d8"

PICTURES = {
    "covers": [
        (game, "rulebook", 1) for game in ("deathslam", "cage", "troopers", "skirmish", "basho")
    ],
    "book": [
        *(("deathslam", "rulebook", page) for page in (10, 11)),
        *(("troopers", "rulebook", page) for page in (10, 11)),
    ],
    "spreads": [
        *(("cage", "rulebook", page) for page in (4, 5)),
        *(("basho", "rulebook", page) for page in (8, 9)),
    ],
    "table": [
        ("deathslam", "roster", 6),
        ("deathslam", "map", 1),
        ("basho", "map", 1),
        ("skirmish", "tokens", 2),
    ],
    "low-ink": [
        ("skirmish", "rulebook-low-ink", 1),
        ("skirmish", "rulebook-low-ink", 8),
        ("cage", "map-low-ink", 1),
        ("cage", "roster-low-ink", 4),
    ],
}


def page_picture(game, part, number):
    part, low_ink, _ = part.partition("-low-ink")
    document = pypdfium2.PdfDocument(ROOT / "build" / game / f"{game}-{part}-a4{low_ink}.pdf")
    page = document[number - 1]
    return page.render(scale=HEIGHT / page.get_height()).to_pil()


def side_by_side(pages):
    width = sum(page.width + MARGIN for page in pages) + MARGIN
    picture, left = Image.new("RGB", (width, HEIGHT + 2 * MARGIN), GROUND), MARGIN
    for page in pages:
        picture.paste(page, (left, MARGIN))
        left += page.width + MARGIN
    return picture


if __name__ == "__main__":
    for name, pages in PICTURES.items():
        picture = side_by_side([page_picture(*page) for page in pages])
        picture.save(ROOT / "docs" / "pictures" / f"{name}.webp", quality=82)
