"""A class's scripts and settings files in a tournament."""
import json
import os
import shutil
from pathlib import Path

import pytest
from program import ROOT, flowstate, rows_of

LINE = "tournament --seed 1 --count 48 --modes static,dda --entries class"
FOLLOW = "function rate(s) local ideal = s.skill_level return {} end"
CLASS = {
    "Zoë, Ünal.lua": "\ufeff" + (ROOT / "examples/controllers/proportional.lua").read_text(),
    "still.lua": "function rate() return 0 end",
    "slow.lua": FOLLOW.format("(ideal - s.level) / 120"),
    "swings.lua": FOLLOW.format("ideal + 2 * math.sin(s.time / 3) - s.level"),
    "cruel.lua": FOLLOW.format("math.max(ideal, 5.5) - s.level"),
    "soft.lua": FOLLOW.format("math.min(ideal, 4.5) - s.level"),
    "=cmd().INI": "[difficulty]\nmode = dda\n[dda]\ngain = 0,004\n",
    "<script>x.ini": "[dda]\ngain = 0.03\n",
    "dda.lua": "shared = 1 string.rep = nil function rate() return shared * 0 end",
    "peek.lua": "assert(shared == nil and string.rep) function rate() return 0 end",
    "still.ini": "difficulty.mode = static",
    "notes.txt": "not an entry",
    "._slow.lua": "\0 from macOS",
}
BROKEN = {
    "syntax.lua": ("function rate(\n", "syntax.lua:2: "),
    "loop.lua": ("function rate()\nwhile true do end end", "loop.lua:2: this takes too long"),
    "late.lua": ("function rate(s)\nreturn s.skill_level < 7 and 0 or 0 / 0 end", "late.lua:2: "),
    "cheat.ini": ("enemy_speed.base = 1", "cheat.ini: enemy_speed.base changes the game"),
    "typo.ini": ("[dda]\ngian = 1", "typo.ini:2: unknown setting 'dda.gian'"),
}


@pytest.fixture(autouse=True)
def with_a_class(in_an_empty_folder):
    os.mkdir("class")
    for name, text in (CLASS | {name: pair[0] for name, pair in BROKEN.items()}).items():
        Path("class", name).write_text(text, encoding="utf-8", newline="\r\n")


def table(line=LINE):
    rows = rows_of(flowstate(f"{line} --csv -").stdout)
    return {row["mode"]: row for row in rows if row["constants"] == "given"}


def test_each_file_is_its_own_entry_on_the_same_players_and_broken_ones_have_no_score():
    rows = table()
    assert len(rows) == 2 + len(CLASS) - 2 + len(BROKEN)
    assert rows["Zoë, Ünal"] | {"mode": "dda"} == rows["dda"] and rows["dda"]["tied"] == "yes"
    for name in ("still", "still.lua", "dda.lua", "peek"):
        assert rows[name] | {"mode": "static"} == rows["static"]
    alone = table("tournament --seed 1 --count 48 --modes dda --set dda.gain=0.004")
    assert rows["'=cmd()"]["error"] == alone["dda"]["error"] != rows["<script>x"]["error"]
    assert set(list(rows)[-len(BROKEN) :]) == {Path(name).stem for name in BROKEN}
    for name, (_, message) in BROKEN.items():
        row = rows[Path(name).stem]
        assert row["problem"].startswith(message) and row["error"] == row["rank"] == ""


def test_each_weakness_is_named_where_it_was_built_in():
    rows = table()
    found = [rows[name]["weakness"] for name in ("static", "slow", "swings", "cruel", "soft")]
    assert found == [
        "never moves",
        "slow",
        "swings",
        "too hard on the weak",
        "too easy on the strong",
    ]


def test_ranks_follow_the_errors_and_ties_lie_within_the_interval():
    standings = json.loads(flowstate(f"{LINE} --json").stdout)["standings"]
    scored = [each for each in standings if each["rank"] is not None]
    assert len({each["rank"] for each in scored}) > 2
    for place, each in enumerate(scored[1:], 2):
        leader = scored[scored[place - 2]["rank"] - 1]
        if each["error"]["mean"] <= leader["error"]["high"]:
            assert each["rank"] == leader["rank"] and each["tied"] and leader["tied"]
        elif each["error"]["low"] > leader["error"]["high"] + leader["error"]["mean"] / 4:
            assert each["rank"] == place


def test_the_page_has_every_entry_as_text_and_no_result_depends_on_the_threads():
    result = flowstate(f"{LINE} --output page.html --threads 1")
    page = Path("page.html").read_text()
    assert "<script" not in page and "&#60;script&#62;x" in page and os.getcwd() not in page
    assert page.count("The level and the ideal level over time") == len(CLASS)
    assert "loop.lua:2: this takes too long" in page and "too hard on the weak" in page
    assert "100%" in result.stderr and "no score for syntax.lua:2" in result.stderr
    assert flowstate(f"{LINE} --threads 3").stdout == result.stdout


def test_a_folder_that_is_missing_empty_or_too_full_is_refused():
    shutil.rmtree("class")
    assert "there is no folder 'class'" in flowstate(LINE, 2).stderr
    os.mkdir("class")
    assert "has no .lua or .ini file" in flowstate(LINE, 2).stderr
    for number in range(201):
        Path(f"class/{number}.lua").touch()
    assert "up to 200 files" in flowstate(LINE, 2).stderr
