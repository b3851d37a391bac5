"""The script that runs resvg, which can't be interrupted within a process.

Usage: resvg_process.py TIMEOUT SVG PNG [FONT...]. resvg's log goes to the standard output.
"""

import faulthandler
import sys
from pathlib import Path

import resvg_py


def main(timeout: str, svg_path: str, png_path: str, *font_paths: str) -> None:
    # This ends the process even if its parent has been killed.
    faulthandler.dump_traceback_later(float(timeout), exit=True)
    png = resvg_py.svg_to_bytes(
        svg_path=svg_path,
        dpi=96,
        skip_system_fonts=True,
        font_files=list(font_paths),
        log_information=True,
    )
    Path(png_path).write_bytes(png)


if __name__ == "__main__":
    main(*sys.argv[1:])
