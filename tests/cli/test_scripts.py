"""A script works wherever a mode does."""
import json
import os
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from program import DUMMY, ON_WINDOWS, ROOT, flowstate, rows_of

LEAST = """function rate(signals)      -- levels a second; asked ten times a second
  return signals.performance > 65 and 0.05 or -0.2
end

function observe(outcome)   -- optional: called for each threat cleared or landed
end
"""


@pytest.fixture(autouse=True)
def with_the_examples(in_an_empty_folder):
    for path in [*(ROOT / "examples/controllers").iterdir(), ROOT / "tests/script/every-state.lua"]:
        shutil.copy(path, ".")
    Path("mine.lua").write_text(LEAST)


def csv_of(line):
    return rows_of(flowstate(f"{line} --csv -").stdout)


def query(path, sql):
    with closing(sqlite3.connect(path)) as recording, recording:
        return recording.execute(sql).fetchall()


@pytest.mark.parametrize(
    "game", ["--bot novice", "--bot expert", "--bot idle", "--rules arcade --set waves.endless=on"]
)
def test_dda_in_lua_gives_the_same_levels_to_the_last_bit(game):
    line = f"sim {game} --seed 3 --seconds 300"
    flowstate(f"{line} --mode proportional.lua --record lua.flow")
    flowstate(f"{line} --mode dda --set dda.gain=0.01 --set dda.target=65 --record c.flow")
    lua, c = (query(path, "SELECT level FROM signals") for path in ("lua.flow", "c.flow"))
    assert lua == c and len(set(lua)) > 20


def test_signals_has_the_names_and_values_of_the_csv():
    line = "sim --rules arcade --seed 1 --seconds 20 --mode"
    names = list(csv_of(f"{line} static")[0])
    names = names[: names.index("estimate")] + ["skill_level"]
    names = [name for name in names if name not in ("pilot", "mode", "target")]
    prints = " ".join(f"if step == 200 + {i} then print(kept.{n}) end" for i, n in enumerate(names))
    Path("look.lua").write_text(
        f"step = 0 function rate(s) step = step + 1 kept = step == 200 and s or kept {prints} "
        "return 0 end"
    )
    result = flowstate(f"{line} look.lua --seconds 30 --csv -")
    row = rows_of(result.stdout)[199]
    for name, value in zip(names, result.stderr.splitlines(), strict=True):
        assert value == row[name] or float(value) == pytest.approx(float(row[name]), abs=1e-4), name


def test_every_column_can_be_read_and_listed_but_none_tells_which_bot_plays():
    header = list(csv_of("sim --mode mine.lua")[0])
    reads = " ".join(f"local _ = s.{name}" for name in header)
    Path("look.lua").write_text(
        f"#!/usr/bin/lua\nfunction rate(s) {reads}\n"
        "for k, v in pairs(s) do print(k, v) end return 0 end"
    )
    novice, expert = (
        flowstate(f"sim --mode look.lua --seed 1 --seconds 0.1 --bot {bot}").stderr.splitlines()
        for bot in ("novice", "expert")
    )
    assert "pilot bot" in novice and "pilot bot" in expert
    assert {line.split()[0] for line in novice} > set(header[: header.index("term_base")])


def test_a_flood_of_printing_is_cut_short_and_says_so():
    Path("mine.lua").write_text("function rate() for i = 1, 2000 do print(i) end return 0 end")
    lines = flowstate("sim --mode mine.lua --seed 1 --seconds 0.1").stderr.splitlines()
    assert lines[:-1] == [str(i + 1) for i in range(len(lines) - 1)] and len(lines) > 900
    assert "left out" in lines[-1]


def test_observe_hears_of_every_kill_and_death():
    Path("count.lua").write_text(
        "local kills, deaths = 0, 0 function observe(outcome)\n"
        "assert(outcome.level == 5 and outcome.margin >= 0 and outcome.margin <= 1)\n"
        "if outcome.cleared then kills = kills + 1 else deaths = deaths + 1 end end\n"
        "function rate() publish('kills', kills) publish('deaths', deaths) return 0 end"
    )
    last = csv_of("sim --mode count.lua --bot novice --seed 1")[-1]
    assert float(last["script_kills"]) == int(last["kills"]) > 0
    assert float(last["script_deaths"]) == int(last["deaths"]) > 0


