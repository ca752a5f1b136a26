"""The arcade through the command line."""
import hashlib
import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from program import ROOT, flowstate, rows_of

ARCADE = "sim --rules arcade --seed 1"


def test_the_classic_run_of_a_seed_is_the_one_that_was_stored():
    stored = rows_of((ROOT / "tests/stored/format-2.csv").read_text())
    line = "sim --mode dda --seed 1 --seconds 8 --set flow.skill=performance --csv -"
    for row, old in zip(rows_of(flowstate(line).stdout), stored, strict=True):
        old["flow_state"] *= old["evidence"] != "none"
        assert old.items() <= row.items()
    summary = json.loads(flowstate("sim --seed 1 --seconds 600 --json").stdout)
    assert (summary["kills"], summary["deaths"], summary["score"]) == (320, 71, 30925)


@pytest.mark.parametrize(
    "options, outcome", [("--bot idle", "lost"), ("--bot expert --preset easy", "won")]
)
def test_sim_stops_when_the_game_ends_and_its_recording_tells_the_same(options, outcome):
    live = flowstate(f"{ARCADE} {options} --seconds 5000 --json --csv live.csv --record run.flow")
    summary = json.loads(live.stdout)
    last = rows_of(Path("live.csv").read_text())[-1]
    assert summary["outcome"] == last["period"] == outcome and summary["seconds"] < 700
    assert int(last["deaths"]) == summary["deaths"] == (outcome == "lost")
    assert summary["assists"] == (["aim"] if "easy" in options else [])
    assert flowstate("replay run.flow --json --csv again.csv").stdout == live.stdout
    digests = {hashlib.sha256(path.read_bytes()).digest() for path in Path().glob("*.csv")}
    assert len(digests) == 1
    assert "arcade rules" in flowstate("report run.flow --output -").stdout


@pytest.mark.parametrize("wave", [7, 13])
def test_a_replay_looks_like_the_game(wave):
    line = f"{ARCADE} --level 8 --set waves.first={wave} --set assist.ally=on --seconds 21.3"
    flowstate(f"{line} --record run.flow --screenshot live.png")
    flowstate("replay run.flow --from 20 --screenshot again.png")
    live, again = (Image.open(name).convert("L") for name in ("live.png", "again.png"))
    # Positions are stored to an eighth of a pixel, which can move a sprite by a whole one.
    assert sum(ImageChops.difference(live, again).histogram()[64:]) < 600


def test_a_waves_file_of_ones_own_is_played_and_travels_in_the_recording():
    Path("mine.ini").write_text("[kind blob]\nshape = pod\n[wave 1]\nkinds = blob\nseconds = 5\n")
    line = f"{ARCADE} --bot expert --waves mine.ini"
    assert json.loads(flowstate(f"{line} --json --record run.flow").stdout)["outcome"] == "won"
    Path("mine.ini").write_text("[kind blob]\nshape = blob\n")
    flowstate("replay run.flow --screenshot last.png")
    assert "mine.ini:2: shape: 'blob' is not allowed" in flowstate(line, code=2).stderr


@pytest.mark.parametrize(
    "line, cause",
    [
        ("--preset tourist --level 5", "difficulty.min_level to difficulty.max_level"),
        ("--preset nightmar", "did you mean 'nightmare'"),
        ("--set assist.game_speed=55", "steps of 10"),
        (f"--waves {ROOT}/assets/waves.ini", "is for --rules arcade"),
    ],
)
def test_what_cannot_be_played_is_refused(line, cause):
    assert cause in flowstate(f"sim {line}", code=2).stderr


def test_the_densest_play_takes_under_three_megabytes_a_minute():
    dense = "--bot expert --mode static --level 10 --set waves.first=12 --set assist.invincible=on"
    flowstate(f"{ARCADE} {dense} --seconds 60 --record run.flow")
    assert Path("run.flow").stat().st_size < 3e6


def test_a_tournament_can_be_held_in_it():
    line = "tournament --rules arcade --seed 1 --count 24 --modes static,bayes --json"
    told = json.loads(flowstate(line).stdout)
    assert told["rules"] == "arcade" and told["standings"][0]["mode"] == "bayes"
    assert told["lead"]["low"] > 1
