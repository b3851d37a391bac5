"""`dungeonsheets` at its fastest: the front page of each character in the working folder.

Its own command also fills a second page, on which version 0.19.0 fails unless it has pdftk.
"""

import sys
from multiprocessing import Pool
from pathlib import Path

from dungeonsheets.character import Character
from dungeonsheets.fill_pdf_template import create_character_pdf_template
from dungeonsheets.readers import read_sheet_file


def fill(path: Path) -> None:
    create_character_pdf_template(Character.load(read_sheet_file(path)), path.stem)


if __name__ == "__main__":
    with Pool(int(sys.argv[1])) as pool:
        pool.map(fill, sorted(Path().glob("*.py")))
