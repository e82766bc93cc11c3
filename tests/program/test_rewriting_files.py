"""Rewriting what is more than a plain file: pipes, links and attributes."""
import os
import subprocess

import pytest

SLIP, BROKEN = "1. nf3 *\n", "1. e4 e5 2. Ke3 *\n"
REWRITES = pytest.mark.parametrize("command", [["check", "--fix"], ["fmt"]], ids=" ".join)


@pytest.mark.parametrize("script", [
    '"$0" check --fix <(printf %s "$1")', 'printf %s "$1" | "$0" check --fix /dev/stdin',
    'mkfifo pipe; printf %s "$1" > pipe & timeout 60 "$0" check --fix pipe pipe'])
@pytest.mark.parametrize("game, rule, status", [(BROKEN, "illegal-move", 1), (SLIP, "letter-case", 2)])
@pytest.mark.posix("named pipes")
def test_fix_reports_on_what_can_be_read_only_once(pgnlint, script, game, rule, status):
    done = subprocess.run(["bash", "-c", script, pgnlint.path, game], capture_output=True, text=True)
    assert (done.returncode, done.stdout.count(f"[{rule}]")) == (status, 1), done.stderr
    assert ("no plain file" in done.stderr) == (status == 2)


@pytest.fixture
def linked(write):
    """Two files outside games/, to which a link in it leads."""
    write("games/a.pgn", SLIP)
    os.symlink("../games-old/b.pgn", "games/b.pgn")
    os.symlink("../theirs", "games/more")
    return [write("games-old/b.pgn", SLIP), write("theirs/deep/c.pgn", SLIP)]


@REWRITES
@pytest.mark.posix("symlinks")
def test_a_rewrite_stays_in_the_folder_that_it_searches(pgnlint, write, linked, command):
    inside = write("games/.store/d", SLIP)
    os.symlink(".store/d", "games/d.pgn")
    assert pgnlint(*command, "--diff", "games").out.count("+++ ") == 2
    assert "left 2 files behind a link out of the folder unchanged" in pgnlint(*command, "games").err
    assert [path.read_text() for path in linked] == [SLIP, SLIP] and "Nf3" in inside.read_text()


@REWRITES
@pytest.mark.posix("symlinks")
def test_to_name_a_link_or_its_target_is_to_ask_for_it(pgnlint, linked, command):
    assert "unchanged" not in pgnlint(*command, "games", "games/b.pgn", "theirs", status=0).err
    assert all("Nf3" in path.read_text() for path in linked)


@pytest.mark.posix("symlinks")
def test_what_is_outside_is_still_read(pgnlint, linked):
    assert [row["file"] for row in pgnlint.rows("check", "--fix", "games", status=1)] == [
        "games/b.pgn", "games/more/deep/c.pgn"]
    assert pgnlint("fmt", "-o", "-", "games", status=0).out.count("Nf3") == 3


@REWRITES
@pytest.mark.parametrize("named", ["games/b.pgn", "games/more", "games/more/deep/c.pgn", "."])
@pytest.mark.posix("symlinks")
def test_git_applies_a_diff_through_a_link(pgnlint, linked, command, named):
    subprocess.run(["git", "apply"], input=pgnlint(*command, "--diff", named, status=1).stdout, check=True)
    assert any("Nf3" in path.read_text() for path in linked) and os.path.islink("games/b.pgn")
    assert pgnlint(*command, "--diff", named, status=0).out == ""


@REWRITES
@pytest.mark.posix("extended attributes")
def test_a_file_keeps_its_extended_attributes(pgnlint, write, command):
    path, attributes = write("a.pgn", SLIP), {"user.xdg.tags": b"club,2024", "user.empty": b"", "user.raw": b"\0\xff"}
    try:
        for name, value in attributes.items():
            os.setxattr(path, name, value)
    except OSError as error:
        pytest.skip(f"this file system has none: {error}")
    pgnlint(*command, path, status=0)
    assert "Nf3" in path.read_text() and {name: os.getxattr(path, name) for name in attributes} == attributes
