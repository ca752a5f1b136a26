"""The report, as a real browser lays it out."""
import html
import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from program import flowstate

NASTY = "<script>document.title='owned'<\\script> & \"co\" " + "x" * 80 + ".flow"
# Headless Chromium has a least width of its own, so the report is measured inside a frame.
HARNESS = """<iframe src=report.html width={width} height=900 style=border:0></iframe><pre></pre>
<script>onload = () => {{
  const page = frames[0].document;
  const all = (selector) => [...page.querySelectorAll(selector)];
  all("details").forEach((details) => (details.open = true));
  document.querySelector("pre").textContent = JSON.stringify({{
    text: page.body.innerText,
    overflow: Math.max(...all("html, .wide").map((box) => box.scrollWidth - box.clientWidth)),
    active: all("script, link, img, iframe, [src], [href]").length,
    narrowestLine: Math.min(...all("path.level").map((line) => line.getBoundingClientRect().width)),
    heatmaps: all("svg.heat").length,
  }});
}};</script>"""


def as_a_browser_sees_it(width):
    Path("harness.html").write_text(HARNESS.format(width=width))
    command = (
        "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync"
        " --disable-background-networking --disable-component-update --user-data-dir=profile"
        " --allow-file-access-from-files --dump-dom"
    ).split() + (["--no-sandbox"] if os.geteuid() == 0 else [])
    dom = subprocess.check_output(
        [*command, Path("harness.html").resolve().as_uri()], text=True, timeout=120
    )
    return json.loads(html.unescape(re.search("<pre>(.*?)</pre>", dom).group(1)))


@pytest.mark.parametrize("width", [360, 1280])
def test_a_class_is_grouped_fits_the_screen_and_keeps_names_as_text(width):
    Path("private").mkdir()
    runs = {
        "a.flow": "--bot novice --mode static",
        "b.flow": "--bot novice --mode dda",
        NASTY: "--bot expert --mode dda",
    }
    summaries = [
        json.loads(
            flowstate(
                [*f"sim {line} --seed 1 --seconds 300 --json --record".split(), f"private/{name}"]
            ).stdout
        )
        for name, line in runs.items()
    ]
    flowstate(["report", *(f"private/{name}" for name in runs), "--output", "report.html"])
    seen = as_a_browser_sees_it(width)
    assert (seen["overflow"], seen["active"], seen["heatmaps"]) == (0, 0, 2 + 2 * 3)
    assert seen["narrowestLine"] > 200
    assert NASTY in seen["text"] and "private" not in seen["text"]
    in_dda = (summaries[1]["mean_level"] + summaries[2]["mean_level"]) / 2
    for row in (
        "static\t1\t5:00\t5.0",
        f"dda\t2\t10:00\t{in_dda:.1f}",
        "novice\t2\t",
        "expert\t1\t",
    ):
        assert row in seen["text"]
    assert f"of {sum(summary['deaths'] for summary in summaries)}, came near" in seen["text"]


@pytest.mark.parametrize("line", ["--seconds 0", "--seconds 1", "--bot idle --rules as-printed"])
def test_a_run_with_little_in_it_still_makes_a_sound_page(line):
    flowstate(f"sim {line} --record run.flow")
    page = flowstate("report run.flow --output -").stdout
    assert not re.search(r"\b(nan|inf|null)\b", page) and "http" not in page
    assert ("wrong on purpose" in page) == ("as-printed" in line)


def test_it_needs_a_recording_and_somewhere_to_write():
    flowstate("sim --record run.flow")
    assert "needs a recording" in flowstate("report --output out.html", code=2).stderr
    assert "needs --output" in flowstate("report run.flow", code=2).stderr
    assert "No space left" in flowstate("report run.flow --output /dev/full", code=1).stderr