@pytest.mark.parametrize(
    "text, message",
    [
        (
            "function rate()\n\n  return 0 / 0\nend",
            ":3: rate() must return a number, but returned NaN",
        ),
        (
            "function rate()\n  return '1'\nend",
            ":2: rate() must return a number, but returned a string",
        ),
        ("function rate()\n  return tostring(1)\nend", ":2: rate() must return a number"),
        (
            "function rate()\n  local x = 1\nend",
            ":3: rate() must return a number, but returned nothing",
        ),
        (
            "function rate(s)\n  return s.perfomance\nend",
            ":2: there is no signals.perfomance; did you mean 'performance'?",
        ),
        ("function rate(s)\n  return s.ideal_level\nend", ":2: there is no signals.ideal_level"),
        ("function rate(s)\n  s.level = 3\nend", ":2: signals can only be read"),
        (
            "function rate() return 0 end\nfunction observe(o) x = o.clear end",
            "did you mean 'cleared'?",
        ),
        ("function rate()\n  if 1 != 2 then end\nend", "Lua writes != as ~="),
        ("\nsay(“hello”)", ":2: unexpected symbol"),
        (
            "function Rate() return 0 end",
            "it needs a function that begins 'function rate(signals)'",
        ),
        ("", "it needs a function"),
        ("constant('gain', 5, 0, 1)", ":1: the constant 'gain': its value must lie"),
        ("constant('rate', 5)", "that name is in use already"),
        (
            "function rate() publish('a' .. 1, 0) publish(tostring(1), 0) end",
            "publish() takes up to 4",
        ),
        ("--" + "x" * 70_000, "limit of 64 kB"),
    ],
    ids=range(16),
)
def test_a_broken_script_exits_2_with_its_line_and_cause(text, message):
    Path("mine.lua").write_text(text, encoding="utf-8")
    result = flowstate("sim --mode mine.lua --seed 1 --csv out.csv", 2)
    assert "mine.lua" in result.stderr and message in result.stderr
    assert not Path("out.csv").exists()


def test_what_was_printed_just_before_an_error_is_shown():
    Path("mine.lua").write_text(LEAST + "function observe() print('so far') error('oops') end")
    assert (
        flowstate("sim --mode mine.lua --seed 1", 2).stderr
        == "so far\nflowstate: mine.lua:7: oops\n"
    )


@pytest.mark.parametrize(
    "line",
    [
        "compare --modes dda,late.lua --json",
        "play --mode late.lua --bot casual --seconds 9 --set video.paced=off --size 320x180",
        "tournament --mode late.lua --tune --count 24 --seconds 10 --trials 1",
    ],
)
def test_a_failure_in_mid_run_fails_any_command(line):
    Path("late.lua").write_text("constant('a', 1)\nfunction rate(s) return s.time < 5 and 0 end")
    assert "late.lua:2: " in flowstate(f"{line} --seed 1", 2, env=DUMMY).stderr


@pytest.mark.parametrize("name", ["Zoë Ünal, 2.LUA", "=1+1.lua", "dda.lua"])
def test_a_file_as_people_save_it_gives_the_same_run_under_its_own_name(name):
    Path(name).write_bytes(b"\xef\xbb\xbf-- caf\xe9\r\n" + LEAST.replace("\n", "\r\n").encode())
    text = flowstate(
        ["sim", "--mode", name, "--seed", "1", "--csv", "-", "--record", "r.flow"]
    ).stdout
    shown = {"=1+1.lua": "'=1+1", "dda.lua": "dda.lua"}.get(name, name[:-4])
    assert rows_of(text) == [
        row | {"mode": shown} for row in csv_of("sim --mode mine.lua --seed 1")
    ]
    assert flowstate("replay r.flow --csv -").stdout == text
    panes = flowstate(["compare", "--modes", f"dda,{name}, mine.lua", "--json"]).stdout
    assert re.findall('"mode": "(.*?)"', panes) == ["dda", shown.lstrip("'"), "mine"]


