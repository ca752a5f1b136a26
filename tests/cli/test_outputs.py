"""CSV, JSON and screenshots, and what happens when they cannot be written."""
import json
import os
import signal
import subprocess
import time
from pathlib import Path
from statistics import mean

import pytest
from PIL import Image
from program import (
    DUMMY,
    NO_DISPLAY,
    PROGRAM,
    SANITIZED,
    bytes_drafted_by,
    flowstate,
    limit_files_to,
    posix_only,
    rows_of,
)


def test_every_row_follows_the_rules():
    rows = rows_of(flowstate("sim --seed 4 --seconds 120 --csv -").stdout)
    assert [row["time"] for row in rows] == [f"{step / 10:.1f}" for step in range(1, 1201)]
    level_before = 5.0
    for row in rows:
        level, performance = float(row["level"]), float(row["performance"])
        m = level / 5
        terms = sum(float(value) for name, value in row.items() if name.startswith("term_"))
        rate = 0.01 * (performance - 65) * (row["evidence"] == "live")
        expected = {
            "level": min(10, max(1, level_before + rate / 10)),
            "multiplier": m,
            "performance": min(100, max(0, terms)),
            "skill": 50 * 1.6 ** (float(row["skill_level"]) - 5),
            "challenge": 50 * 1.6 ** (level - 5),
            "ratio": 1.6 ** (float(row["skill_level"]) - level),
            "enemy_speed": 80 * m**0.8,
            "enemy_hp": max(1, 2 * m**1.2),
            "spawn_interval": 1.5 / m**0.7,
            "player_damage": max(0.3, (2 - m) ** 0.5),
            "enemy_damage": m**0.9,
            "resources": max(0.3, (2 - m) ** 0.3),
            "complexity": m,
        }
        actual = {name: float(row[name]) for name in expected}
        assert actual == pytest.approx(expected, rel=5e-5, abs=2.5e-4)
        level_before = level
    for before, row in zip(rows, rows[100:]):
        for total in ("kills", "deaths"):
            assert int(row[total]) - int(before[total]) == int(row[f"window_{total}"])


@pytest.mark.parametrize("line", ["--level 1", "--mode flow", "--rules arcade"])
def test_no_row_of_an_idle_player_says_flow(line):
    rows = rows_of(flowstate(f"sim --bot idle --seed 1 --seconds 120 {line} --csv -").stdout)
    assert {row["flow_state"] for row in rows} == {"", "frustration"}


def test_the_summary_agrees_with_the_rows():
    summary = json.loads(flowstate("sim --seed 2 --mode flow --json --csv out.csv").stdout)
    rows = rows_of(Path("out.csv").read_text())
    assert (summary["seed"], summary["seconds"], summary["mode"]) == (2, 60, "flow")
    for total in ("kills", "deaths", "score"):
        assert summary[total] == int(rows[-1][total]) > 0
    assert summary["final_level"] == pytest.approx(float(rows[-1]["level"]), abs=1e-4)
    assert summary["mean_level"] == pytest.approx(mean(float(r["level"]) for r in rows), abs=1e-4)
    measured = [row["flow_state"] for row in rows if row["evidence"] != "none"]
    assert summary["seconds_in_state"]["flow"] == measured.count("flow") / 10


@pytest.mark.parametrize("choices", ["--bot novice", "--bot expert --mode flow"])
def test_a_seed_gives_the_same_bytes_in_sim_and_in_the_window(choices):
    run = f"{choices} --seconds 12 --size 640x360 --set video.paced=off --csv -"
    simulated = flowstate(f"sim {run} --seed 9").stdout
    assert flowstate(f"sim {run} --seed 9 --screenshot sim.png").stdout == simulated
    assert flowstate(f"play {run} --seed 9 --screenshot play.png", env=DUMMY).stdout == simulated
    assert Path("play.png").read_bytes() == Path("sim.png").read_bytes()
    assert flowstate(f"sim {run} --seed 10").stdout != simulated


