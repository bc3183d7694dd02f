"""`make bench`: every benchmark, each in its own process so that memory is measured alone."""

import os
import subprocess
import sys

RUNS = (
    ["models"],
    ["playoffs"],
    ["live"],
    *(["product", scenario] for scenario in ("real", "long", "crowded", "wide")),
)

if __name__ == "__main__":
    for module, *arguments in RUNS:
        command = [sys.executable, "-m", f"benchmarks.{module}", *arguments]
        subprocess.run(command, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"}, check=True)