def test_constants_are_settings_that_a_file_keeps_wherever_it_goes():
    line = "sim --seed 1 --seconds 30"
    wanted = csv_of(f"{line} --set script.gain=0,02 --mode proportional.lua")
    assert wanted != csv_of(f"{line} --mode proportional.lua")
    Path("gain.ini").write_text("[script]\nGain = 0.02\n")
    assert csv_of(f"{line} --config gain.ini --mode proportional.lua") == wanted
    os.mkdir("elsewhere")
    printed = flowstate("settings --config gain.ini --mode proportional.lua").stdout
    Path("elsewhere/full.ini").write_text(printed, encoding="utf-8")
    assert csv_of(f"{line} --config elsewhere/full.ini") == wanted
    shutil.move("proportional.lua", "elsewhere")
    assert csv_of(f"{line} --config elsewhere/full.ini") == wanted
    assert "it has target, kp" in flowstate("sim --mode pid.lua --set script.gian=1", 2).stderr
    assert "from 45 to 85" in flowstate("sim --mode pid.lua --set script.target=1", 2).stderr


def test_tuning_finds_the_best_constant_and_its_file_is_an_entry():
    """The mean ideal level is near 5, so of all fixed levels, one near that is best."""
    os.mkdir("class")
    Path("class/fixed.lua").write_text(
        "constant('at', 9, 1, 10) function rate(signals) return at - signals.level end"
    )
    line = "tournament --seed 1 --count 24 --seconds 20"
    tuned = flowstate(f"{line} --mode class/fixed.lua --tune --trials 96").stdout
    assert 4 < float(re.search(r"^at = (.*)", tuned, re.M)[1]) < 6.5
    Path("class/tuned.ini").write_text(tuned, encoding="utf-8")
    order = [row["mode"] for row in csv_of(f"{line} --modes static --entries class")]
    assert order.index("tuned") < order.index("fixed")


def test_a_recording_holds_the_script_and_what_it_said_and_replays_without_running_it():
    made = flowstate("sim --mode every-state.lua --seed 1 --seconds 20 --record r.flow --csv -")
    text = Path("every-state.lua").read_text()
    assert query("r.flow", "SELECT name, text FROM scripts") == [("every-state", text)]
    said = query("r.flow", "SELECT sentence, printed FROM script_output WHERE printed IS NOT NULL")
    assert "".join(printed for _, printed in said) == made.stderr
    assert said[0][0] == "It began at level 5.0"
    flowstate("replay r.flow --screenshot before.png")
    os.remove("every-state.lua")
    query("r.flow", "UPDATE scripts SET text = 'while true do end publish(\"mix\", 0)'")
    assert flowstate("replay r.flow --csv - --screenshot after.png").stdout == made.stdout
    assert Path("before.png").read_bytes() == Path("after.png").read_bytes()
    assert os.getcwd().encode() not in Path("r.flow").read_bytes()


@pytest.mark.skipif(ON_WINDOWS, reason="it has no such file names")
def test_a_name_stays_text_in_a_report():
    shutil.copy("mine.lua", "<img src=x>.lua")
    flowstate(["sim", "--mode", "<img src=x>.lua", "--record", "a.flow"])
    flowstate("sim --mode pid.lua --record b.flow")
    page = flowstate("report a.flow b.flow --output -").stdout
    assert "<img" not in page and "<h3>&#60;img src=x&#62; " in page and "<h3>pid " in page


def test_no_output_replaces_a_script():
    flowstate("sim --mode pid.lua --csv mine.lua", 2)
    assert Path("mine.lua").read_text() == LEAST


def test_a_lesson_finds_its_script_beside_it():
    os.mkdir("course")
    Path("course/up.lua").write_text("constant('by', 0.01, 0, 1) function rate() return by end")
    Path("course/lesson.txt").write_text(
        "title: Up\n[try]\nsay: Look.\nset: mode=up.lua\nrun: slow\nrun: fast with script.by=0.02\n"
        "slider: script.by\nedit: script\nclaim: 5.99 < level of slow at 100 < 6.01\n"
        "claim: 6.99 < level of fast at 100 < 7.01\n"
    )
    flowstate("lesson --check course/lesson.txt")
    Path("course/up.lua").write_text("constant('by', 0.01, 0, 1) function rate() return by() end")
    assert "up.lua:1: " in flowstate("lesson --check course/lesson.txt", 2).stderr


def test_each_script_in_the_manual_runs():
    scripts = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/controllers.md").read_text(), re.S)
    assert len(scripts) >= 2
    for text in scripts:
        Path("mine.lua").write_text(text)
        assert json.loads(flowstate("sim --mode mine.lua --json").stdout)["mode"] == "mine"
