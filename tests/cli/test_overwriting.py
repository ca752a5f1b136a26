"""No output of any command destroys a stored file, whatever that file is called."""
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from desktop import wait_for
from program import (
    DUMMY,
    NO_DISPLAY,
    ON_WINDOWS,
    PROGRAM,
    ROOT,
    bytes_drafted_by,
    flowstate,
    posix_only,
)

STORED = ROOT / "tests/stored"
KINDS = {
    "recording": "format-2.flow",
    "scores": "scores.db",
    "model": "format-1.model",
    "checkpoint": "format-1.checkpoint",
    "settings": "full-0.1.0.ini",
    "tuned constants": "tuned-0.1.0.ini",
    "choices": "choices.ini",
    "waves": "waves.ini",
    "lesson": "lesson.txt",
    "levels": "levels.txt",
}
if ON_WINDOWS:  # where a program is slow to start
    KINDS = {kind: KINDS[kind] for kind in ("recording", "levels")}
QUICK = "--seconds 1 --size 320x180"
TRAIN = "levels train --form generator --steps 1"
TOURNAMENT = "tournament --count 24 --seconds 10 --modes dda"
ONE_RUN = ("--csv", "--screenshot", "--record", "--force --record")
OUTPUTS = [
    *(f"play {QUICK} {option}" for option in ONE_RUN),
    *(f"sim {QUICK} {option}" for option in (*ONE_RUN, "--video")),
    *(f"replay in.flow {QUICK} {option}" for option in (*ONE_RUN, "--video")),
    f"sim {QUICK} --force --record new.flow --csv",
    *(f"compare {QUICK} {option}" for option in ("--screenshot", "--video", "--csv")),
    "report in.flow --output",
    "report in.flow --csv",
    *(f"{TOURNAMENT} {option}" for option in ("--csv", "--output")),
    "predict in.txt --csv",
    "predict in.txt --output",
    "fit in.txt --output",
    "lesson 1 --screenshot",
    "levels simulate - --csv",
    "levels balance - --csv",
    *(f"levels view {QUICK} {option}" for option in ("--screenshot", "--video")),
    *(f"{TRAIN} {option}" for option in ("--output", "--force --output", "--force --csv")),
]
MAY_REPLACE = {"--force --record": "recording", "--force --output": "model"}


def test_the_list_has_every_output_of_every_command():
    def commands(line):
        listing = flowstate(f"{line} --help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        return [f"{line} {row.split()[0]}".strip() for row in listing.splitlines()]

    for command in commands("") + commands("levels"):
        words = flowstate(f"{command} --help").stdout.split()
        for option in ("--csv", "--screenshot", "--record", "--video", "--output"):
            if (option, "FILE") in zip(words, words[1:]):
                assert any(line.startswith(command) and line.endswith(option) for line in OUTPUTS)


@pytest.mark.parametrize("line", OUTPUTS)
def test_no_output_replaces_a_stored_file_by_name_link_or_standard_input(line):
    shutil.copy(STORED / "format-2.flow", "in.flow")
    Path("in.txt").write_text("1F2")
    ending = ".gif" if line.endswith("--video") else ""
    name, link = f"gardé{ending}", f"link{ending}"
    alias = name.upper() if ON_WINDOWS else link
    Path(link).symlink_to(name)
    for kind, stored in KINDS.items():
        if any(line.endswith(option) and kind == own for option, own in MAY_REPLACE.items()):
            continue
        shutil.copyfile(STORED / stored, name)
        for output, source in ((name, "in.txt"), (alias, "in.txt"), (name, name)):
            with open(source) as stdin:
                command = [PROGRAM, *line.split(), output]
                result = subprocess.run(
                    command, env=NO_DISPLAY | DUMMY, stdin=stdin, capture_output=True
                )
            assert result.returncode in (1, 2) and b"Sanitizer" not in result.stderr, kind
            assert source == name or f"cannot write '{output}'".encode() in result.stderr
            assert Path(name).read_bytes() == (STORED / stored).read_bytes()
            assert sorted(os.listdir()) == sorted(["in.flow", "in.txt", name, link])


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffdda.gain = 0.1\r\n",
        "My settings\n\n  [ DDA ]\n",
        "# a note\n" * 500 + "dda.gain: 1",
        "; levels\n#1f/2.. ; mine",
        "Title: Séance 3",
    ],
)
def test_a_typed_file_is_known_however_it_was_saved(text):
    Path("out").write_text(text)
    assert "would be lost" in flowstate("sim --csv out", code=2).stderr


def test_any_export_can_be_made_again_over_any_other():
    flowstate("sim --seconds 1 --record in.flow")
    Path("in.txt").write_text("1F2")
    for line in (
        "sim --csv",
        "report in.flow --output",
        f"sim {QUICK} --screenshot",
        "levels simulate in.txt --csv",
        "levels balance in.txt --csv",
        f"{TOURNAMENT} --csv",
        f"{TOURNAMENT} --output",
        "sim --csv",
    ):
        flowstate(f"{line} out")


def test_a_finished_model_is_replaced_only_by_force_or_by_its_own_training():
    flowstate(f"{TRAIN} --seed 1")
    model = Path("generator.model").read_bytes()
    assert "--force" in flowstate(f"{TRAIN} --seed 2", code=1).stderr
    assert Path("generator.model").read_bytes() == model
    flowstate("levels train --resume generator.model.checkpoint")
    flowstate(f"{TRAIN} --seed 2 --force")
    assert Path("generator.model").read_bytes() != model


def test_force_replaces_no_read_only_file_and_no_live_recording():
    flowstate("sim --seconds 1 --record old.flow")
    Path("old.flow").chmod(0o444)
    assert "Permission denied" in flowstate("sim --record old.flow --force", code=1).stderr
    line = "play --bot casual --size 320x180 --record live.flow --csv -"
    with subprocess.Popen(
        [PROGRAM, *line.split()], env=NO_DISPLAY | DUMMY, stdout=subprocess.PIPE
    ) as game:
        game.stdout.readline()
        said = flowstate("sim --record live.flow --force", code=1).stderr
        game.terminate()
        game.stdout.read()
    assert "still recording" in said and (ON_WINDOWS or game.returncode == 0)


@posix_only
def test_a_file_that_takes_the_name_in_mid_play_is_kept_and_so_is_the_output():
    line = "play --bot casual --size 320x180 --csv out --record out.flow"
    with subprocess.Popen([PROGRAM, *line.split()], env=NO_DISPLAY | DUMMY) as game:
        wait_for(lambda: bytes_drafted_by(game) > 1000)
        shutil.copy(STORED / "levels.txt", "out")
        game.terminate()
    assert Path("out").read_bytes() == (STORED / "levels.txt").read_bytes()
    assert Path("out-2").read_text() == flowstate("replay out.flow --csv -").stdout


@pytest.mark.parametrize("line", ["--screenshot a.svg", "--screenshot a.JPG", "--csv a.xlsx"])
def test_a_name_that_promises_another_format_is_refused(line):
    assert "does not write" in flowstate(f"sim {line}", code=2).stderr and os.listdir() == []
