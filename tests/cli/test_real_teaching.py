"""A lesson and the lab in the real window, by keyboard alone and by mouse alone."""
import os
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from desktop import Game, running, wait_for
from program import PROGRAM, ROOT, flowstate

# The colour of the chip at the top right, which names the kind of step.
KINDS = {
    (255, 194, 75): "predict",
    (79, 227, 240): "do",
    (255, 116, 200): "explain",
    (85, 224, 138): "check",
    (6, 8, 15): "contents",
}
RIGHT = (85, 224, 138)
NEXT = (1190, 690)
TOOLS = {"pause": 520, "step": 610, "faster": 764, "pilot": 850, "reset": 1062, "save": 1130}
LESSONS = list((ROOT / "assets/lessons").iterdir())


@contextmanager
def lessons(desktop, line=""):
    env = desktop.env | {"XDG_DATA_HOME": os.getcwd()}
    with running(
        [PROGRAM, "lesson", *line.split()], env=env, stdout=subprocess.PIPE, text=True
    ) as process:
        yield Game(desktop, process)
    assert process.returncode == 0


def reach(game, kind, step=None):
    """The bar along the top says which of the first lesson's seven steps it is."""

    def is_there():
        picture = game.picture()
        bar = sum(picture.getpixel((x, 2)) != (6, 8, 15) for x in range(4, 1280, 8)) / 160
        return KINDS.get(picture.getpixel((1128, 30))) == kind and step in (None, round(7 * bar))

    wait_for(is_there)


def click(game, x, y):
    game.point_at(x, y)
    game.desktop.do("click 1")


def changes(game, act, box):
    before = game.picture().crop(box).tobytes()
    act()
    wait_for(lambda: game.picture().crop(box).tobytes() != before)


def drag(game, y, start, end):
    game.point_at(start, y)
    game.desktop.do("mousedown 1")
    game.point_at(end, y)
    game.desktop.do("mouseup 1")


def moves_of(game, hand):
    def press(keys):
        return lambda: game.desktop.do(f"key --delay 40 {keys}")

    if hand == "keyboard":
        keys = {"open": "Return", "play": "a space", "next": "Next", "guess": "3"}
        keys |= {"slide": "Left " * 8, "answer": "Down Down Return", "lab": "Up Up Return"}
        keys |= {"save": "Up Up Left Left Return"}
        return {name: press(each) for name, each in keys.items()}
    points = {"open": (300, 135), "play": (400, 300), "next": NEXT, "guess": (300, 335)}
    points |= {"answer": (300, 307), "lab": (300, 133 + 49 * len(LESSONS))}
    points |= {"save": (TOOLS["save"], 20)}
    moves = {name: (lambda at=at: click(game, *at)) for name, at in points.items()}
    return moves | {"slide": lambda: drag(game, 156, 780, 600)}


@pytest.mark.parametrize("hand", ["keyboard", "mouse"])
def test_a_lesson_from_the_contents_to_the_lab(desktop, hand):
    with lessons(desktop, "--folder .") as game:
        move = moves_of(game, hand)
        move["open"]()
        reach(game, "do", 1)
        changes(game, move["play"], (1100, 160, 1270, 200))  # the clock runs
        move["next"]()
        reach(game, "predict", 2)
        move["guess"]()
        move["next"]()
        reach(game, "do", 3)
        move["next"]()
        move["next"]()
        reach(game, "explain", 4)
        assert RIGHT in game.picture().crop((20, 62, 60, 94)).getdata(), "the guess was right"
        move["next"]()
        reach(game, "do", 5)
        game.wait_until_asleep()
        changes(game, move["slide"], (100, 220, 1200, 620))
        move["next"]()
        move["next"]()
        reach(game, "check", 7)
        move["answer"]()
        wait_for(lambda: game.picture().getpixel((1200, 307)) == RIGHT)
        move["next"]()
        reach(game, "contents")
        move["lab"]()
        wait_for(lambda: game.picture().getpixel((600, 64)) == (244, 246, 255))  # the lab's tab
        move["save"]()
        saved = wait_for(lambda: list(Path().glob("*.ini")))[0]
        assert "name = casual" in saved.read_text()


