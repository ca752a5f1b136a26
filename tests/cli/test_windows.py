"""What is particular to the packages for Windows, under Wine. ./check windows runs it."""
import io
import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from desktop import Game, running, wait_for
from PIL import Image
from program import BUILD, DUMMY, NO_DISPLAY, PROGRAM, ROOT, flowstate

PREFIX = Path(os.environ["WINEPREFIX"])
APP_DATA = PREFIX / "drive_c/users" / Path.home().owner() / "AppData"
INSTALLED = APP_DATA / "Local/Programs/Flowstate"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Flowstate"


def wine(*words, env=NO_DISPLAY):
    return subprocess.run(["wine", *words], env=env, capture_output=True, timeout=120)


def compile_helper(name, *options, output):
    source = ROOT / "tests/windows" / name
    subprocess.run(["x86_64-w64-mingw32-gcc", source, *options, "-o", output], check=True)


def headers_of(path):
    command = ["x86_64-w64-mingw32-objdump", "-p", path]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@contextmanager
def window(desktop, line=""):
    """Wine keeps the display that it first saw, so it is started afresh, and again afterwards."""
    subprocess.run(["wineserver", "-k"])
    command = [PROGRAM, "--seed", "1", "--csv", "-", *line.split()]
    try:
        with running(command, env=desktop.env, stdout=subprocess.PIPE, text=True) as process:
            yield Game(desktop, process)
    finally:
        subprocess.run(["wineserver", "-k"])


def test_it_needs_only_windows_own_libraries_opens_no_console_and_carries_its_notices():
    headers = headers_of(BUILD / "flowstate.exe")
    libraries = [line.split()[-1] for line in headers.splitlines() if "DLL Name" in line]
    assert all((PREFIX / "drive_c/windows/system32" / name.lower()).exists() for name in libraries)
    assert "(Windows GUI)" in headers
    icons = subprocess.run(["wrestool", "-l", BUILD / "flowstate.exe"], capture_output=True).stdout
    assert b"group_icon" in icons and b"PerMonitorV2" in (BUILD / "flowstate.exe").read_bytes()
    told = flowstate("licences").stdout
    assert all(name in told for name in ("the Flowstate authors", "SDL2", "FreeType", "libcsv"))


def test_commands_pipe_through_cmd_with_wildcards_and_unchanged_bytes():
    shutil.copy(BUILD / "flowstate.exe", ".")
    for name in ("a.flow", "é.flow"):
        flowstate(f"sim --seconds 2 --record {name}")
    assert wine("cmd", "/c", "flowstate report *.flow --output - > page.html").returncode == 0
    page = Path("page.html").read_bytes()
    assert "é.flow".encode() in page and b"a.flow" in page and b"\r" not in page
    picture = wine("flowstate.exe", "sim", "--screenshot", "-").stdout
    assert Image.open(io.BytesIO(picture)).convert("L").size == (1280, 720)


def test_a_name_in_another_letter_case_is_the_same_file():
    flowstate("sim --seconds 1 --record Été.flow")
    before = Path("Été.flow").read_bytes()
    assert "--force" in flowstate("sim --record ÉTÉ.FLOW", code=1).stderr
    flowstate("replay Été.flow --record été.FLOW --force", code=2)
    flowstate("sim --csv Out --screenshot OUT", code=2)
    assert os.listdir() == ["Été.flow"] and Path("Été.flow").read_bytes() == before
    assert json.loads(flowstate(r"replay .\éTÉ.Flow --json").stdout)["seconds"] == 1


def test_a_path_of_over_260_letters_works_and_a_forbidden_name_is_refused():
    folder = Path(*["長い名前 " * 12 + "x"] * 5)
    folder.mkdir(parents=True)
    flowstate(["sim", "--seconds", "1", "--record", f"{folder}/run.flow"])
    flowstate(["replay", f"{folder}/run.flow", "--screenshot", f"{folder}/end.png"])
    assert Image.open(folder / "end.png").size == (1280, 720)
    assert "cannot write 'a|b.csv'" in flowstate("sim --csv a|b.csv", code=1).stderr
    flowstate("sim --csv NUL --json")


