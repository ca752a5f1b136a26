"""Lays report.html out in a real browser."""
import html
import json
import os
import re
import subprocess
from pathlib import Path

# Headless Chromium has a least width of its own, so the report is measured inside a frame.
HARNESS = """<iframe src=report.html width={width} height=900 style=border:0></iframe><pre></pre>
<script>onload = () => {{
  const page = frames[0].document;
  const all = (selector) => [...page.querySelectorAll(selector)];
  all("details").forEach((details) => (details.open = true));
  document.querySelector("pre").textContent = JSON.stringify({{
    text: page.body.innerText,
    overflow: Math.max(...all("html, .wide").map((box) => box.scrollWidth - box.clientWidth)),
    pageOverflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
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
