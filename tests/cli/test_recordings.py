"""Making recordings and exporting from them."""
import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from program import (
    DUMMY,
    NO_DISPLAY,
    ON_WINDOWS,
    PROGRAM,
    ROOT,
    flowstate,
    limit_files_to,
    posix_only,
    rows_of,
)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def seconds_in(path):
    return json.loads(flowstate(f"replay {path} --json").stdout)["seconds"]


@pytest.mark.parametrize(
    "line",
    [
        "sim --bot expert --seconds 90",
        "sim --rules as-printed --bot idle --seconds 20.05",
        "sim --mode flow --set performance.formula=weighted --set bot.skill=0.5",
        "sim --from 10.02 --to 20",
        *(f"sim --mode {mode}" for mode in "adaptive rubberband plateau director bayes".split()),
        *(f"sim --mode {mode}" for mode in "linear staircase elo quest".split()),
        "play --seconds 5 --set video.paced=off",
    ],
)
def test_a_replay_gives_the_live_runs_csv_and_summary_byte_for_byte(line):
    live = flowstate(f"{line} --seed 3 --record run.flow --csv live.csv --json", env=DUMMY)
    assert flowstate("replay run.flow --csv again.csv --json").stdout == live.stdout
    assert Path("again.csv").read_bytes() == Path("live.csv").read_bytes()
    assert sorted(os.listdir()) == ["again.csv", "live.csv", "run.flow"]


@pytest.mark.parametrize("version", ["1", "2", "2-arcade", "3", "4", "4-arcade", "5-arcade"])
def test_a_stored_recording_of_each_format_keeps_opening(version):
    kept = ROOT / f"tests/stored/format-{version}"
    shutil.copy(kept.with_suffix(".flow"), "old.flow")
    stored = rows_of(kept.with_suffix(".csv").read_text())
    replayed = rows_of(flowstate("replay old.flow --csv - --screenshot last.png").stdout)
    assert [{name: row[name] for name in stored[0]} for row in replayed] == stored


def test_from_and_to_cut_the_outputs_and_can_trim_a_recording():
    rows = rows_of(flowstate("sim --seed 1 --record run.flow --csv -").stdout)
    flowstate("replay run.flow --from 20 --to 30 --record part.flow")
    assert rows_of(flowstate("replay part.flow --csv -").stdout) == rows[200:300]
    assert "from 20 s to 30 s" in flowstate("replay part.flow --to 5 --json", code=2).stderr


def test_the_docs_query_works_on_a_file_of_under_a_megabyte_a_minute():
    line = "sim --bot expert --set bot.holds_fire=on --seed 1 --seconds 300 --record run.flow"
    summary = json.loads(flowstate(f"{line} --json").stdout)
    assert Path("run.flow").stat().st_size < 5e6
    page = (ROOT / "docs/recordings.md").read_text()
    by_level = sql("run.flow", re.search(r"```sql\n(.*?)```", page, re.DOTALL).group(1))
    assert sum(row[1] for row in by_level) == summary["kills"]
    assert sum(row[2] for row in by_level) == summary["deaths"]
    for table in ("run", "settings", "events", "commands", "scenes"):
        for column in sql("run.flow", f"PRAGMA table_info({table})"):
            assert f"`{column[1]}`" in page


def test_a_taken_name_is_refused_unless_forced():
    Path("run.flow").write_text("precious")
    assert "--force" in flowstate("sim --record run.flow", code=1).stderr
    flowstate("sim --record run.flow --force --csv missing/out.csv", code=1)
    if not ON_WINDOWS:
        flowstate("sim --record run.flow --force", code=1, preexec_fn=limit_files_to(60_000))
    assert Path("run.flow").read_text() == "precious"
    flowstate("sim --record run.flow --force --seconds 2")
    assert seconds_in("run.flow") == 2 and os.listdir() == ["run.flow"]
    assert "ordinary file" in flowstate("sim --record . --force", code=1).stderr
    flowstate("replay run.flow --record ./run.flow --force", code=2)
    flowstate("report run.flow --output other.flow", code=2)


ODD_NAMES = ["a b'c; DROP TABLE run", "-x", "Étude 日本語 🙂.flow", "%TEMP% & ^"]
NOT_ON_WINDOWS = ['a"b', ":memory:", "file:x?mode=ro"]


@pytest.mark.parametrize("name", ODD_NAMES + ([] if ON_WINDOWS else NOT_ON_WINDOWS))
def test_any_name_is_just_a_name(name):
    flowstate(["sim", "--seconds", "1", "--record", name])
    assert os.listdir() == [name]
    assert json.loads(flowstate(["replay", "--json", "--", name]).stdout)["seconds"] == 1


