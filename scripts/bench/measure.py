"""Runs a command once, and says what it took."""

import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median


@dataclass
class Measure:
    seconds: float
    mebibytes: float  # at the peak
    laps: dict[str, float]  # the parts that palmares timed itself

    def without(self, lap: str) -> float:
        return self.seconds - self.laps.get(lap, 0.0)


def measure(*command: str | Path) -> Measure:
    started = time.perf_counter()
    # GNU time gives the peak: a child of this process would be charged with this one's memory.
    done = subprocess.run(["/usr/bin/time", "--format", "peak %M", *command], check=False,
                          text=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                          env={**os.environ, "PALMARES_TIMINGS": "1"})
    seconds = time.perf_counter() - started
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} exited with {done.returncode}:\n{done.stderr}")
    laps: dict[str, float] = {}
    for name, value in re.findall(r"^timing (\S+) (\S+)$", done.stderr, re.M):
        laps[name] = laps.get(name, 0.0) + float(value)
    return Measure(seconds, int(done.stderr.split()[-1]) / 1024, laps)


def middle(measures: list[Measure]) -> Measure:
    """The median of each figure."""
    return Measure(median(one.seconds for one in measures),
                   median(one.mebibytes for one in measures),
                   {name: median(one.laps.get(name, 0.0) for one in measures)
                    for name in measures[0].laps})


def clear(*paths: Path) -> None:
    """Removes earlier output and waits for the disk, so that the next job pays for itself alone."""
    present = [path for path in paths if path.exists()]
    if present:
        # Many at once, since each may wait for the disk to discard its blocks.
        subprocess.run(["sh", "-c", 'find "$@" -type f -print0 | xargs -0r -P 32 -n 200 rm && '
                        'rm -r "$@"', "sh", *present], check=True)
    os.sync()
