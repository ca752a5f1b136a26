"""Installing, the walls between folders, and the docs."""
import re
import subprocess
from pathlib import Path

from program import BUILD, DUMMY, ROOT, flowstate


def test_the_installed_program_runs_alone_from_any_folder_and_through_a_link(tmp_path):
    subprocess.run(["cmake", "--install", BUILD, "--prefix", tmp_path / "prefix"], check=True)
    # Moved away from the rest of the prefix, and with nothing that names the checkout's files.
    (tmp_path / "prefix/bin/flowstate").rename("moved")
    assert bytes(ROOT / "fonts") not in Path("moved").read_bytes()
    assert bytes(ROOT / "assets") not in Path("moved").read_bytes()
    Path("link").symlink_to("moved")
    line = "play --rules as-printed --bot idle --seed 1 --seconds 0.1 --screenshot"
    flowstate(f"{line} {tmp_path}/installed.png", env=DUMMY, program=[tmp_path / "link"], cwd="/")
    flowstate(f"{line} built.png", env=DUMMY)
    assert Path("installed.png").read_bytes() == Path("built.png").read_bytes()


MAY_USE = {
    "platform": "",
    "common": "",
    "difficulty": "",
    "game": "flowstate",
    "bots": "game",
    "script": "common",
    "settings": "common flowstate difficulty game bots script",
    "run": "common flowstate game bots script settings",
    "sound": "common game settings run",
    "forage": "common game settings run",
    "lesson": "common game settings run forage",
    "tournament": "common flowstate game bots settings run",
    "logs": "common flowstate settings run",
    "store": "common flowstate game settings run forage",
    "export": "common flowstate game settings run forage tournament logs store",
    "app": "common game script settings run sound store export ui",
    "ui": "common flowstate game settings run sound forage lesson tournament store export app SDL",
    "cli": "common settings run forage lesson tournament logs store export app ui",
    "web": "common settings sound store export app ui cli",
}


def sources_with(pattern, *folders):
    paths = [
        path for folder in folders or ["."] for path in (ROOT / "src" / folder).rglob("*.[ch]")
    ]
    found = [path for path in paths if re.search(pattern, path.read_text())]
    return {path.resolve().relative_to(ROOT / "src").as_posix() for path in found}


def test_each_folder_includes_only_what_it_may_use():
    assert {path.name for path in (ROOT / "src").iterdir()} == set(MAY_USE)
    for folder, allowed in MAY_USE.items():
        own = (
            {folder, "flowstate", "controllers", "player", ".."}
            if folder == "difficulty"
            else {folder}
        )
        for path in (ROOT / "src" / folder).rglob("*.[ch]"):
            text = path.read_text().replace("difficulty/portable_math.h", "")
            used = set(re.findall(r'#\s*include\s*[<"](SDL|[\w.]+(?=/))', text))
            used -= {"emscripten"} if folder == "web" else set()
            used -= {"sys", "platform"} if "common" in (folder, *allowed.split()) else {"sys"}
            assert used <= own | set(allowed.split()), path


def test_sdl_stays_in_ui_system_but_for_the_font_rasteriser():
    users = sources_with(r"\b(SDL|TTF)[_.]")
    assert {path for path in users if not path.startswith("ui/system/")} == {"ui/kit/text.c"}


def test_only_drawing_and_sound_use_functions_that_each_c_library_rounds_in_its_own_way():
    rounded = r"\b(a?(sin|cos|tan)h?|atan2|exp(2|m1)?|log(2|10|1p)?|pow|erfc?|cbrt|hypot)[fl]?\("
    assert {path.split("/")[0] for path in sources_with(rounded)} == {"ui", "sound"}


def test_only_the_desktop_waits_and_only_a_host_asks_for_frames():
    waits = r"\b(SDL_Delay|SDL_Wait\w*Event\w*|SDL_PollEvent|\w*sleep|poll|select)\("
    assert sources_with(waits, "app", "ui", "cli", "web") == {"ui/system/desktop.c"}
    assert sources_with(r"\bapp_frame\(") == {
        "app/app.h",
        "app/app.c",
        "ui/system/desktop.c",
        "web/host.c",
    }
    assert sources_with(r"\bdesktop_step\(") == {
        "ui/system/desktop.h",
        "ui/system/desktop.c",
    }


def test_only_the_platform_hands_a_files_name_to_the_c_library():
    users = sources_with(r"\b(fopen|freopen|remove|rename|stat|access|tmpfile)\(")
    assert {path.split("/")[0] for path in users} == {"platform"}


def test_the_app_knows_no_screen_and_the_kit_knows_no_app():
    assert sources_with(r'#include "ui/(?!kit/|system/)', "app") == set()
    assert sources_with(r'#include "(app|ui/(?!kit/|system/|arena/))', "ui/kit") == set()


def test_the_walk_through_the_controls_visits_every_screen():
    text = "".join(path.read_text() for path in (ROOT / "src").rglob("*.c"))
    screens = set(re.findall(r'ScreenType \w+ = \{\s*"([^"]+)"', text))
    walk = "".join(
        (ROOT / "tests/ui" / name).read_text() for name in ("scenes.h", "test_controls.c")
    )
    assert {name for name in screens if f'"{name}"' not in walk} == {"watch"}  # which is filmed


def test_the_settings_reference_is_what_the_program_prints():
    """To renew it: ./play settings > docs/settings.ini"""
    assert (ROOT / "docs/settings.ini").read_text() == flowstate("settings").stdout


def test_the_docs_name_every_mode_and_every_figure_of_the_tournament():
    told = flowstate("tournament --count 24 --seconds 10 --json").stdout
    page = (ROOT / "docs/tournament.md").read_text()
    assert [name for name in set(re.findall(r'"(\w+)":', told)) if f"`{name}`" not in page] == []
    page = (ROOT / "docs/modes.md").read_text()
    assert all(f"| `{mode}` |" in page for mode in re.findall(r'"mode": "(\w+)"', told))


def test_the_docs_name_every_column_and_every_figure_of_the_summary():
    page = (ROOT / "docs/outputs.md").read_text()
    names = re.findall(r'"(\w+)":', flowstate("sim --rules arcade --json").stdout)
    for formula in ("classic", "weighted"):
        line = f"sim --rules arcade --seconds 0 --csv - --set performance.formula={formula}"
        names += flowstate(line).stdout.strip().split(",")
    assert [name for name in names if f"`{name}`" not in page] == []