def test_a_killed_game_leaves_a_recording_that_opens_and_lacks_at_most_two_seconds():
    line = "play --bot casual --record run.flow --csv -"
    with subprocess.Popen(
        [PROGRAM, *line.split()], env=NO_DISPLAY | DUMMY, stdout=subprocess.PIPE, text=True
    ) as game:
        for _ in range(1 + 35):
            game.stdout.readline()
        game.kill()
        played = 3.5 + len(game.stdout.readlines()) / 10
    assert played - 2 <= seconds_in("run.flow") <= played + 0.1


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
@pytest.mark.parametrize("megabytes", [1, 4, 9])
@posix_only
def test_a_simulation_stopped_at_full_speed_leaves_a_true_recording(number, megabytes):
    with subprocess.Popen(
        [PROGRAM, *"sim --seed 1 --seconds 1e5 --record run.flow".split()],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as simulation:
        while (
            simulation.poll() is None
            and sum(p.stat().st_size for p in Path().glob("*.flow")) < megabytes * 1e6
        ):
            time.sleep(0.001)
        simulation.send_signal(number)
    kept = flowstate("replay run.flow --csv -").stdout
    assert (
        kept
        == flowstate(f"sim --seed 1 --csv - --seconds {seconds_in('run.flow'):.3f}").stdout[
            : len(kept)
        ]
    )


@posix_only
def test_a_full_disk_keeps_what_was_recorded_or_leaves_nothing():
    line = "sim --seconds 3000 --record run.flow"
    for room in (8000, 60_000):
        said = flowstate(line, code=1, preexec_fn=limit_files_to(room)).stderr
        assert "cannot write 'run.flow': File too large" in said and os.listdir() == []
    said = flowstate(line, code=1, preexec_fn=limit_files_to(6_000_000)).stderr
    assert "cannot write 'run.flow'" in said
    assert 100 < seconds_in("run.flow") < 3000


def cut_to(size):
    return lambda path: os.truncate(path, size(os.path.getsize(path)))


def changed_by(statement):
    return lambda path: sql(path, statement)


@pytest.mark.parametrize(
    "spoil, cause",
    [
        (os.remove, "No such file"),
        (lambda path: (os.remove(path), os.mkdir(path)), "Is a directory"),
        (cut_to(lambda size: 0), "it is empty"),
        (cut_to(lambda size: size // 2), "truncated"),
        (cut_to(lambda size: size - 1), "truncated"),
        (lambda path: Path(path).write_text("time,level\n" * 99), "not a Flowstate recording"),
        (changed_by("PRAGMA application_id = 0"), "not a Flowstate recording"),
        (changed_by("PRAGMA user_version = 99"), "newer Flowstate (format version 99"),
        (changed_by("DROP TABLE events"), "no such table: events"),
        (changed_by("UPDATE settings SET value = 'x'"), "damaged (its settings)"),
        (changed_by("UPDATE signals SET level = 99 WHERE tick = 300"), "damaged (near 5.0 s)"),
        (changed_by("DELETE FROM signals WHERE tick = 300"), "damaged (near 5.0 s)"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_its_cause_by_every_command(spoil, cause):
    flowstate("sim --seconds 10 --record good.flow")
    shutil.copy("good.flow", "bad.flow")
    spoil("bad.flow")
    for line in (
        "replay bad.flow --csv out",
        "replay bad.flow --seconds 9 --set video.paced=off",
        "compare good.flow bad.flow --screenshot out",
        "report good.flow bad.flow --output out",
    ):
        said = flowstate(line, code=2, env=DUMMY).stderr
        assert "cannot read the recording 'bad.flow'" in said and cause in said
        assert set(os.listdir()) <= {"good.flow", "bad.flow"}


def test_the_docs_query_counts_hurts_and_a_boss_and_all_of_a_trimmed_recording():
    line = "sim --rules arcade --set waves.first=4 --seed 1 --from 5.02 --to 200 --record run.flow"
    summary = json.loads(flowstate(f"{line} --json").stdout)
    page = (ROOT / "docs/recordings.md").read_text()
    by_level = sql("run.flow", re.search(r"```sql\n(.*?)```", page, re.DOTALL).group(1))
    assert sql("run.flow", "SELECT 1 FROM events WHERE kind = 'plate'")
    assert sum(row[1] for row in by_level) == summary["cleared"]
    assert sum(row[2] for row in by_level) == summary["hurts"] > 0


@pytest.mark.parametrize("rules", ["classic", "arcade"])
def test_a_recording_opens_without_any_one_column_and_leaves_that_one_empty(rules):
    line = f"sim --rules {rules} --mode bayes --level 8 --seed 1 --seconds 12 --record whole.flow"
    rows = rows_of(flowstate(f"{line} --csv -").stdout)
    summary = flowstate("replay whole.flow --json").stdout
    columns = [("events", "margin"), ("events", "x"), ("signals", "posterior")]
    columns += [("signals", name) for name in rows[0] if name not in ("time", "mode", "level")]
    columns.remove(("signals", "skill_level"))  # which makes it read as format 2 does
    for table, name in columns:
        shutil.copy("whole.flow", "less.flow")
        sql("less.flow", f"ALTER TABLE {table} DROP COLUMN {name}")
        empty = {name: "", **({"evidence": ""} if name == "flow_state" else {})}
        expected = [row | empty if table == "signals" and name in row else row for row in rows]
        line = "replay less.flow --size 320x180 --screenshot a.png --record copy.flow --force"
        assert rows_of(flowstate(f"{line} --csv -").stdout) == expected
        if name in ("kills", "deaths", "rank", "confidence"):
            assert flowstate("replay copy.flow --json").stdout == summary


@posix_only
def test_a_journal_in_a_read_only_folder_is_named():
    flowstate("sim --seconds 60 --record run.flow")
    with closing(sqlite3.connect("run.flow")) as writer:
        writer.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM scenes WHERE tick > 9;")
        Path("locked").mkdir()
        for name in ("run.flow", "run.flow-journal"):
            Path(shutil.copy(name, "locked")).chmod(0o444)
    Path("locked").chmod(0o555)
    mortal = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    said = flowstate("replay locked/run.flow --json", code=2, program=[*mortal, PROGRAM]).stderr
    assert "-journal file" in said and "copy both" in said