def test_video_uses_an_ffmpeg_beside_it_or_on_the_path_or_says_how_to_get_one():
    line = "sim --seconds 1 --size 320x180 --video é.mp4"
    compile_helper("fake_ffmpeg.c", "-municode", output="ffmpeg.exe")
    assert "winget install ffmpeg" in flowstate(line, code=1).stderr, "not from the current folder"
    on_path = {"WINEPATH": os.getcwd()}
    said = flowstate(line, code=1, env=on_path | {"FAKE_FAILURE": "1"}).stderr
    assert "as the test asked" in said and os.listdir() == ["ffmpeg.exe"]
    flowstate(line, env=on_path)
    shutil.copy(BUILD / "flowstate.exe", ".")
    flowstate(line, program=["wine", "flowstate.exe"])
    count = "-v error -select_streams v -count_frames -show_entries stream=nb_read_frames -of csv"
    frames = subprocess.run(["ffprobe", *count.split(), "é.mp4"], capture_output=True, text=True)
    assert frames.stdout.strip() == "stream,60"


def test_the_installer_installs_for_one_user_and_removes_all_but_their_files():
    assert b'level="asInvoker"' in (BUILD / "flowstate-setup.exe").read_bytes()
    flowstate("--rules arcade --preset nightmare --seconds 200 --set video.paced=off", env=DUMMY)
    assert wine(BUILD / "flowstate-setup.exe", "/S").returncode == 0
    assert "(Windows CUI)" in headers_of(INSTALLED / "flowstate.com")
    for name in ("flowstate.exe", "flowstate.com"):
        assert "seed 1" in flowstate("sim --seed 1", program=["wine", INSTALLED / name]).stdout
    assert list(APP_DATA.rglob("Flowstate.lnk"))
    assert wine("reg", "query", UNINSTALL_KEY).returncode == 0
    wine(INSTALLED / "uninstall.exe", "/S")
    wait_for(lambda: wine("reg", "query", UNINSTALL_KEY).returncode != 0)
    assert not INSTALLED.exists() and not list(APP_DATA.rglob("Flowstate.lnk"))
    assert (APP_DATA / "Roaming/Flowstate/scores.db").exists()


def test_the_window_plays_by_real_keys_and_saves(desktop):
    with window(desktop, "--folder . --set enemy.size=100") as game:
        desktop.do("keydown space key 3")
        game.until(lambda row: row["kills"] > 0 and row["mode"] == "flow")
        desktop.do("keyup space keydown a")
        game.until(lambda row: row["player_x"] < 100)
        desktop.do("keyup a key b")
        game.until(lambda row: row["pilot"] == "casual")
        desktop.do("key F8 F12")
        wait_for(lambda: list(Path().glob("*.png")))
    (recording,) = Path().glob("*_last-minute.flow")
    assert json.loads(flowstate(["replay", recording, "--json"]).stdout)["kills"] > 0


def test_the_game_goes_on_while_its_window_is_being_moved(desktop):
    """Wine has Windows' own loop for moving only where no window manager does it."""
    compile_helper("drag.c", output="drag.exe")
    driver = r"HKCU\Software\Wine\X11 Driver"
    wine("reg", "add", driver, "/v", "Managed", "/d", "N", "/f")
    subprocess.run(["wineserver", "-k"])
    command = [PROGRAM, "--seed", "1", "--bot", "casual", "--csv", "-"]
    try:
        with open("rows.csv", "w") as rows, running(command, env=desktop.env, stdout=rows):

            def count():
                return Path("rows.csv").read_text().count("\n")

            wait_for(lambda: count() > 5)
            assert wine("drag.exe", env=desktop.env).returncode == 0
            at_the_start = count()
            wait_for(lambda: count() > at_the_start + 30)
    finally:
        subprocess.run(["wineserver", "-k"])
        wine("reg", "delete", driver, "/f")
