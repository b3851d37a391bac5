"""`boutbook verify` on every built-in game, against a cold `boutbook build` of them all.

Usage: python tests/benchmarks/verify.py. It exits 1 if it misses the target.
"""

import sys
from tempfile import TemporaryDirectory

from cold_build import fresh_python

TARGET = 0.1

if __name__ == "__main__":
    checks = [fresh_python("-m", "boutbook", "verify")]
    with TemporaryDirectory() as folder:
        build = fresh_python("-m", "boutbook", "build", "--out", folder)
    check = min(*checks, fresh_python("-m", "boutbook", "verify"))
    cpu, wall = check.cpu / build.cpu, check.wall / build.wall
    print(f"boutbook verify  {check}")
    print(f"boutbook build   {build}")
    print(f"ratio            {cpu:.3f} by CPU, {wall:.3f} by wall (under {TARGET})")
    sys.exit(cpu >= TARGET)
