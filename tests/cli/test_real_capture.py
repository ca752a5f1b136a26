"""Recording, replaying and comparing in the real window, with real keys."""
import json
import os
import subprocess
from pathlib import Path

from desktop import Game, open_desktop, running, wait_for
from dragging import drop
from PIL import Image
from program import PROGRAM, bytes_drafted_by, flowstate

NOTICE = (0xFF, 0xC2, 0x4B)
CARD = (0x16, 0x1C, 0x2E)
RULE = (0x32, 0x3D, 0x5E)
PROGRESS_BAR = (830, 322)
HOME, COMPARE, EXPORT_VIDEO = (792, 19), (200, 520), (610, 501)


def saved(pattern):
    return wait_for(lambda: sorted(Path().rglob(pattern)))


def replayed(path):
    return flowstate(["replay", path, "--csv", "-"]).stdout.splitlines(keepends=True)[1:]


def test_keys_record_save_the_last_minute_and_take_a_screenshot(desktop):
    with desktop.game("--size 640x360") as game:
        desktop.do("keydown space")
        game.later(0.5)
        desktop.do("key F9 keyup space keydown a key 3")
        game.later(0.5)
        desktop.do("keyup a key r")
        game.until(lambda row: row["attempt"] == 2)
        desktop.do("key F9")
        game.later(0.3)
        desktop.do("key F8 F12")
        assert Image.open(saved("flowstate/*.png")[0]).size == (640, 360)
    by_key, last_minute = sorted(map(replayed, saved("flowstate/*.flow")), key=len)
    assert "".join(game.lines[1:]).startswith("".join(last_minute))
    assert 5 <= len(by_key) <= len(last_minute) - 7 and "".join(by_key) in "".join(last_minute)


def test_a_dropped_recording_opens_and_closing_it_goes_back_to_the_game(desktop):
    flowstate("sim --seconds 600 --record run.flow")
    Path("notes.txt").write_text("no recording")
    Path("run.flow").rename("my run.flow")
    with desktop.game() as game:
        desktop.do("key w")
        game.later(0.2)
        drop(desktop.display, game.window, Path("notes.txt"))
        wait_for(lambda: game.picture().getpixel((100, 84)) == NOTICE)
        drop(desktop.display, game.window, Path("my run.flow"))
        wait_for(lambda: game.picture().getpixel((2, 718)) == CARD)

        desktop.do("key space")
        game.point_at(900, 680)
        desktop.do("click 1")
        wait_for(lambda: game.picture().getpixel((900, 658)) == (0xF4, 0xF6, 0xFF))
        game.wait_until_asleep()
        desktop.do("key q")
        wait_for(lambda: game.picture().getpixel((2, 718)) != CARD)
        desktop.do("key p")
        game.later(0.3)


def test_a_blind_guided_run_plays_each_mode_once_and_then_compares_them(desktop):
    line = "compare --blind --seconds 1 --seed 1 --folder . --size 640x360 --json"
    with running([PROGRAM, *line.split()], env=desktop.env, stdout=subprocess.PIPE) as process:
        saved("*round-1.flow")

        def press_enter_until_it_ends():
            desktop.do("key Return sleep 0.2")
            return process.poll() is not None

        wait_for(press_enter_until_it_ends)
        panes = json.load(process.stdout)["panes"]
    assert sorted(pane["mode"] for pane in panes) == ["dda", "flow", "static"]
    rounds = [json.loads(flowstate(["replay", path, "--json"]).stdout) for path in saved("*.flow")]
    assert rounds == panes
    assert {(pane["seed"], pane["seconds"], pane["pilot"]) for pane in panes} == {(1, 1, "person")}


def test_three_clicks_from_launch_give_a_video_of_three_modes(desktop):
    with desktop.game("--set video.fps=2") as game:
        for point in (HOME, COMPARE, EXPORT_VIDEO):
            game.wait_until_asleep()
            game.point_at(*point)
            desktop.do("click 1")
        (video,) = saved("flowstate/*_comparison.mp4")
    flowstate("compare --seed 1 --set video.fps=2 --video typed.mp4")
    assert video.read_bytes() == Path("typed.mp4").read_bytes()


def test_a_skip_through_ten_million_seconds_stops_for_escape_and_for_sigterm(desktop):
    line = "compare --seconds 1e7 --seed 1"
    env = desktop.env | {"XDG_DATA_HOME": os.getcwd()}
    with running([PROGRAM, *line.split()], env=env, stdout=subprocess.PIPE, text=True) as process:
        game = Game(desktop, process)
        for key, shows_progress in (("Return", True), ("Escape", False), ("Return", True)):
            desktop.do(f"key {key}")
            wait_for(lambda: (game.picture().getpixel(PROGRESS_BAR) == RULE) == shows_progress)
        process.terminate()
        assert process.wait(60) == 0


def test_backing_out_at_the_how_to_changes_no_file(desktop):
    Path("old.csv").write_text("old")
    Path("old.flow").write_text("old")
    for name in ("new.flow", "old.flow"):
        with desktop.game(f"--csv old.csv --record {name} --force --size 640x360"):
            pass
    assert {path.name: path.read_text() for path in Path().rglob("*") if path.is_file()} == {
        "old.csv": "old",
        "old.flow": "old",
    }


def test_losing_the_display_loses_nothing_that_was_played():
    with open_desktop() as doomed:
        line = "--bot casual --size 640x360 --csv out.csv --record out.flow"
        game = subprocess.Popen([PROGRAM, *line.split()], env=doomed.env)
        wait_for(lambda: bytes_drafted_by(game) > 2000)
    assert game.wait(60) == 1
    assert flowstate("replay out.flow --csv -").stdout == Path("out.csv").read_text()
