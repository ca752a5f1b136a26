"""The .deb and the tarball, unpacked and used."""
import re
import shutil
import stat
import subprocess

import pytest
from PIL import Image
from program import BUILD, PROGRAM, SANITIZED, flowstate

pytestmark = pytest.mark.skipif(
    SANITIZED or not shutil.which("dpkg-shlibdeps"), reason="needs a plain build and dpkg-dev"
)


def output(*command, **options):
    return subprocess.check_output(command, text=True, stderr=subprocess.STDOUT, **options)


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    output("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder, umask=0o077)
    [deb] = folder.glob("*.deb")
    [tarball] = folder.glob("*.tar.gz")
    output("dpkg-deb", "--extract", deb, folder / "deb")
    (folder / "tar").mkdir()
    output("tar", "-xpf", tarball, "--strip-components=1", "-C", folder / "tar")
    return folder


def test_the_deb_depends_on_each_library_that_is_linked_and_only_recommends_ffmpeg(packed):
    [deb] = packed.glob("*.deb")
    depends = set(re.findall(r"(?:^|, )([^ ,\n]+)", output("dpkg-deb", "-f", deb, "Depends")))
    for library in re.findall(r"NEEDED +(\S+)", output("objdump", "-p", PROGRAM)):
        assert depends & set(re.findall(r"([\w.+-]+):\w+[:,]", output("dpkg", "-S", library)))
    assert "ffmpeg" not in depends
    assert output("dpkg-deb", "-f", deb, "Recommends") == "ffmpeg\n"
    assert output("dpkg-deb", "-f", deb, "Version") in flowstate("--version").stdout


@pytest.mark.parametrize("prefix", ["deb/usr", "tar"])
def test_each_holds_the_program_and_its_desktop_entry_for_every_user(packed, prefix):
    prefix = packed / prefix
    line = "sim --seed 1 --seconds 5 --json"
    assert flowstate(line, program=[prefix / "bin/flowstate"]).stdout == flowstate(line).stdout
    assert [path for path in prefix.rglob("*") if not path.stat().st_mode & stat.S_IROTH] == []
    assert (
        "the Flowstate authors" in flowstate("licences", program=[prefix / "bin/flowstate"]).stdout
    )
    assert "Open Font License" in (prefix / "share/doc/flowstate/fonts/OFL.txt").read_text()

    entry = prefix / "share/applications/flowstate.desktop"
    assert output("desktop-file-validate", entry) == ""
    for arguments in re.findall(r"^Exec=flowstate(.*)", entry.read_text(), re.MULTILINE):
        flowstate(f"{arguments} --help")
    name = re.search(r"Icon=(.*)", entry.read_text()).group(1)
    for side in (48, 128, 256):
        icon = Image.open(prefix / f"share/icons/hicolor/{side}x{side}/apps/{name}.png")
        assert icon.size == (side, side) and icon.getpixel((0, 0))[3] == 0
        ship, card = (icon.getpixel((side // 2, y)) for y in (side // 4, side - 3))
        assert ship[3] == card[3] == 255 and sum(ship) > sum(card) + 200


def commands_under(words):
    listing = re.search(r"Commands:\n(.*?)\n\n", flowstate([*words, "--help"]).stdout, re.DOTALL)
    for line in listing.group(1).splitlines() if listing else []:
        yield (command := [*words, line.split()[0]])
        yield from commands_under(command)


def test_the_man_page_says_all_that_the_help_of_every_command_says(packed):
    page = packed / "tar/share/man/man1/flowstate.1"
    assert output("zcat", packed / "deb/usr/share/man/man1/flowstate.1.gz") == page.read_text()
    assert output("groff", "-man", "-ww", "-z", page) == ""
    shown = " ".join(output("groff", "-man", "-Tascii", "-P-cbou", "-rLL=500n", page).split())
    commands = list(commands_under([]))
    assert ["levels", "balance"] in commands and ["lesson"] in commands
    options = 0
    for command in commands:
        told = flowstate([*command, "--help"]).stdout
        told = re.sub(r"(?s)Usage:|Options:|Commands:.*says more\.", "", told)
        assert " ".join(told.split()) in shown
        options += told.count("\n  --")
    assert page.read_text().count(".TP\n.BI") == options
