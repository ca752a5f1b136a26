#!/usr/bin/env python3
"""Time all that a user waits for, and with --baseline, another program in the same run.
It takes about ten minutes, and 3 GB of temporary space.

The baseline's command is given one of three sets of arguments:
  sim            prints ticks a second
  draw ENEMIES   prints milliseconds a frame
  start          draws one frame and exits
"""
import argparse
import os
import random
import shlex
import subprocess
import tempfile
from collections.abc import Callable

from arcade import time_arcade
from capture import time_capture
from modes import time_modes
from scripts import time_scripts
from sizes import time_cores, time_sizes
from targets import time_targets
from timing import Bench


def time_frames(bench: Bench) -> None:
    if helper := bench.helper("bench_frames"):
        display = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24"]
        subprocess.run(
            [*display, helper], check=True, env=os.environ | {"SDL_AUDIODRIVER": "dummy"}
        )


PARTS: dict[str, Callable[[Bench], None]] = {
    "targets": time_targets,
    "sizes": time_sizes,
    "cores": time_cores,
    "modes": time_modes,
    "scripts": time_scripts,
    "capture": time_capture,
    "arcade": time_arcade,
    "frames": time_frames,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", help="the flowstate to time")
    parser.add_argument("--baseline", type=shlex.split, default=[], metavar="COMMAND")
    parser.add_argument("--rounds", type=int, default=3, help="each figure is the median of these")
    parser.add_argument(
        "--seed", type=int, default=random.randrange(10**9), help="of every input"
    )
    parser.add_argument("--only", choices=PARTS, nargs="+", default=list(PARTS))
    options = parser.parse_args()
    baseline = [
        os.path.abspath(word) if os.path.isfile(word) else word for word in options.baseline
    ]
    bench = Bench(os.path.abspath(options.program), baseline, options.rounds, options.seed)
    print(f"Seed {bench.seed}")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for part in options.only:
            print(f"\n{part}", flush=True)
            PARTS[part](bench)


if __name__ == "__main__":
    main()
