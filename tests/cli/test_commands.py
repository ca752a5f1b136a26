"""Options, settings and errors."""
import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from program import DUMMY, flowstate


@pytest.mark.parametrize(
    "line, cause",
    [
        ("sim --secnds 3", "did you mean '--seconds'?"),
        ("sim -x", "unknown option '-x'"),
        ("smi", "did you mean 'sim'?"),
        ("sim extra", "unexpected argument 'extra'"),
        ("sim --seed", "--seed needs a value"),
        ("sim --json=yes", "--json takes no value"),
        ("sim --csv --json", "--csv needs a file name"),
        ("sim --csv /dev/stdout --json", "only one of"),
        ("settings --csv out.csv", "does not take --csv"),
        ("sim --mode dad", "elo or quest; did you mean 'dda'?"),
        ("sim --bot wizard", "--bot: bot.name: 'wizard' is not allowed"),
        ("sim --rules modern", "expected classic, arcade or as-printed"),
        ("sim --level nan", "--level: difficulty.level: 'nan' is not a number from 1 to 10"),
        ("play --level 11", "'11' is out of range"),
        ("sim --seconds -1", "--seconds: '-1' is out of range"),
        ("sim --seconds 10000001", "from 0 to 10000000"),
        ("sim --seconds inf", "--seconds: 'inf' is not a number"),
        ("sim --seed -1", "--seed: '-1' is out of range"),
        ("sim --seed 1.5", "not a whole number"),
        ("sim --size 1280", "expected WIDTHxHEIGHT"),
        ("sim --size 7681x4320", "from 320 to 7680"),
        ("sim --set dda.gain", "expected section.key=value"),
        ("sim --set dda.gian=1", "did you mean 'dda.gain'?"),
        ("sim --set bot.skill=NaN", "bot.skill: 'NaN' is not a number"),
        ("sim --config missing.ini", "'missing.ini': No such file or directory"),
        ("sim --config .", "'.': Is a directory"),
        ("sim --config /dev/zero", "larger than the limit of 1 MB"),
        ("sim --csv - --json", "only one of"),
        ("sim --csv out --screenshot ./out", "both name 'out'"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(line, cause):
    result = flowstate(line, code=2)
    assert cause in result.stderr
    assert result.stdout == "" and os.listdir() == []


def test_a_bad_file_is_named_by_line():
    Path("my.ini").write_text("[dda]\n\ngain = fast\n")
    assert "my.ini:3: dda.gain: 'fast'" in flowstate("sim --config my.ini", code=2).stderr
    Path("my.ini").write_text("[dda]\ngain = 1\n", encoding="utf-16")
    assert "save it as UTF-8" in flowstate("sim --config my.ini", code=2).stderr


def test_no_break_spaces_are_spaces():
    Path("my.ini").write_text("[dda]\n\u00a0target\u00a0=\u00a070\n", encoding="utf-8")
    assert "\ntarget = 70\n" in flowstate("settings --config my.ini").stdout


def test_a_file_may_be_as_large_as_the_limit():
    text = "dda.target = 70\n".rjust(1024 * 1024, "\n")
    assert "\ntarget = 70\n" in flowstate("settings --config /dev/stdin", input=text).stdout
    flowstate("settings --config /dev/stdin", input=text + "\n", code=2)


def test_an_output_never_replaces_the_settings_file():
    Path("my.ini").write_text("dda.gain = 1\n")
    flowstate("sim --config my.ini --csv ./my.ini", code=2)
    assert Path("my.ini").read_text() == "dda.gain = 1\n"


@pytest.mark.parametrize("command", ["", "play", "sim", "compare", "settings"])
def test_help_and_version(command):
    text = flowstate(f"{command} --help").stdout
    assert text.count("Usage: flowstate") == 1 and "static, dda, flow," in text
    assert ("--csv FILE" in text) == (command != "settings")
    assert re.fullmatch(r"flowstate \d+\.\d+\.\d+\n", flowstate(f"{command} --version").stdout)


def test_printed_settings_give_the_same_run():
    choices = "--rules as-printed --mode flow --level 6,5 --bot novice --set enemy_speed.base=91.3"
    Path("my.ini").write_text(flowstate(f"settings {choices}").stdout)
    assert flowstate("settings --config my.ini").stdout == Path("my.ini").read_text()
    run = "sim --seed 1 --csv -"
    assert flowstate(f"{run} --config my.ini").stdout == flowstate(f"{run} {choices}").stdout
    assert flowstate(f"{run} --config my.ini").stdout != flowstate(run).stdout


def test_the_rules_are_named_by_what_is_really_played():
    Path("all.ini").write_text(flowstate("settings").stdout)
    assert "as-printed rules" in flowstate("sim --config all.ini --rules as-printed").stdout
    assert "classic rules" in flowstate("sim --rules arcade --set waves.enabled=off").stdout
    assert (
        '"preset": "custom"' in flowstate("sim --preset hard --set preset.enemy_hp=1 --json").stdout
    )
    assert "as-printed rules" in flowstate("sim --set dda.backwards=on").stdout


def test_a_named_bot_outranks_a_skill_in_a_file_and_set_outranks_both():
    Path("my.ini").write_text("[bot]\nskill = 0\n")

    def kills(line):
        return json.loads(flowstate(f"sim --seed 1 --json {line}").stdout)["kills"]

    assert kills("--bot expert --config my.ini") == kills("--bot expert") > kills("--config my.ini")
    assert kills("--set bot.skill=0 --bot expert") == kills("--config my.ini")


def test_sim_defaults_to_a_minute_of_the_casual_bot_and_shows_the_seed_it_drew():
    result = flowstate("sim")
    seed = re.search(r"seed (\d+)", result.stderr).group(1)
    assert result.stdout.startswith(f"casual bot, dda mode, classic rules, 60 s, seed {seed}\n")
    assert flowstate(f"sim --seed {seed}").stdout == result.stdout
    assert len({flowstate("sim --seconds 0").stderr for _ in range(4)}) > 1


def test_with_no_display_play_says_so_and_points_to_sim():
    said = flowstate("play --csv out.csv", code=1).stderr
    assert "display" in said and "flowstate sim" in said
    assert os.listdir() == []


def test_a_timed_run_ends_by_itself_with_no_player_and_no_sound_device():
    env = DUMMY | {"SDL_AUDIODRIVER": "none-such"}
    summary = json.loads(flowstate("--seconds 0.3 --json", env=env).stdout)
    assert (summary["seconds"], summary["pilot"]) == (0.3, "person")


def test_a_locale_with_a_decimal_comma_changes_nothing(tmp_path):
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de"], check=True)
    german = DUMMY | {"LOCPATH": str(tmp_path), "LC_ALL": "de"}
    assert flowstate("decimal_point", env=german, program=["locale"]).stdout == ",\n"
    run = "--seed 1 --seconds 2.5 --bot casual --set dda.gain=0.25 --set video.paced=off"
    for line in ("settings --level 2.5", f"sim {run} --json", f"play {run} --csv -"):
        assert flowstate(line, env=german).stdout == flowstate(line, env=DUMMY).stdout
