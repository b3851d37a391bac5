"""`boutbook sheet` for 2,000 fighters from a CSV file, against 200, in one process.

Usage: python tests/benchmarks/many_sheets.py [GAME]. It exits 1 if it misses a target.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

FEW, MANY = 200, 2000
RATIO, MEGABYTES = 11, 500
BOUTBOOK = [sys.executable, "-m", "boutbook"]


def cost_of(game: str, count: int) -> tuple[float, float]:
    """The seconds of CPU, and the most megabytes held."""
    with TemporaryDirectory() as folder:
        roster, pdf = Path(folder, "club.csv"), Path(folder, "club.pdf")
        making = ["fighter", game, "--random", "-n", str(count), "--seed", "1", "-o", roster]
        subprocess.run([*BOUTBOOK, *making], check=True, capture_output=True)
        command = [*BOUTBOOK, "sheet", game, roster, "-o", pdf, "--workers", "1"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as printing:
            _, status, usage = os.wait4(printing.pid, 0)
        if status:
            sys.exit("printing failed")
        seconds = usage.ru_utime + usage.ru_stime
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
        size = pdf.stat().st_size / 1e6
    print(f"{count:5} sheets  {seconds:6.1f} s CPU, {megabytes:.0f} MB held, {size:.0f} MB of PDF")
    return seconds, megabytes


if __name__ == "__main__":
    name = sys.argv[1] if sys.argv[1:] else "troopers"
    (few, _), (many, held) = cost_of(name, FEW), cost_of(name, MANY)
    print(f"{name}: ratio {many / few:.2f} (at most {RATIO}), {held:.0f} MB (under {MEGABYTES})")
    sys.exit(many / few > RATIO or held >= MEGABYTES)
