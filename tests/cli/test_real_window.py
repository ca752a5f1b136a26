"""The real window, under a window manager, played with real key presses and clicks."""
from pathlib import Path

import pytest
from desktop import wait_for
from program import flowstate

ENEMY = (0xFF, 0x74, 0xC8)
ONE_STILL_ENEMY = (
    "--set enemy.opening_count=1 --set enemy_speed.base=0 --set spawn_interval.base=1000"
)


def where_the_enemy_is(game):
    """In the arena's top third, which at every shape of window used here lies in this band."""
    picture = game.picture()
    scale = min(picture.width / 1280, picture.height / 720)
    left = max(0, (picture.width - 1520 * scale) / 2)
    found = [
        (x, y)
        for x in range(int(left + 10 * scale), int(left + 810 * scale), 2)
        for y in range(int(72 * scale), int(240 * scale), 2)
        if picture.getpixel((x, y)) == ENEMY
    ]
    return found and [sum(axis) / len(found) for axis in zip(*found)]


def test_a_person_moves_fires_kills_switches_modes_restarts_and_quits(desktop):
    with desktop.game() as game:
        assert game.box()[2:] == (1280, 720)
        game.wait_until_asleep()
        assert len(game.lines) <= 1, "the game waits under the how-to"

        desktop.do("keydown s keydown Left")
        game.until(lambda row: row["player_y"] == 468 and row["player_x"] == 12)
        desktop.do("keyup s keyup Left keydown space")
        game.until(lambda row: row["projectiles"] >= 3)
        desktop.do("keyup space")

        def shoot_until_a_kill():
            if enemy := where_the_enemy_is(game):
                game.point_at(*enemy)
                desktop.do("click --repeat 4 --delay 110 1")
            return game.now()["kills"] > 0

        wait_for(shoot_until_a_kill)
        assert game.now()["score"] > 0

        for key, mode in [
            ("1", "static"),
            ("3", "flow"),
            ("2", "dda"),
            ("9", "bayes"),
            ("m Down Down Return", "elo"),
            ("KP_End", "static"),
        ]:
            desktop.do(f"key {key}")
            game.until(lambda row: row["mode"] == mode)
        assert game.now()["level"] == game.later(0.5)["level"]
        game.point_at(380, 20)
        desktop.do("click 1")
        game.until(lambda row: row["mode"] == "flow")

        desktop.do("key r")
        fresh = game.until(lambda row: row["attempt"] == 2)
        assert (fresh["kills"], fresh["player_x"], fresh["mode"]) == (0, 402, "flow")
        desktop.do("key b")
        game.until(lambda row: row["pilot"] == "casual")
        desktop.do("key p key q")
        game.wait_until_asleep()
        assert game.process.poll() is None, "the summary stays until it is dismissed"
        desktop.do("key Return")
        game.process.wait(60)


@pytest.mark.parametrize(
    "change, size",
    [("key F11", (1600, 1000)), ("getactivewindow windowsize 1500 500", (1500, 500))],
)
def test_shots_go_to_the_pointer_on_the_full_screen_and_between_margins(desktop, change, size):
    with desktop.game(ONE_STILL_ENEMY) as game:
        desktop.do(change)
        wait_for(lambda: game.box()[2:] == size)
        game.wait_until_asleep()
        game.point_at(*wait_for(lambda: where_the_enemy_is(game)))
        desktop.do("click --repeat 2 --delay 300 1")
        assert game.until(lambda row: row["kills"] == 1)["accuracy"] == 100


def test_a_french_keyboard_plays_by_position_and_shows_its_own_labels(desktop):
    def key_hints(game):
        return game.picture().crop((440, 0, 900, 40)).tobytes()

    with desktop.game() as game:
        american = key_hints(game)
    try:
        desktop.ask("setxkbmap", "fr")
        with desktop.game() as game:
            assert key_hints(game) != american
            desktop.do("keydown z keydown q")
            game.until(lambda row: row["player_x"] < 380 and row["player_y"] < 210)
            desktop.do("keyup z keyup q key ampersand")
            game.until(lambda row: row["mode"] == "static")
    finally:
        desktop.ask("setxkbmap", "us")


def test_losing_focus_with_a_key_down_pauses_a_person_but_not_a_bot(desktop):
    with desktop.game("--bot casual --size 320x180") as demo:
        with desktop.game("--set player.speed=20 --size 640x360") as game:
            demo.later(0.5)
            desktop.do("keydown d")
            game.until(lambda row: row["player_x"] > 405)
            desktop.do(f"windowactivate --sync {demo.window} keyup d")
            game.wait_until_asleep()
            desktop.do(f"windowactivate --sync {game.window}")
            game.wait_until_asleep()
            desktop.do("key p")
            assert game.later(0.3)["player_x"] == game.later(0.5)["player_x"] < 788


@pytest.mark.parametrize("halt", ["key p", "key h", "getactivewindow windowminimize"])
def test_paused_or_minimised_it_uses_no_processor(desktop, halt):
    with desktop.game("--size 640x360") as game:
        desktop.do("key w")
        game.later(0.2)
        desktop.do(halt)
        game.wait_until_asleep()


def test_a_minimised_bot_plays_on_and_its_run_equals_sims(desktop):
    run = "--bot expert --seconds 6"
    with desktop.game(run) as game:
        game.later(1)
        desktop.do(f"windowminimize {game.window}")
        game.process.wait(60)
        wait_for(lambda: len(game.lines) == 61)
    assert "".join(game.lines) == flowstate(f"sim --seed 1 --csv - {run}").stdout


def test_saving_a_script_loads_it_in_mid_play_and_a_broken_one_leaves_the_last(desktop):
    script = Path("mine.lua")
    script.write_text("function rate() return 0.01 end")
    with desktop.game("--mode mine.lua --bot casual") as game:

        def shows_an_error():
            return (0xFF, 0x6B, 0x62) in game.picture().crop((60, 80, 200, 90)).getdata()

        game.until(lambda row: row["rate"] == 0.01)
        script.write_text("function rate(signals) return signals.levl end")
        wait_for(shows_an_error)
        assert game.later(0.5)["rate"] == 0.01
        Path("draft").write_text("function rate() return -0.02 end")
        Path("draft").replace(script)  # as many editors save
        game.until(lambda row: row["rate"] == -0.02)
        wait_for(lambda: not shows_an_error())
