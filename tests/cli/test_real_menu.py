"""The menu in the real window, and the file that keeps its choices."""
import os
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from desktop import Game, running, wait_for
from program import DUMMY, PROGRAM, flowstate, limit_files_to, rows_of

SAVED = Path("flowstate/settings.ini")
CHOSEN = "[game]\npreset = hard\n[assist]\nauto_fire = on\n[video]\npalette = colour-blind\n"
START_ARCADE = "key --delay 40 Escape Down Return Return Return Down Return"
SWITCH_AIM = "key --delay 40 Escape Down Down Down Down Return Return Escape Escape"


def save(text):
    SAVED.parent.mkdir(exist_ok=True)
    SAVED.write_bytes(text if isinstance(text, bytes) else text.encode())


def play(line, command="play"):
    unpaced = "--set video.paced=off --size 320x180"
    env = DUMMY | {"XDG_DATA_HOME": os.getcwd()}
    return flowstate(f"{command} --seed 1 --seconds 1 --csv - {unpaced} {line}", env=env)


def test_choices_and_keys_are_there_the_next_time(desktop):
    with desktop.game() as game:
        desktop.do("key --delay 40 Escape" + " Up" * 7)
        desktop.do("key --delay 40 Return Return semicolon Down Return F12 Escape")
        desktop.do(
            "key --delay 40" + " Down" * 8 + " Return Return Down Right Up Return Down Return"
        )
        wait_for(SAVED.exists)
        game.wait_until_asleep()
        desktop.do("key Return")
        assert game.now()["level"] == 7
        assert game.lines[1][0].isdigit(), "there is one header, the played game's"
    assert list(SAVED.parent.iterdir()) == [SAVED]
    with desktop.game("--rules arcade") as game:
        desktop.do("keydown semicolon keydown F12")
        row = game.until(lambda row: row["player_y"] < 200 and row["player_x"] < 380)
        desktop.do("keyup semicolon keyup F12")
        assert row["level"] > 6


def test_the_mouse_alone_opens_the_menu_hands_over_and_quits(desktop):
    with desktop.game() as game:
        for row in (5, 13):
            game.point_at(640, 118 + 36 * row)
            desktop.do("click 3")
            game.wait_until_asleep()
            desktop.do("click 1")
            game.until(lambda row: row["pilot"] == "casual")
        game.wait_until_asleep()
        desktop.do("click 3")
        game.process.wait(60)


def test_every_game_in_a_window_gets_its_outputs(desktop):
    Path("me-2.png").write_text("from another day")
    with desktop.game("--record me.flow --screenshot me.png") as game:
        desktop.do("key w")
        game.later(0.5)
        desktop.do(START_ARCADE)
        wait_for(Path("me.png").exists)
        game.wait_until_asleep()
        first = list(game.lines)
        desktop.do("key b")
        wait_for(lambda: len(game.lines) > len(first) + 10)
    assert flowstate("replay me.flow --csv -").stdout == "".join(first)
    second = flowstate("replay me-3.flow --csv -").stdout
    assert second.startswith("".join(game.lines[len(first) :])) and ",wave," in second
    assert Path("me-3.png").exists() and Path("me-2.png").read_text() == "from another day"


def test_two_windows_keep_each_others_choices(desktop):
    save("[sound]\nvolume = 10\n")
    with desktop.game() as game:
        save("[sound]\nvolume = 20\n[video]\ntheme = light\n[keys]\nup = I\n")
        desktop.do("key w")
        game.later(0.2)
        desktop.do(SWITCH_AIM)
        wait_for(lambda: "aim = on" in SAVED.read_text())
    assert all(line in SAVED.read_text() for line in ("volume = 20", "theme = light", "up = I"))