def by_keyboard(game):
    keys = {
        "open": "Tab",
        "pause": "p",
        "step": "period",
        "gain": "Down " * 4 + "Right " * 7,
        "freeze": "Up Up Return Up" + " Right" * 20,
        "axis": "Next Next Right Right Right Right",
        "skill": "Next Left Left Left Left Left",
        "pilot": "b",
        "faster": "equal equal",
        "save": "Up Up Left Left Return",
        "reset": "Left Return",
        "close": "Right Right Return",
    }
    return lambda name: game.desktop.do(f"key --delay 30 {keys[name]}")


def by_mouse(game):
    def open_from_menu():
        game.point_at(640, 118 + 36 * 10)
        game.desktop.do("click 3")
        game.wait_until_asleep()
        game.desktop.do("click 1")

    moves = {name: (lambda x=x: click(game, x, 20)) for name, x in TOOLS.items()} | {
        "open": open_from_menu,
        "gain": lambda: drag(game, 221, 936, 987),
        "freeze": lambda: (click(game, 1228, 160), drag(game, 130, 988, 1055)),
        "axis": lambda: (click(game, 1040, 64), drag(game, 99, 904, 916)),
        "skill": lambda: (click(game, 1190, 64), drag(game, 99, 960, 945)),
        "faster": lambda: (click(game, TOOLS["faster"], 20), click(game, TOOLS["faster"], 20)),
        "close": lambda: click(game, 1220, 20),
    }
    return lambda name: moves[name]()


@pytest.mark.parametrize("hand", [by_keyboard, by_mouse])
def test_the_lab_from_opening_to_saving_and_resetting(desktop, hand):
    with desktop.game("--folder . --record lab.flow") as game:
        do = hand(game)
        do("open")
        game.later(0.3)
        do("pause")
        game.wait_until_asleep()
        paused_at = game.now()["time"]
        changes(game, lambda: do("gain"), (330, 530, 1130, 690))  # the forecast
        for _ in range(6):
            do("step")
        game.until(lambda row: row["time"] > paused_at)
        game.wait_until_asleep()
        assert game.now()["time"] == pytest.approx(paused_at + 0.1)
        for name in ("freeze", "axis", "skill", "pilot", "faster", "pause"):
            do(name)
        row = game.later(3)
        assert (row["mode"], row["level"], row["pilot"]) == ("static", 7, "custom")
        assert row["enemy_speed"] == pytest.approx(80 * 1.4)
        do("save")
        saved = wait_for(lambda: list(Path().glob("*.ini")))[0]
        do("reset")
        game.until(lambda row: row["mode"] == "dda" and row["pilot"] == "casual")
        do("close")
        wait_for(lambda: game.picture().getpixel((240, 12)) == (244, 246, 255))  # the HUD's tab
    loaded = flowstate(f"settings --config {saved}").stdout
    wanted = "--mode static --level 7 --set dda.gain=0.05 --set enemy_speed.exponent=1"
    assert loaded == flowstate(f"settings {wanted} --set bot.skill=0.3").stdout
    with closing(sqlite3.connect("lab.flow")) as recording:
        commands = recording.execute("SELECT kind, value FROM commands").fetchall()
    for command in (("set", "dda.gain=0.05"), ("level", "7"), ("set", "bot.skill=auto")):
        assert command in commands
    flowstate("replay lab.flow --screenshot end.png")


def test_the_lessons_open_from_the_menu_and_the_game_waits_for_them(desktop):
    with desktop.game("--bot casual") as game:
        game.later(0.1)  # so that there is a row to read once it has stopped
        desktop.do("key --delay 40 Escape Up Up Up Return")
        game.wait_until_asleep()
        left_at = game.now()["time"]
        desktop.do("key --delay 40 4 Next Next")
        reach(game, "predict")
        assert game.now()["time"] == left_at
        desktop.do("key --delay 40 Escape Escape")
        game.later(0.5)


def test_t_switches_the_theme_on_any_screen(desktop):
    with lessons(desktop, "2") as game:
        desktop.do("key t")
        wait_for(lambda: game.picture().getpixel((4, 400)) == (241, 243, 249))
