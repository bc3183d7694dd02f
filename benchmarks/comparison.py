"""Today's code beside release 0.1.0: python -m benchmarks.comparison [SEASONS ...]"""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from benchmarks.figures import FILE_VARIABLE, Figure, Headline, read_figures, written
from benchmarks.paths import CHECKOUT, SHARED

FIRST_RELEASE = "1a617b1"
SEASONS = 3, 55


def check_out(commit: str, folder: Path) -> None:
    """Put a commit's package in a folder."""
    archive = folder.with_suffix(".zip")
    subprocess.run(["git", "archive", "-o", archive, commit, "pressbox"], cwd=CHECKOUT, check=True)
    shutil.unpack_archive(archive, folder)


@contextmanager
def replay_site(seasons: int) -> Iterator[str]:
    """Serve a league on loopback from another process, and yield its address."""
    command = [sys.executable, "-m", "benchmarks.site", str(seasons)]
    with subprocess.Popen(command, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True) as site:
        try:
            assert site.stdout
            yield site.stdout.readline().strip()
        finally:
            site.terminate()


def measure(code: Path, url: str) -> list[Figure]:
    """Run the benchmarks on the package in a folder. One that fails leaves its figures out."""
    compileall.compile_dir(code / "pressbox", quiet=1)  # as an installed package is
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "figures"
        file.touch()
        environment = os.environ | {
            "PYTHONPATH": f"{code}{os.pathsep}{CHECKOUT}",
            "OPENBLAS_NUM_THREADS": "1",
            FILE_VARIABLE: str(file),
        }
        for module in ("terminal", "product"):
            command = [sys.executable, "-m", f"benchmarks.{module}", url]
            if subprocess.run(command, cwd=folder, env=environment, check=False).returncode:
                print(f"  FAILED: benchmarks.{module}", flush=True)
        return read_figures(file)


def table(old: Sequence[Figure], new: Sequence[Figure]) -> Iterator[str]:
    """Yield a Markdown table. A row compares only the work that both releases do alike."""
    yield "| Work | 0.1.0 | Now | Ratio | Slowest now, new work included |"
    yield "|---|---|---|---|---|"
    for headline in Headline:
        before, after = ({f.work: f for f in run if f.headline == headline} for run in (old, new))
        if not after:
            continue
        worst = max(after.values(), key=lambda figure: figure.value)
        cells = ["", written(worst.value, worst.unit), ""]
        if common := before.keys() & after.keys():
            was, now = (max(run[work].value for work in common) for run in (before, after))
            cells = [written(was, worst.unit), written(now, worst.unit), f"{now / was:.2f}"]
        name = worst.work.removesuffix(", p95").partition(":")[0]
        slowest = f"{written(worst.value, worst.unit)}, `{name}`" if len(after) > 1 else ""
        yield f"| {' | '.join([headline, *cells, slowest])} |"


def main(lengths: Sequence[int]) -> None:
    """Measure both releases on a league of each length, and print the tables."""
    if not SHARED.is_dir():
        sys.exit("The benchmark needs the real seasons in ../shared, which is absent.")
    lines = []
    with tempfile.TemporaryDirectory() as folder:
        first = Path(folder) / "first"
        check_out(FIRST_RELEASE, first)
        for seasons in lengths:
            with replay_site(seasons) as url:
                print(f"\n{seasons} seasons, release 0.1.0", flush=True)
                old = measure(first, url)
                print(f"\n{seasons} seasons, now", flush=True)
                new = measure(CHECKOUT, url)
            lines += [f"\n{seasons} seasons\n", *table(old, new)]
    print(*lines, sep="\n")


if __name__ == "__main__":
    main([int(each) for each in sys.argv[1:]] or SEASONS)
