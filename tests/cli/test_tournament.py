"""flowstate tournament, as a user runs it."""
import json
import re
import signal
import subprocess
from pathlib import Path

import pytest
from browser import as_a_browser_sees_it
from program import NO_DISPLAY, PROGRAM, flowstate, rows_of

MODES = "static dda flow adaptive rubberband linear plateau director bayes staircase elo quest"
SMALL = "tournament --seed 5 --count 24 --seconds 60"


def test_every_output_has_every_mode_and_no_result_depends_on_threads_or_company():
    result = flowstate(f"{SMALL} --threads 2 --csv all.csv --output report.html")
    assert "100%" in result.stderr and "simulated players" in result.stdout
    rows = rows_of(Path("all.csv").read_text())
    assert {row["mode"] for row in rows} == set(MODES.split())
    assert [row["error"] for row in rows] == sorted(row["error"] for row in rows)
    for row in rows:
        name = row["mode"] + (" tuned" if row["constants"] == "tuned" else "")
        shown = re.search(
            rf"^{name} +(\d\.\d\d\d) ±", result.stdout.split("How well")[1], re.MULTILINE
        )
        assert float(shown.group(1)) == pytest.approx(float(row["error"]), abs=0.0006)
        assert float(row["error_low"]) < float(row["error"]) < float(row["error_high"])
    alone = rows_of(flowstate(f"{SMALL} --threads 1 --modes Bayes,dda,bayes --csv -").stdout)
    unranked = {"rank": "", "tied": ""}
    assert [row | unranked for row in alone] == [
        row | unranked for row in rows if row["mode"] in ("bayes", "dda")
    ]

    for width in (360, 1280):
        seen = as_a_browser_sees_it(width)
        assert (seen["pageOverflow"], seen["active"]) == (0, 0) and seen["narrowestLine"] > 200
        assert all(mode in seen["text"] for mode in MODES.split())
        assert not re.search(r"\b(nan|inf|null)\b", seen["text"])


def test_sim_plays_the_same_bots_to_the_same_error():
    told = json.loads(flowstate(f"{SMALL} --modes bayes --json").stdout)
    errors = []
    for bot in told["bots"]:
        settings = bot["settings"]
        line = f"sim --mode bayes --seconds 60 --seed {bot['seed']} --csv -"
        rows = rows_of(
            flowstate(line + "".join(f" --set {k}={v}" for k, v in settings.items())).stdout
        )
        start = float(settings.get("bot.change_at_s", 0))
        length = float(settings.get("bot.change_over_s", 1e-9))
        for row in rows:
            changed = min(1, max(0, (float(row["time"]) - start) / length))
            ideal = bot["ideal_level"] * (1 - changed) + bot["ideal_level_after"] * changed
            errors.append(abs(float(row["level"]) - ideal))
    # The tournament knows the ideal level halfway through a slow change too, and this does not.
    given = next(row for row in told["standings"] if row["constants"] == "given")
    assert sum(errors) / len(errors) == pytest.approx(given["error"]["mean"], abs=0.01)
    assert told["lead"] is None


def test_tuning_prints_settings_that_load_and_do_better_on_other_bots():
    tuned = flowstate(f"{SMALL} --tune --modes static,dda,rubberband --trials 96").stdout
    assert re.findall(r"\[(\w+)\]", tuned) == ["dda", "rubberband"]
    Path("tuned.ini").write_text(tuned)

    def error_with(options):
        rows = rows_of(flowstate(f"{SMALL} --count 96 --modes dda --csv - {options}").stdout)
        return next(float(row["error"]) for row in rows if row["constants"] == "given")

    assert error_with("--config tuned.ini") < error_with("")


def test_a_game_with_no_enemies_gives_empty_figures_and_not_nan():
    line = f"{SMALL} --modes static,elo --set spawn_interval.base=1000"
    result = flowstate(f"{line} --csv out.csv --output out.html")
    for text in (result.stdout, Path("out.csv").read_text(), Path("out.html").read_text()):
        assert not re.search(r"\b(nan|inf)\b", text)
    assert json.loads(flowstate(f"{line} --json").stdout)["standings"][0]["cleared"] is None


@pytest.mark.parametrize(
    "options, code, message",
    [
        ("--modes bays", 2, "did you mean 'bayes'"),
        ("--count 3", 2, "24 to 10000"),
        ("--threads 0", 2, "1 to 256"),
        ("--seconds 2", 2, "at least 10"),
        ("--seconds 1e7", 2, "at most 3600"),
        ("--trials 50", 2, "is for --tune"),
        ("--tune --json", 2, "prints a settings file"),
        ("--tune --modes static", 2, "no constants"),
        ("--json --csv -", 2, "only one of the outputs"),
        ("--bot novice", 2, "does not take --bot"),
        ("--output nowhere/page.html", 1, "nowhere/page.html"),
    ],
)
def test_bad_options_are_refused_before_anything_is_played(options, code, message):
    result = flowstate(f"tournament {options}", code=code)
    assert message in result.stderr and "%" not in result.stderr and result.stdout == ""


def test_an_interruption_stops_it_and_leaves_the_old_file():
    Path("old.csv").write_text("old")
    line = "tournament --count 10000 --csv old.csv".split()
    with subprocess.Popen(
        [PROGRAM, *line], env=NO_DISPLAY, stderr=subprocess.PIPE, text=True
    ) as running:
        assert "seed" in running.stderr.readline()
        running.send_signal(signal.SIGTERM)
        assert "interrupted" in running.stderr.read() and running.wait() == 1
    assert [path.name for path in Path().iterdir()] == ["old.csv"]
    assert Path("old.csv").read_text() == "old"
