"""Who is put in the panes, and that each pane is the run that it claims to be."""
import csv
import json

import pytest
from program import DUMMY, flowstate


def panes_of(line, **options):
    return json.loads(flowstate(f"compare {line} --json", **options).stdout)["panes"]


def simulated(line):
    return json.loads(flowstate(f"sim {line} --seed 4 --seconds 30 --json").stdout)


@pytest.mark.parametrize(
    "line, panes",
    [
        ("--bot novice", [f"--bot novice --mode {mode}" for mode in ("static", "dda", "flow")]),
        (
            "--modes FLOW,static --bots expert",
            ["--bot expert --mode flow", "--bot expert --mode static"],
        ),
        (
            "--bots idle,novice,casual,expert --mode flow",
            [f"--bot {bot} --mode flow" for bot in ("idle", "novice", "casual", "expert")],
        ),
        ("--bots novice,expert --modes dda,static", ["--bot novice", "--bot expert --mode static"]),
    ],
)
def test_each_pane_is_the_run_that_sim_gives(line, panes):
    assert panes_of(f"{line} --seed 4 --seconds 30") == [simulated(pane) for pane in panes]


def test_recordings_of_unequal_length_are_each_played_to_their_end():
    summaries = [
        json.loads(flowstate(f"sim --seconds {seconds} --record {seconds}.flow --json").stdout)
        for seconds in (5, 12)
    ]
    assert panes_of("5.flow 12.flow --screenshot card.png") == summaries


@pytest.mark.parametrize("seed", range(1, 6))
def test_with_nothing_named_the_level_falls_for_the_weak_half_and_rises_for_the_strong(seed):
    halfway = panes_of(f"--seed {seed} --to 45")
    end = panes_of(f"--seed {seed}")
    assert [pane["mode"] for pane in end] == ["static", "dda", "flow"]
    assert end[0]["final_level"] == 5
    for before, after in zip(halfway[1:], end[1:]):
        assert before["mean_level"] < 5.3 and after["final_level"] > before["mean_level"] + 1


def test_a_timed_comparison_closes_its_window():
    flowstate("compare --seconds 2 --set video.paced=off", env=DUMMY)


@pytest.mark.parametrize(
    "line, cause",
    [
        ("--modes dda", "needs 2 to 4 panes"),
        ("--modes dda,dda,dda,dda,dda", "at most 4"),
        ("--modes ,", "empty"),
        ("--modes static,flw", "did you mean 'flow'?"),
        ("--bots novice,wizard", "expected you, idle, novice"),
        ("--modes static,dda --bots idle,novice,casual", "as many of each"),
        ("--mode flow", "--modes"),
        ("--bot idle --bots novice,expert", "either --bot"),
        ("--bots you", "only one pane"),
        ("--bots you,expert --video out.mp4", "record first"),
        ("--bots you,expert --csv out.csv", "record first"),
        ("--guided --bot novice", "takes no bots"),
        ("one.flow", "2 to 4 recordings, not 1"),
        ("a.flow b.flow --seed 1", "--seed cannot change a game that has been recorded"),
        ("a.flow b.flow --set dda.gain=1", "--set cannot change"),
        ("--folder missing", "no folder 'missing'"),
    ],
)
def test_a_muddled_request_is_refused(line, cause):
    assert cause in flowstate(f"compare {line}", code=2).stderr


def rows_of(line):
    return list(csv.DictReader(flowstate(f"{line} --csv -").stdout.splitlines()))


def test_the_csv_has_each_panes_own_rows_and_leaves_empty_what_a_pane_lacks():
    flowstate("sim --seed 1 --seconds 4 --record a.flow")
    flowstate("sim --seed 1 --seconds 3 --rules arcade --record b.flow")
    for span in ("", "--from 1 --to 2.5"):
        rows = rows_of(f"compare a.flow b.flow {span}")
        for pane, name in (("1", "a.flow"), ("2", "b.flow")):
            own = [row for row in rows if row["pane"] == pane]
            blank = dict.fromkeys(own[0], "") | {"pane": pane, "label": own[0]["label"]}
            assert own == [blank | row for row in rows_of(f"replay {name} {span}")]
    rows = rows_of("compare --bot novice --seconds 1")
    assert [row["label"] for row in rows] == ["static", "dda", "flow"] * 10