@pytest.fixture
def told(desktop):
    """Presses keys in a window, waits for a message, and gives the game with its output."""

    def run(line, keys, awaited, **options):
        env = desktop.env | {"XDG_DATA_HOME": os.getcwd()}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with running([PROGRAM, *line.split()], env=env, **pipes, **options) as process:
            game = Game(desktop, process)
            desktop.do(keys)
            wait_for(lambda: awaited in "".join(game.lines))
            assert process.poll() is None
            process.terminate()
            assert process.wait(60) == 0
        return game

    return run


def test_a_games_summary_and_csv_file_are_complete_when_the_next_begins(told):
    game = told(
        "--bot expert --json --csv run.csv", f"sleep 1 {START_ARCADE}", "saved as run-2.csv"
    )
    seconds = float(wait_for(lambda: re.search(r'"seconds": ([\d.]+)', "".join(game.lines)))[1])
    assert len(rows_of(Path("run.csv").read_text())) == int(seconds * 10 + 1e-6)


def test_a_failed_save_is_a_notice_and_leaves_the_old_file_whole(told):
    save(CHOSEN)
    told("--set video.paced=off", SWITCH_AIM, "were not saved", preexec_fn=limit_files_to(100))
    assert SAVED.read_text() == CHOSEN and list(SAVED.parent.iterdir()) == [SAVED]


def test_the_file_changes_only_a_persons_arcade_game_and_yields_to_options():
    runs = [("",), ("--rules arcade --bot novice",), ("--rules arcade", "sim")]
    runs += [("--rules arcade --preset normal --set assist.auto_fire=off",)]
    before = [play(*run).stdout for run in runs]
    play("--screenshot before.png")
    save(CHOSEN)
    assert [play(*run).stdout for run in runs] == before
    play("--screenshot after.png")
    assert Path("before.png").read_bytes() == Path("after.png").read_bytes()
    assert float(rows_of(play("--rules arcade").stdout)[0]["level"]) == 7


def test_each_damaged_file_is_set_aside_whole_with_a_message():
    faults = {
        b"[game]\npreset = hrad\n": "settings.ini:2: game.preset",
        b"\0\xff\0\1": "not UTF-8",
        b"[game]\npreset = hard\n[keys]\nfire = Escape\n": "settings.ini:4: keys.fire",
        b"[player]\nspeed = 900\n": "--config",
        b"[assist]\ngame_speed = 55\n": "steps of 10",
    }
    for text, cause in faults.items():
        save(text)
        result = play("--rules arcade")
        assert cause in result.stderr and "set aside as settings.ini.damaged" in result.stderr
        assert float(rows_of(result.stdout)[0]["level"]) == 5
    assert {path.read_bytes() for path in SAVED.parent.iterdir()} == set(faults)
    assert not SAVED.exists()


def test_a_persons_finished_game_is_kept_and_a_bots_or_a_changed_one_is_not():
    def finish(line):
        lose = "--rules arcade --preset nightmare --seconds 200"
        return rows_of(play(f"{lose} {line}").stdout)[-1]

    def kept():
        with closing(sqlite3.connect("flowstate/scores.db")) as scores:
            return scores.execute("SELECT preset, mode, points FROM scores").fetchall()

    last = finish("--set assist.auto_fire=on")
    assert kept() == [("nightmare", "bayes", int(last["score"]))] and last["score"] != "0"
    finish("--bot novice")
    finish("--set player.health=5")
    assert len(kept()) == 1


def test_the_level_view_opens_from_the_menu_saves_what_is_painted_and_gives_the_game_back(desktop):
    with desktop.game("--folder .") as game:
        desktop.do("key --delay 40 Escape Down Return Up Return")
        wait_for(lambda: (0x21, 0x40, 0x2F) in set(game.picture().getdata()))  # grass
        desktop.do("key 6")
        game.point_at(150, 150)
        desktop.do("click 1 key v")
        (saved,) = wait_for(lambda: list(Path().glob("*_levels.txt")))
        before, after = rows_of(flowstate(f"levels simulate {saved}").stdout)
        assert before["level"][0] == "2" and sorted(before["level"]) == sorted(after["level"])
        desktop.do("key --delay 40 Escape Return")
        game.later(0.2)
