"""`make bench`: every benchmark, each in its own process so that memory is measured alone."""

import os
import subprocess
import sys

if __name__ == "__main__":
    for module in ("models", "playoffs", "live", "comparison"):
        command = [sys.executable, "-m", f"benchmarks.{module}"]
        subprocess.run(command, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"}, check=True)
