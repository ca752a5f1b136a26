"""The arcade: every frame of a whole game, and the recording of an hour."""
import subprocess
from pathlib import Path

from targets import ENDLESS
from timing import Bench


def time_arcade(bench: Bench) -> None:
    if helper := bench.helper("bench_arcade"):
        subprocess.run([helper, str(bench.seed)], check=True)
    line = f"sim {ENDLESS} --bot expert --seed {{seed}} --seconds 3600 --record arcade.flow"
    seconds = bench.run(line).seconds
    size = Path("arcade.flow").stat().st_size
    print(f"{'record an hour':24} {seconds:.2f} s, {size / 60e6:.2f} MB a minute", flush=True)
    if helper := bench.helper("bench_recording"):
        subprocess.run([helper, "arcade.flow"], check=True)
