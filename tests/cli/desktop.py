"""A private X desktop, and a game on it that is watched through its live CSV."""
import os
import subprocess
import threading
import time
from contextlib import contextmanager

from PIL import ImageGrab
from program import NO_DISPLAY, PROGRAM, SANITIZED

PATIENCE_S = 60
# The GL driver and D-Bus keep memory that LeakSanitizer would count as ours.
WITHOUT_LEAKY_LIBRARIES = {"ASAN_OPTIONS": "detect_leaks=0"} if SANITIZED else {}


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, display):
        self.display = display
        self.env = NO_DISPLAY | {"DISPLAY": display} | WITHOUT_LEAKY_LIBRARIES

    def ask(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def do(self, line):
        subprocess.run(["xdotool", *line.split()], env=self.env, check=True, timeout=PATIENCE_S)

    @contextmanager
    def game(self, line=""):
        command = [PROGRAM, "--seed", "1", "--csv", "-", *line.split()]
        with running(
            command,
            env=self.env | {"XDG_DATA_HOME": os.getcwd()},
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            yield Game(self, process)
        assert process.returncode == 0


@contextmanager
def open_desktop():
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset"]
    with running(server, stdout=subprocess.PIPE, text=True) as xvfb:
        desktop = Desktop(":" + xvfb.stdout.readline().strip())
        with running(["openbox"], env=desktop.env):
            # Only a request that it has carried out shows that it is ready for a window.
            change = ("xdotool", "set_num_desktops", "3", "get_num_desktops")
            wait_for(lambda: desktop.ask(*change) == "3\n")
            yield desktop


class Game:
    def __init__(self, desktop, process):
        self.desktop = desktop
        self.process = process
        self.lines = []
        threading.Thread(target=self.read, daemon=True).start()
        wait_for(lambda: desktop.ask("xdotool", "getactivewindow", "getwindowpid") == self.pid_line)
        self.window = desktop.ask("xdotool", "getactivewindow").strip()
        wait_for(lambda: len(set(self.picture().getdata())) > 100)

    @property
    def pid_line(self):
        return f"{self.process.pid}\n"

    def read(self):
        for line in self.process.stdout:
            self.lines.append(line)

    def now(self):
        """The latest row, with numbers as numbers."""
        wait_for(lambda: len(self.lines) > 1)
        cells = zip(self.lines[0].strip().split(","), self.lines[-1].strip().split(","))
        return {name: cell if cell.isalpha() else float(cell) for name, cell in cells if cell}

    def until(self, condition):
        return wait_for(lambda: condition(row := self.now()) and row)

    def later(self, seconds):
        then = self.now()["time"] + seconds
        return self.until(lambda row: row["time"] >= then)

    def box(self):
        report = self.desktop.ask("xwininfo", "-id", self.window)
        fields = dict(line.strip().split(":", 1) for line in report.splitlines() if ":" in line)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(fields[name]) for name in names)

    def picture(self):
        x, y, width, height = self.box()
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.desktop.display)

    def point_at(self, x, y):
        left, top = self.box()[:2]
        self.desktop.do(f"mousemove {left + round(x)} {top + round(y)}")

    def wakings(self):
        with open(f"/proc/{self.process.pid}/status") as status:
            return sum(int(line.split()[1]) for line in status if "ctxt_switches" in line)

    def processor_ticks(self):
        with open(f"/proc/{self.process.pid}/stat") as stat:
            return sum(map(int, stat.read().split()[13:15]))

    def wait_until_asleep(self):
        """Returns once it has neither run nor been woken for half a second."""

        def slept():
            before = self.wakings(), self.processor_ticks()
            time.sleep(0.5)
            return (self.wakings(), self.processor_ticks()) == before

        wait_for(slept)
