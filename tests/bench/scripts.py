"""What a controller in Lua costs."""
import shutil
from pathlib import Path

from timing import Bench

EXAMPLES = Path(__file__).resolve().parents[2] / "examples/controllers"


def time_scripts(bench: Bench) -> None:
    for bot in ("idle", "novice", "expert"):
        line = f"sim --seed {{seed}} --bot {bot} --seconds 100000 --mode"
        ours, lua = bench.medians(f"{line} dda", f"{line} example:proportional.lua")
        print(f"dda in Lua, {bot} bot: {ours.seconds / lua.seconds:.2f} of the speed")
    for count in (30, 200):
        folder = Path(f"class-{count}")
        folder.mkdir()
        for number in range(count):
            shutil.copy(sorted(EXAMPLES.iterdir())[number % 5], folder / f"{number}.lua")
        cost = bench.run(f"tournament --seed {{seed}} --entries {folder}")
        print(f"{count} entries: {cost.seconds:.1f} s, {cost.megabytes:.0f} MB")
