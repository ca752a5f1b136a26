"""Files that earlier builds wrote, or that people wrote for them. Each must keep opening, so
none of tests/stored may be changed: a new version of a format gets a new file."""
import json
import os
import shutil
import sqlite3
from configparser import ConfigParser
from contextlib import closing
from pathlib import Path

import pytest
from program import DUMMY, ROOT, flowstate, rows_of

STORED = ROOT / "tests/stored"
KEPT_OF_BAYES = ("speed", "lapse", "spread", "swap_rate")


def play_with(stored, name, line):
    Path("flowstate").mkdir()
    shutil.copy(STORED / stored, f"flowstate/{name}")
    quick = "--rules arcade --seed 1 --size 320x180 --set video.paced=off --json"
    result = flowstate(f"play {quick} {line}", env=DUMMY | {"XDG_DATA_HOME": os.getcwd()})
    assert "flowstate:" not in result.stderr and os.listdir("flowstate").count(name) == 1
    return json.loads(result.stdout)


def test_a_settings_file_gives_every_value_that_it_names():
    printed, stored = ConfigParser(), ConfigParser()
    printed.read_string(flowstate(f"settings --config {STORED}/config.ini").stdout)
    stored.read(STORED / "config.ini")
    stored["video"]["layout"] = "auto"  # which under these rules is the same
    for section in stored.sections():
        for key, value in stored[section].items():
            if section != "bayes" or key in KEPT_OF_BAYES:
                assert printed[section][key] == value


def test_saved_choices_hold_even_with_keys_that_now_have_a_use():
    assert play_with("choices.ini", "settings.ini", "--seconds 1")["assists"] == ["auto_fire"]


@pytest.mark.parametrize("config", ["", f"--config {STORED}/full-0.1.0.ini"])
def test_high_scores_are_kept_beside_new_ones(config):
    line = f"{config} --preset nightmare --seconds 99 --set assist.auto_fire=on"
    play_with("scores.db", "scores.db", line)
    with closing(sqlite3.connect("flowstate/scores.db")) as scores:
        rows = scores.execute("SELECT preset, mode, points, edition FROM scores").fetchall()
    assert len(rows) == 2 and rows[0] == ("nightmare", "dda", 912, 1) and rows[1][3] == 2


def test_waves_are_played_to_their_end():
    line = f"sim --preset tourist --rules arcade --waves {STORED}/waves.ini --seconds 2000 --json"
    assert '"won"' in flowstate(f"{line} --seed 1").stdout


def test_a_lesson_is_read_and_holds():
    assert "of 3." in flowstate(f"lesson --check {STORED}/lesson.txt").stdout


def test_levels_are_played():
    rows = rows_of(flowstate(f"levels simulate {STORED}/levels.txt --games 10").stdout)
    assert [(row["wins1"], row["draws"]) for row in rows] == [("10", "0"), ("0", "10")]


@pytest.mark.parametrize("line", ["--preset nightmare", "--rules arcade --preset easy"])
def test_a_full_settings_file_leaves_other_rules_and_presets_their_say(line):
    run = f"sim {line} --mode dda --seed 1 --seconds 30 --json"
    lines = (run, f"{run} --config {STORED}/full-0.1.0.ini")
    plain, full = (json.loads(flowstate(each).stdout) | {"seconds_in_state": 0} for each in lines)
    assert plain == full


def test_a_full_settings_file_of_the_earlier_arcade_plays_todays_and_keeps_what_was_changed():
    old = (STORED / "full-arcade.ini").read_text()
    Path("mine.ini").write_text(old.replace("safe_s = 1\n", "safe_s = 2\n"))
    expected = flowstate("settings --rules arcade --set player.safe_s=2").stdout
    assert flowstate("settings --config mine.ini").stdout == expected


def test_tuned_constants_load():
    printed = flowstate(f"settings --config {STORED}/tuned-0.1.0.ini").stdout
    assert "target = 62.6\n" in printed and "gain = 0.00348\n" in printed


def test_retired_settings_load_wherever_they_were_named():
    assert "retired" in flowstate("sim --set bayes.trust=0.5 --set Bayes.Tempo=3").stderr
    Path("lesson.txt").write_text(
        "title: Old\n[explain]\nsay: Hello.\nrun: a with bot=casual mode=bayes bayes.trust=0\n"
        "claim: level of a > 1\n[try]\nsay: Try.\nslider: bayes.gain\n"
    )
    flowstate("lesson --check lesson.txt")
    shutil.copyfile(STORED / "format-2.flow", "old.flow")
    before = flowstate("replay old.flow --csv -").stdout
    with closing(sqlite3.connect("old.flow")) as recording, recording:
        recording.execute(
            "INSERT INTO commands (tick, number, kind, value) VALUES (60, 0, 'set', 'bayes.gain=3')"
        )
    assert flowstate("replay old.flow --csv -").stdout == before
    flowstate("replay old.flow --from 5 --screenshot end.png")
