#!/usr/bin/env python3
"""Time the tournament on one core and on two, and what each mode costs `sim` beside dda."""
import argparse
import subprocess
import time
from statistics import median

MODES = "static dda flow adaptive rubberband linear plateau director bayes staircase elo quest"
BOTS = ("idle", "novice", "expert")


def medians(program: str, lines: list[str], rounds: int) -> list[float]:
    """The lines take turns, so that each meets the same machine."""

    def seconds_for(line: str) -> float:
        began = time.perf_counter()
        subprocess.run([program, *line.split(), "--seed", "1"], check=True, capture_output=True)
        return time.perf_counter() - began

    times = [[seconds_for(line) for line in lines] for _ in range(rounds)]
    return [median(figures) for figures in zip(*times)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the flowstate to time")
    parser.add_argument("--rounds", type=int, default=3, help="each figure is the median of these")
    options = parser.parse_args()

    lines = [f"tournament --threads {threads}" for threads in (1, 2)]
    one, two = medians(options.program, lines, options.rounds)
    print(f"tournament: {one:.2f} s on one core, {two:.2f} s on two, {one / two:.2f} times as fast")

    modes = MODES.split()
    print(f"{'time over dda':14}" + "".join(f"{mode:>11}" for mode in modes))
    for bot in BOTS:
        lines = [f"sim --bot {bot} --mode {mode} --seconds 50000" for mode in modes]
        times = medians(options.program, lines, options.rounds)
        print(f"{bot:14}" + "".join(f"{each / times[modes.index('dda')]:11.2f}" for each in times))


if __name__ == "__main__":
    main()
