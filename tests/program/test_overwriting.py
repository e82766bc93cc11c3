"""No output replaces what a user keeps."""
import gzip

import pytest

GAME = '[Event "Alder Cup"]\n\n1. e4 e5 2. Ke3 *\n'
FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"


@pytest.mark.parametrize("command", ["check -o", "fen -o", "check --write-baseline", "fmt --diff -o", "fmt --check -o",
                                     "check --diff -o", "check --fix -o"])
@pytest.mark.parametrize("name, content", [
    ("a.pgn", GAME.encode()), ("A.PGN", b"Round one\n"), ("a.pgn.gz", gzip.compress(GAME.encode(), mtime=0)),
    ("games.txt", GAME.encode()), ("notes.txt", b"Club night\n\n" + GAME.encode()),
    ("wide.txt", GAME.encode("utf-16")), ("bare", b"\xef\xbb\xbf1. e4 e5 *")])
def test_games_are_not_replaced_by_a_report(pgnlint, write, command, name, content):
    kept = write(name, content)
    assert "would overwrite the games" in pgnlint(*command.split(), kept, write("b.pgn", GAME), status=2).err
    assert kept.read_bytes() == content


@pytest.mark.parametrize("command", [["rules"], ["generate", "man"], ["board"]])
def test_every_command_has_the_guard(pgnlint, write, command):
    assert "would overwrite" in pgnlint(*command, "-o", write("a.pgn", GAME), status=2).err


def test_positions_are_not_replaced_by_a_report(pgnlint, write):
    assert "the positions" in pgnlint("check", "-o", write("a.fen", FEN), write("b.fen", FEN), status=2).err
    assert "the positions" in pgnlint("board", "-o", "a.fen", status=2).err


@pytest.mark.parametrize("command, kind, content", [
    ("fmt", "pgn", "1. e4 *\n"), ("fen", "epd", f"{FEN[:-4]} bm e4;\n")])
def test_a_pattern_after_the_flag_costs_no_file_of_the_same_kind(pgnlint, write, command, kind, content):
    first, second = write(f"a.{kind}", content), write(f"b.{kind}", content)
    assert "would overwrite" in pgnlint(command, "-o", first, second, status=2).err
    assert first.read_text() == content
    first.unlink()
    for _ in range(2):
        pgnlint(command, "-o", first, second, status=0)


@pytest.mark.parametrize("command", ["check --baseline known", "check", "fen", "fmt"])
def test_a_baseline_is_not_replaced(pgnlint, write, tmp_path, command):
    pgnlint("check", "--write-baseline", "known", write("a.pgn", GAME), status=0)
    baseline = (tmp_path / "known").read_text()
    (tmp_path / "link").symlink_to("known")
    for name in "known", "link":
        assert "the baseline" in pgnlint(*command.split(), "-o", name, "a.pgn", status=2).err
    assert (tmp_path / "known").read_text() == baseline


def test_a_report_and_a_baseline_do_not_share_a_file(pgnlint, write, tmp_path):
    pgnlint("check", "--write-baseline", "new", "-o", "./new", write("a.pgn", GAME), status=2)
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("flag", ["-o", "--write-baseline"])
@pytest.mark.parametrize("name, options", [("pgnlint.toml", []), ("sub/pgnlint.toml", []), ("own", ["--config=own"])])
def test_the_settings_are_not_replaced(pgnlint, write, flag, name, options):
    settings = write(name, 'fail-on = "error"\n')
    assert "the settings" in pgnlint("check", *options, flag, name, write("a.pgn", GAME), status=2).err
    assert settings.read_text() == 'fail-on = "error"\n'


@pytest.mark.parametrize("command", [
    "check -o out", "check --statistics -o out", "check --format jsonl -o out", "check --format sarif -o out",
    "check --diff -o out", "check --write-baseline out", "check --write-baseline /dev/null -o /dev/null", "fen -o out",
    "fen -o out.fen", "fen --format csv -o out", "fen --format epd -o out.epd.zst", "fmt -o out.pgn", "fmt -o out"])
def test_a_command_replaces_its_own_output(pgnlint, write, command):
    write("a.pgn", GAME + "\n1. e4 e5 2. nf3 *\n")
    for _ in range(2):
        assert pgnlint(*command.split(), "a.pgn").returncode != 2


def test_fixed_text_from_a_pipe_replaces_games(pgnlint, write):
    out = write("out.pgn", GAME)
    pgnlint("check", "--fix", "-o", out, "-", stdin="1. nf3 *", status=0)
    assert out.read_text() == "1. Nf3 *"
