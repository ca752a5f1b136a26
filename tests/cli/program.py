"""Runs the built program as a user would."""
import csv
import io
import os
import resource
import subprocess
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["FLOWSTATE_BUILD"])
ON_WINDOWS = BUILD.name == "packages"
PROGRAM = ROOT / "tests/windows/flowstate" if ON_WINDOWS else BUILD / "flowstate"
posix_only = pytest.mark.skipif(ON_WINDOWS, reason="it needs signals, limits, modes or /dev")
SANITIZED = os.environ.get("FLOWSTATE_SANITIZE") == "ON"
NOBODYS_FOLDER = tempfile.TemporaryDirectory()  # in place of the user's own
NO_DISPLAY = {
    name: value
    for name, value in os.environ.items()
    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR") and not name.startswith("SDL_")
} | {"SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": NOBODYS_FOLDER.name}
DUMMY = {"SDL_VIDEODRIVER": "dummy"}


def flowstate(line, code=0, env=None, program=(PROGRAM,), **options):
    arguments = line.split() if isinstance(line, str) else line
    result = subprocess.run(
        [*program, *arguments],
        env=NO_DISPLAY | (env or {}),
        **{"capture_output": True, "text": True, "timeout": 120, **options},
    )
    assert result.returncode == code, result.stderr
    assert "Sanitizer" not in result.stderr and "runtime error" not in result.stderr
    return result


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def bytes_drafted_by(process):
    """What it has written to files that have no name yet."""
    try:
        links = [link for link in Path(f"/proc/{process.pid}/fd").iterdir() if link.is_file()]
        return sum(link.stat().st_size for link in links if f"{os.getcwd()}/#" in os.readlink(link))
    except FileNotFoundError:
        return 0


def limit_files_to(size):
    """For preexec_fn: stands in for a disk that fills."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