@pytest.mark.parametrize(
    "line, size",
    [("sim", (1280, 720)), ("sim --size 321x999", (321, 999)), ("play --bot casual", (1280, 720))],
)
def test_a_screenshot_needs_no_display(line, size):
    flowstate(f"{line} --seconds 20 --seed 1 --screenshot out.png")
    picture = Image.open("out.png")
    assert picture.size == size
    assert (0x4F, 0xE3, 0xF0) in set(picture.getdata())


@pytest.mark.parametrize("option", ["--csv", "--screenshot"])
@pytest.mark.parametrize(
    "name, cause",
    [
        ("missing/out", "No such file"),
        (".", "Is a directory"),
        pytest.param("/dev/full", "No space left", marks=posix_only),
    ],
)
def test_an_output_that_cannot_be_written_is_exit_1(option, name, cause):
    said = flowstate(f"sim {option} {name}", code=1).stderr
    assert f"cannot write '{name}': {cause}" in said
    assert os.listdir() == []


@pytest.mark.parametrize("line", ["sim", "sim --json", "sim --csv -", "settings", "--help"])
@posix_only
def test_a_full_standard_output_is_exit_1(line):
    with open("/dev/full", "w") as full:
        result = flowstate(line, code=1, capture_output=False, stdout=full, stderr=subprocess.PIPE)
    assert "cannot write" in result.stderr


@posix_only
def test_read_only_folders_and_files_are_left_alone():
    mortal = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    Path("locked").mkdir(mode=0o555)
    Path("old.csv").write_text("old")
    Path("old.csv").chmod(0o444)
    for name in ("locked/out.csv", "old.csv"):
        result = flowstate(f"sim --csv {name}", code=1, program=[*mortal, PROGRAM])
        assert "Permission denied" in result.stderr
    assert Path("old.csv").read_text() == "old"


@pytest.mark.parametrize("command", ["sim", "play"])
@pytest.mark.parametrize("option", ["--csv", "--screenshot"])
@posix_only
def test_a_disk_that_fills_leaves_the_earlier_file_whole_and_play_goes_on(command, option):
    Path("out").write_text("old")
    line = f"{command} --bot casual --seconds 5 --set video.paced=off --json {option} out"
    result = flowstate(line, code=1, env=DUMMY, preexec_fn=limit_files_to(3000))
    assert "cannot write 'out': File too large" in result.stderr
    assert os.listdir() == ["out"] and Path("out").read_text() == "old"
    if command == "play":
        assert json.loads(result.stdout)["seconds"] == 5


@posix_only
def test_replacing_a_file_keeps_its_links_and_permissions():
    Path("real.csv").write_text("old")
    Path("real.csv").chmod(0o640)
    Path("link.csv").symlink_to("real.csv")
    flowstate("sim --csv link.csv")
    assert Path("link.csv").is_symlink() and Path("real.csv").read_text().startswith("time,")
    assert Path("real.csv").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize("command, code", [("sim", 1), ("play", 0)])
@posix_only
def test_a_signal_abandons_a_simulation_but_saves_a_game(command, code, number):
    Path("out.csv").write_text("old")
    process = subprocess.Popen(
        [PROGRAM, command, "--bot", "casual", "--seconds", "1e7", "--csv", "out.csv"],
        env=NO_DISPLAY | DUMMY,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    while process.poll() is None and bytes_drafted_by(process) < 1000:
        time.sleep(0.01)
    process.send_signal(number)
    assert process.wait(60) == code
    assert os.listdir() == ["out.csv"]
    assert Path("out.csv").read_text().startswith("old" if command == "sim" else "time,")


@pytest.mark.skipif(SANITIZED, reason="the sanitizers take far more memory than the program")
@posix_only
def test_memory_does_not_grow_with_the_run():
    def peak_kib(seconds):
        line = f"sim --bot skilled --seconds {seconds} --csv /dev/null --screenshot out.png"
        return int(flowstate(line, program=["time", "-f", "%M", PROGRAM]).stderr.split()[-1])

    assert peak_kib(50000) < min(24 * 1024, peak_kib(100) + 1024)
