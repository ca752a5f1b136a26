#!/usr/bin/env python3
"""Time recording, replay, video and reports. It needs about 2 GB of temporary space."""
import argparse
import os
import shlex
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

VIDEO_SECONDS = 15
ROUNDS = 5
# Stands in for ffmpeg once, to keep the very frames, sound and arguments that it is given.
EAVESDROPPER = """#!/bin/sh
printf '%s\\n' "$@" > arguments
tee input.avi | {ffmpeg} "$@"
"""


def seconds_for(command: list[str], path: str = os.environ["PATH"]) -> float:
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PATH": path})
    return time.perf_counter() - began


def time_video(program: str, line: str) -> None:
    ours = [program, *f"{line} --seed 1 --seconds {VIDEO_SECONDS} --video out.mp4".split()]
    Path("ffmpeg").write_text(EAVESDROPPER.format(ffmpeg=shlex.quote(str(shutil.which("ffmpeg")))))
    Path("ffmpeg").chmod(0o755)
    seconds_for(ours, path=f"{Path.cwd()}:{os.environ['PATH']}")
    Path("ffmpeg").unlink()
    os.sync()
    arguments = Path("arguments").read_text().replace("pipe:0", "input.avi").splitlines()
    alone = ["ffmpeg", *arguments[:-1], "alone.mp4"]
    # Reading a file, ffmpeg may do better without the queue that it is given for a pipe.
    queue = alone.index("-thread_queue_size")
    commands = (ours, alone, alone[:queue] + alone[queue + 2 :])
    rounds = [[seconds_for(command) for command in commands] for _ in range(ROUNDS)]
    exported, *either_way = (median(times) for times in zip(*rounds))
    encoded = min(either_way)
    print(
        f"{line.split()[0] + ' --video':24} {exported:.2f} s,"
        f" {VIDEO_SECONDS / exported:.1f} times real time;"
        f" ffmpeg alone {encoded:.2f} s; ratio {exported / encoded:.2f}",
        flush=True,
    )


def time_report(program: str) -> None:
    names = [f"{seed}.flow" for seed in range(30)]
    for seed, name in enumerate(names):
        bot = ("novice", "casual", "skilled", "expert")[seed % 4]
        mode = ("static", "dda", "flow")[seed % 3]
        line = f"sim --seconds 600 --seed {seed} --bot {bot} --mode {mode} --record {name}"
        seconds_for([program, *line.split()])
    report = [program, "report", *names, "--output", "class.html"]
    print(f"{'report, 30 x 10 min':24} {median(seconds_for(report) for _ in range(ROUNDS)):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder with the tests, as ./check makes")
    build = parser.parse_args().build.resolve()
    program = str(build / "flowstate")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        hour = [program, *"sim --bot expert --seed 1 --seconds 3600 --record hour.flow".split()]
        seconds = seconds_for(hour)
        size = Path("hour.flow").stat().st_size
        print(f"{'record an hour':24} {seconds:.2f} s, {size / 60e6:.2f} MB a minute", flush=True)
        subprocess.run([build / "tests/bench_recording", "scratch.flow", "hour.flow"], check=True)
        time_report(program)
        time_video(program, "sim --bot skilled")
        time_video(program, "compare --bot novice")


if __name__ == "__main__":
    main()
