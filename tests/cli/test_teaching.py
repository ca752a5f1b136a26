"""The lesson command, without a window."""
import re
from pathlib import Path

import pytest
from PIL import Image
from program import ROOT, flowstate

OWN = """title: Mine
[predict]
ask: Where does an idler's level go?
right: Down
wrong: Up
run: idler with bot=idle
seconds: 30
[explain]
say: To the floor.
claim: level of idler at 30 < 1.5
"""


def test_every_claim_of_every_lesson_holds():
    told = flowstate("lesson --check").stdout
    files = list((ROOT / "assets/lessons").iterdir())
    written = sum(len(re.findall(r"^(claim|average):", path.read_text(), re.M)) for path in files)
    assert len(re.findall(r"^\S.*, on seeds ", told, re.M)) == len(files)
    assert told.count("\n  holds ") == written > 50


def test_a_fault_in_the_game_fails_the_lesson_that_relies_on_it():
    result = flowstate("lesson --check 4 --set dda.backwards=on", code=2)
    assert re.search(r"control-loop.txt:\d+: '.*' does not hold: on seed \d+", result.stderr)
    assert "FAILS" in result.stdout


def test_a_teachers_lesson_is_checked_on_the_seeds_asked_for():
    Path("own.txt").write_text(OWN)
    told = flowstate("lesson --check own.txt --seed 40").stdout
    assert "Mine, on seeds 40 to 51" in told and "(1 < 1.5)" in told
    Path("own.txt").write_text(OWN.replace("< 1.5", "> 9"))
    assert "own.txt:10: " in flowstate("lesson own.txt --check", code=2).stderr


@pytest.mark.parametrize(
    "text, cause",
    [
        (OWN.replace("bot=idle", "bot=idel").encode(), "own.txt:6: run: bot.name: 'idel'"),
        ((OWN + f"say: {'word ' * 110}\n" * 2).encode(), "own.txt:8: this [explain] step has too"),
        (OWN.replace("Mine", "M" * 33).encode(), "own.txt:1: 'title:' may have up to 32"),
        (OWN.encode("utf-16"), "save it as UTF-8"),
        (b"#" * 1_100_000, "limit of 1 MB"),
    ],
    ids=["value", "words", "title", "utf-16", "size"],
)
def test_a_faulty_lesson_is_refused_before_any_window_opens(text, cause):
    Path("own.txt").write_bytes(text)
    for line in ("lesson own.txt", "lesson --check own.txt"):
        assert cause in flowstate(line, code=2).stderr


@pytest.mark.parametrize(
    "line, code, cause",
    [
        ("0", 2, "from 1 to"),
        ("--check 99", 2, "from 1 to"),
        ("nowhere.txt", 2, "cannot read the lesson file 'nowhere.txt'"),
        ("1 --step 99", 2, "--step"),
        ("--step 2", 2, "name the lesson"),
        ("1", 1, "no display"),
    ],
)
def test_a_bad_command_line_names_its_cause(line, code, cause):
    assert cause in flowstate(f"lesson {line}", code=code).stderr


def test_a_step_is_pictured_the_same_each_time_and_in_either_theme():
    for name, theme in (("a", "dark"), ("b", "dark"), ("c", "light")):
        flowstate(f"lesson 4 --step 4 --size 1024x768 --theme {theme} --screenshot {name}.png")
    assert Path("a.png").read_bytes() == Path("b.png").read_bytes()
    assert Image.open("a.png").size == (1024, 768)
    assert Image.open("a.png").convert("L").getpixel((2, 400)) < 20
    assert Image.open("c.png").convert("L").getpixel((2, 400)) > 230


def test_the_example_in_the_docs_holds():
    page = (ROOT / "docs/lessons.md").read_text()
    Path("example.txt").write_text(re.search(r"```text\n(.*?)```", page, re.S)[1])
    assert "\n  holds " in flowstate("lesson --check example.txt").stdout


def test_the_answers_to_the_teachers_exercises_hold():
    assert "of 10." in flowstate(f"lesson --check {ROOT}/tests/lesson/exercises.txt").stdout
