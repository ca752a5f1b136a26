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
    "settings": "common flowstate difficulty game bots",
    "run": "common flowstate game bots settings",
    "sound": "common game settings run",
    "forage": "common game settings run",
    "lesson": "common game settings run forage",
    "tournament": "common flowstate game bots settings run",
    "logs": "common flowstate settings run",
    "store": "common flowstate game settings run forage",
    "export": "common flowstate game settings run forage tournament logs store",
    "ui": "common flowstate game settings run sound forage lesson SDL",
    "cli": "common flowstate game settings run sound forage lesson tournament logs store export ui",
}


def test_each_folder_includes_only_what_it_may_use_and_sdl_stays_in_ui():
    assert {path.name for path in (ROOT / "src").iterdir()} == set(MAY_USE)
    for folder, allowed in MAY_USE.items():
        own = (
            {folder, "flowstate", "controllers", "player", ".."}
            if folder == "difficulty"
            else {folder}
        )
        for path in (ROOT / "src" / folder).rglob("*.[ch]"):
            used = set(re.findall(r'#\s*include\s*[<"](SDL|[\w.]+(?=/))', path.read_text()))
            used -= {"sys", "platform"} if "common" in (folder, *allowed.split()) else {"sys"}
            assert used <= own | set(allowed.split()), path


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
