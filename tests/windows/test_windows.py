"""What only pgnlint.exe does. `.ci/run windows` runs these under Wine, beside tests/program."""
import contextlib
import json
import os
import pty
import re
import select
import signal
import subprocess
import sys
import termios
import threading
import time
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).resolve().parents[1] / "program"))
from test_server import Editor  # noqa: E402

SOUND, SLIP = "1. e4 e5 *\n", "1. nf3 *\n"
PROGRAM = "Z:" + os.environ["PGNLINT_EXE"].replace("/", "\\")


def files_in(pgnlint, *words):
    return [finding["file"] for finding in pgnlint.rows("check", *words)]


def on_drive(path, drive="Z"):
    return f"{drive}:{Path(path).absolute()}".replace("/", "\\")


def test_it_needs_no_library_but_those_of_windows():
    imports = subprocess.run(["objdump", "-p", os.environ["PGNLINT_EXE"]], capture_output=True, text=True).stdout
    names = re.findall(r"DLL Name: (\S+)", imports)
    assert names and [name for name in names if not re.match("KERNEL32|ADVAPI32|api-ms-win-crt", name)] == []


def test_names_and_arguments_may_have_any_letter(pgnlint, write):
    write("Партии/棋譜 🙂.pgn", '[White "Таль"] 1. nf3 *\n[White "Okrin"] *\n')
    assert files_in(pgnlint, "Партии") == ["Партии/棋譜 🙂.pgn"]
    pgnlint("fmt", "Партии\\棋譜 🙂.pgn", status=0)
    pgnlint("games", "--where", "White~ТАЛЬ", "--fields", "White,moves", "-o", "итог.csv", "Партии", status=0)
    assert Path("итог.csv").read_bytes() == 'White,moves\n"Таль",Nf3\n'.encode()


@pytest.mark.parametrize("pattern, found", [
    ("*.pgn", ["B.PGN", "[1] a.pgn", "a.pgn"]), ("?.pgn", ["B.PGN", "a.pgn"]), ("[1]*", ["[1] a.pgn"]),
    ("*\\é*.pgn", ["old/É.pgn"]), ("*/x.pgn", ["new/x.pgn"]), ("OLD\\é.PGN", ["old/É.pgn"])])
def test_it_expands_patterns_and_writes_names_as_the_disk_has_them(pgnlint, write, pattern, found):
    for name in "a.pgn", "B.PGN", "[1] a.pgn", "a.pgnx", "._a.pgn", "old/É.pgn", "new/x.pgn":
        write(name, SLIP)
    assert files_in(pgnlint, pattern) == found


def test_a_pattern_that_fits_nothing_is_an_error_and_a_value_is_no_pattern(pgnlint, write):
    assert "*.pgn: no such file" in pgnlint("check", "*.pgn", status=2).err
    assert len(pgnlint.rows("games", "--where", "result=*", write("result=a", SOUND))) == 1


def test_a_path_that_cannot_be_meant_says_why(pgnlint):
    assert "before its closing quote" in pgnlint("check", 'My Games" --fix', status=2).err
    assert "name the folder" in pgnlint("check", "**\\*.pgn", status=2).err


def test_a_search_leaves_out_hidden_folders_and_no_others(pgnlint, write):
    deep = [f"{'x' * 130}/{'y' * 100}/round-{number}-of-the-open-tournament/a.pgn" for number in (1, 2)]
    for name in *deep, "Bin/a.pgn":
        write(name, SLIP)
    subprocess.run([os.environ["PGNLINT_WINE"], "attrib", "+h", "Bin"], check=True, stdin=subprocess.DEVNULL)
    assert files_in(pgnlint) == deep


def test_sarif_names_a_file_on_another_drive_whole(pgnlint, write, tmp_path):
    write(f"{os.environ['WINEPREFIX']}/drive_c/{tmp_path.name}.pgn", SLIP)
    out = pgnlint("check", "--format", "sarif", f"C:\\{tmp_path.name}.pgn").out
    assert f'"file:///C%3A/{tmp_path.name}.pgn"' in out


def test_pipes_keep_every_byte(pgnlint):
    text = b"1. e4 {\x1a\xff\r} Ke7 *\r\n\n"
    assert pgnlint("check", "--fix", "-", stdin=text.replace(b"Ke7", b"e5")).stdout == text.replace(b"Ke7", b"e5")


def test_settings_and_a_baseline_hold_on_both_systems_however_a_path_is_typed(pgnlint, write):
    write("pgnlint.toml", '[per-path-disable]\n"games/old/*" = ["spelling"]')
    write("games/old/a.pgn", SLIP + "1. Ke2 *")
    subprocess.run([pgnlint.root / "build/pgnlint", "check", "--write-baseline", "native.json"], check=True)
    pgnlint("check", "--write-baseline", "windows.json", status=0)
    assert Path("windows.json").read_bytes() == Path("native.json").read_bytes()
    assert [entry["file"] for entry in json.loads(Path("native.json").read_text())["findings"]] == ["games/old/a.pgn"]
    for path in ".", ".\\games\\", "GAMES\\Old\\A.pgn", on_drive("games", "z").upper(), on_drive("games", "z"):
        pgnlint("check", "--baseline", ".\\native.json", path, status=0)


