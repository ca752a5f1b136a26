"""Sound, as it reaches a device and an MP4."""
import json
import os
import sqlite3
import subprocess
from array import array
from contextlib import closing
from pathlib import Path

import pytest
from desktop import wait_for
from program import DUMMY, flowstate

RATE = 48000
TINY = "--seed 1 --size 320x180"
GUNFIRE = f"{TINY} --bot expert --set bot.holds_fire=on"
DISK = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "device.raw"}


def streams(name):
    told = subprocess.check_output([*"ffprobe -v error -show_streams -of json".split(), name])
    return {stream["codec_type"]: stream for stream in json.loads(told)["streams"]}


def decoded(name):
    return array("h", subprocess.check_output(f"ffmpeg -v error -i {name} -f s16le -".split()))


def peak(samples):
    return max(map(abs, samples), default=0)


def played():
    contents = Path("device.raw").read_bytes() if Path("device.raw").exists() else b""
    return array("h", contents[: len(contents) // 2 * 2])


@pytest.mark.parametrize("line", [f"play {GUNFIRE}", f"compare {GUNFIRE}", "replay run.flow"])
def test_the_window_plays_through_the_device(line):
    flowstate(f"sim {GUNFIRE} --seconds 2 --record run.flow")
    flowstate(f"{line} --seconds 2", env=DUMMY | DISK)
    assert 1000 < peak(played()) < 30000


@pytest.mark.parametrize("setting", ["sound.volume=0", "video.paced=off"])
def test_muted_or_unpaced_it_opens_no_device(setting):
    flowstate(f"play {GUNFIRE} --seconds 1 --set {setting}", env=DUMMY | DISK)
    assert os.listdir() == []


@pytest.mark.parametrize("driver", ["dummy", "alsa", "none-such"])
def test_with_a_device_or_without_the_run_is_the_same_and_nothing_is_said(driver):
    env = DUMMY | {"SDL_AUDIODRIVER": driver, "ALSA_CONFIG_PATH": os.devnull}
    result = flowstate(f"play {GUNFIRE} --seconds 1 --csv -", env=env)
    assert result.stderr == ""
    assert result.stdout == flowstate(f"sim {GUNFIRE} --seconds 1 --csv -").stdout


def test_a_pause_lets_go_of_the_device_and_sound_comes_back_after_it(desktop, monkeypatch):
    monkeypatch.setattr(desktop, "env", desktop.env | DISK)
    with desktop.game(GUNFIRE) as game:
        wait_for(lambda: peak(played()) > 1000)
        desktop.do("key p")
        game.wait_until_asleep()
        assert peak(played()[-200:]) == 0
        Path("device.raw").unlink()
        desktop.do("key p")
        wait_for(lambda: peak(played()) > 1000)


@pytest.mark.parametrize(
    "line, seconds",
    [
        ("sim --seconds 3", 3),
        ("sim --seconds 3.3 --fps 7", 23 / 7),
        ("sim --seconds 3 --fps 29.97", 90 / 29.97),
        ("sim --from 4 --to 5 --fps 240", 1),
        ("sim --seconds 40 --fps 1", 40),
        ("compare --seconds 3", 3),
    ],
)
def test_an_mp4_has_aac_as_long_as_its_pictures(line, seconds):
    flowstate(f"{line} {GUNFIRE} --video out.mp4")
    sound, pictures = streams("out.mp4")["audio"], streams("out.mp4")["video"]
    assert (sound["codec_name"], sound["sample_rate"], sound["channels"]) == ("aac", str(RATE), 2)
    for stream in sound, pictures:
        assert float(stream["start_time"]) == 0
        assert float(stream["duration"]) == pytest.approx(seconds, abs=0.002)
    assert 1000 < peak(decoded("out.mp4")) < 30000


@pytest.mark.parametrize("fps", [60, 7])
def test_each_shot_out_of_a_silence_sounds_at_its_tick(fps):
    run = f"{TINY} --bot casual --set bot.fire_rate=1 --seconds 20"
    flowstate(f"sim {run} --fps {fps} --record run.flow --video out.mp4")
    with closing(sqlite3.connect("run.flow")) as recording:
        events = recording.execute("SELECT tick, kind FROM events WHERE kind != 'miss'").fetchall()
    shots = [
        tick
        for tick, kind in events
        if kind == "shot" and tick < 1190 and not any(0 < tick - other < 30 for other, _ in events)
    ]
    assert len(shots) >= 3 and shots[-1] > 600
    left = decoded("out.mp4")[::2]
    for tick in shots:
        start = (tick - 1) * RATE // 60  # where the frame that shows it begins
        assert peak(left[start - 800 : start - 200]) < 300 < 800 < peak(left[start : start + 200])


def test_a_replay_and_the_first_pane_sound_as_the_run_did():
    flowstate(f"sim {GUNFIRE} --seconds 3 --record run.flow --video sim.mp4")
    flowstate("sim --seed 2 --bot novice --seconds 3 --record other.flow")
    flowstate("replay run.flow --size 320x180 --video replay.mp4")
    flowstate("compare run.flow other.flow --size 320x180 --video compare.mp4")
    original = decoded("sim.mp4")[: 4 * RATE]
    for name in "replay.mp4", "compare.mp4":
        assert peak(a - b for a, b in zip(original, decoded(name))) < peak(original) / 10


def test_a_replay_takes_sound_settings_and_a_gif_has_no_sound():
    flowstate(f"sim {GUNFIRE} --seconds 1 --record run.flow --video out.gif")
    assert set(streams("out.gif")) == {"video"}
    flowstate("replay run.flow --size 320x180 --set Sound.volume=0 --video out.mp4")
    assert len(decoded("out.mp4")) >= 2 * RATE and peak(decoded("out.mp4")) == 0


def test_the_video_of_a_lost_game_waits_for_its_jingle():
    run = f"sim {TINY} --rules arcade --bot idle --seconds 600"
    end = json.loads(flowstate(f"{run} --json").stdout)["seconds"]
    flowstate(f"{run} --from {end - 1} --video out.mp4")
    assert 2.5 < float(streams("out.mp4")["video"]["duration"]) < 4
    left = decoded("out.mp4")[::2]
    assert peak(left[2 * RATE :]) > 1000 and peak(left[-50:]) < 50
