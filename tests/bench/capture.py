"""Recording, seeking, and video beside ffmpeg alone."""
import os
import shlex
import shutil
import subprocess
from pathlib import Path
from statistics import median

from timing import Bench, cost_of

VIDEO_SECONDS = 15
# Stands in for ffmpeg once, to keep the very frames, sound and arguments that it is given.
EAVESDROPPER = """#!/bin/sh
printf '%s\\n' "$@" > arguments
tee input.avi | {ffmpeg} "$@"
"""


def time_video(bench: Bench, line: str) -> None:
    options = f"--seed {bench.seed} --seconds {VIDEO_SECONDS} --video out.mp4"
    ours = [bench.program, *f"{line} {options}".split()]
    Path("ffmpeg").write_text(EAVESDROPPER.format(ffmpeg=shlex.quote(str(shutil.which("ffmpeg")))))
    Path("ffmpeg").chmod(0o755)
    cost_of(ours, PATH=f"{Path.cwd()}:{os.environ['PATH']}")
    Path("ffmpeg").unlink()
    os.sync()
    arguments = Path("arguments").read_text().replace("pipe:0", "input.avi").splitlines()
    alone = ["ffmpeg", *arguments[:-1], "alone.mp4"]
    # Reading a file, ffmpeg may do better without the queue that it is given for a pipe.
    queue = alone.index("-thread_queue_size")
    commands = (ours, alone, alone[:queue] + alone[queue + 2 :])
    rounds = [[cost_of(command).seconds for command in commands] for _ in range(bench.rounds)]
    exported, *either_way = (median(times) for times in zip(*rounds))
    encoded = min(either_way)
    print(
        f"{line.split()[0] + ' --video':24} {exported:.2f} s,"
        f" {VIDEO_SECONDS / exported:.1f} times real time;"
        f" ffmpeg alone {encoded:.2f} s; ratio {exported / encoded:.2f}",
        flush=True,
    )


def time_capture(bench: Bench) -> None:
    seconds = bench.run("sim --bot expert --seed {seed} --seconds 3600 --record hour.flow").seconds
    size = Path("hour.flow").stat().st_size
    print(f"{'record an hour':24} {seconds:.2f} s, {size / 60e6:.2f} MB a minute", flush=True)
    if helper := bench.helper("bench_recording"):
        subprocess.run([helper, "hour.flow", "scratch.flow"], check=True)
    time_video(bench, "sim --bot skilled")
    time_video(bench, "compare --bot novice")
