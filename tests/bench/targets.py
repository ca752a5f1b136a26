"""The figures that have a counterpart in the baseline. Ours are for the whole process."""
import json
from collections.abc import Callable
from statistics import median

from timing import Bench, cost_of

ENDLESS = "--rules arcade --set assist.invincible=on --set waves.endless=on"
CROWD = "play --seed {seed} --bot idle --mode static --level 1 --set video.paced=off --seconds 2"


def show(
    bench: Bench, name: str, unit: str, ours: Callable[[], float], theirs: Callable[[], float]
) -> None:
    sides = [ours, theirs] if bench.baseline else [ours]
    rounds = [[side() for side in sides] for _ in range(bench.rounds)]
    own, *others = (median(figures) for figures in zip(*rounds))
    line = f"{name:24}{own:14,.2f} {unit:8}"
    for other in others:
        ratio = other / own if unit == "ms" else own / other
        line += f"baseline {other:11,.2f}{ratio:8.1f} times as fast"
    print(line, flush=True)


def time_targets(bench: Bench) -> None:
    def simulating(name: str, seconds: int, options: str = "") -> None:
        line = f"sim --seed {{seed}} --bot skilled --seconds {seconds} {options}"
        show(
            bench,
            name,
            "ticks/s",
            lambda: seconds * 60 / bench.run(line).seconds,
            lambda: float(cost_of([*bench.baseline, "sim"]).printed),
        )

    def arcade_game() -> float:
        cost = bench.run("sim --rules arcade --seed {seed} --bot skilled --seconds 2400 --json")
        return float(json.loads(cost.printed)["seconds"]) * 60 / cost.seconds

    def drawing(enemies: int) -> None:
        show(
            bench,
            f"frame, {enemies} enemies",
            "ms",
            lambda: bench.run(f"{CROWD} --set enemy.opening_count={enemies}").seconds * 1000 / 120,
            lambda: float(cost_of([*bench.baseline, "draw", str(enemies)]).printed),
        )

    simulating("sim", 500_000)
    simulating("sim --csv", 20_000, "--csv run.csv")
    simulating("sim --record", 10_000, "--force --record run.flow")
    simulating("sim, endless arcade", 20_000, ENDLESS)
    show(
        bench,
        "sim, an arcade game",
        "ticks/s",
        arcade_game,
        lambda: float(cost_of([*bench.baseline, "sim"]).printed),
    )
    drawing(1000)
    drawing(5000)
    show(
        bench,
        "start to first frame",
        "ms",
        lambda: bench.run("play --seed {seed} --seconds 0").seconds * 1000,
        lambda: cost_of([*bench.baseline, "start"]).seconds * 1000,
    )
