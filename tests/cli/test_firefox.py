"""The page in Firefox's real window. ./check web runs it."""
import json
from pathlib import Path

from desktop import running, wait_for
from PIL import ImageGrab
from program import ROOT, flowstate, rows_of

PLAYER = (0x4F, 0xE3, 0xF0)


def test_it_plays_kills_switches_mode_and_downloads_a_recording(desktop):
    choices = {
        "browser.download.folderList": 2,
        "browser.download.dir": str(Path.cwd()),
        "browser.download.alwaysOpenPanel": False,
        "browser.download.panel.shown": True,
        "browser.aboutwelcome.enabled": False,
        "browser.preonboarding.enabled": False,
        "datareporting.policy.dataSubmissionEnabled": False,
        "network.dns.disabled": True,
    }
    Path("profile").mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(it)});" for name, it in choices.items())
    Path("profile/user.js").write_text("\n".join(lines))
    address = f"{(ROOT / 'build/packages/flowstate.html').as_uri()}?seed=1&set=enemy.size=100"
    command = ["firefox-esr", "--profile", "profile", "--kiosk", address]

    def has_killed_in_flow_mode():
        desktop.do("key 3 sleep 1 key y sleep 0.5")
        files = [path for path in Path().glob("*.flow") if path.stat().st_size > 0]
        rows = rows_of(flowstate(["replay", max(files), "--csv", "-"]).stdout) if files else []
        return any(row["mode"] == "flow" and int(row["kills"]) > 0 for row in rows)

    with running(command, env=desktop.env | {"HOME": str(Path.cwd())}):
        wait_for(lambda: PLAYER in set(ImageGrab.grab(xdisplay=desktop.display).getdata()))
        desktop.do("mousemove 510 150 mousedown 1")
        wait_for(has_killed_in_flow_mode)
        desktop.do("mouseup 1")
