"""The report, as a real browser lays it out."""
import csv
import io
import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from browser import as_a_browser_sees_it
from program import flowstate

NASTY = "<script>document.title='owned'<\\script> & \"co\" " + "x" * 80 + ".flow"


@pytest.mark.parametrize("width", [360, 1280])
def test_a_class_is_grouped_fits_the_screen_and_keeps_names_as_text(width):
    Path("private").mkdir()
    runs = {
        "a.flow": "--bot novice --mode static",
        "b.flow": "--bot novice --mode dda",
        NASTY: "--bot expert --mode dda",
    }
    summaries = [
        json.loads(
            flowstate(
                [*f"sim {line} --seed 1 --seconds 300 --json --record".split(), f"private/{name}"]
            ).stdout
        )
        for name, line in runs.items()
    ]
    flowstate(["report", *(f"private/{name}" for name in runs), "--output", "report.html"])
    seen = as_a_browser_sees_it(width)
    assert (seen["overflow"], seen["active"], seen["heatmaps"]) == (0, 0, 2 + 2 * 3)
    assert seen["narrowestLine"] > 200
    assert NASTY in seen["text"] and "private" not in seen["text"]
    in_dda = (summaries[1]["mean_level"] + summaries[2]["mean_level"]) / 2
    for row in (
        "static\t1\t5:00\t5.0",
        f"dda\t2\t10:00\t{in_dda:.1f}",
        "novice\t2\t",
        "expert\t1\t",
    ):
        assert row in seen["text"]
    assert f"of {sum(summary['deaths'] for summary in summaries)}, came near" in seen["text"]


@pytest.mark.parametrize("line", ["--seconds 0", "--seconds 1", "--bot idle --rules as-printed"])
def test_a_run_with_little_in_it_still_makes_a_sound_page(line):
    flowstate(f"sim {line} --record run.flow")
    page = flowstate("report run.flow --output -").stdout
    assert not re.search(r"\b(nan|inf|null)\b", page) and "http" not in page
    assert ("wrong on purpose" in page) == ("as-printed" in line)


def test_it_needs_a_recording_and_somewhere_to_write():
    flowstate("sim --record run.flow")
    assert "needs a recording" in flowstate("report --output out.html", code=2).stderr
    assert "needs --output" in flowstate("report run.flow", code=2).stderr
    assert "No space left" in flowstate("report run.flow --output /dev/full", code=1).stderr


def test_arcade_and_classic_runs_add_up():
    runs = {"a": "--rules arcade --bot expert", "c": "--bot novice --mode static --level 8"}
    a, c = (
        json.loads(flowstate(f"sim --seed 1 {line} --record {name}.flow --json").stdout)
        for name, line in runs.items()
    )
    kills, landed = a["cleared"] + c["kills"], a["hurts"] + c["deaths"]
    page = flowstate("report a.flow c.flow --output -").stdout
    assert f"{kills / (kills + landed):.0%} of packs and lone enemies were shot down" in page
    assert re.search(rf"the most deaths and hurts, \d+ of {landed},", page)


def test_a_run_that_changes_hands_gives_the_time_for_each():
    line = "sim --bot novice --set bot.skill_after=0.9 --set bot.change_at_s=20 --record run.flow"
    summary = json.loads(flowstate(f"{line} --json").stdout)
    assert (summary["pilot"], summary["seconds_by_pilot"]) == (
        "mixed",
        {"novice": 20, "expert": 40},
    )
    with closing(sqlite3.connect("run.flow")) as recording, recording:
        recording.execute("UPDATE signals SET pilot = 'person' WHERE tick > 3000")
    page = flowstate("report run.flow --output -").stdout
    assert "novice bot for 20 s, expert bot for 30 s, person for 10 s" in page
    assert "<th>people<td>1<td>0:10" in page and "<th>bots<td>1<td>0:50" in page


def record_in_both_modes(seeds):
    """Returns the files' names."""
    names = []
    for player, seed in enumerate(seeds):
        for mode in ("static", "bayes"):
            names.append(f"{player}-{mode}.flow")
            bot = f"--set bot.skill={0.7 + player / 20} --seed {seed}"
            flowstate(f"sim {bot} --mode {mode} --record {names[-1]}")
    return names


def test_modes_are_compared_in_pairs_and_a_copy_or_other_rules_change_nothing():
    names = record_in_both_modes(range(6))
    shutil.copy(names[0], "copy.flow")
    flowstate("sim --rules arcade --mode static --seconds 20 --record arcade.flow")
    flowstate(["report", *names, "copy.flow", "arcade.flow", "--output", "report.html"])
    seen = as_a_browser_sees_it(360)
    assert seen["overflow"] == 0
    assert "The mean level was higher under bayes than under static, by " in seen["text"]
    assert "Only the 13 under the classic rules" in seen["text"]
    page = Path("report.html").read_text()
    assert page.count(">6 pairs<") == 4
    assert (page.count("class=dot "), page.count("class=join ")) == (4 * 12, 4 * 6)


def test_a_class_on_one_seed_is_not_paired_and_a_small_one_gets_no_finding():
    names = record_in_both_modes([1] * 4)
    page = flowstate(["report", *names, "--output", "-"]).stdout
    assert page.count(">4 and 4<") == 4 and "class=join " not in page
    page = flowstate(["report", *names[:6], "--output", "-"]).stdout
    assert "These runs cannot tell" in page and "was higher under" not in page
    assert "This is one run" in flowstate(["report", names[0], "--output", "-"]).stdout


def test_the_table_has_each_runs_summary_and_keeps_names_as_text():
    runs = {"=1+1.flow": "--bot novice", 'a, "b"\nc.flow': "--rules arcade --seconds 30"}
    summaries = [
        json.loads(flowstate([*f"sim {line} --seed 1 --json --record".split(), name]).stdout)
        for name, line in runs.items()
    ]
    table = flowstate(["report", *runs, "--csv", "-"]).stdout
    rows = list(csv.DictReader(io.StringIO(table)))
    assert [row["file"] for row in rows] == ["'=1+1.flow", 'a, "b"\nc.flow']
    assert [row["outcome"] for row in rows] == ["", "unfinished"]
    for row, summary in zip(rows, summaries):
        for key, value in summary.items():
            if isinstance(value, dict):
                assert {name: float(row[f"{key}_{name}"]) for name in value} == value
            else:
                assert row[key] == ("" if value == [] else str(value))
        states = summary["seconds_in_state"]
        in_flow = 100 * states["flow"] / sum(states.values())
        assert float(row["flow_percent"]) == pytest.approx(in_flow)
