#!/usr/bin/env python3
"""Time what a user waits for, and with --baseline compare it with another program in the same run.

The baseline's command is given one of three sets of arguments:
  sim            prints ticks a second
  draw ENEMIES   prints milliseconds a frame
  start          draws one frame and exits
"""
import argparse
import os
import shlex
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

NOBODYS_FOLDER = tempfile.TemporaryDirectory()  # so that no saved layout changes what is drawn
ENVIRONMENT = os.environ | {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "XDG_DATA_HOME": NOBODYS_FOLDER.name,
}
ENDLESS = "--rules arcade --set assist.invincible=on --set waves.endless=on"
BOSS = f"play --seed 1 --bot expert {ENDLESS} --preset nightmare --mode static --level 10"
CROWD = "play --seed 1 --bot idle --mode static --level 1 --set video.paced=off"


@dataclass(frozen=True)
class Measure:
    name: str
    unit: str
    ours: Callable[[], float]
    theirs: Callable[[], float] | None
    more_is_better: bool = False


def printed_by(command: list[str]) -> str:
    return subprocess.check_output(command, env=ENVIRONMENT, text=True)


def seconds_for(command: list[str]) -> float:
    began = time.perf_counter()
    printed_by(command)
    return time.perf_counter() - began


def measures(program: str, baseline: list[str]) -> list[Measure]:
    """Our figures are for the whole process, so they include starting and stopping."""

    def ours(line: str) -> float:
        return seconds_for([program, *line.split()])

    def simulating(name: str, seconds: int, options: str = "") -> Measure:
        line = f"sim --seed 1 --bot skilled --seconds {seconds} {options}"
        return Measure(
            name,
            "ticks/s",
            lambda: seconds * 60 / ours(line),
            lambda: float(printed_by([*baseline, "sim"])),
            more_is_better=True,
        )

    def drawing(enemies: int) -> Measure:
        return Measure(
            f"frame, {enemies} enemies",
            "ms",
            lambda: ours(f"{CROWD} --seconds 2 --set enemy.opening_count={enemies}") * 1000 / 120,
            lambda: float(printed_by([*baseline, "draw", str(enemies)])),
        )

    boss = f"{BOSS} --set waves.first=13 --set video.paced=off --seconds 60"
    fighting = Measure("frame, last boss", "ms", lambda: ours(boss) * 1000 / 3600, None)
    starting = Measure(
        "start to first frame",
        "ms",
        lambda: ours("play --seed 1 --seconds 0") * 1000,
        lambda: seconds_for([*baseline, "start"]) * 1000,
    )
    return [
        simulating("sim", 200_000),
        simulating("sim --csv", 20_000, "--csv /dev/null"),
        simulating("sim, arcade", 50_000, ENDLESS),
        drawing(1000),
        drawing(5000),
        fighting,
        starting,
    ]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", help="the flowstate to time")
    parser.add_argument("--baseline", type=shlex.split, default=[], metavar="COMMAND")
    parser.add_argument("--rounds", type=int, default=5, help="each figure is the median of these")
    options = parser.parse_args()
    for measure in measures(options.program, options.baseline):
        sides = [measure.ours, *([measure.theirs] if options.baseline and measure.theirs else [])]
        rounds = [[side() for side in sides] for _ in range(options.rounds)]
        ours, *others = (median(figures) for figures in zip(*rounds))
        line = f"{measure.name:22}{ours:14,.2f} {measure.unit:8}"
        for theirs in others:
            ratio = ours / theirs if measure.more_is_better else theirs / ours
            line += f"baseline {theirs:11,.2f}{ratio:8.1f} times as fast"
        print(line, flush=True)


if __name__ == "__main__":
    main()