@contextlib.contextmanager
def holding(command):
    """Runs a command of cmd.exe that ends in `server`, until that has answered and is told to stop."""
    process = subprocess.Popen([os.environ["PGNLINT_WINE"], "cmd", "/c", *command], stdin=subprocess.PIPE,
                               stdout=subprocess.PIPE)
    process.stdin.write(b"Content-Length: 1\r\n\r\n?")
    process.stdin.flush()
    assert process.stdout.readline().startswith(b"Content-Length")
    yield
    process.communicate(timeout=60)


@pytest.mark.parametrize("command", map(str.split, ["check --fix .", "fmt .", "fmt ./in/b.pgn --overwrite -o a.pgn"]),
                         ids=" ".join)
def test_a_file_that_another_program_holds_is_named_and_stays_whole(pgnlint, write, command):
    held = write("a.pgn", '[Event "?"]\n' + SLIP)
    write("in/b.pgn", SLIP)
    with holding([PROGRAM, "server", "2>>a.pgn"]):
        assert re.search("a.pgn.*another program holds it", pgnlint(*command, status=2).err)
    assert "nf3" in held.read_text() and sorted(os.listdir()) == ["a.pgn", "in"]
    pgnlint(*command, status=0)
    assert "Nf3" in held.read_text()


def test_a_device_is_written_directly(pgnlint, write):
    assert pgnlint("fen", "-o", "NUL", write("a.pgn", SOUND), status=0).out == "" and os.listdir() == ["a.pgn"]


class Console:
    """Wine gives a program on a terminal a console of Windows, and draws that on the terminal."""

    def __init__(self, pgnlint, *words, **options):
        self.screen, terminal = pty.openpty()
        termios.tcsetwinsize(terminal, (50, 500))
        self.process = pgnlint.start(*words, **{"stdin": terminal, "stdout": terminal, "stderr": terminal, **options})
        os.close(terminal)
        self.shown = b""

    def wait_for(self, text):
        while text.encode() not in re.sub(rb"\x1b\[[?\d;]*[A-Za-ln-z]|\s", b"", self.shown):
            assert select.select([self.screen], [], [], 60)[0], self.shown
            self.shown += os.read(self.screen, 4096)


@pytest.mark.parametrize("environment, is_colored", [({}, True), ({"NO_COLOR": "1"}, False)])
def test_the_console_gets_colors_and_any_letter(pgnlint, write, environment, is_colored):
    console = Console(pgnlint, "check", write("a.pgn", '[White "Таль"] 1. Ke2 *'), env={**os.environ, **environment})
    console.wait_for("checked")
    assert "Таль".encode() in console.shown and (b"31m" in console.shown) == is_colored
    assert console.process.wait() == 1


def test_any_letter_can_be_typed_into_the_console(pgnlint):
    console = Console(pgnlint, "server")  # It answers before the end of the input, for which Wine has no key.
    while termios.tcgetattr(console.screen)[3] & termios.ICANON:  # Until Wine has taken the terminal over.
        assert console.process.poll() is None
        time.sleep(0.05)
    request = '{"method":"initialize","params":{"capabilities":{}},"id":"Таль"}'.encode()
    os.write(console.screen, b"Content-Length: %d\r\r%s\r" % (len(request), request))
    console.wait_for('{"id":"Таль"')
    console.process.kill()


def test_the_progress_bar_and_ctrl_c(pgnlint, write):
    out = write("out", "old")
    console = Console(pgnlint, "fen", "-o", out, "--ply", "9", stdin=subprocess.PIPE, bufsize=0,
                      preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))

    def feed():
        with contextlib.suppress(BrokenPipeError):
            while True:
                console.process.stdin.write(SOUND.encode() * 1000)

    feeder = threading.Thread(target=feed)
    feeder.start()
    console.wait_for("games,")
    assert len(os.listdir()) == 2
    console.process.send_signal(signal.SIGINT)
    console.process.wait()
    feeder.join()
    pgnlint("--version")  # By its end, Wine has closed the other's files.
    assert os.listdir() == ["out"] and out.read_text() == "old"


@pytest.mark.parametrize("drive", ["z%3A", "Z:"])
def test_the_server_takes_a_uri_with_a_drive(pgnlint, write, drive):
    write("Партии/pgnlint.toml", '[per-path-disable]\n"old/*" = ["spelling"]')
    editor = Editor(pgnlint)
    for folder, count in ("old", 0), ("new", 1):
        uri = write(f"Партии/{folder}/a.pgn", "").absolute().as_uri().replace("file://", f"file:///{drive}")
        assert len(editor.open(uri, SLIP)) == count
    editor.process.communicate(timeout=60)
